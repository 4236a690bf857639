//! Clues from the numbers that a program answers.

use super::{Clue, pattern};
use crate::mistakes::fit::Answer;
use crate::mistakes::hypothesis::Hypothesis;

/// No ten-roll game scores more.
pub(super) const HIGHEST_SCORE: i64 = 284;

/// The fewest answers that a clue may rest on. Fewer could agree, or be explained, by chance.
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
///
/// `guess` gives every answer, but was not confirmed. `closest` has the hypotheses that give the
/// most answers: the best with one mistake, then the best with two, and so on.
pub(in crate::check) fn from_answers(
    answers: &[Answer],
    guess: Option<Hypothesis>,
    closest: &[Hypothesis],
) -> Vec<Clue> {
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
    match guess {
        Some(hypothesis) => clues.push(Clue::Unconfirmed(hypothesis)),
        None => clues.extend(partial_fit(answers, closest)),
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

/// The last hypothesis in `closest` whose every mistake explains too many answers for chance,
/// provided that it gives every right answer and over half of the wrong ones.
fn partial_fit(answers: &[Answer], closest: &[Hypothesis]) -> Option<Clue> {
    let wrong = answers.iter().filter(|answer| answer.is_wrong()).count();
    let mut clue = None;
    let mut missed_before = wrong;
    for hypothesis in closest {
        let rules = hypothesis.rules();
        let (given, missed): (Vec<&Answer>, Vec<&Answer>) =
            answers.iter().partition(|answer| answer.follows(&rules));

        // Each further mistake must explain at least a third of the answers that were left.
        let gain = missed_before.saturating_sub(missed.len());
        if gain < FEWEST_ANSWERS || 3 * gain < missed_before {
            break;
        }
        missed_before = missed.len();

        let explained = given.iter().filter(|answer| answer.is_wrong()).count();
        // Any mistake that leaves no play to finish gives 0, so that answer points to none of them.
        let telling = given.iter().filter(|answer| answer.is_wrong() && answer.got != 0).count();
        let gives_every_right_answer = missed.iter().all(|answer| answer.is_wrong());
        clue = if gives_every_right_answer && 2 * telling > wrong {
            Some(Clue::Closest { hypothesis: hypothesis.clone(), explained, wrong })
        } else {
            None
        };
    }
    clue
}
