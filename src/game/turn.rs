//! The turn on which a move was made.

use std::fmt;

/// The turn of a [`Move`](super::Move).
///
/// People count the turns from 1, while a slice of rolls and a [`Memo`](crate::memo::Memo) count
/// them from 0. A `Turn` is not a plain number, so that the two counts cannot be mixed up. It
/// prints as its [number](Self::number).
///
/// ```
/// use dice_yut::{Placement, best_play, memo::Memo, rolls};
///
/// let game = rolls([5, 1, 2])?;
/// let first = best_play(&game).moves()[0].turn();
/// assert_eq!((first.index(), first.number()), (0, 1));
/// assert_eq!(Memo::new(&game).best_remaining(Placement::START, first.index()), 42);
/// # Ok::<(), dice_yut::InvalidRoll>(())
/// ```
///
/// The compiler refuses a `Turn` where an index is meant:
///
/// ```compile_fail,E0308
/// # use dice_yut::{Placement, best_play, memo::Memo, rolls};
/// # let game = rolls([5, 1, 2]).unwrap();
/// # let first = best_play(&game).moves()[0].turn();
/// Memo::new(&game).best_remaining(Placement::START, first);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Turn(pub(super) usize);

impl Turn {
    /// The place of the turn's roll among the game's rolls. The first turn has index 0.
    #[must_use]
    pub const fn index(self) -> usize {
        self.0
    }

    /// The turn's number as people count. The first turn has number 1.
    #[must_use]
    pub const fn number(self) -> usize {
        self.0 + 1
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

impl fmt::Debug for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
