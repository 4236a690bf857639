//! Several programs' checks, side by side.

use serde::Serialize;

use super::{CheckReport, Verdict, text};
use crate::check::Findings;
use crate::report::{Block, Doc, Lang, Tone, escaped, join};

#[derive(Default, Serialize)]
pub(crate) struct GroupReport {
    pub programs: Vec<CheckReport>,
}

impl GroupReport {
    /// `findings` has an entry for each program: `None` for one that never ran.
    pub(crate) fn doc(&self, findings: &[Option<Findings>], lang: Lang) -> Doc {
        let names =
            ["column-file", "column-verdict", "column-cause", "column-failing", "column-slowest"];
        let rows = self.programs.iter().zip(findings).map(|(report, findings)| {
            let diagnosis = findings.as_ref().and_then(|it| it.diagnosis.as_ref());
            let notes =
                if report.verdict == Verdict::Pass { &report.warnings } else { &report.clues };
            let cause = match diagnosis {
                Some(diagnosis) => text::headline(diagnosis, lang),
                None if notes.is_empty() => String::new(),
                None => format!("({})", join(notes.iter().take(2).map(|note| note.id), ", ")),
            };
            let stopped = report.stopped.as_ref().map(|it| &it.rolls);
            let failing = stopped.or(report.counterexample.as_ref().map(|it| &it.rolls));
            vec![
                escaped(report.source.as_deref().unwrap_or_default()),
                t!(lang, verdict_id(report)),
                cause,
                join(failing.into_iter().flatten(), " "),
                report.slowest.as_ref().map_or(String::new(), |it| {
                    t!(lang, "seconds", seconds = format!("{:.2}", it.seconds))
                }),
            ]
            .into()
        });
        let mut doc = Doc(vec![Block::table(names.map(|id| t!(lang, id)).into(), "llllr", rows)]);
        let passed = self.programs.iter().filter(|it| it.verdict == Verdict::Pass).count();
        let tone = if passed == self.programs.len() { Tone::Good } else { Tone::Strong };
        doc.gap()
            .heading(tone, t!(lang, "group-total", passed = passed, all = self.programs.len()));
        doc
    }
}

fn verdict_id(report: &CheckReport) -> &'static str {
    match report.verdict {
        Verdict::Pass if report.warnings.is_empty() => "verdict-pass",
        Verdict::Pass => "verdict-warned",
        Verdict::WrongAnswer => "verdict-wrong-answer",
        Verdict::TimeLimit => "verdict-time-limit",
        Verdict::OutputLimit => "verdict-output-limit",
        Verdict::Crash => "verdict-crash",
        Verdict::NoAnswer => "verdict-no-answer",
        Verdict::CompileError => "verdict-compile-error",
        Verdict::Error => "verdict-error",
    }
}
