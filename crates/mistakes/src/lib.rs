//! The mistakes that real programs make, as data: the games that expose them, and fitting them to
//! a program's answers.
//!
//! Start at [`catalogue`], which lists the named mistakes. A [`hypothesis`] is a few mistakes
//! together, and its [`rules`] say what a program with them answers.

#![expect(
    clippy::must_use_candidate,
    clippy::return_self_not_must_use,
    reason = "its only callers are in this workspace"
)]

pub mod catalogue;
pub mod contrast;
pub mod evidence;
pub mod fit;
mod game;
pub mod habits;
pub mod hypothesis;
pub mod listing;
pub mod meaning;
mod position_set;
pub mod rules;
mod search;
pub mod slip;
pub mod suite;
pub mod suspects;
pub mod telling;
pub mod transcript;
mod wide_board;

pub use game::Game;
