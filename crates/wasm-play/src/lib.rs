//! The page's bindings: thin functions that take plain values and give JSON.

#[cfg(feature = "web-check")]
mod check;

use serde::Serialize;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use crate::mistakes::suspects::Suspects;
use crate::page::lesson::{Counts, Lesson};
use crate::page::views::{CellView, Position, Read, Shown};
use crate::report::{self, Lang};
use crate::solver::census::Game;
use crate::{Cell, Placement, Roll};

type Json = Result<String, JsError>;

fn json(value: &impl Serialize) -> Json {
    Ok(serde_json::to_string(value)?)
}

#[wasm_bindgen]
pub fn cells() -> Json {
    json(&Cell::all().map(CellView::from).collect::<Vec<_>>())
}

#[wasm_bindgen]
pub fn read_games(text: &str, lang: &str) -> Json {
    json(&Read::new(text, Lang::of(lang)))
}

#[wasm_bindgen]
pub fn best_play(rolls: &[u8], lang: &str) -> Json {
    json(&report::play::best_view(&crate::best_play(&Roll::from_slice(rolls)?), Lang::of(lang)))
}

#[wasm_bindgen]
pub fn best_score(rolls: &[u8]) -> Result<u32, JsError> {
    Ok(crate::pruned::solve(&Roll::from_slice(rolls)?).score())
}

/// `pieces` count from 1.
#[wasm_bindgen]
pub fn position(rolls: &[u8], pieces: &[u8], lang: &str) -> Json {
    let indices: Vec<usize> =
        pieces.iter().map(|&piece| usize::from(piece.clamp(1, 4)) - 1).collect();
    json(&Position::new(&Roll::from_slice(rolls)?, &indices, Lang::of(lang)))
}

#[wasm_bindgen]
pub fn suspects(rolls: &[u8], got: i32, lang: &str) -> Json {
    let found = Suspects::new(Game::try_from(&Roll::from_slice(rolls)?[..])?.into(), got.into());
    json(&Shown::from(report::suspects::doc(&found, Lang::of(lang))))
}

#[wasm_bindgen]
pub fn lesson(rolls: &[u8]) -> Json {
    json(&Lesson::new(&Roll::from_slice(rolls)?))
}

#[wasm_bindgen]
pub fn counts(rolls: &[u8]) -> Json {
    json(&Counts::new(&Roll::from_slice(rolls)?))
}

/// The key of the pieces on four cells.
#[wasm_bindgen]
pub fn key(names: Vec<String>) -> Result<u32, JsError> {
    let cells: Vec<Cell> = names.into_iter().map(|name| name.parse()).collect::<Result<_, _>>()?;
    Ok(Placement::new(cells[..].try_into()?)?.key())
}
