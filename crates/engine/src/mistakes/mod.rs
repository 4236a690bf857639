//! The mistakes that real programs make, as data: the games that expose them, and fitting them to
//! a program's answers.

pub mod catalogue;
mod game;
pub(crate) mod rules;
mod wide_board;

pub(crate) mod contrast;
pub(crate) mod evidence;
pub(crate) mod fit;
pub mod hypothesis;
pub mod listing;
pub(crate) mod meaning;
pub(crate) mod search;
pub(crate) mod slip;
pub mod suite;
pub mod suspects;
pub(crate) mod telling;
pub(crate) mod transcript;

pub use game::Game;
