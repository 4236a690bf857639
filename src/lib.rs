#![doc = include_str!("../README.md")]
// Some private helpers serve only the command line.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod game;
mod solver;

pub use game::{Cell, InvalidRoll, Roll, rolls};
pub use solver::{Solution, SolveError, Solver, dfs, memo, pruned};

#[cfg(test)]
mod testing;
