//! What the census asks of a game of four pieces.

use crate::game::board::{self, Position};
use crate::game::{PIECES, Roll, legal_landing, with_moved};

/// The rules of some game like the puzzle, for [`Census::under`](super::Census::under).
///
/// Four interchangeable pieces begin on position 0, and each roll moves one of them. What the other
/// positions stand for is up to the rules.
///
/// ```
/// use dice_yut::{Census, Roll, Rules, board, memo, rolls};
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
/// assert_eq!(memo::solve(&game).score(), 116);
/// assert_eq!(Census::under(&NoBlocking).score(&game), Some(119));
/// # Ok::<(), dice_yut::InvalidRoll>(())
/// ```
pub trait Rules: Sync {
    /// Where the piece on `from` lands and what it scores, if it may be chosen. `pieces` has all
    /// four positions, lowest first.
    fn step(&self, pieces: [u8; 4], from: u8, roll: Roll) -> Option<(u8, i16)>;

    /// What is added to a play's score when rolls are left but no piece can move, which ends the
    /// play. With `i16::MIN`, such a play does not count at all.
    fn stuck_score(&self) -> i16 {
        0
    }
}

/// Calls `each` for every legal move, with the sorted positions after the move and its points.
/// Pieces that share a position have one move between them.
///
/// This takes a closure because an iterator would be inlined only with link-time optimisation.
#[inline]
pub(super) fn moves(
    rules: &impl Rules,
    pieces: [Position; PIECES],
    roll: Roll,
    mut each: impl FnMut([Position; PIECES], i16),
) {
    for (slot, from) in pieces.into_iter().enumerate() {
        let repeats_a_position = slot > 0 && from == pieces[slot - 1];
        if repeats_a_position {
            continue;
        }
        if let Some((to, points)) = rules.step(pieces, from, roll) {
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
