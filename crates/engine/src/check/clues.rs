//! What can be said when no hypothesis fits exactly.

use super::pattern::{self, Feature};
use super::protocol::{CrashCause, Ending, Fault};
use super::{Failure, Run};
use crate::mistakes::Game;
use crate::mistakes::fit::Answer;
use crate::mistakes::hypothesis::Hypothesis;

/// No ten-roll game scores more.
pub(super) const HIGHEST_SCORE: i64 = 284;

/// Fewer answers than this could agree, or be explained, by chance.
const ENOUGH: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub enum Clue {
    TooHigh {
        wrong: usize,
    },
    TooLow {
        wrong: usize,
    },
    HighAndLow {
        high: usize,
        low: usize,
    },
    SameAnswer(i64),
    /// Every answer is off by this much.
    SameError(i64),
    Impossible {
        got: i64,
        highest: i64,
    },
    /// It gives every answer, but new games could not bear it out.
    Unconfirmed(Hypothesis),
    Closest {
        hypothesis: Hypothesis,
        explained: usize,
        wrong: usize,
    },
    /// How many of the failing games, and of the right ones, depend on the feature.
    InCommon {
        feature: Feature,
        failing: (usize, usize),
        right: (usize, usize),
    },
    /// The right score was printed, but not as the answer.
    RightNumber {
        expected: u32,
        crashed: bool,
    },
    /// Where a run went wrong, in the words of the sanitizer or the language.
    Fault(Fault),
    CompilerWarning(Fault),
    /// Two runs of one game, of which one may have given no answer.
    Unsteady {
        rolls: Game,
        answers: [Option<i64>; 2],
    },
    /// It answers rightly once a count of games comes first.
    ReadsCount,
    /// The program answers once this file holds the game; or it says that it cannot open one.
    ReadsFile(Option<String>),
    WritesFile(String),
    MissingDll,
    StackOverflow,
}

impl Clue {
    /// Whether it shows that the wrong answers say nothing of the program's rules.
    pub(crate) fn clears_the_answers(&self) -> bool {
        matches!(
            self,
            Self::RightNumber { crashed: false, .. }
                | Self::ReadsCount
                | Self::Unsteady { answers: [Some(_), Some(_)], .. }
        )
    }
}

pub(super) fn same_answer(answers: &[Answer]) -> Option<i64> {
    let first = answers.first().filter(|_| answers.len() >= ENOUGH)?.got;
    answers.iter().all(|answer| answer.got == first).then_some(first)
}

/// Clues from how the runs ended.
pub(super) fn from_runs(runs: &[Run]) -> Vec<Clue> {
    let mut failed = runs.iter().filter(|run| !run.is_right());
    let Some(first) = failed.next() else { return Vec::new() };
    let mut clues = Vec::new();
    if first.shows_right_number && failed.all(|run| run.shows_right_number) {
        let crashed = matches!(first.result, Err(Failure::Ended(_)));
        clues.push(Clue::RightNumber { expected: first.expected, crashed });
    }
    if let Err(Failure::Ended(Ending::Crashed { cause: Some(cause), .. })) = first.result {
        clues.extend((cause == CrashCause::MissingDll).then_some(Clue::MissingDll));
        clues.extend((cause == CrashCause::StackOverflow).then_some(Clue::StackOverflow));
    }
    clues
}

/// Clues from answers of which some are wrong.
pub(super) fn from_answers(
    answers: &[Answer],
    guess: Option<Hypothesis>,
    closest: &[Hypothesis],
) -> Vec<Clue> {
    if let Some(got) = same_answer(answers) {
        return vec![Clue::SameAnswer(got)];
    }
    let wrong = answers.iter().filter(|answer| answer.is_wrong()).count();
    let high = answers.iter().filter(|answer| answer.got > answer.expected.into()).count();
    let mut clues = vec![match (high, wrong - high) {
        (_, 0) => Clue::TooHigh { wrong },
        (0, _) => Clue::TooLow { wrong },
        (high, low) => Clue::HighAndLow { high, low },
    }];
    let error = |answer: &Answer| answer.got.saturating_sub(answer.expected.into());
    if answers.len() >= ENOUGH && answers.iter().all(|answer| error(answer) == error(&answers[0])) {
        clues.push(Clue::SameError(error(&answers[0])));
        return clues;
    }
    let most = answers.iter().map(|answer| answer.got).max().filter(|&got| got > HIGHEST_SCORE);
    clues.extend(most.map(|got| Clue::Impossible { got, highest: HIGHEST_SCORE }));
    clues.extend(guess.map(Clue::Unconfirmed).or_else(|| partial_fit(answers, closest, wrong)));
    clues.extend(pattern::in_common(answers));
    clues
}

/// The hypothesis that explains the most, if that is over half, no right answer goes against it, and
/// each part of it explains too much for chance.
fn partial_fit(answers: &[Answer], closest: &[Hypothesis], wrong: usize) -> Option<Clue> {
    let (mut clue, mut missed_before) = (None, wrong);
    for hypothesis in closest {
        let rules = hypothesis.rules();
        let missed: Vec<&Answer> =
            answers.iter().filter(|answer| !answer.follows(&rules)).collect();
        let gain = missed_before.saturating_sub(missed.len());
        if gain < ENOUGH || 3 * gain < missed_before {
            break;
        }
        let explained = answers.iter().filter(|it| it.is_wrong() && it.follows(&rules)).count();
        // Any mistake that leaves no play to finish gives 0, so that answer points to none of them.
        let is_telling = |it: &&Answer| it.is_wrong() && it.got != 0 && it.follows(&rules);
        clue = Some(Clue::Closest { hypothesis: hypothesis.clone(), explained, wrong })
            .filter(|_| missed.iter().all(|it| it.is_wrong()))
            .filter(|_| 2 * answers.iter().filter(is_telling).count() > wrong);
        missed_before = missed.len();
    }
    clue
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_highest_score_is_the_census_s() {
        assert_eq!(i64::from(dice_yut::Census::new().summary().highest()), super::HIGHEST_SCORE);
    }
}
