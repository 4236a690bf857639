//! The one interface that the solvers share.

use std::fmt;

use crate::{Roll, dfs, memo, pruned};

/// A way to find the highest score. All give the same answer.
///
/// ```
/// use dice_yut::{Solver, rolls};
///
/// let game = rolls([5, 1, 2, 3, 4, 5, 5, 3, 2, 4])?;
/// for solver in [Solver::Dfs, Solver::Memo, Solver::Pruned] {
///     assert_eq!(solver.solve(&game)?.score(), 214);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Solver {
    /// Plain backtracking: see [`dfs`].
    Dfs,
    /// Backtracking with a cache: see [`memo`].
    Memo,
    /// The fastest: see [`pruned`].
    #[default]
    Pruned,
}

impl Solver {
    /// Finds the highest score of one game.
    ///
    /// # Errors
    /// [`Solver::Dfs`] refuses more than 14 rolls. The others take any number.
    pub fn solve(self, rolls: &[Roll]) -> Result<Solution, SolveError> {
        match self {
            Self::Dfs => dfs::solve(rolls),
            Self::Memo => Ok(memo::solve(rolls)),
            Self::Pruned => Ok(pruned::solve(rolls)),
        }
    }
}

impl fmt::Display for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Dfs => "dfs",
            Self::Memo => "memo",
            Self::Pruned => "pruned",
        })
    }
}

/// A game's highest score, and the work that it took to find.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solution {
    score: u32,
    nodes: u64,
    cache_hits: u64,
}

impl Solution {
    pub(crate) fn new(score: u32, nodes: u64, cache_hits: u64) -> Self {
        Self { score, nodes, cache_hits }
    }

    /// The highest total score.
    #[must_use]
    pub fn score(&self) -> u32 {
        self.score
    }

    /// How many nodes the search visited; for `memo`, how many states it cached.
    ///
    /// The count changes when a solver is tuned.
    #[must_use]
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// How often the search met a state that it already held.
    #[must_use]
    pub fn cache_hits(&self) -> u64 {
        self.cache_hits
    }
}

/// Why a solver refused a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The game is too long for [`dfs`].
    #[error("dfs takes at most {limit} rolls and this game has {rolls}: use memo or pruned")]
    #[non_exhaustive]
    TooManyRolls {
        /// The game's length.
        rolls: usize,
        /// The most that the solver takes.
        limit: usize,
    },
}
