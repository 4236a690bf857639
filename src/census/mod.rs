//! The census: every ten-roll game, solved in one pass.
//!
//! The recurrence is that of [`memo`](crate::memo). What is new is that games which end with the
//! same rolls share the work of those turns. For each turn the census keeps a matrix of best
//! remaining scores, with a row for each placement and a column for each sequence of remaining
//! rolls. It starts at the last turn, and works backwards by putting one more roll in front.
//!
//! Suppose that with a roll of 3, placement A can move to B for 6 points, or to C for 19. Then A's
//! scores for the games that go on with a 3 come from the whole rows of B and C:
//!
//! ```text
//! later rolls              1     2     3   …
//! row of B                13    16    19   …
//! row of C                 2     4    35   …
//!
//! rolls                  3 1   3 2   3 3   …
//! row of A                21    23    54   …    the greater of B + 6 and C + 19
//! ```
//!
//! Adding to a row and taking the greater of two rows are vector instructions, so the processor
//! works on many games at once.
//!
//! | File | Job |
//! |---|---|
//! | `rules` | Says which moves a placement has |
//! | `graph` | Numbers the placements, and lists the moves between them |
//! | `fill` | Computes the rows |
//! | `table` | Stores the scores, and finds a game's score among them |
//! | `summary` | Counts the games with each score |
//!
//! The hot functions are all generic or `#[inline]`, so they are compiled in the crate that calls
//! them. An optimised caller therefore gets a fast census even from a debug build of this crate.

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
/// It is computed on the current [rayon] thread pool, and holds 20 MB. That takes milliseconds in an
/// optimised build, and seconds otherwise.
///
/// ```no_run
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

    /// How many positions other [`Rules`] may use. That leaves room for a board that keeps several
    /// copies of a shared cell, and keeps the table of all placements under a megabyte.
    pub const MAX_POSITIONS: usize = 46;

    /// Solves every game.
    #[must_use]
    #[inline]
    pub fn new() -> Self {
        Self::under(&Puzzle)
    }

    /// Solves every game under other rules. A piece must move whenever one can, even at a loss.
    ///
    /// A game whose best total is negative, or that has no play that counts, scores 0. Scores are
    /// kept in 16 bits. They are exact while every move's points are within ±1,000, and the
    /// [stuck score](Rules::stuck_score) is within ±10,000 or is `i16::MIN`.
    ///
    /// # Panics
    /// If a move ends on a position of [`Self::MAX_POSITIONS`] or more.
    #[must_use]
    pub fn under(rules: &impl Rules) -> Self {
        // Exploring the graph keeps only one thread busy, so a second thread allocates the table.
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

    /// The highest score of each of `games`. This is faster than a loop over [`Self::score`].
    #[must_use]
    #[inline]
    pub fn scores_of(&self, games: &[[Roll; 10]]) -> Vec<u16> {
        self.table.scores(games)
    }

    /// The game at `index` in lexicographic order: game 0 is ten 1s, and game 1 ends in a 2.
    /// An index past the last game wraps around to the first.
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
    #[inline]
    pub fn summary(&self) -> Summary {
        Summary::of(&self.table)
    }

    /// Each game that this census and `other` score differently, in lexicographic order. A game
    /// comes with its score here and its score in `other`.
    pub fn differences<'a>(
        &'a self,
        other: &'a Self,
    ) -> impl Iterator<Item = ([Roll; 10], u32, u32)> + 'a {
        self.differing_indices(other)
            .map(|(index, ours, theirs)| (game_at(index), ours.into(), theirs.into()))
    }

    /// [`Self::differences`], with each game given as its index for [`Self::game_at`].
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

    /// All scores in lexicographic order of their games, a slice at a time. A slice has the 125
    /// games that share their first seven rolls.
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
