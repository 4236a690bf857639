//! Backtracking that never solves the same state twice.
//!
//! What the remaining rolls can score depends on where the pieces stand and which turn it is,
//! not on how they got there. So the search asks "what is the best *remaining* score from
//! here?" and caches the answer. The score so far stays out of both the key and the value.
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
//! Sorting is sound because no rule mentions which piece is which. There are up to 24 ways to put
//! four named pieces on four given cells. All of them have the same best remaining score, so they
//! may share one key.
//!
//! A game of ten random rolls then has about 750 different states, while plain backtracking solves
//! about 93,000, counting repeats. Half of the 750 are on the last turn. Those are
//! cheaper to work out again than to look up, so they are not cached.
//!
//! The Fx hash costs about one multiplication for each word of the key. The standard hasher spends
//! far more to resist hostile keys, which is needless here: the keys come from our own search.

mod queries;

use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::Solution;
use crate::game::board::{GOAL, Position, landing, points};
use crate::game::{Placement, Roll};

/// The room that the cache starts with. Most ten-roll games store fewer states than this, so the
/// map seldom has to grow.
const EXPECTED_STATES: usize = 1024;

/// Finds the highest score of a game of any length.
///
/// ```
/// let game = dice_yut::rolls([1, 2, 3, 4, 1, 2, 3, 4, 1, 2])?;
/// assert_eq!(dice_yut::memo::solve(&game).score(), 190);
/// # Ok::<(), dice_yut::InvalidRoll>(())
/// ```
#[must_use]
pub fn solve(rolls: &[Roll]) -> Solution {
    solve_from(Placement::START, rolls)
}

/// Finds the most that `rolls` can add to a game in which the pieces stand on `placement`.
///
/// ```
/// use dice_yut::{Cell, Placement, memo, rolls};
///
/// let last_piece = Placement::new(["inner-25".parse()?, Cell::GOAL, Cell::GOAL, Cell::GOAL])?;
/// assert_eq!(memo::solve_from(last_piece, &rolls([1, 2, 3])?).score(), 30 + 40);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[must_use]
pub fn solve_from(placement: Placement, rolls: &[Roll]) -> Solution {
    let mut memo = Memo::new(rolls);
    let score = memo.best(placement.positions(), 0);
    Solution::new(score, memo.cache.len() as u64, memo.hits)
}

/// One game's search and its cache. Keep one to ask about many positions of that game.
#[derive(Clone, Debug)]
pub struct Memo<'a> {
    rolls: &'a [Roll],
    /// The best remaining score, by packed placement and turn.
    cache: FxHashMap<(u32, u32), u32>,
    /// How many look-ups have found their state in the cache.
    hits: u64,
}

impl<'a> Memo<'a> {
    /// An empty cache for a game of these rolls.
    ///
    /// ```
    /// assert_eq!(dice_yut::memo::Memo::new(&dice_yut::Roll::ALL).entries().count(), 0);
    /// ```
    #[must_use]
    pub fn new(rolls: &'a [Roll]) -> Self {
        let cache = FxHashMap::with_capacity_and_hasher(EXPECTED_STATES, FxBuildHasher);
        Self { rolls, cache, hits: 0 }
    }

    /// The most that the rolls from `turn` on can score. The first turn is 0.
    #[inline]
    fn best(&mut self, pieces: [Position; 4], turn: usize) -> u32 {
        match self.rolls[turn..] {
            [] => 0,
            // On the last turn, the best move is the one with the most points. An illegal move counts
            // as 0 points, which changes no maximum: a blocked move is multiplied by 0, and a piece
            // on goal lands on goal again. So this needs no branch, and no cache.
            [roll] => pieces.iter().fold(0, |best, &from| {
                let to = landing(from, roll);
                best.max(u32::from(points(to)) * u32::from(is_free(to, pieces)))
            }),
            [roll, ..] => self.cached(sorted(pieces), turn, roll),
        }
    }

    /// Looks the state up in the cache. If it is new, tries each piece and stores the best result.
    /// `pieces` must be sorted, and `roll` is the roll of `turn`.
    #[expect(clippy::cast_possible_truncation, reason = "no game has four billion turns")]
    fn cached(&mut self, pieces: [Position; 4], turn: usize, roll: Roll) -> u32 {
        let key = (u32::from_le_bytes(pieces), turn as u32);
        if let Some(&best) = self.cache.get(&key) {
            self.hits += 1;
            return best;
        }

        let mut best = 0;
        for (i, &from) in pieces.iter().enumerate() {
            let to = landing(from, roll);
            if from != GOAL && is_free(to, pieces) {
                let mut next = pieces;
                next[i] = to;
                best = best.max(u32::from(points(to)) + self.best(next, turn + 1));
            }
        }

        self.cache.insert(key, best);
        best
    }
}

/// Whether a move may end on `to`: no piece stands there, or `to` is goal. The occupied cells are
/// the bits of one number, so the test has no branch.
fn is_free(to: Position, pieces: [Position; 4]) -> bool {
    let occupied = pieces.iter().fold(0_u64, |cells, &cell| cells | (1 << cell));
    let blocking = occupied & !(1 << GOAL);
    (blocking & (1 << to)) == 0
}

/// The positions, lowest first. These five compare-and-swaps sort any four values, with no branch.
fn sorted(mut pieces: [Position; 4]) -> [Position; 4] {
    for (i, j) in [(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)] {
        (pieces[i], pieces[j]) = (pieces[i].min(pieces[j]), pieces[i].max(pieces[j]));
    }
    pieces
}
