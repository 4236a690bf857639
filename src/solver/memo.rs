//! Backtracking that never solves the same state twice.
//!
//! # The idea
//!
//! What the remaining rolls can score depends on where the pieces stand and which turn it is,
//! not on how they got there. So the search asks "what is the best *remaining* score from
//! here?" and caches the answer. The score so far stays out of both the key and the value: each
//! caller adds its own move's points.
//!
//! # The key
//!
//! The board has 33 cells, so a position fits in a byte and four fit in a `u32`. They are
//! sorted before they are packed. With the turn, that is the key of an `FxHashMap`:
//!
//! ```text
//! pieces on cells   5, 0, 21, 0
//! sorted            0, 0, 5, 21
//!
//!                   bits 31-24   23-16   15-8    7-0
//! key             (      21    |   5   |   0   |   0   ,  turn )
//! ```
//!
//! The Fx hash is about one multiplication a word. The standard hasher spends far more to resist
//! hostile keys, and these keys come from our own search.
//!
//! # Why sorting is sound
//!
//! No rule mentions which piece is which. Swap the names of two pieces in a legal play and the
//! result is a legal play with the same score. So the up to 24 ways to name the pieces on four
//! given cells have one best remaining score, and sorting gives them one key.
//!
//! # How many states there are
//!
//! Only start and goal hold more than one piece. Put k pieces on the other 31 cells and split
//! the rest between those two: the sum of C(31, k) × (5 − k) for k from 0 to 4 is 41,979
//! placements, against 33⁴ = 1,185,921 for named pieces. One game reaches few of them: ten
//! random rolls make about 730 states, where plain backtracking visits about 310,000 nodes.
//! Every piece is on goal after at most 84 moves, which bounds the cache and the recursion
//! however many rolls there are.

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::Solution;
use crate::game::{Placement, Roll, Rules, Score, TrueRules};

/// Room for most ten-roll games, so that the map seldom has to grow.
const EXPECTED_STATES: usize = 1792;

/// Finds the highest score of a game of any length.
///
/// ```
/// let game = dice_yut::rolls([1, 2, 3, 4, 1, 2, 3, 4, 1, 2])?;
/// let solution = dice_yut::memo::solve(&game);
/// assert_eq!(solution.score(), 190);
/// assert!(solution.cache_hits() > 0);
/// # Ok::<(), dice_yut::InvalidRoll>(())
/// ```
#[must_use]
pub fn solve(rolls: &[Roll]) -> Solution {
    solve_under(&TrueRules, rolls)
}

/// The same search under any rules: the checker solves games under mistaken ones.
pub(crate) fn solve_under(rules: &impl Rules, rolls: &[Roll]) -> Solution {
    let mut memo = Memo::new(rules, rolls);
    let score = memo.best_remaining(Placement::START, 0);
    Solution::new(score, memo.cache.len() as u64, memo.hits)
}

/// One game's search and its cache.
pub(crate) struct Memo<'a, R> {
    rules: &'a R,
    rolls: &'a [Roll],
    cache: FxHashMap<(Placement, u8), Score>,
    hits: u64,
}

impl<'a, R: Rules> Memo<'a, R> {
    pub(crate) fn new(rules: &'a R, rolls: &'a [Roll]) -> Self {
        let cache = FxHashMap::with_capacity_and_hasher(EXPECTED_STATES, FxBuildHasher);
        Self { rules, rolls, cache, hits: 0 }
    }

    /// The most that the rolls from `turn` on can score, with the pieces at `placement`.
    pub(crate) fn best_remaining(&mut self, placement: Placement, turn: u8) -> Score {
        let Some(&roll) = self.rolls.get(usize::from(turn)) else {
            return 0;
        };
        if let Some(&best) = self.cache.get(&(placement, turn)) {
            self.hits += 1;
            return best;
        }

        // Under the true rules this is 0: no move is left only when every piece is on goal.
        let mut best = self.rules.stuck_score();
        for (next, points) in self.rules.moves(placement, roll) {
            best = best.max(points + self.best_remaining(next, turn + 1));
        }

        self.cache.insert((placement, turn), best);
        best
    }
}
