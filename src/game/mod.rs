//! The puzzle itself: rolls, the board, placements of the pieces, and the rules.

pub(crate) mod board;
mod cell;
mod placement;
mod play;
#[cfg(feature = "engine")]
pub(crate) mod referee;
mod roll;
mod rules;

pub use cell::Cell;
pub(crate) use placement::Placement;
pub use play::{Move, Play};
pub use roll::{InvalidRoll, Roll, rolls};
pub(crate) use rules::{Refusal, Rules, Score, Step, TrueRules};

/// The number of pieces.
pub(crate) const PIECES: usize = 4;

/// The number of rolls that the judge gives.
pub(crate) const JUDGE_TURNS: usize = 10;
