//! What the census asks of a game of four pieces.

use crate::game::board::{self, Position};
use crate::game::{PIECES, Roll, legal_landing, with_moved};

/// The rules of some game like the puzzle, for [`Census::under`](super::Census::under).
///
/// Four interchangeable pieces begin on position 0, and each roll moves one of them. What the other
/// positions stand for is up to the rules.
///
/// ```
/// use dice_yut::{Census, Roll, Rules, board, rolls};
///
/// struct NoBlocking;
///
/// impl Rules for NoBlocking {
///     fn step(&self, _: [u8; 4], from: u8, roll: Roll) -> Option<(u8, i16)> {
///         let to = board::landing(from, roll);
///         (from != board::GOAL).then(|| (to, board::points(to).into()))
///     }
/// }
///
/// let game = rolls([1, 1, 1, 1, 1, 1, 1, 2, 5, 4])?;
/// assert_eq!(Census::new().score(&game), Some(116));
/// assert_eq!(Census::under(&NoBlocking).score(&game), Some(119));
/// # Ok::<(), dice_yut::InvalidRoll>(())
/// ```
pub trait Rules: Sync {
    /// Where the piece on `from` lands and what it scores, if it may be chosen. `pieces` has all
    /// four positions, lowest first.
    fn step(&self, pieces: [u8; 4], from: u8, roll: Roll) -> Option<(u8, i16)>;

    /// What the rolls that are left are worth when no piece can move. With `i16::MIN`, such a play
    /// does not count.
    fn stuck_score(&self) -> i16 {
        0
    }
}

/// Hands `each` every distinct move, as the sorted positions that it leads to and the points that it
/// scores. As an iterator it would be inlined only with LTO.
#[inline]
pub(super) fn moves(
    rules: &impl Rules,
    pieces: [Position; PIECES],
    roll: Roll,
    mut each: impl FnMut([Position; PIECES], i16),
) {
    for (slot, from) in pieces.into_iter().enumerate() {
        if (slot == 0 || from != pieces[slot - 1])
            && let Some((to, points)) = rules.step(pieces, from, roll)
        {
            each(with_moved(pieces, slot, to), points);
        }
    }
}

/// The puzzle's own rules. The piece furthest along is never blocked, so with no move left, all four
/// are on goal and the game is over.
pub(super) struct Puzzle;

impl Rules for Puzzle {
    #[inline]
    fn step(&self, pieces: [u8; 4], from: u8, roll: Roll) -> Option<(u8, i16)> {
        legal_landing(pieces, from, roll).map(|to| (to, board::points(to).into()))
    }
}
