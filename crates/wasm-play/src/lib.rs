//! The page's bindings: thin functions that take plain values and give JSON.

#![expect(clippy::missing_errors_doc, reason = "an error is the page's own, and is thrown")]

use serde_json::to_string;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use dice_yut::{Cell, Placement, Roll};
use dice_yut_engine::mistakes::suspects::Suspects;
use dice_yut_engine::page::lesson::{Counts, Lesson};
use dice_yut_engine::page::views::{CellView, Position, Read, Shown};
use dice_yut_engine::report::{self, Lang};

type Json = Result<String, JsError>;

#[wasm_bindgen]
pub fn cells() -> Json {
    Ok(to_string(&Cell::all().map(CellView::from).collect::<Vec<_>>())?)
}

#[wasm_bindgen]
pub fn read_games(text: &str, lang: &str) -> Json {
    Ok(to_string(&Read::new(text, Lang::of(lang)))?)
}

#[wasm_bindgen]
pub fn best_play(rolls: &[u8], lang: &str) -> Json {
    Ok(to_string(&report::play::best_view(
        &dice_yut::best_play(&Roll::from_slice(rolls)?),
        Lang::of(lang),
    ))?)
}

#[wasm_bindgen]
pub fn best_score(rolls: &[u8]) -> Result<u32, JsError> {
    Ok(dice_yut::pruned::solve(&Roll::from_slice(rolls)?).score())
}

/// `pieces` count from 1.
#[wasm_bindgen]
pub fn position(rolls: &[u8], pieces: &[u8], lang: &str) -> Json {
    let indices: Vec<usize> =
        pieces.iter().map(|&piece| usize::from(piece.clamp(1, 4)) - 1).collect();
    Ok(to_string(&Position::new(&Roll::from_slice(rolls)?, &indices, Lang::of(lang)))?)
}

#[wasm_bindgen]
pub fn suspects(rolls: &[u8], got: i64, lang: &str) -> Json {
    let found = Suspects::new(<[Roll; 10]>::try_from(&Roll::from_slice(rolls)?[..])?.into(), got);
    Ok(to_string(&Shown::from(report::suspects::doc(&found, Lang::of(lang))))?)
}

#[wasm_bindgen]
pub fn lesson(rolls: &[u8], sorts: bool) -> Json {
    Ok(to_string(&Lesson::new(&Roll::from_slice(rolls)?, sorts))?)
}

#[wasm_bindgen]
pub fn counts(rolls: &[u8]) -> Json {
    Ok(to_string(&Counts::new(&Roll::from_slice(rolls)?))?)
}

/// The key of the pieces on four cells.
#[wasm_bindgen]
pub fn key(names: Vec<String>) -> Result<u32, JsError> {
    let cells: Vec<Cell> = names.into_iter().map(|name| name.parse()).collect::<Result<_, _>>()?;
    Ok(Placement::new(cells[..].try_into()?)?.key())
}
