//! Several programs' checks, side by side.

use serde::Serialize;

use super::json::CheckReport;
use super::{diagnosis, notes, text};
use crate::check::protocol::Fault;
use crate::check::{Findings, Verdict};
use crate::report::{
    Block, Doc, Frontend, Lang, Message, Row, Table, Tone, escaped, join, markdown, spaced,
};

/// The most clues or warnings in a row's cause, which keeps the table narrow.
const MOST_NOTES: usize = 2;
/// The most characters of a compiler's error in a row. One error of C++ can run to thousands.
const MOST_CHARACTERS_OF_AN_ERROR: usize = 70;

#[derive(Default)]
pub struct Group {
    /// Each file's name, and its findings or why it could not be checked.
    pub programs: Vec<(String, Result<Findings, Message>)>,
    /// What a folder holds besides, and why it was passed over.
    pub left_out: Vec<(String, Message)>,
}

#[derive(Serialize)]
pub struct GroupReport {
    programs: Vec<CheckReport>,
    not_checked: Vec<NotChecked>,
}

#[derive(Serialize)]
struct NotChecked {
    path: String,
    reason: String,
}

impl Group {
    pub fn verdicts(&self) -> impl Iterator<Item = Verdict> + Clone {
        self.programs.iter().map(|(_, checked)| match checked {
            Ok(findings) => findings.verdict,
            Err(_) => Verdict::Error,
        })
    }

    pub fn report(&self, lang: Lang) -> GroupReport {
        let mut programs = Vec::new();
        for (name, checked) in &self.programs {
            let mut report =
                CheckReport::new(checked.as_ref().unwrap_or(&Findings::default()), lang);
            report.source = Some(name.clone());
            if let Err(reason) = checked {
                report.error = Some(reason.text(lang));
            }
            programs.push(report);
        }
        let mut not_checked = Vec::new();
        for (path, reason) in &self.left_out {
            not_checked.push(NotChecked { path: path.clone(), reason: reason.text(lang) });
        }
        GroupReport { programs, not_checked }
    }

    /// The table, and then each program's full report under its name.
    pub fn markdown(&self, lang: Lang) -> String {
        let mut sections = vec![markdown::render(&self.doc(lang))];
        for (name, checked) in &self.programs {
            if let Ok(findings) = checked {
                let doc = text::markdown_doc(findings, Frontend::Command, lang);
                sections.push(markdown::heading(name) + &markdown::render(&doc));
            }
        }
        sections.join("\n")
    }

    /// The table, what was not checked, and how many programs passed.
    pub fn doc(&self, lang: Lang) -> Doc {
        let mut doc = Doc(vec![Block::Table(self.table(lang))]);

        let items = self.not_checked(lang);
        if !items.is_empty() {
            doc.gap().heading(Tone::Strong, t!(lang, "group-not-checked"));
            doc.push(Block::List { items });
        }

        let is_judged =
            |verdict: &Verdict| !matches!(verdict, Verdict::Error | Verdict::Unfinished);
        let judged = self.verdicts().filter(is_judged).count();
        let passed = self.verdicts().filter(|&verdict| verdict == Verdict::Pass).count();
        if judged > 0 {
            let tone = if passed == self.programs.len() { Tone::Good } else { Tone::Strong };
            doc.gap().heading(tone, t!(lang, "group-total", passed = passed, all = judged));
        }
        doc
    }

    fn table(&self, lang: Lang) -> Table {
        let columns = [
            "column-file",
            "column-verdict",
            "column-cause",
            "column-failing",
            "column-right",
            "column-yours",
            "column-slowest",
        ];
        let mut rows = Vec::new();
        for (name, checked) in &self.programs {
            rows.push(row(name, checked.as_ref().unwrap_or(&Findings::default()), lang));
        }
        Table::new(columns.map(|id| t!(lang, id)).into(), "llllrrr", rows)
    }

    /// A line for each source that could not be checked, and for each file that was passed over.
    fn not_checked(&self, lang: Lang) -> Vec<String> {
        let line = |path: &str, why: &Message| format!("{}: {}", escaped(path), why.text(lang));
        let mut lines = Vec::new();
        for (name, checked) in &self.programs {
            if let Err(reason) = checked {
                lines.push(line(name, reason));
            }
        }
        for (path, reason) in &self.left_out {
            lines.push(line(path, reason));
        }
        lines
    }
}

fn row(name: &str, findings: &Findings, lang: Lang) -> Row {
    // A crash or a time-out decides the verdict, so its game is shown before a wrong answer.
    let [rolls, expected, got] = if let Some(run) = findings.rejected_run() {
        [spaced(&run.rolls), run.expected.to_string(), join(run.got, "")]
    } else if let Some(wrong) = findings.easiest {
        [spaced(&wrong.rolls), wrong.expected.to_string(), wrong.got.to_string()]
    } else {
        Default::default()
    };
    let slowest = match &findings.slowest {
        Some(run) => t!(lang, "seconds", seconds = format!("{:.2}", run.seconds)),
        None => String::new(),
    };
    let verdict = t!(lang, verdict_id(findings));
    vec![escaped(name), verdict, cause(findings, lang), rolls, expected, got, slowest].into()
}

/// The compiler's first error, or the diagnosis; or else, in brackets, the ids of the first clues
/// or warnings.
fn cause(findings: &Findings, lang: Lang) -> String {
    if let Some((lines, first_error)) = &findings.refusal {
        let error = match first_error {
            Some(Fault { line: Some(line), cause }) => {
                t!(lang, "group-error-at", line = *line, cause = cause)
            }
            _ => escaped(lines.first().map_or("", String::as_str)),
        };
        return error.chars().take(MOST_CHARACTERS_OF_AN_ERROR).collect();
    }
    if let Some(diagnosis) = &findings.diagnosis {
        let name = diagnosis::headline("id-and-title", diagnosis, lang);
        let name = if diagnosis.is_stated { name } else { msg!("likely-name", name = name) };
        return name.text(lang);
    }
    let mut notes = notes::clues(findings, Frontend::Command, lang);
    if matches!(findings.verdict, Verdict::Pass | Verdict::WrongOutput) {
        notes.extend(notes::warnings(findings, lang));
    }
    if notes.is_empty() {
        return String::new();
    }
    format!("({})", join(notes.iter().take(MOST_NOTES).map(|note| note.id), ", "))
}

fn verdict_id(findings: &Findings) -> &'static str {
    match findings.verdict {
        Verdict::Pass if findings.warnings.is_empty() => "verdict-pass",
        Verdict::Pass => "verdict-warned",
        Verdict::WrongAnswer => "verdict-wrong-answer",
        Verdict::WrongOutput => "verdict-wrong-output",
        Verdict::TimeLimit => "verdict-time-limit",
        Verdict::MemoryLimit => "verdict-memory-limit",
        Verdict::OutputLimit => "verdict-output-limit",
        Verdict::Crash => "verdict-crash",
        Verdict::NoAnswer => "verdict-no-answer",
        Verdict::CompileError => "verdict-compile-error",
        Verdict::Unfinished | Verdict::Error => "verdict-error",
    }
}
