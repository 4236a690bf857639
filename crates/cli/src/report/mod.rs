//! What only a terminal shows.

pub(crate) mod board;
pub(crate) mod census;
pub(crate) mod terminal;
