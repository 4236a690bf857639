//! One of the four pieces, by name.

use std::fmt;

use super::PIECES;

/// One of the four pieces of a [`Play`](super::Play).
///
/// People count the pieces from 1, and arrays count them from 0. A `Piece` is not a plain number,
/// so that the two counts cannot be mixed up. It prints as its [number](Self::number).
///
/// ```
/// let first = dice_yut::Piece::ALL[0];
/// assert_eq!((first.index(), first.number()), (0, 1));
/// assert_eq!(first.to_string(), "1");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Piece(usize);

impl Piece {
    /// Pieces 1 to 4, in that order.
    pub const ALL: [Self; PIECES] = [Self(0), Self(1), Self(2), Self(3)];

    /// The piece's place in an array such as [`Play::cells`](super::Play::cells), 0 to 3.
    #[must_use]
    pub const fn index(self) -> usize {
        self.0
    }

    /// The piece's number as people count, 1 to 4.
    #[must_use]
    pub const fn number(self) -> usize {
        self.0 + 1
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

impl fmt::Debug for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
