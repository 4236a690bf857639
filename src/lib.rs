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
//! | Solve every game under other rules | [`Census::under`] |

#![deny(missing_docs)]

mod best_play;
mod census;
pub mod dfs;
mod game;
pub mod memo;
pub mod pruned;
mod solver;

pub use best_play::{Advisor, best_play};
pub use census::{Census, Rules, Summary};
pub use game::{
    Cell, Foul, InvalidRoll, JUDGE_TURNS, Move, PIECES, Placement, Play, Roll, SharedCell, Step,
    UnknownCell, board, judge, rolls,
};
pub use solver::{Solution, SolveError, Solver};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/ko.md")]
struct Guides;

#[cfg(test)]
mod testing;
