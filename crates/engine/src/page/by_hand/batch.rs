//! The games that the visitor runs in one go.
//!
//! A diagnosis must be borne out by games that were chosen after it was proposed, and the check asks
//! for those one or two at a time. To spare the visitor a run for each, we *rehearse* the rest of the
//! check: we suppose that a likely cause is the true one, answer as that cause predicts, and note
//! which games the check asks for. Those games are the *follow-up* batch. If the program answers
//! them in some other way, the check asks for a further batch.

use serde::Serialize;

use super::digits;
use super::replay::{Replay, printed};
use super::saved::{GAMES_FOR_A_PASS, Saved, options};
use crate::mistakes::Game;
use crate::mistakes::fit::{Answer, fit};
use crate::mistakes::hypothesis::Hypothesis;

/// The most mistakes in a hypothesis that predicts answers. A check names no more than three.
const MOST_MISTAKES: usize = 3;
/// The most checks that are run on predicted answers for one batch. Each takes about as long as the
/// real check, and the visitor waits for them.
const MOST_REHEARSALS: usize = 8;
/// How many games with a wrong answer a follow-up batch repeats. If the visitor has edited the
/// program in between, these answers change, and the page then sets the old answers aside.
const REPEATED_GAMES: usize = 3;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Batch {
    pub(super) games: Vec<String>,
    /// Whether they test a cause. Otherwise they are the games that a pass needs.
    is_follow_up: bool,
}

impl Batch {
    /// `saved` must have the `brought` of the last [`HandView`](super::HandView), and `is_follow_up`
    /// is that view's `needs_follow_up`.
    pub fn new(saved: &Saved, is_follow_up: bool) -> Self {
        let games = if is_follow_up { follow_up_games(saved) } else { GAMES_FOR_A_PASS.clone() };
        Self { games: games.iter().map(digits).collect(), is_follow_up }
    }
}

/// The games that the check will ask for, if the program has one of the likeliest hypotheses that
/// fit its answers so far. Any game of the first batch that has no answer is among them.
fn follow_up_games(saved: &Saved) -> Vec<Game> {
    let answers: Vec<Answer> = saved.runs().filter_map(|run| run.answer()).collect();
    let mut hypotheses = fit(&answers, MOST_MISTAKES).exact;
    if hypotheses.is_empty() {
        // The check may still ask for a game, and any prediction will find out which.
        hypotheses.push(Hypothesis::default());
    }

    let mut rehearsals: Vec<Vec<Answer>> = Vec::new();
    for hypothesis in &hypotheses {
        // If it predicts the same answers as an earlier hypothesis, it is asked the same games.
        let rules = hypothesis.rules();
        if rehearsals.iter().any(|predicted| rules.gives_all(predicted)) {
            continue;
        }
        rehearsals.push(rehearse(saved, hypothesis));
        if rehearsals.len() == MOST_REHEARSALS {
            break;
        }
    }

    let repeated = answers.iter().filter(|answer| answer.is_wrong()).take(REPEATED_GAMES);
    let mut games = Vec::new();
    for answer in repeated.chain(rehearsals.iter().flatten()) {
        if !games.contains(&answer.rolls) {
            games.push(answer.rolls);
        }
    }
    games
}

/// Runs a check to its end, with `hypothesis` predicting each answer that is not saved, and returns
/// those predictions. The findings are thrown away: a predicted answer is never evidence.
fn rehearse(saved: &Saved, hypothesis: &Hypothesis) -> Vec<Answer> {
    let rules = hypothesis.rules();
    let mut predicted = Vec::new();
    Replay::run(options(saved.brought_with(&GAMES_FOR_A_PASS)), |game| {
        if let Some(outcome) = saved.outcomes.get(game) {
            return Some(outcome.clone());
        }
        let answer = Answer::new(*game, rules.answer(game));
        predicted.push(answer);
        Some(printed(answer.got))
    });
    predicted
}
