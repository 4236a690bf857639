//! What a program did with one game, and the answer that this amounts to.

use super::trace;
use crate::check::protocol::{Ending, Outcome};
use crate::mistakes::Game;
use crate::mistakes::fit::Answer;
use dice_yut::pruned;

/// The most characters that are kept of an output that is no score, since it may be a megabyte long.
const KEPT_CHARACTERS: usize = 400;
/// The most numbers in an output that may still be said to show the right score. Among more, as in
/// a trace of the search, the right one may stand by chance.
const MOST_NUMBERS: usize = 16;

/// Why a run gave no answer.
#[derive(Clone, Debug, PartialEq)]
pub enum Failure {
    /// It crashed, or was stopped at a limit.
    Ended(Ending),
    /// It ended normally, but its last word is no whole number. `None` if it printed nothing.
    NoAnswer(Option<String>),
}

impl Failure {
    /// Whether the run was stopped at a limit.
    pub(in crate::check) fn is_overrun(&self) -> bool {
        !matches!(self, Self::NoAnswer(_) | Self::Ended(Ending::Crashed { .. }))
    }
}

/// What a check keeps of one run of the program.
#[derive(Clone)]
pub struct Run {
    pub rolls: Game,
    /// The right answer.
    pub expected: u32,
    /// The program's answer, which is the last word that it printed.
    pub result: Result<i64, Failure>,
    /// Whether it printed anything before its last word.
    pub printed_more: bool,
    /// The answer as it was printed, if a judge would expect other characters.
    pub odd_spelling: Option<String>,
    /// The right score is somewhere in the output, though perhaps not as the answer.
    pub shows_right_number: bool,
    /// The program printed this number and nothing else, and then crashed or exited with an error.
    pub number_before_crash: Option<i64>,
    /// The program printed this one character, which is no digit, and ended normally.
    pub lone_character: Option<char>,
    /// The lines of stderr that are worth showing. They are kept only when there is no answer.
    pub stderr: Vec<String>,
    /// The processor time of the run.
    pub seconds: f64,
    pub peak_bytes: u64,
}

impl Run {
    /// `pauses` says that the program calls `system("pause")`, whose prompt follows its answer.
    pub fn new(rolls: Game, outcome: &Outcome, pauses: bool) -> Self {
        let mut stdout = outcome.stdout.trim_start_matches('\u{FEFF}');
        if pauses {
            // Windows' prompt has no digit in any language, and may touch the answer.
            stdout = stdout.trim_end_matches(|c: char| !c.is_ascii_digit());
        }
        let mut words = stdout.split_whitespace();
        let last_word = words.next_back();
        let printed_more = words.next().is_some();

        let result = match &outcome.ending {
            Ending::Exited => score_in(last_word),
            ending => Err(Failure::Ended(ending.clone())),
        };
        let odd_spelling = match (&result, last_word) {
            (Ok(score), Some(word)) if score.to_string() != word => Some(word.to_owned()),
            _ => None,
        };
        let number_before_crash = match outcome.ending {
            Ending::Crashed { .. } if !printed_more => score_in(last_word).ok(),
            _ => None,
        };
        let stderr =
            if result.is_ok() { Vec::new() } else { trace::telling_lines(&outcome.stderr) };
        let expected = pruned::solve(&rolls).score();
        Self {
            rolls,
            expected,
            result,
            printed_more,
            odd_spelling,
            shows_right_number: shows_number(stdout, expected),
            number_before_crash,
            lone_character: lone_character(stdout).filter(|_| outcome.ending == Ending::Exited),
            stderr,
            seconds: outcome.seconds,
            peak_bytes: outcome.peak_bytes,
        }
    }

    pub fn answer(&self) -> Option<Answer> {
        let got = *self.result.as_ref().ok()?;
        Some(Answer { rolls: self.rolls, expected: self.expected, got })
    }

    pub(in crate::check) fn has_crashed(&self) -> bool {
        matches!(self.result, Err(Failure::Ended(Ending::Crashed { .. })))
    }

    pub(crate) fn is_right(&self) -> bool {
        self.result == Ok(self.expected.into())
    }
}

/// The last number that a run printed, whatever text follows it. An experiment only needs to know
/// whether the program got as far as an answer, so it reads the output more leniently than a judge.
pub(in crate::check) fn last_number(game: Game, outcome: &Outcome) -> Result<i64, Failure> {
    let ignores_text_at_the_end = true;
    Run::new(game, outcome, ignores_text_at_the_end).result
}

fn score_in(last_word: Option<&str>) -> Result<i64, Failure> {
    let Some(word) = last_word else { return Err(Failure::NoAnswer(None)) };
    word.parse().map_err(|_| Failure::NoAnswer(Some(word.chars().take(KEPT_CHARACTERS).collect())))
}

fn lone_character(output: &str) -> Option<char> {
    // Not `trim`: the characters with the codes 133 and 160 are white space, and both are scores.
    let character: char = output.trim_end_matches(['\r', '\n', ' ']).parse().ok()?;
    (!character.is_ascii_digit()).then_some(character)
}

/// Whether `number` is one of the few numbers in `output`, as in `Answer: 190 points`.
fn shows_number(output: &str, number: u32) -> bool {
    let numbers = output.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
    let numbers: Vec<&str> = numbers.take(MOST_NUMBERS + 1).collect();
    numbers.len() <= MOST_NUMBERS && numbers.contains(&number.to_string().as_str())
}
