//! What may be said about why a program fails.
//!
//! A report makes three kinds of statement. A *fact* was observed. A *cause* is a hypothesis that
//! gives every answer that we have, and that has predicted new ones. A *resemblance* is a hypothesis
//! that gives many of the answers. This file alone decides between a cause and a resemblance.

use crate::check::clues::{self, Clue};
use crate::check::diagnose::Diagnosis;
use crate::check::play::TenRollGames;
use crate::check::shorten::ShortSearch;
use crate::mistakes::fit::Answer;
use crate::mistakes::hypothesis::Hypothesis;

/// The confirmed hypothesis, if it gives the answers of the ten-roll games and of the short ones.
pub(super) fn cause(games: &TenRollGames, search: Option<&ShortSearch>) -> Option<Diagnosis> {
    let every_answer = [games.log().answers(), short_answers(search)].concat();
    let mut diagnosis = games.inquiry.diagnosis(&every_answer)?;
    diagnosis.is_stated = games.log().has_played_the_suite();
    if diagnosis.is_certain() {
        diagnosis.changes = games.inquiry.games_changed_by_leader();
    }
    Some(diagnosis)
}

/// The likeliest hypothesis that gives every ten-roll answer, whether or not it has been confirmed.
pub(super) fn suspect(games: &TenRollGames, was_stopped: bool) -> Option<Hypothesis> {
    let guess = games.inquiry.best_guess(games.log().answers());
    // A check that was stopped may have shown a suspect that its inquiry had no time to take up.
    if guess.is_none() && was_stopped { games.progress.suspect().cloned() } else { guess }
}

/// What can be said of wrong answers that have no cause: facts about them, and a resemblance.
pub(super) fn clues_without_a_cause(
    games: &TenRollGames,
    search: Option<&ShortSearch>,
    suspect: Option<&Hypothesis>,
) -> Vec<Clue> {
    let mut hypotheses: Vec<Hypothesis> = Vec::new();
    hypotheses.extend(suspect.cloned());
    hypotheses.extend(search.and_then(|search| search.first_mistake.clone()));
    hypotheses.extend_from_slice(games.inquiry.closest());

    let answers = games.log().answers();
    let mut found = clues::from_answers(answers);
    // An error that is the same on every game says more than any mistake that gives most of them.
    if found.iter().any(|clue| matches!(clue, Clue::SameError(_))) {
        return found;
    }
    if let Some(resemblance) = clues::resemblance(hypotheses, answers, short_answers(search)) {
        // It follows the first clue, which says which way the answers are wrong.
        found.insert(1, Clue::Resemblance(resemblance));
    }
    found
}

fn short_answers(search: Option<&ShortSearch>) -> &[Answer] {
    match search {
        Some(search) => search.answers(),
        None => &[],
    }
}
