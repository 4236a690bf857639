//! What the census asks of a game of four pieces.

use crate::game::board::{self, Position};
use crate::game::{Placement, Roll};

/// The census has room for a board of this many positions.
pub(crate) const MAX_POSITIONS: usize = 46;

pub(crate) trait Rules: Sync {
    /// Where the piece on `from` lands and what it scores, if it may be chosen.
    fn step(&self, placement: Placement, from: Position, roll: Roll) -> Option<(Position, i16)>;

    /// What the rolls that are left are worth when no piece can move.
    fn stuck_score(&self) -> i16;

    /// Each distinct move, as the placement that it leads to and the points that it scores.
    #[inline]
    fn moves(&self, placement: Placement, roll: Roll) -> impl Iterator<Item = (Placement, i16)> {
        placement.distinct().filter_map(move |(slot, from)| {
            let (to, points) = self.step(placement, from, roll)?;
            Some((placement.with_moved(slot, to), points))
        })
    }
}

/// The puzzle's own rules.
pub(crate) struct Puzzle;

impl Rules for Puzzle {
    #[inline]
    fn step(&self, placement: Placement, from: Position, roll: Roll) -> Option<(Position, i16)> {
        placement.landing(from, roll).map(|to| (to, board::points(to).into()))
    }

    /// The piece furthest along is never blocked, so all four are on goal and the game is over.
    fn stuck_score(&self) -> i16 {
        0
    }
}
