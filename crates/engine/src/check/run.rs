//! What a program did with one game, and the answer that that amounts to.

use super::protocol::{Ending, Outcome};
use super::trace;
use crate::mistakes::Game;
use crate::mistakes::fit::Answer;
use dice_yut::pruned;

/// Why a run gave no answer.
#[derive(Clone, Debug, PartialEq)]
pub enum Failure {
    /// It crashed, or was stopped at a limit.
    Ended(Ending),
    /// With the last thing that it did print.
    NoAnswer(Option<String>),
}

impl Failure {
    /// Whether the run was stopped at a limit.
    pub(super) fn is_overrun(&self) -> bool {
        !matches!(self, Self::NoAnswer(_) | Self::Ended(Ending::Crashed { .. }))
    }
}

/// What a check keeps of an outcome.
#[derive(Clone)]
pub struct Run {
    pub rolls: Game,
    pub expected: u32,
    pub result: Result<i64, Failure>,
    pub printed_more: bool,
    /// The answer as it was printed, if a judge would expect other characters.
    pub odd_spelling: Option<String>,
    /// The right score is somewhere in the output, though perhaps not as the answer.
    pub shows_right_number: bool,
    /// The telling lines. Kept only when there is no answer.
    pub stderr: Vec<String>,
    pub seconds: f64,
    pub peak_bytes: u64,
}

impl Run {
    pub fn new(rolls: Game, outcome: &Outcome, pauses: bool) -> Self {
        let Outcome { ending, stdout, stderr, seconds, peak_bytes, .. } = outcome;
        let mut stdout = stdout.trim_start_matches('\u{FEFF}');
        if pauses {
            // Windows' prompt has no digit in any language, and may touch the answer.
            stdout = stdout.trim_end_matches(|c: char| !c.is_ascii_digit());
        }
        let mut tokens = stdout.split_whitespace();
        let last = tokens.next_back();
        let result = match ending {
            Ending::Exited => last.and_then(|token| token.parse().ok()).ok_or_else(|| {
                Failure::NoAnswer(last.map(|token| token.chars().take(400).collect()))
            }),
            _ => Err(Failure::Ended(ending.clone())),
        };
        let expected = pruned::solve(&rolls).score();
        // Among many numbers, as in a trace of the search, the right one shows nothing.
        let numbers: Vec<&str> = stdout
            .split(|c: char| !c.is_ascii_digit())
            .filter(|it| !it.is_empty())
            .take(17)
            .collect();
        Self {
            rolls,
            expected,
            stderr: if result.is_ok() { Vec::new() } else { trace::telling_lines(stderr) },
            odd_spelling: last
                .filter(|it| result.as_ref().is_ok_and(|got: &i64| got.to_string() != *it))
                .map(str::to_owned),
            result,
            printed_more: tokens.next().is_some(),
            shows_right_number: numbers.len() <= 16
                && numbers.contains(&expected.to_string().as_str()),
            seconds: *seconds,
            peak_bytes: *peak_bytes,
        }
    }

    pub fn answer(&self) -> Option<Answer> {
        Some(Answer {
            rolls: self.rolls,
            expected: self.expected,
            got: *self.result.as_ref().ok()?,
        })
    }

    pub(super) fn has_crashed(&self) -> bool {
        matches!(self.result, Err(Failure::Ended(Ending::Crashed { .. })))
    }

    pub(crate) fn is_right(&self) -> bool {
        self.result == Ok(self.expected.into())
    }
}
