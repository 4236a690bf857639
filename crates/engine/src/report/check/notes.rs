//! Clues and warnings: an id for a program, and a sentence for a person.

use serde::Serialize;

use crate::check::protocol::Fault;
use crate::check::{Clue, Feature, Findings, Resemblance, Warning};
use crate::report::{Frontend, Lang, Message, join, mistake, spaced};
use crate::source::{Language, Source};

/// A clue or a warning, in words.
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
    let mut notes = Vec::new();
    for clue in &findings.clues {
        let message = clue_message(clue, findings.source.as_ref(), frontend, lang);
        let line = match clue {
            Clue::Fault(fault) | Clue::CompilerWarning(fault) => fault.line,
            Clue::WriterNotFlushed { line, .. } | Clue::ExitsWithoutFlushing { line, .. } => {
                Some(*line)
            }
            _ => None,
        };
        notes.push(Note { id: clue_id(clue), text: message.text(lang), message, line });
    }
    notes
}

pub fn warnings(findings: &Findings, lang: Lang) -> Vec<Note> {
    let mut notes = Vec::new();
    for warning in &findings.warnings {
        let (id, message) = super::warnings::id_and_message(warning);
        let line = match warning {
            Warning::Standard { refusal: Some(fault), .. } => fault.line,
            _ => None,
        };
        notes.push(Note { id, text: message.text(lang), message, line });
    }
    notes
}

/// The id in JSON, which `docs/commands.md` promises.
fn clue_id(clue: &Clue) -> &'static str {
    match clue {
        Clue::TooHigh { .. } => "too-high",
        Clue::TooLow { .. } => "too-low",
        Clue::HighAndLow { .. } => "high-and-low",
        Clue::SameAnswer(_) => "same-answer",
        Clue::SameError(_) => "same-error",
        Clue::Impossible { .. } => "impossible-score",
        Clue::Resemblance(_) => "partial-fit",
        Clue::InCommon { .. } => "in-common",
        Clue::RightNumber { .. } => "right-number",
        Clue::FailsAfterAnswering => "fails-after-answering",
        Clue::PrintsACharacter(_) => "prints-a-character",
        Clue::WriterNotFlushed { .. } | Clue::ExitsWithoutFlushing { .. } => "not-flushed",
        Clue::HasACache(_) => "has-a-cache",
        Clue::Prunes { .. } => "prunes",
        Clue::Fault(_) => "fault",
        Clue::CompilerWarning(_) => "compiler-warning",
        Clue::Unsteady { .. } => "unsteady",
        Clue::ReadsCount => "reads-a-count",
        Clue::ReadsFile(_) => "reads-a-file",
        Clue::WritesFile(_) => "writes-a-file",
        Clue::MissingDll => "missing-dll",
        Clue::StackOverflow => "stack-overflow",
    }
}

fn clue_message(clue: &Clue, source: Option<&Source>, frontend: Frontend, lang: Lang) -> Message {
    let file = source.map_or("", |source| &source.name);
    match clue.clone() {
        Clue::TooHigh { wrong } => msg!("clue-too-high", wrong = wrong),
        Clue::TooLow { wrong } => msg!("clue-too-low", wrong = wrong),
        Clue::HighAndLow { high, low } => msg!("clue-high-and-low", high = high, low = low),
        Clue::SameAnswer(got) => msg!("clue-same-answer", got = got),
        Clue::SameError(error) => msg!("clue-same-error", error = format!("{error:+}")),
        Clue::Impossible { got, highest } => msg!("clue-impossible", got = got, highest = highest),
        Clue::Resemblance(resemblance) => resemblance_message(&resemblance, lang),
        Clue::InCommon { feature, failing: (failing, all_failing), right: (right, all_right) } => {
            msg!(
                "clue-in-common",
                feature = Message::from(feature),
                failing = failing,
                all_failing = all_failing,
                right = right,
                all_right = all_right
            )
        }
        Clue::RightNumber { expected, ended_normally } => {
            let id = if ended_normally { "clue-right-number" } else { "clue-right-then-failed" };
            msg!(id, expected = expected)
        }
        Clue::FailsAfterAnswering => msg!("clue-fails-after-answering"),
        Clue::PrintsACharacter(score) => {
            let fix = character_fix(source.map(|source| source.language));
            match score {
                Some(score) => msg!("clue-character", score = score, fix = fix),
                None => msg!("clue-character-unreadable", fix = fix),
            }
        }
        Clue::WriterNotFlushed { class, line } => {
            msg!("clue-writer-not-flushed", class = class, place = place(file, Some(line)))
        }
        Clue::ExitsWithoutFlushing { function, line } => {
            msg!("clue-exit-not-flushed", function = function, place = place(file, Some(line)))
        }
        Clue::HasACache(name) => msg!("clue-has-cache", name = name),
        Clue::Prunes { line } => msg!("clue-prunes", place = place(file, Some(line))),
        Clue::Fault(Fault { line, cause }) => {
            msg!("clue-fault", place = place(file, line), cause = cause)
        }
        Clue::CompilerWarning(Fault { line, cause }) => {
            msg!("clue-compiler-warning", place = place(file, line), cause = cause)
        }
        Clue::Unsteady { rolls, answers } => {
            let [one, other] = answers.map(|answer| match answer {
                Some(got) => got.to_string(),
                None => t!(lang, "no-answer"),
            });
            msg!("clue-unsteady", rolls = spaced(&rolls), one = one, other = other)
        }
        Clue::ReadsCount => msg!("clue-reads-count"),
        Clue::ReadsFile(Some(name)) => {
            let hint = msg!("hint-file", flag = format!("--input-file {name}"));
            frontend.with_hint(msg!("clue-reads-file", name = name), hint)
        }
        Clue::ReadsFile(None) => {
            frontend.with_hint(msg!("clue-misses-file"), msg!("hint-input-file"))
        }
        Clue::WritesFile(name) => {
            let hint = msg!("hint-file", flag = format!("--output-file {name}"));
            frontend.with_hint(msg!("clue-writes-file", name = name), hint)
        }
        Clue::MissingDll => msg!("clue-missing-dll"),
        Clue::StackOverflow => msg!("clue-stack-overflow"),
    }
}

/// The counts of a resemblance, and what the mistake is. There is no fix, since it is no cause.
fn resemblance_message(resemblance: &Resemblance, lang: Lang) -> Message {
    let Resemblance { hypothesis, ten_rolls, short_games } = resemblance;
    let mut counts =
        msg!("resembles-on-ten-rolls", given = ten_rolls.answers_given, games = ten_rolls.answers);
    if short_games.answers > 0 {
        counts = msg!(
            "resembles-on-short-games",
            given = short_games.answers_given,
            games = short_games.answers,
            ten_rolls = counts
        );
    }
    let rules = hypothesis.parts.iter().map(|&part| mistake::wrong_rule(part).text(lang));
    msg!(
        "clue-resemblance",
        name = mistake::naming("name-of-mistake", hypothesis, lang),
        counts = counts,
        wrong_given = ten_rolls.wrong_given + short_games.wrong_given,
        wrong = ten_rolls.wrong + short_games.wrong,
        rules = join(rules, " ")
    )
}

/// How to print a score as digits in this language.
fn character_fix(language: Option<Language>) -> Message {
    let code = match language {
        Some(Language::C | Language::Cpp) => r#"printf("%d\n", score)"#,
        Some(Language::Java | Language::Kotlin) => r#"out.write("" + score)"#,
        _ => return msg!("fix-print-digits"),
    };
    msg!("fix-print-digits-as", code = code)
}

/// A place in a source, as compilers write it.
fn place(file: &str, line: Option<usize>) -> String {
    match line {
        Some(line) => format!("{file}:{line}"),
        None => file.to_owned(),
    }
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
