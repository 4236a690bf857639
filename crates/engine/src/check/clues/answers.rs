//! Clues from the numbers that a program answers.

use super::{Clue, pattern};
use crate::mistakes::fit::Answer;

/// No ten-roll game scores more.
pub(super) const HIGHEST_SCORE: i64 = 284;

/// The fewest answers that a clue may rest on. Fewer could agree by chance.
const FEWEST_ANSWERS: usize = 4;

/// The answer that the program gives to every game, if it gives only one.
pub(in crate::check) fn same_answer(answers: &[Answer]) -> Option<i64> {
    shared_by_all(answers, |answer| answer.got)
}

/// The number that `measure` gives for every answer, if there are enough answers to say so.
fn shared_by_all(answers: &[Answer], measure: impl Fn(&Answer) -> i64) -> Option<i64> {
    if answers.len() < FEWEST_ANSWERS {
        return None;
    }
    let first = measure(&answers[0]);
    answers.iter().all(|answer| measure(answer) == first).then_some(first)
}

/// Clues from answers of which some are wrong, and which have no diagnosis.
pub(in crate::check) fn from_answers(answers: &[Answer]) -> Vec<Clue> {
    if let Some(got) = same_answer(answers) {
        return vec![Clue::SameAnswer(got)];
    }
    let mut clues = vec![direction(answers)];

    let error = |answer: &Answer| answer.got.saturating_sub(answer.expected.into());
    if let Some(error) = shared_by_all(answers, error) {
        clues.push(Clue::SameError(error));
        return clues;
    }
    if let Some(got) = answers.iter().map(|answer| answer.got).max()
        && got > HIGHEST_SCORE
    {
        clues.push(Clue::Impossible { got, highest: HIGHEST_SCORE });
    }
    clues.extend(pattern::in_common(answers));
    clues
}

/// Whether the wrong answers are too high, too low, or both.
pub(super) fn direction(answers: &[Answer]) -> Clue {
    let high = answers.iter().filter(|answer| answer.got > answer.expected.into()).count();
    let low = answers.iter().filter(|answer| answer.got < answer.expected.into()).count();
    if low == 0 {
        Clue::TooHigh { wrong: high }
    } else if high == 0 {
        Clue::TooLow { wrong: low }
    } else {
        Clue::HighAndLow { high, low }
    }
}
