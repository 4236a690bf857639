//! The verdict, which rests on the unedited program's ten-roll runs alone.

use serde::Serialize;

use crate::check::protocol::Ending;
use crate::check::runs::{Failure, Run, RunLog};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Pass,
    WrongAnswer,
    /// The numbers are right, but a judge rejects the way in which they are printed.
    WrongOutput,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    Crash,
    NoAnswer,
    CompileError,
    /// The check was stopped before any game had failed.
    Unfinished,
    /// The program could not be checked, through no fault in its code.
    #[default]
    Error,
}

/// The first run that did not end normally with an answer decides the verdict, even if a wrong
/// answer came before that run.
pub(super) fn verdict(log: &RunLog, was_stopped: bool) -> Verdict {
    if hides_the_right_number(log) {
        return Verdict::WrongOutput;
    }
    let has_odd_output = log.runs().iter().any(|run| run.odd_output.is_some());
    match log.runs().iter().find_map(|run| run.failure.as_ref()) {
        Some(Failure::Ended(Ending::TimeLimit { .. })) => Verdict::TimeLimit,
        Some(Failure::Ended(Ending::MemoryLimit { .. })) => Verdict::MemoryLimit,
        Some(Failure::Ended(Ending::OutputLimit | Ending::FileLimit { .. })) => {
            Verdict::OutputLimit
        }
        Some(Failure::Ended(_)) => Verdict::Crash,
        Some(Failure::NoAnswer(_)) => Verdict::NoAnswer,
        None if log.wrong_answers() > 0 => Verdict::WrongAnswer,
        None if was_stopped => Verdict::Unfinished,
        None if has_odd_output => Verdict::WrongOutput,
        None => Verdict::Pass,
    }
}

/// Whether the program prints the right number for every game, but mostly not as its last word, as
/// in `190.0` or `190 points`. A program that prints each better total as it finds it may show the
/// right number on its way to a wrong one, so a few such games prove nothing.
fn hides_the_right_number(log: &RunLog) -> bool {
    let ends_with_it_shown = |run: &Run| run.shows_right_number && run.has_ended_normally();
    2 * log.failures().count() > log.runs().len() && log.failures().all(ends_with_it_shown)
}
