//! What a solver returns.

use std::error::Error;
use std::fmt;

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

    /// How many nodes the search visited. For `dfs` that is the start and every legal move that it
    /// tried. For `memo` it is instead the number of states in the cache.
    ///
    /// The count changes when a solver is tuned.
    #[must_use]
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// How many cache hits the search had: how often it met a state that it had already stored.
    #[must_use]
    pub fn cache_hits(&self) -> u64 {
        self.cache_hits
    }
}

/// Why a solver refused a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SolveError {
    /// The game is too long for [`dfs`](crate::dfs).
    #[non_exhaustive]
    TooManyRolls {
        /// The game's length.
        rolls: usize,
        /// The most that the solver takes.
        limit: usize,
    },
}

impl fmt::Display for SolveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self::TooManyRolls { rolls, limit } = self;
        write!(f, "dfs takes at most {limit} rolls and this game has {rolls}: use memo or pruned")
    }
}

impl Error for SolveError {}
