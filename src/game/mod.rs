//! The puzzle itself: rolls, the board, placements of the pieces, and plays.

pub mod board;
mod cell;
mod piece;
mod placement;
mod play;
mod referee;
mod roll;
mod turn;

pub use cell::{Cell, UnknownCell};
pub use piece::Piece;
pub(crate) use placement::with_moved;
pub use placement::{Placement, SharedCell, Step};
pub use play::{Move, Play};
pub(crate) use referee::legal_landing;
pub use referee::{Foul, judge};
pub use roll::{InvalidRoll, Numbers, ParseRollError, Roll, rolls};
pub use turn::Turn;

/// The number of pieces.
pub const PIECES: usize = 4;

/// The number of rolls that the judge gives.
pub const JUDGE_TURNS: usize = 10;
