//! Clues and warnings: an id for a program, and a sentence for a person.

use serde::Serialize;

use crate::check::protocol::Fault;
use crate::check::{Clue, Feature, Findings, Warning};
use crate::report::mistake::in_brief;
use crate::report::{Frontend, Lang, Message, spaced};
use crate::source::Language;

#[derive(Serialize)]
pub struct Note {
    pub id: &'static str,
    pub text: String,
    #[serde(skip)]
    pub message: Message,
    /// The line of the source that it is about.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
}

pub(crate) fn clues(findings: &Findings, frontend: Frontend, lang: Lang) -> Vec<Note> {
    let file = findings.source.as_ref().map_or("", |source| &source.name);
    findings.clues.iter().map(|it| clue(it, file, frontend, lang)).collect()
}

pub fn warnings(findings: &Findings, lang: Lang) -> Vec<Note> {
    findings.warnings.iter().map(|it| warning(it, lang)).collect()
}

fn clue(clue: &Clue, file: &str, frontend: Frontend, lang: Lang) -> Note {
    let at = |id: &'static str, Fault { line, cause }| {
        msg!(
            id,
            place = line.map_or(file.to_owned(), |line| format!("{file}:{line}")),
            cause = cause
        )
    };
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
        Clue::Unconfirmed(hypothesis) => {
            ("unconfirmed-fit", msg!("clue-unconfirmed", hypothesis = in_brief(&hypothesis, lang)))
        }
        Clue::Closest { hypothesis, explained, wrong } => (
            "partial-fit",
            msg!(
                "clue-partial",
                hypothesis = in_brief(&hypothesis, lang),
                explained = explained,
                wrong = wrong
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
        Clue::Fault(fault) => ("fault", at("clue-fault", fault)),
        Clue::CompilerWarning(fault) => ("compiler-warning", at("clue-compiler-warning", fault)),
        Clue::Unsteady { rolls, answers } => {
            let [one, other] =
                answers.map(|it| it.map_or(t!(lang, "no-answer"), |got| got.to_string()));
            ("unsteady", msg!("clue-unsteady", rolls = spaced(&rolls), one = one, other = other))
        }
        Clue::ReadsCount => ("reads-a-count", msg!("clue-reads-count")),
        Clue::ReadsFile(Some(name)) => {
            let hint = msg!("hint-file", flag = format!("--input-file {name}"));
            ("reads-a-file", frontend.with_hint(msg!("clue-reads-file", name = name), hint))
        }
        Clue::ReadsFile(None) => {
            ("reads-a-file", frontend.with_hint(msg!("clue-misses-file"), msg!("hint-input-file")))
        }
        Clue::WritesFile(name) => {
            let hint = msg!("hint-file", flag = format!("--output-file {name}"));
            ("writes-a-file", frontend.with_hint(msg!("clue-writes-file", name = name), hint))
        }
        Clue::MissingDll => ("missing-dll", msg!("clue-missing-dll")),
        Clue::StackOverflow => ("stack-overflow", msg!("clue-stack-overflow")),
    };
    let line = match clue {
        Clue::Fault(fault) | Clue::CompilerWarning(fault) => fault.line,
        _ => None,
    };
    Note { id, text: message.text(lang), message, line }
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

fn warning(warning: &Warning, lang: Lang) -> Note {
    let facts = |language: Option<Language>| language.unwrap_or(Language::C).facts();
    let mut line = None;
    let (id, message) = match warning.clone() {
        Warning::ExtraOutput => ("extra-output", msg!("warning-extra-output")),
        Warning::NumberFormat(token) => {
            ("number-format", msg!("warning-number-format", token = token))
        }
        Warning::Slow { seconds, language } => {
            let (it, seconds) = (facts(language), format!("{seconds:.1}"));
            (
                "slow",
                msg!("warning-slow", seconds = seconds, allowed = it.seconds, language = it.name),
            )
        }
        Warning::Memory { megabytes, language } => {
            let it = facts(language);
            (
                "memory",
                msg!(
                    "warning-memory",
                    megabytes = megabytes,
                    allowed = it.megabytes,
                    language = it.name
                ),
            )
        }
        Warning::Unsteady(rolls) => ("unsteady", msg!("warning-unsteady", rolls = spaced(&rolls))),
        Warning::ClassName(name) => ("class-name", msg!("warning-class-name", name = name)),
        Warning::Standard { standard, refusal, has_name_clash, built_by } => {
            line = refusal.as_ref().and_then(|it| it.line);
            let why = refusal.and_then(|it| {
                Some(msg!(
                    "standard-refuses",
                    standard = standard,
                    line = it.line?,
                    cause = it.cause
                ))
            });
            let why = why.unwrap_or(msg!("standard-refuses-somewhere", standard = standard));
            let advice = msg!(if has_name_clash { "standard-rename" } else { "standard-mend" });
            ("standard", msg!("warning-standard", why = why, command = built_by, advice = advice))
        }
        Warning::VisualStudio(name) => {
            ("visual-studio", msg!("warning-visual-studio", name = name))
        }
        Warning::Pauses => ("pause", msg!("warning-pause")),
        Warning::InputFile(name) => ("input-file", msg!("warning-input-file", name = name)),
        Warning::OutputFile(name) => ("output-file", msg!("warning-output-file", name = name)),
        Warning::LocalModule => ("local-module", msg!("warning-local-module")),
    };
    Note { id, text: message.text(lang), message, line }
}
