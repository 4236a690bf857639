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
//! | Ask about a game in progress | [`memo::solve_from`], or keep a [`memo::Memo`] and ask it about a [`Play`] |
//! | Write a solver of your own | [`Placement`] and its [moves](Placement::moves), or [`Cell`] |
//! | Get a score soonest | [`pruned`], or the [`Census`] of all ten-roll games |
//! | See the moves | [`best_play`] |
//! | Solve every game under other rules | [`Census::under`] |
//!
//! # The `fast` feature
//!
//! The default feature `fast` adds [`pruned`], the [`Census`] and [`Solver`], which need crates for
//! vector instructions and threads. With `default-features = false`, the library is the game,
//! [`dfs`], [`memo`] and [`best_play`], and depends only on `rustc-hash`.
// Without the feature, the links to its items lead to the section that says how to get them.
#![cfg_attr(
    not(feature = "fast"),
    doc = "",
    doc = "[`pruned`]: #the-fast-feature",
    doc = "[`Census`]: #the-fast-feature",
    doc = "[`Census::under`]: #the-fast-feature",
    doc = "[`Solver`]: #the-fast-feature"
)]
#![deny(missing_docs)]

mod best_play;
#[cfg(feature = "fast")]
mod census;
pub mod dfs;
#[cfg_attr(not(feature = "fast"), expect(unused, reason = "some helpers serve the fast solvers"))]
mod game;
pub mod memo;
#[cfg(feature = "fast")]
pub mod pruned;
mod solution;
#[cfg(feature = "fast")]
mod solver;

pub use best_play::best_play;
#[cfg(feature = "fast")]
pub use census::{Census, Rules, Summary};
pub use game::{
    Cell, Foul, InvalidRoll, JUDGE_TURNS, Move, Numbers, PIECES, ParseRollError, Piece, Placement,
    Play, Roll, SharedCell, Step, Turn, UnknownCell, board, judge, rolls,
};
pub use solution::{Solution, SolveError};
#[cfg(feature = "fast")]
pub use solver::Solver;

#[cfg(all(doctest, feature = "fast"))]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/ko.md")]
struct Guides;
