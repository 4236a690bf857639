//! The Check tab's bindings. Arguments that are not plain values are JSON too.

use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use super::{Json, json};
use crate::page::session::{self, Opened};

#[wasm_bindgen]
pub struct Session(session::Session);

#[wasm_bindgen]
impl Session {
    #[wasm_bindgen(constructor)]
    pub fn new(code: &str) -> Result<Self, JsError> {
        Ok(Self(session::Session::new(serde_json::from_str(code)?)))
    }

    pub fn step(&mut self, reply: &str) -> Json {
        json(&self.0.step(serde_json::from_str(reply)?))
    }
}

#[wasm_bindgen]
pub fn open(name: &str, bytes: &[u8]) -> Json {
    json(&Opened::new(name, bytes))
}

#[wasm_bindgen]
pub fn other_language(code: &str) -> Json {
    json(&session::other_language(serde_json::from_str(code)?))
}
