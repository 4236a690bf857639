//! Remarks on the turns of a play.

use serde::Serialize;

use crate::mistakes::transcript::PlayedMove;

/// A remark on one turn of a play.
#[derive(Clone, Serialize)]
pub struct Mark {
    pub turn: usize,
    pub text: String,
}

pub(super) fn is_marked(played: &PlayedMove, marks: &[Mark]) -> bool {
    marks.iter().any(|mark| mark.turn == played.number)
}

pub(super) fn remarks_on(played: &PlayedMove, marks: &[Mark]) -> Vec<String> {
    marks.iter().filter(|mark| mark.turn == played.number).map(|mark| mark.text.clone()).collect()
}
