//! Clues and warnings: an id for a program, and a sentence for a person.

use serde::Serialize;

use crate::check::{Clue, Feature, Warning};
use crate::report::mistake::in_brief;
use crate::report::{Lang, Message};

#[derive(Serialize)]
pub(crate) struct Note {
    pub id: &'static str,
    pub text: String,
    /// The line of the source that it is about.
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<u32>,
}

pub(super) fn clue(clue: &Clue, lang: Lang) -> Note {
    let (id, message) = match clue.clone() {
        Clue::TooHigh { wrong } => ("too-high", msg!("clue-too-high", wrong = wrong)),
        Clue::TooLow { wrong } => ("too-low", msg!("clue-too-low", wrong = wrong)),
        Clue::HighAndLow { high, low } => {
            ("high-and-low", msg!("clue-high-and-low", high = high, low = low))
        }
        Clue::SameAnswer(got) => ("same-answer", msg!("clue-same-answer", got = got)),
        Clue::SameError(error) => {
            ("same-error", msg!("clue-same-error", error = format!("{error:+}")))
        }
        Clue::Impossible { got, highest } => {
            ("impossible-score", msg!("clue-impossible", got = got, highest = highest))
        }
        Clue::Unconfirmed(account) => {
            ("unconfirmed-fit", msg!("clue-unconfirmed", account = in_brief(&account, lang)))
        }
        Clue::Closest { account, explained, wrong, contradicted } => (
            "partial-fit",
            msg!(
                "clue-partial",
                account = in_brief(&account, lang),
                explained = explained,
                wrong = wrong,
                contradicted = contradicted
            ),
        ),
        Clue::InCommon { feature, failing, right } => (
            "in-common",
            msg!(
                "clue-in-common",
                feature = Message::from(feature),
                failing = failing.0,
                all_failing = failing.1,
                right = right.0,
                all_right = right.1
            ),
        ),
        Clue::RightNumber { expected, crashed } => (
            "right-number",
            msg!(
                if crashed { "clue-right-then-failed" } else { "clue-right-number" },
                expected = expected
            ),
        ),
        Clue::Fault { file, line, cause } => {
            let place = line.map_or(file.clone(), |line| format!("{file}:{line}"));
            ("fault", msg!("clue-fault", place = place, cause = cause))
        }
        Clue::CompilerWarning { file, line, text } => (
            "compiler-warning",
            msg!("clue-compiler-warning", place = format!("{file}:{line}"), text = text),
        ),
        Clue::ReadsFile(Some(name)) => ("reads-a-file", msg!("clue-reads-file", name = name)),
        Clue::ReadsFile(None) => ("reads-a-file", msg!("clue-misses-file")),
        Clue::WritesFile(name) => ("writes-a-file", msg!("clue-writes-file", name = name)),
        Clue::MissingDll => ("missing-dll", msg!("clue-missing-dll")),
        Clue::StackOverflow => ("stack-overflow", msg!("clue-stack-overflow")),
    };
    let line = match *clue {
        Clue::Fault { line, .. } => line,
        Clue::CompilerWarning { line, .. } => Some(line),
        _ => None,
    };
    Note { id, text: message.text(lang), line }
}

impl From<Feature> for Message {
    fn from(feature: Feature) -> Self {
        match feature {
            Feature::Move(from, roll) => msg!("feature-move", roll = roll, from = from),
            Feature::Visit(cell) => msg!("feature-visit", cell = cell),
            Feature::Blocking(cell) => msg!("feature-blocking", cell = cell),
        }
    }
}

pub(super) fn warning(warning: &Warning, lang: Lang) -> Note {
    let (id, message) = match warning.clone() {
        Warning::ExtraOutput => ("extra-output", msg!("warning-extra-output")),
        Warning::Slow { seconds, allowed: Some(allowed) } => {
            ("slow", msg!("warning-slow", seconds = format!("{seconds:.1}"), allowed = allowed))
        }
        Warning::Slow { seconds, .. } => {
            ("slow", msg!("warning-maybe-slow", seconds = format!("{seconds:.1}")))
        }
        Warning::Memory { megabytes } => ("memory", msg!("warning-memory", megabytes = megabytes)),
        Warning::VisualStudio(name) => {
            ("visual-studio", msg!("warning-visual-studio", name = name))
        }
        Warning::Pauses => ("pause", msg!("warning-pause")),
        Warning::InputFile(name) => ("input-file", msg!("warning-input-file", name = name)),
        Warning::OutputFile(name) => ("output-file", msg!("warning-output-file", name = name)),
        Warning::LocalModule => ("local-module", msg!("warning-local-module")),
    };
    Note { id, text: message.text(lang), line: None }
}
