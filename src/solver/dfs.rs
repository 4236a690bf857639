//! Plain backtracking over four labelled pieces: no cache, no symmetry, no bound.
//!
//! This is the program that most people submit, and the baseline of every benchmark.
//! It tries up to 4ⁿ plays of n rolls.

use super::{Solution, SolveError};
use crate::game::board::{self, CELLS, GOAL, Position, START};
use crate::game::{PIECES, Roll, Score};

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
    let mut search = Search { pieces: [START; PIECES], occupied: [false; CELLS], nodes: 1 };
    let score = search.best(rolls);
    Ok(Solution::new(score, search.nodes, 0))
}

struct Search {
    pieces: [Position; PIECES],
    occupied: [bool; CELLS],
    nodes: u64,
}

impl Search {
    fn best(&mut self, rolls: &[Roll]) -> Score {
        let Some((&roll, later)) = rolls.split_first() else {
            return 0;
        };
        let mut best = 0;
        for piece in 0..PIECES {
            let from = self.pieces[piece];
            let to = board::landing(from, roll);
            if from == GOAL || (to != GOAL && self.occupied[usize::from(to)]) {
                continue;
            }
            self.nodes += 1;
            self.shift(piece, from, to);
            best = best.max(Score::from(board::points(to)) + self.best(later));
            self.shift(piece, to, from);
        }
        best
    }

    fn shift(&mut self, piece: usize, from: Position, to: Position) {
        self.occupied[usize::from(from)] = false;
        self.occupied[usize::from(to)] = true;
        self.pieces[piece] = to;
    }
}
