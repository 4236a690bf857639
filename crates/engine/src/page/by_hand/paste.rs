//! The games in a pasted text, as the one reader finds them.

use serde::Serialize;

use super::digits;
use crate::input::GameList;

/// A game, and what the text says about it. The page decides whether that is an answer.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PastedGame {
    game: String,
    line: usize,
    /// What follows the rolls on their line, such as `-> crash;`.
    rest: String,
    /// The score that was posted with the game, and its line. The score is text, since a number in
    /// JavaScript would round a large one.
    posted: Option<(String, usize)>,
}

pub fn pasted_games(text: &str) -> Vec<PastedGame> {
    let mut games = Vec::new();
    for listed in GameList::read(text).games {
        games.push(PastedGame {
            game: digits(&listed.rolls.into_iter().collect()),
            line: listed.line,
            rest: listed.rest,
            posted: listed.answer.map(|answer| (answer.score.to_string(), answer.line)),
        });
    }
    games
}
