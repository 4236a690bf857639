//! Several programs' checks, side by side.

use serde::Serialize;

use super::{CheckReport, Example, diagnosis, notes, text};
use crate::check::{Findings, Verdict};
use crate::report::{
    Block, Doc, Frontend, Lang, Message, Table, Tone, escaped, join, markdown, spaced,
};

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
        self.programs.iter().map(|(_, it)| it.as_ref().map_or(Verdict::Error, |it| it.verdict))
    }

    pub fn report(&self, lang: Lang) -> GroupReport {
        let programs = self.programs.iter().map(|(name, checked)| {
            let mut report =
                CheckReport::new(checked.as_ref().unwrap_or(&Findings::default()), lang);
            report.error = report.error.or(checked.as_ref().err().map(|why| why.text(lang)));
            CheckReport { source: Some(name.clone()), ..report }
        });
        let left_out = self
            .left_out
            .iter()
            .map(|(path, why)| NotChecked { path: path.clone(), reason: why.text(lang) });
        GroupReport { programs: programs.collect(), not_checked: left_out.collect() }
    }

    /// The table, and then each program's full report under its name.
    pub fn markdown(&self, lang: Lang) -> String {
        let reports = self.programs.iter().filter_map(|(name, checked)| {
            let doc = text::full_doc(checked.as_ref().ok()?, Frontend::Command, lang);
            Some(markdown::heading(name) + &markdown::render(&doc))
        });
        join([markdown::render(&self.doc(lang))].into_iter().chain(reports), "\n")
    }

    pub fn doc(&self, lang: Lang) -> Doc {
        let names = [
            "column-file",
            "column-verdict",
            "column-cause",
            "column-failing",
            "column-right",
            "column-yours",
            "column-slowest",
        ];
        let rows = self.programs.iter().map(|(name, checked)| {
            let cells = cells(checked.as_ref().unwrap_or(&Findings::default()), lang);
            [vec![escaped(name)], cells].concat().into()
        });
        let mut doc = Doc(vec![Block::Table(Table::new(
            names.map(|id| t!(lang, id)).into(),
            "llllrrr",
            rows,
        ))]);

        let failures =
            self.programs.iter().filter_map(|(name, it)| Some((name, it.as_ref().err()?)));
        let left_out = failures.chain(self.left_out.iter().map(|(path, why)| (path, why)));
        let items: Vec<String> =
            left_out.map(|(path, why)| format!("{}: {}", escaped(path), why.text(lang))).collect();
        if !items.is_empty() {
            doc.gap()
                .heading(Tone::Strong, t!(lang, "group-not-checked"))
                .push(Block::List { items });
        }
        let checked = self
            .verdicts()
            .filter(|&it| !matches!(it, Verdict::Error | Verdict::Unfinished))
            .count();
        let passed = self.verdicts().filter(|&it| it == Verdict::Pass).count();
        let tone = if passed == self.programs.len() { Tone::Good } else { Tone::Strong };
        if checked > 0 {
            doc.gap().heading(tone, t!(lang, "group-total", passed = passed, all = checked));
        }
        doc
    }
}

fn cells(findings: &Findings, lang: Lang) -> Vec<String> {
    let notes = if findings.verdict == Verdict::Pass {
        notes::warnings(findings, lang)
    } else {
        notes::clues(findings, Frontend::Command, lang)
    };
    let cause = match &findings.diagnosis {
        Some(it) => {
            let name = diagnosis::headline("name-of-mistake", it, lang);
            if it.is_stated { name } else { msg!("likely-name", name = name) }.text(lang)
        }
        None if notes.is_empty() => String::new(),
        None => format!("({})", join(notes.iter().take(2).map(|note| note.id), ", ")),
    };
    let stopped = findings.stop.as_ref().map(|(_, run)| Example {
        rolls: run.rolls,
        expected: run.expected,
        got: None,
    });
    let failing = stopped
        .or(Example::of(findings))
        .map(|it| [spaced(&it.rolls), it.expected.to_string(), join(it.got, "")]);
    let slowest = findings
        .slowest
        .as_ref()
        .map(|it| t!(lang, "seconds", seconds = format!("{:.2}", it.seconds)));
    [t!(lang, verdict_id(findings)), cause]
        .into_iter()
        .chain(failing.unwrap_or_default())
        .chain([slowest.unwrap_or_default()])
        .collect()
}

fn verdict_id(findings: &Findings) -> &'static str {
    match findings.verdict {
        Verdict::Pass if findings.warnings.is_empty() => "verdict-pass",
        Verdict::Pass => "verdict-warned",
        Verdict::WrongAnswer => "verdict-wrong-answer",
        Verdict::TimeLimit => "verdict-time-limit",
        Verdict::MemoryLimit => "verdict-memory-limit",
        Verdict::OutputLimit => "verdict-output-limit",
        Verdict::Crash => "verdict-crash",
        Verdict::NoAnswer => "verdict-no-answer",
        Verdict::CompileError => "verdict-compile-error",
        Verdict::Unfinished | Verdict::Error => "verdict-error",
    }
}
