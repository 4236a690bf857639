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

/// Why a judge would not even look at the number that a run printed.
#[derive(Clone, Debug, PartialEq)]
pub enum Failure {
    /// The run crashed, or was stopped at a limit.
    Ended(Ending),
    /// The run ended normally, but its last word is no whole number. `None` if it printed nothing.
    NoAnswer(Option<String>),
}

/// What a check keeps of one run of the program.
#[derive(Clone)]
pub struct Run {
    pub rolls: Game,
    /// The right answer.
    pub expected: u32,
    /// The program's answer. A run may have an answer and a `failure` too, as it does if the
    /// program prints its score and then crashes.
    pub got: Option<i64>,
    pub failure: Option<Failure>,
    /// The start of the output, if the output is anything but the answer in plain digits.
    pub odd_output: Option<String>,
    /// Whether the output has more than one word.
    pub printed_more: bool,
    /// The right score is somewhere in the output, though perhaps not as the answer.
    pub shows_right_number: bool,
    /// The program printed this one character, which is no digit, and ended normally.
    pub lone_character: Option<char>,
    /// The lines of stderr that are worth showing. They are kept only for a `failure`.
    pub stderr: Vec<String>,
    /// The processor time of the run.
    pub seconds: f64,
    pub peak_bytes: u64,
}

impl Run {
    /// `pauses` says that the program calls `system("pause")`, whose prompt follows its answer.
    pub fn new(rolls: Game, outcome: &Outcome, pauses: bool) -> Self {
        let mut stdout = outcome.stdout.trim_start_matches('\u{FEFF}');
        // Windows' prompt, `Press any key to continue . . .`, has no digit in any language, and may
        // touch the answer. Other systems print no prompt.
        if pauses && stdout.trim_end().ends_with('.') {
            stdout = stdout.trim_end_matches(|c: char| !c.is_ascii_digit());
        }
        let mut words = stdout.split_whitespace();
        let last_word = words.next_back();

        let expected = pruned::solve(&rolls).score();
        let (got, failure) = match (&outcome.ending, last_word) {
            (Ending::Exited, None) => (None, Some(Failure::NoAnswer(None))),
            (Ending::Exited, Some(word)) => match word.parse() {
                Ok(score) => (Some(score), None),
                Err(_) => (None, Some(Failure::NoAnswer(Some(start_of(word))))),
            },
            (ending, _) => {
                (answer_before_the_end(stdout, expected), Some(Failure::Ended(ending.clone())))
            }
        };
        let is_plain = got.is_some_and(|score| score.to_string() == stdout.trim());
        let stderr =
            if failure.is_some() { trace::telling_lines(&outcome.stderr) } else { Vec::new() };
        Self {
            rolls,
            expected,
            got,
            failure,
            odd_output: if is_plain { None } else { Some(start_of(stdout.trim())) },
            printed_more: words.next().is_some(),
            shows_right_number: shows_number(stdout, expected),
            lone_character: lone_character(stdout).filter(|_| outcome.ending == Ending::Exited),
            stderr,
            seconds: outcome.seconds,
            peak_bytes: outcome.peak_bytes,
        }
    }

    pub fn answer(&self) -> Option<Answer> {
        Some(Answer { rolls: self.rolls, expected: self.expected, got: self.got? })
    }

    pub(in crate::check) fn has_right_answer(&self) -> bool {
        self.got == Some(self.expected.into())
    }

    /// Whether the run gave the right answer, and then ended normally.
    pub(crate) fn is_right(&self) -> bool {
        self.has_right_answer() && self.failure.is_none()
    }

    pub(crate) fn has_ended_normally(&self) -> bool {
        !matches!(self.failure, Some(Failure::Ended(_)))
    }

    pub(in crate::check) fn has_crashed(&self) -> bool {
        matches!(self.failure, Some(Failure::Ended(Ending::Crashed { .. })))
    }

    pub(in crate::check) fn has_crashed_before_answering(&self) -> bool {
        self.has_crashed() && self.got.is_none()
    }

    /// Whether the run was stopped at a limit of time, memory or output.
    pub(in crate::check) fn has_overrun(&self) -> bool {
        !self.has_ended_normally() && !self.has_crashed()
    }
}

/// The last number that a run printed before it ended normally, whatever text follows that number.
/// An experiment only needs to know whether the program got to its end, so it reads the output more
/// leniently than a judge.
pub(in crate::check) fn last_number(outcome: &Outcome) -> Option<i64> {
    if outcome.ending != Ending::Exited {
        return None;
    }
    let up_to_last_digit = outcome.stdout.trim_end_matches(|c: char| !c.is_ascii_digit());
    let last_word = up_to_last_digit.split_whitespace().next_back()?;
    last_word.trim_start_matches('\u{FEFF}').parse().ok()
}

/// The answer in the `output` of a run that was cut short. Any of several numbers could be a line
/// of debugging, so there must be just one, and it must end its line. It must also be at least half
/// of the `expected` score, since a small number is more likely a roll, a turn or a count.
fn answer_before_the_end(output: &str, expected: u32) -> Option<i64> {
    let has_a_digit = |text: &&str| text.contains(|c: char| c.is_ascii_digit());
    let mut lines_with_digits = output.lines().filter(has_a_digit);
    let line = lines_with_digits.next()?;
    let mut words = line.split_whitespace();
    let number: i64 = words.next_back()?.parse().ok()?;
    let has_other_numbers =
        lines_with_digits.next().is_some() || words.any(|word| has_a_digit(&word));
    let is_too_small = number < i64::from(expected / 2);
    if has_other_numbers || is_too_small { None } else { Some(number) }
}

fn start_of(output: &str) -> String {
    output.chars().take(KEPT_CHARACTERS).collect()
}

fn lone_character(output: &str) -> Option<char> {
    // Not `trim`: the characters with the codes 133 and 160 are white space, and both are scores.
    let character: char = output.trim_end_matches(['\r', '\n', ' ']).parse().ok()?;
    (!character.is_ascii_digit()).then_some(character)
}

/// Whether `number` is one of the few numbers in `output`, as in `Answer: 190 points`.
fn shows_number(output: &str, number: u32) -> bool {
    let pieces = output.split(|c: char| !c.is_ascii_digit() && c != '-' && c != '.');
    let numbers = pieces.filter(|piece| piece.contains(|c: char| c.is_ascii_digit()));
    let numbers: Vec<&str> = numbers.take(MOST_NUMBERS + 1).collect();
    let is_the_number = |piece: &&str| piece.trim_matches('.').parse() == Ok(f64::from(number));
    numbers.len() <= MOST_NUMBERS && numbers.iter().any(is_the_number)
}
