#![doc = include_str!("../README.md")]
// Some private helpers serve only the command line.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod game;
mod mistakes;
mod solver;

pub use game::{Cell, InvalidRoll, Move, Play, Roll, rolls};
pub use mistakes::UnknownMistake;
pub use solver::best_play::best_play;
pub use solver::census::{Census, Summary};
pub use solver::{Solution, SolveError, Solver, dfs, memo, pruned};

#[cfg(test)]
mod testing;
