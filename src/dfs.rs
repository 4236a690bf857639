//! Plain backtracking over four labelled pieces: no cache, no symmetry, no bound.
//!
//! This is the program that most people submit, and the baseline of every benchmark.
//! It tries up to 4ⁿ plays of n rolls.

use crate::game::board::{self, GOAL, Position, START};
use crate::game::{PIECES, Roll};
use crate::{Solution, SolveError};

/// Each further roll takes nearly four times as long.
const MAX_ROLLS: usize = 14;

/// Finds the highest score by trying every play.
///
/// # Errors
/// If the game has more than 14 rolls.
pub fn solve(rolls: &[Roll]) -> Result<Solution, SolveError> {
    if rolls.len() > MAX_ROLLS {
        return Err(SolveError::TooManyRolls { rolls: rolls.len(), limit: MAX_ROLLS });
    }
    let mut search = Search { pieces: [START; PIECES], nodes: 1 };
    let score = search.best(rolls, 0);
    Ok(Solution::new(score, search.nodes, 0))
}

struct Search {
    pieces: [Position; PIECES],
    nodes: u64,
}

impl Search {
    /// `occupied` has a bit for each cell that blocks.
    ///
    /// Apart from [`Self::try_each_piece`], so that the end of a play costs no call.
    #[inline]
    fn best(&mut self, rolls: &[Roll], occupied: u64) -> u32 {
        let Some((&roll, later)) = rolls.split_first() else { return 0 };
        self.try_each_piece(roll, later, occupied)
    }

    #[inline(never)]
    fn try_each_piece(&mut self, roll: Roll, later: &[Roll], occupied: u64) -> u32 {
        let (mut best, mut moves) = (0, 0);
        for piece in 0..PIECES {
            let from = self.pieces[piece];
            let to = board::landing(from, roll);
            if from == GOAL || occupied >> to & 1 == 1 {
                continue;
            }
            moves += 1;
            self.pieces[piece] = to;
            let occupied = (occupied | 1 << to) & !(1 << from | 1 << GOAL);
            best = best.max(u32::from(board::points(to)) + self.best(later, occupied));
            self.pieces[piece] = from;
        }
        self.nodes += moves;
        best
    }
}
