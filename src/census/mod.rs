//! Every ten-roll game, solved in one pass.
//!
//! Games that end with the same rolls share the work of those turns. So for each turn the census
//! keeps a matrix of best remaining scores, with a row for each placement and a column for each
//! sequence of remaining rolls. Putting one more roll in front is max-plus arithmetic on whole
//! rows: the element-wise maximum, over at most four moves, of the successor's row plus the points.

mod fill;
mod graph;
mod rules;
mod summary;
mod table;

use std::fmt;

use rules::Puzzle;
pub use rules::Rules;
pub use summary::Summary;
use table::{Table, game_at};

use crate::game::{JUDGE_TURNS, Roll};

/// Ten rolls.
type Game = [Roll; JUDGE_TURNS];

/// The highest score of each of the 9,765,625 ten-roll games.
///
/// It takes milliseconds to compute, on the current [rayon] thread pool, and holds 20 MB.
///
/// ```
/// use dice_yut::{Census, rolls};
///
/// let census = Census::new();
/// assert_eq!(census.score(&rolls([1, 2, 3, 4, 1, 2, 3, 4, 1, 2])?), Some(190));
/// assert_eq!(census.summary().highest(), 284);
/// # Ok::<(), dice_yut::InvalidRoll>(())
/// ```
pub struct Census {
    table: Table,
}

impl Census {
    /// The number of ten-roll games, 5¹⁰.
    pub const GAMES: usize = 9_765_625;

    /// How many positions other [`Rules`] may use.
    pub const MAX_POSITIONS: usize = 46;

    /// Solves every game.
    #[must_use]
    pub fn new() -> Self {
        Self::under(&Puzzle)
    }

    /// Solves every game under other rules. No score is below 0. They are kept in 16 bits, and so
    /// are exact while every move's points are within ±1,000.
    ///
    /// # Panics
    /// If a move ends on a position of [`Self::MAX_POSITIONS`] or more.
    #[must_use]
    pub fn under(rules: &impl Rules) -> Self {
        // Exploring has work for one thread only, so another has the system prepare the memory.
        let (graph, mut table) = rayon::join(|| graph::Graph::explore(rules), Table::new);
        let mut stretches: Vec<_> = table.rows_mut().chunks_mut(fill::STRETCH_ROWS).collect();
        fill::fill(&graph, &mut stretches, |rows, write| write(rows));
        Self { table }
    }

    /// The highest score of one game, or `None` unless it has ten rolls.
    #[must_use]
    #[inline]
    pub fn score(&self, rolls: &[Roll]) -> Option<u32> {
        Some(self.table.score(rolls.try_into().ok()?).into())
    }

    /// [`Self::score`] for many games, and faster.
    #[must_use]
    pub fn scores_of(&self, games: &[[Roll; 10]]) -> Vec<u16> {
        self.table.scores(games)
    }

    /// The game at `index` in lexicographic order, which begins again after the last.
    #[must_use]
    #[inline]
    pub fn game_at(index: usize) -> [Roll; 10] {
        game_at(index)
    }

    /// Every game with its score, in lexicographic order of the rolls.
    pub fn iter(&self) -> impl Iterator<Item = ([Roll; 10], u32)> + '_ {
        let scores = self.runs().flatten();
        scores.enumerate().map(|(index, &score)| (game_at(index), score.into()))
    }

    /// The distribution of the scores.
    #[must_use]
    pub fn summary(&self) -> Summary {
        Summary::of(&self.table)
    }

    /// Each game on which the two differ, with its score here and in `other`, in lexicographic order.
    pub fn differences<'a>(
        &'a self,
        other: &'a Self,
    ) -> impl Iterator<Item = ([Roll; 10], u32, u32)> + 'a {
        self.differing_indices(other)
            .map(|(index, ours, theirs)| (game_at(index), ours.into(), theirs.into()))
    }

    /// [`Self::differences`], with each game as its place in lexicographic order.
    pub fn differing_indices<'a>(
        &'a self,
        other: &'a Self,
    ) -> impl Iterator<Item = (usize, u16, u16)> + 'a {
        let runs = self.runs().zip(other.runs()).enumerate();
        runs.filter(|(_, (ours, theirs))| ours != theirs).flat_map(|(run, (ours, theirs))| {
            let games = (run * ours.len()..).zip(ours.iter().zip(theirs));
            games.filter(|(_, (a, b))| a != b).map(|(index, (&a, &b))| (index, a, b))
        })
    }

    /// All scores in lexicographic order, a slice at a time.
    pub fn runs(&self) -> impl Iterator<Item = &[u16]> {
        self.table.runs()
    }
}

impl Default for Census {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Census {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Census").finish_non_exhaustive()
    }
}
