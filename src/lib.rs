#![doc = include_str!(concat!(env!("OUT_DIR"), "/README.md"))]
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
#[cfg(feature = "cli")]
mod runner;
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

/// The pages of the manual. They exist only in this documentation.
#[cfg(doc)]
pub mod manual {
    include!(concat!(env!("OUT_DIR"), "/manual.rs"));
}

#[cfg(test)]
mod testing;
