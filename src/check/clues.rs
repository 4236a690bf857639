//! What can be said when no account fits exactly.

use super::pattern::{self, Feature};
use super::{Failure, Run};
use crate::mistakes::account::Account;
use crate::mistakes::fit::Answer;

/// No ten-roll game scores more.
pub(super) const HIGHEST_SCORE: i64 = 284;

/// Fewer answers than this could agree, or be explained, by chance.
const ENOUGH: usize = 4;

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "some clues come from the runner"))]
pub(crate) enum Clue {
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
    Unconfirmed(Account),
    Closest {
        account: Account,
        explained: usize,
        wrong: usize,
        contradicted: usize,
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
    Fault {
        file: String,
        line: Option<u32>,
        cause: String,
    },
    CompilerWarning {
        file: String,
        line: u32,
        text: String,
    },
    /// The program answers once this file holds the game; or it says that it cannot open one.
    ReadsFile(Option<String>),
    WritesFile(String),
    MissingDll,
    StackOverflow,
}

impl Clue {
    /// Whether it shows that the wrong answers are not the program's real ones.
    pub(super) fn clears_the_answers(&self) -> bool {
        matches!(self, Self::RightNumber { crashed: false, .. })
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
        let crashed = matches!(first.result, Err(Failure::Crash(_) | Failure::TimeLimit(_)));
        clues.push(Clue::RightNumber { expected: first.expected, crashed });
    }
    if let Err(Failure::Crash(status)) = &first.result {
        // Windows gives only these numbers.
        clues.extend(status.contains("0xc0000135").then_some(Clue::MissingDll));
        clues.extend(status.contains("0xc00000fd").then_some(Clue::StackOverflow));
    }
    clues
}

/// Clues from answers of which some are wrong.
pub(super) fn from_answers(
    answers: &[Answer],
    guess: Option<Account>,
    closest: &[Account],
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

/// The account that explains the most, as long as each part of it explains too much for chance.
fn partial_fit(answers: &[Answer], closest: &[Account], wrong: usize) -> Option<Clue> {
    let (mut clue, mut missed_before) = (None, wrong);
    for account in closest {
        let rules = account.rules();
        let missed: Vec<&Answer> =
            answers.iter().filter(|answer| !answer.follows(&rules)).collect();
        let gain = missed_before.saturating_sub(missed.len());
        if gain < ENOUGH || 3 * gain < missed_before {
            break;
        }
        let contradicted = missed.iter().filter(|answer| !answer.is_wrong()).count();
        let explained = wrong - (missed.len() - contradicted);
        clue = Some(Clue::Closest { account: account.clone(), explained, wrong, contradicted });
        missed_before = missed.len();
    }
    clue
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_highest_score_is_the_census_s() {
        assert_eq!(i64::from(crate::Census::new().summary().highest()), super::HIGHEST_SCORE);
    }
}
