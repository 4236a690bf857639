//! A check's findings: for a program here, and for a person in [`text`].

#[cfg(feature = "cli")]
pub(crate) mod group;
mod notes;
pub(crate) mod text;

use notes::Note;
use serde::Serialize;

use super::evidence::EvidenceReport;
use super::mistake::AccountReport;
use super::{Lang, escaped, join, numbers};
use crate::check::{Diagnosis, Failure, Findings};

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Verdict {
    Pass,
    WrongAnswer,
    TimeLimit,
    OutputLimit,
    Crash,
    NoAnswer,
    CompileError,
    /// The file could not be checked, through no fault in its code.
    #[cfg(feature = "cli")]
    Error,
}

#[derive(Serialize)]
pub(crate) struct CheckReport {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<String>,
    pub verdict: Verdict,
    games: usize,
    counterexample: Option<Example>,
    diagnosis: Vec<AccountReport>,
    /// What the accounts in `diagnosis` have in common.
    summary: Option<String>,
    pub evidence: Option<EvidenceReport>,
    stopped: Option<Stopped>,
    clues: Vec<Note>,
    pub warnings: Vec<Note>,
    skipped: usize,
    slowest: Option<Slowest>,
    /// The compiler or interpreter that was used.
    pub tool: Option<String>,
    /// Why the program never ran.
    pub error: Option<String>,
}

#[derive(Serialize)]
pub(super) struct Example {
    pub rolls: Vec<u8>,
    pub expected: u32,
    pub got: Option<i64>,
}

#[derive(Serialize)]
struct Stopped {
    rolls: Vec<u8>,
    status: Option<String>,
    stderr: String,
}

#[derive(Serialize)]
struct Slowest {
    rolls: Vec<u8>,
    seconds: f64,
}

impl CheckReport {
    pub(crate) fn new(findings: &Findings, lang: Lang) -> Self {
        let Findings { exhibit, diagnosis, stop, .. } = findings;
        let stop = stop.as_ref().map(|(_, run)| run);
        let verdict = match stop.and_then(|run| run.result.as_ref().err()) {
            Some(Failure::TimeLimit(_)) => Verdict::TimeLimit,
            Some(Failure::OutputLimit) => Verdict::OutputLimit,
            Some(Failure::Crash(_)) => Verdict::Crash,
            Some(Failure::NoAnswer(_)) => Verdict::NoAnswer,
            None if exhibit.is_some() => Verdict::WrongAnswer,
            None => Verdict::Pass,
        };
        let is_certain = diagnosis.as_ref().is_none_or(Diagnosis::is_certain);
        Self {
            games: findings.games,
            counterexample: exhibit.as_ref().map(|it| Example {
                rolls: numbers(&it.rolls),
                expected: it.expected,
                got: it.got,
            }),
            diagnosis: diagnosis
                .iter()
                .flat_map(|it| &it.accounts)
                .map(AccountReport::from)
                .collect(),
            summary: diagnosis.as_ref().map(|it| {
                join(it.claims.iter().map(|&claim| text::claimed(claim).text(lang)), " ")
            }),
            evidence: exhibit
                .as_ref()
                .map(|it| EvidenceReport::new(&it.evidence, is_certain, lang)),
            stopped: stop.map(|run| Stopped {
                rolls: numbers(&run.rolls),
                status: if let Err(Failure::Crash(status)) = &run.result {
                    Some(status.clone())
                } else {
                    None
                },
                stderr: join(run.stderr.iter().map(|line| escaped(line)), "\n"),
            }),
            clues: findings.clues.iter().map(|clue| notes::clue(clue, lang)).collect(),
            warnings: findings
                .warnings
                .iter()
                .map(|warning| notes::warning(warning, lang))
                .collect(),
            skipped: findings.skipped,
            slowest: findings
                .slowest
                .as_ref()
                .map(|run| Slowest { rolls: numbers(&run.rolls), seconds: run.seconds }),
            ..Self::not_run(verdict, None)
        }
    }

    pub(crate) fn not_run(verdict: Verdict, error: Option<String>) -> Self {
        Self {
            source: None,
            verdict,
            games: 0,
            counterexample: None,
            diagnosis: Vec::new(),
            summary: None,
            evidence: None,
            stopped: None,
            clues: Vec::new(),
            warnings: Vec::new(),
            skipped: 0,
            slowest: None,
            tool: None,
            error,
        }
    }

    /// `None` for a pass.
    pub(crate) fn picture(&self, findings: &Findings, lang: Lang) -> Option<String> {
        Some(self.evidence.as_ref()?.picture(&findings.exhibit.as_ref()?.evidence, lang))
    }
}
