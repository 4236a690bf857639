//! Clues: facts about a failing program that fall short of a diagnosis, or go beside one.

mod code;
pub(super) mod pattern;

use crate::check::diagnose::{Claim, Diagnosis};
use crate::check::protocol::{CrashCause, Ending, Fault};
use crate::check::runs::{Failure, Run};
use crate::input::decode;
use crate::mistakes::Game;
use crate::mistakes::catalogue::Mistake;
use crate::mistakes::fit::Answer;
use crate::mistakes::hypothesis::{Hypothesis, Part};
use crate::source::Source;
use pattern::Feature;

/// No ten-roll game scores more.
pub(super) const HIGHEST_SCORE: i64 = 284;

/// The fewest answers that a clue may rest on. Fewer could agree, or be explained, by chance.
const FEWEST_ANSWERS: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub enum Clue {
    /// All of so many wrong answers are too high.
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
    /// Every game gets this answer.
    SameAnswer(i64),
    /// Every answer is off by this much.
    SameError(i64),
    /// An answer is above the highest score of any game.
    Impossible {
        got: i64,
        highest: i64,
    },
    /// This hypothesis gives every answer, but new games could not bear it out.
    Unconfirmed(Hypothesis),
    /// This hypothesis gives every right answer, and `explained` of the `wrong` ones.
    Closest {
        hypothesis: Hypothesis,
        explained: usize,
        wrong: usize,
    },
    /// This hypothesis gives the answers of so many `short_games`. But it would get some ten-roll
    /// games wrong that the program gets right: `refuting` of them.
    OnlyOnShortGames {
        hypothesis: Hypothesis,
        short_games: usize,
        refuting: usize,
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
    /// The program prints a number, and then crashes or exits with an error. It did so in `games`
    /// games. In `wrong` of them the number was wrong too, as it was for these `rolls`.
    FailsAfterAnswering {
        games: usize,
        wrong: usize,
        rolls: Game,
        got: i64,
        expected: u32,
    },
    /// The program prints one character and no number. The field is a right score that equalled
    /// the character's code, or `None` if the codes were lost when the output became text.
    PrintsACharacter(Option<u32>),
    /// The program prints nothing, and never flushes the writer of this class on this line.
    WriterNotFlushed {
        class: String,
        line: usize,
    },
    /// The program prints nothing, and ends by this function, which flushes no output.
    ExitsWithoutFlushing {
        function: String,
        line: usize,
    },
    /// The wrong answers have no diagnosis, and the source has what looks like a cache by this name.
    HasACache(String),
    /// The wrong answers have no diagnosis and are all too low, and this line seems to prune.
    Prunes {
        line: usize,
    },
    /// The program lets pieces share a cell, though this line seems to mark a cell as taken.
    MarksCells {
        line: usize,
    },
    /// Where a run went wrong, in the words of the sanitizer or the language.
    Fault(Fault),
    CompilerWarning(Fault),
    /// Two runs of one game, of which one may have given no answer.
    Unsteady {
        rolls: Game,
        answers: [Option<i64>; 2],
    },
    /// The program answers rightly once a count of games comes first.
    ReadsCount,
    /// The program answers once this file holds the game; or it says that it cannot open one.
    ReadsFile(Option<String>),
    /// The program writes its score to this file.
    WritesFile(String),
    MissingDll,
    StackOverflow,
}

impl Clue {
    /// Whether the clue shows that the wrong answers say nothing of the program's rules.
    pub(crate) fn makes_answers_meaningless(&self) -> bool {
        matches!(
            self,
            Self::RightNumber { crashed: false, .. }
                | Self::PrintsACharacter(_)
                | Self::ReadsCount
                | Self::Unsteady { answers: [Some(_), Some(_)], .. }
        )
    }

    /// Whether the clue shows a fault in how the program reads, prints or ends, or shows that its
    /// answers are unsteady. A shorter game would then teach nothing.
    pub(super) fn is_about_input_or_output(&self) -> bool {
        match self {
            Self::ReadsFile(_)
            | Self::WritesFile(_)
            | Self::RightNumber { .. }
            | Self::FailsAfterAnswering { .. } => true,
            _ => self.makes_answers_meaningless(),
        }
    }

    /// Whether the clue shows something to fix. The others describe the answers, or suggest a test.
    pub(crate) fn points_to_a_cause(&self) -> bool {
        match self {
            Self::Fault(_)
            | Self::Unsteady { .. }
            | Self::OnlyOnShortGames { .. }
            | Self::WriterNotFlushed { .. }
            | Self::ExitsWithoutFlushing { .. }
            | Self::MissingDll
            | Self::StackOverflow => true,
            _ => self.is_about_input_or_output(),
        }
    }
}

/// The answer that the program gives to every game, if it gives only one.
pub(super) fn same_answer(answers: &[Answer]) -> Option<i64> {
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

/// Clues from what the failed runs printed, and from how they ended.
pub(super) fn from_runs(runs: &[Run]) -> Vec<Clue> {
    let failed: Vec<&Run> = runs.iter().filter(|run| !run.is_right()).collect();
    let Some(first) = failed.first() else { return Vec::new() };
    let mut clues = Vec::new();
    if failed.iter().all(|run| run.shows_right_number) {
        let crashed = matches!(first.result, Err(Failure::Ended(_)));
        clues.push(Clue::RightNumber { expected: first.expected, crashed });
    } else {
        clues.extend(fails_after_answering(runs));
    }
    clues.extend(prints_a_character(runs));
    if let Err(Failure::Ended(Ending::Crashed { cause: Some(cause), .. })) = first.result {
        match cause {
            CrashCause::MissingDll => clues.push(Clue::MissingDll),
            CrashCause::StackOverflow => clues.push(Clue::StackOverflow),
            CrashCause::Killed => {}
        }
    }
    clues
}

/// Whether the program's only trouble in answering is how it ends, though some of its numbers are
/// wrong. Where they are all right, [`Clue::RightNumber`] says so.
fn fails_after_answering(runs: &[Run]) -> Option<Clue> {
    let mut printed = Vec::new();
    for run in runs {
        // A number before a stack trace may be a line of debugging, and the trace says more.
        if !run.stderr.is_empty() && !run.shows_right_number {
            return None;
        }
        let got = run.number_before_crash?;
        printed.push(Answer { rolls: run.rolls, expected: run.expected, got });
    }
    let games = printed.len();
    printed.retain(Answer::is_wrong);
    let Answer { rolls, got, expected } = *printed.first()?;
    Some(Clue::FailsAfterAnswering { games, wrong: printed.len(), rolls, got, expected })
}

/// Whether the program prints its score as a character, as `putchar(score)` does in C and
/// `writer.write(score)` in Java.
fn prints_a_character(runs: &[Run]) -> Option<Clue> {
    // Each pair holds a character that the program printed, and the right score of that game.
    let mut printed: Vec<(char, u32)> = Vec::new();
    for run in runs {
        if let Some(character) = run.lone_character {
            printed.push((character, run.expected));
        }
    }
    // A few scores may make a line break or a digit, so not every run need count.
    if 2 * printed.len() <= runs.len() {
        return None;
    }

    // One character can have the right code by chance, but hardly two different ones.
    let mut matched_scores = Vec::new();
    for &(character, score) in &printed {
        if has_code(character, score) && !matched_scores.contains(&score) {
            matched_scores.push(score);
        }
    }
    if let [score, _, ..] = matched_scores[..] {
        return Some(Clue::PrintsACharacter(Some(score)));
    }
    // The page cannot decode a lone byte above 127, and Java prints `?` for what it cannot encode.
    let is_lost = |character| matches!(character, char::REPLACEMENT_CHARACTER | '?');
    let lost = printed.iter().filter(|&&(character, _)| is_lost(character)).count();
    (2 * lost > printed.len()).then_some(Clue::PrintsACharacter(None))
}

/// Whether `character` is what we read when a program prints `score` as a character or as a byte.
fn has_code(character: char, score: u32) -> bool {
    if u32::from(character) == score {
        return true;
    }
    // A byte above 127 is no UTF-8, and is decoded by a guess that a line break after it may sway.
    let Ok(byte) = u8::try_from(score) else { return false };
    let is_read_from = |bytes: &[u8]| decode::text(bytes).starts_with(character);
    character != char::REPLACEMENT_CHARACTER
        && (is_read_from(&[byte]) || is_read_from(&[byte, b'\n']))
}

/// Clues from the source. Each is given only where the ten-roll `runs`, the `clues` so far or the
/// `diagnosis` point the same way, since the source alone proves nothing.
pub(super) fn from_source(
    source: &Source,
    runs: &[Run],
    clues: &[Clue],
    diagnosis: Option<&Diagnosis>,
) -> Vec<Clue> {
    let lines = source.code_lines();
    let mut found = Vec::new();
    if let Some(diagnosis) = diagnosis {
        let mut mistakes = diagnosis.claims().into_iter().filter_map(Claim::part);
        if mistakes.any(|part| part == Part::Named(Mistake::NoBlocking)) {
            found.extend(code::marking_line(&lines).map(|line| Clue::MarksCells { line }));
        }
        return found;
    }
    if clues.iter().any(Clue::points_to_a_cause) {
        return found;
    }

    let is_silent = |run: &Run| run.result == Err(Failure::NoAnswer(None));
    if !runs.is_empty() && runs.iter().all(is_silent) {
        if let Some((line, class)) = code::unflushed_writer(&lines) {
            found.push(Clue::WriterNotFlushed { class: class.to_owned(), line });
        } else if let Some((line, function)) = code::exit_without_flushing(&lines) {
            found.push(Clue::ExitsWithoutFlushing { function: function.to_owned(), line });
        }
    }
    if runs.iter().filter_map(Run::answer).any(|answer| answer.is_wrong()) {
        found.extend(code::cache_name(&lines).map(|name| Clue::HasACache(name.to_owned())));
    }
    // Pruning only leaves plays out, so it cannot raise an answer.
    if clues.iter().any(|clue| matches!(clue, Clue::TooLow { .. })) {
        found.extend(code::pruning_line(&lines).map(|line| Clue::Prunes { line }));
    }
    found
}

/// Clues from answers of which some are wrong, and which have no diagnosis.
///
/// `guess` gives every answer, but was not confirmed. `closest` has the hypotheses that give the
/// most answers: the best with one mistake, then the best with two, and so on.
pub(super) fn from_answers(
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
fn direction(answers: &[Answer]) -> Clue {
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

#[cfg(test)]
mod tests;
