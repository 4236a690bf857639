//! A failing game, as JSON has it.

use serde::Serialize;

use crate::mistakes::Game;

/// A game with its right answer, and the answer that a program gave instead.
#[derive(Serialize)]
pub(super) struct Example {
    pub rolls: Game,
    pub expected: u32,
    /// `None` if the program gave no answer.
    pub got: Option<i64>,
}
