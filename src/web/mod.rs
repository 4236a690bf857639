//! The engine for the page in `web/`: thin functions that take plain values and give JSON.

mod session;

use serde::Serialize;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use crate::game::board::GOAL;
use crate::game::{JUDGE_TURNS, PIECES};
use crate::input::{self, Event, Options, Turns};
use crate::mistakes::suspects::Suspects;
use crate::report::page::{self, PlayView, Position, Shown};
use crate::report::suspects::SuspectsReport;
use crate::report::{Lang, Message, numbers, play};
use crate::solver::census::Game;
use crate::solver::lesson;

fn json(value: &impl Serialize) -> Result<String, JsError> {
    Ok(serde_json::to_string(value)?)
}

fn game(rolls: &[u8]) -> Result<Game, JsError> {
    Ok(crate::rolls(rolls.iter().copied())?.as_slice().try_into()?)
}

#[wasm_bindgen]
pub fn cells() -> Result<String, JsError> {
    json(&page::cells())
}

/// The games in any text that `yut` reads, and what there is to say about it.
#[wasm_bindgen]
pub fn read_games(text: &str, lang: &str) -> Result<String, JsError> {
    #[derive(Default, Serialize)]
    struct Read {
        games: Vec<Vec<u8>>,
        warning: Option<String>,
        error: Option<String>,
    }

    let (lang, mut read) = (Lang::of(lang), Read::default());
    let options = Options {
        turns: Turns::Exactly(JUDGE_TURNS),
        typed: false,
        decode: String::from_utf8_lossy,
    };
    let result = input::read::<Message>(text.as_bytes(), options, |event| {
        match event {
            Event::Game { rolls, .. } => read.games.push(numbers(rolls)),
            Event::Joined { first, last } => {
                read.warning = Some(t!(lang, "input-joined", first = first, last = last));
            }
            Event::Waiting => {}
        }
        Ok(())
    });
    json(&Read { error: result.err().map(|error| error.text(lang)), ..read })
}

#[wasm_bindgen]
pub fn best_play(rolls: &[u8], lang: &str) -> Result<String, JsError> {
    let best = crate::best_play(&game(rolls)?);
    json(&PlayView::new(&(&best).into(), &[], play::best_picture(&best, Lang::of(lang))))
}

/// `pieces` count from 1.
#[wasm_bindgen]
pub fn position(rolls: &[u8], pieces: &[u8], lang: &str) -> Result<String, JsError> {
    let indices: Vec<usize> =
        pieces.iter().map(|&piece| usize::from(piece).clamp(1, PIECES) - 1).collect();
    json(&Position::new(&game(rolls)?, &indices, Lang::of(lang)))
}

#[wasm_bindgen]
pub fn suspects(rolls: &[u8], got: i32, lang: &str) -> Result<String, JsError> {
    let (found, lang) = (Suspects::new(game(rolls)?, got.into()), Lang::of(lang));
    let report = SuspectsReport::new(&found, lang);
    let (doc, play) = (
        report.doc(&found, lang),
        report.evidence.view(&found.evidence, report.picture(&found, lang)),
    );
    json(&Shown::new(report, doc, Some(play)))
}

#[wasm_bindgen]
pub fn search_tree(rolls: &[u8], sorts: bool, caches: bool) -> Result<String, JsError> {
    json(&lesson::trace(&game(rolls)?, sorts, caches))
}

/// Four positions as `memo` packs them.
#[wasm_bindgen]
pub fn pack(positions: &[u8]) -> Result<u32, JsError> {
    let positions: [u8; PIECES] = positions.try_into()?;
    Ok(crate::Placement::of(positions.map(|position| position.min(GOAL))).key())
}
