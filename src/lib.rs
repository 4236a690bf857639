#![doc = include_str!("../README.md")]
// Some private helpers serve only the command line.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

#[cfg(feature = "cli")]
mod cli;
mod game;
#[cfg(feature = "cli")]
mod input;
mod mistakes;
#[cfg(feature = "cli")]
mod render;
mod solver;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main as run_cli;
pub use game::{Cell, InvalidRoll, Move, Play, Roll, rolls};
pub use mistakes::UnknownMistake;
pub use solver::best_play::best_play;
pub use solver::census::{Census, Summary};
pub use solver::{Solution, SolveError, Solver, dfs, memo, pruned};

#[cfg(test)]
mod testing;
