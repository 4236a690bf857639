//! Exact solvers for the dice yut puzzle (Baekjoon 17825): four pieces, known rolls, the highest
//! score.
//!
//! ```
//! use dice_yut::{memo, rolls};
//!
//! assert_eq!(memo::solve(&rolls([1, 2, 3, 4, 1, 2, 3, 4, 1, 2])?).score(), 190);
//! # Ok::<(), dice_yut::InvalidRoll>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Learn the technique | [`memo`], beside [`dfs`] |
//! | Ask about a game in progress | [`memo::solve_from`], or keep a [`memo::Memo`] |
//! | Write a solver of your own | [`Placement`] and its [moves](Placement::moves), or [`Cell`] |
//! | Get a score soonest | [`pruned`], or the [`Census`] of all ten-roll games |
//! | See the moves | [`best_play`] |
//!
//! `default-features = false` leaves out the `yut` command and its dependencies. The command's
//! manual is in the package's `docs` folder.

// The command uses everything; the library alone and the page each use a part.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod game;
mod mistakes;
mod solver;

#[cfg(feature = "engine")]
#[macro_use]
mod report;
#[cfg(feature = "engine")]
mod check;
#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "engine")]
mod input;
#[cfg(any(feature = "web", all(test, feature = "engine")))]
#[cfg_attr(test, allow(dead_code, reason = "tests only generate its types"))]
mod page;
#[cfg(feature = "cli")]
mod runner;
#[cfg(feature = "engine")]
mod source;
#[cfg(feature = "web")]
mod web;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::{check_function, main as run_cli};
pub use game::{
    Cell, InvalidRoll, Move, Placement, Play, Roll, SharedCell, Step, UnknownCell, rolls,
};
pub use mistakes::UnknownMistake;
pub use solver::best_play::best_play;
pub use solver::census::{Census, Summary};
pub use solver::{Solution, SolveError, Solver, dfs, memo, pruned};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/ko.md")]
struct Guides;

#[cfg(test)]
mod testing;
