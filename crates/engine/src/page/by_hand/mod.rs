//! A check of a program that the browser cannot run. The visitor runs the games, and pastes or
//! types the answers.
//!
//! Nothing is kept between calls. A check always asks for the same games when it gets the same
//! answers, so each call begins a new check and replays the answers that the page has saved.

mod batch;
mod paste;
mod replay;
mod saved;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use serde::Serialize;

pub use batch::Batch;
pub use paste::{PastedGame, pasted_games};
use saved::GAMES_FOR_A_PASS;
pub use saved::Saved;

use super::check_view::CheckView;
use super::in_both::InBoth;
use crate::check::protocol::Ending;
use crate::check::{Failure, News, Run};
use crate::input::GameList;
use crate::mistakes::Game;
use crate::mistakes::fit::Answer;
use crate::report::join;

/// How far the saved answers take a check.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HandView {
    /// The page saves this list, and sends it back with the next call.
    brought: Vec<String>,
    /// The games whose answers the check used, in order.
    played: Vec<String>,
    /// The game that the check needs next, unless the check is over.
    asked: Option<String>,
    /// The games that a pass needs, in the order of the first batch.
    planned: Vec<String>,
    /// Whether the next batch should test a cause, rather than be the first batch again.
    needs_follow_up: bool,
    grades: BTreeMap<String, Grade>,
    /// How many numbers were wrong, counting those that came before a crash or a time-out.
    wrong: usize,
    /// The likeliest mistake that gives every answer so far.
    suspect: Option<InBoth<String>>,
    /// The result, or what is known so far.
    findings: CheckView,
}

impl HandView {
    pub fn new(mut saved: Saved) -> Self {
        let replay = saved.replay();
        let suspect = replay.explanation().cloned();
        let lacks_a_game = GAMES_FOR_A_PASS.iter().any(|game| !saved.outcomes.contains_key(game));
        let has_a_cause_to_test = suspect.is_some() && saved.has_run_the_first_batch();
        Self {
            brought: saved.brought.iter().map(digits).collect(),
            played: replay.played.iter().map(digits).collect(),
            asked: replay.unanswered.as_ref().map(digits),
            planned: GAMES_FOR_A_PASS.iter().map(digits).collect(),
            needs_follow_up: replay.unanswered.is_some() && (has_a_cause_to_test || !lacks_a_game),
            grades: saved.runs().map(|run| (digits(&run.rolls), Grade::of(&run))).collect(),
            wrong: saved.runs().filter_map(|run| run.answer()).filter(Answer::is_wrong).count(),
            suspect: InBoth::of_news(&News::Suspect(suspect)),
            findings: CheckView::from(&replay.findings),
        }
    }
}

/// How the program did on one game.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
enum Grade {
    Right,
    Wrong,
    /// The right number was printed, but not alone and in plain digits.
    WrongOutput,
    Crash,
    /// The run had to be stopped, at a limit of time or output.
    Stopped,
    NoAnswer,
}

impl Grade {
    fn of(run: &Run) -> Self {
        match run.failure {
            None if !run.is_right() => Self::Wrong,
            None if run.odd_output.is_some() => Self::WrongOutput,
            None => Self::Right,
            Some(Failure::NoAnswer(_)) if run.shows_right_number => Self::WrongOutput,
            Some(Failure::NoAnswer(_)) => Self::NoAnswer,
            Some(Failure::Ended(Ending::Crashed { .. })) => Self::Crash,
            Some(Failure::Ended(_)) => Self::Stopped,
        }
    }
}

/// The first ten-roll game in `text`.
fn game_in(text: &str) -> Option<Game> {
    let list = GameList::read(text);
    Some(list.games.first()?.rolls.iter().copied().collect())
}

/// A game as the page saves it, such as `1234123412`.
fn digits(game: &Game) -> String {
    join(game.iter(), "")
}
