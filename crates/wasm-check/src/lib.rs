//! The Check tab's bindings, apart because its tables of encodings would not fit the first load.
//! Arguments that are not plain values are JSON too.

#![expect(clippy::missing_errors_doc, reason = "an error is the page's own, and is thrown")]

use serde_json::to_string;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use dice_yut_engine::page::by_hand::{self, Batch, HandView};
use dice_yut_engine::page::code::{self, Opened};
use dice_yut_engine::page::session;

type Json = Result<String, JsError>;

#[wasm_bindgen]
pub struct Session(session::Session);

#[wasm_bindgen]
impl Session {
    #[wasm_bindgen(constructor)]
    pub fn new(code: &str) -> Result<Self, JsError> {
        Ok(Self(session::Session::new(serde_json::from_str(code)?)))
    }

    pub fn step(&mut self, reply: &str) -> Json {
        Ok(to_string(&self.0.step(serde_json::from_str(reply)?))?)
    }
}

#[wasm_bindgen]
pub fn replay(saved: &str) -> Json {
    Ok(to_string(&HandView::new(serde_json::from_str(saved)?))?)
}

#[wasm_bindgen]
pub fn next_batch(saved: &str, is_follow_up: bool) -> Json {
    Ok(to_string(&Batch::new(&serde_json::from_str(saved)?, is_follow_up))?)
}

#[wasm_bindgen]
pub fn pasted_games(text: &str) -> Json {
    Ok(to_string(&by_hand::pasted_games(text))?)
}

#[wasm_bindgen]
pub fn open(name: &str, bytes: &[u8]) -> Json {
    Ok(to_string(&Opened::new(name, bytes))?)
}

#[wasm_bindgen]
pub fn other_language(source: &str) -> Json {
    Ok(to_string(&code::other_language(serde_json::from_str(source)?))?)
}
