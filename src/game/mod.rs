//! The puzzle itself: rolls, the board, placements of the pieces, and plays.

pub(crate) mod board;
mod cell;
mod placement;
mod play;
pub(crate) mod referee;
mod roll;

pub use cell::{Cell, UnknownCell};
pub use placement::{Placement, SharedCell, Step};
pub use play::{Move, Play};
pub use roll::{InvalidRoll, Roll, rolls};

/// The number of pieces.
pub(crate) const PIECES: usize = 4;

/// The number of rolls that the judge gives.
pub(crate) const JUDGE_TURNS: usize = 10;
