//! The findings of one check, as JSON. `docs/commands.md` describes each field.

use serde::Serialize;

use super::notes::{self, Note};
use super::{diagnosis, text};
use crate::check::protocol::Ending;
use crate::check::{Clue, Diagnosis, Failure, Findings, Run, Verdict};
use crate::mistakes::Game;
use crate::mistakes::hypothesis::Part;
use crate::report::evidence::EvidenceReport;
use crate::report::example::Example;
use crate::report::mistake::{HypothesisReport, PartReport};
use crate::report::{Frontend, Lang, escaped, join};
use crate::source::{Edit, Language};

#[derive(Serialize)]
pub struct CheckReport {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<String>,
    verdict: Verdict,
    games: usize,
    counterexample: Option<Example>,
    shortened: Option<Shortened>,
    diagnosis: Vec<HypothesisReport>,
    /// What the hypotheses in `diagnosis` have in common, as parts and in words.
    stated: Vec<PartReport>,
    summary: Option<String>,
    /// What would be the diagnosis, if more games had been run and had agreed.
    likely: Vec<HypothesisReport>,
    /// How many of all games the diagnosed mistake changes.
    changes: Option<usize>,
    could_hide: Option<&'static str>,
    evidence: Option<EvidenceReport>,
    stopped: Option<Stopped>,
    clues: Vec<Note>,
    warnings: Vec<Note>,
    skipped: usize,
    slowest: Option<Slowest>,
    tool: Option<String>,
    /// Why the program never ran.
    pub error: Option<String>,
}

#[derive(Serialize)]
struct Shortened {
    #[serde(flatten)]
    game: Example,
    input: String,
    edits: Vec<Edit>,
    /// The parts of the resemblance, if it gives this game's answer and every right answer of ten rolls.
    first_mistake: Vec<PartReport>,
}

#[derive(Serialize)]
struct Stopped {
    rolls: Game,
    status: Option<String>,
    stderr: String,
}

#[derive(Serialize)]
struct Slowest {
    rolls: Game,
    seconds: f64,
}

impl CheckReport {
    pub fn new(findings: &Findings, lang: Lang) -> Self {
        let language = findings.source.as_ref().map(|source| source.language);
        let cause = findings.diagnosis.as_ref();
        let is_certain = cause.is_none_or(Diagnosis::is_certain);

        // A cause goes in one of two fields, by how well it has been tested.
        let confirmed = cause.filter(|cause| cause.is_stated);
        let likely = cause.filter(|cause| !cause.is_stated);

        let shortened = findings.shortened.as_ref().map(|short| Shortened {
            game: Example { rolls: short.rolls, expected: short.expected, got: short.got },
            input: short.input().to_owned(),
            edits: short.edits.clone(),
            first_mistake: first_mistake(findings, language, lang),
        });
        let evidence = findings.evidence.as_ref();
        let slowest = findings.slowest.as_ref();
        let refusal = text::refusal(findings, lang);
        Self {
            source: None,
            verdict: findings.verdict,
            games: findings.games,
            counterexample: counterexample(findings),
            shortened,
            diagnosis: hypotheses(confirmed, language, lang),
            stated: shared_parts(confirmed, language, lang),
            summary: confirmed.map(|cause| diagnosis::summary(cause, lang)),
            likely: hypotheses(likely, language, lang),
            changes: confirmed.and_then(|cause| cause.changes),
            could_hide: confirmed.and_then(|cause| cause.hides).map(Part::id),
            evidence: evidence.map(|evidence| EvidenceReport::new(evidence, is_certain, lang)),
            stopped: findings.broken_run.as_ref().map(|broken| Stopped::new(&broken.run)),
            clues: notes::clues(findings, Frontend::Command, lang),
            warnings: notes::warnings(findings, lang),
            skipped: findings.skipped,
            slowest: slowest.map(|run| Slowest { rolls: run.rolls, seconds: run.seconds }),
            tool: findings.tool.clone(),
            error: refusal.map(|(heading, lines)| join([heading].iter().chain(&lines), "\n")),
        }
    }
}

impl Stopped {
    fn new(run: &Run) -> Self {
        let status = match &run.failure {
            Some(Failure::Ended(Ending::Crashed { status, .. })) => Some(status.clone()),
            _ => None,
        };
        let stderr = join(run.stderr.iter().map(|line| escaped(line)), "\n");
        Self { rolls: run.rolls, status, stderr }
    }
}

/// The wrong answer that is easiest to follow, or else the first game that failed otherwise.
fn counterexample(findings: &Findings) -> Option<Example> {
    if let Some(wrong) = findings.easiest {
        return Some(Example {
            rolls: wrong.rolls,
            expected: wrong.expected,
            got: Some(wrong.got),
        });
    }
    let run = findings.rejected_run()?;
    Some(Example { rolls: run.rolls, expected: run.expected, got: run.got })
}

fn first_mistake(findings: &Findings, language: Option<Language>, lang: Lang) -> Vec<PartReport> {
    let Some(short) = &findings.shortened else { return Vec::new() };
    for clue in &findings.clues {
        if let (Clue::Resemblance(resemblance), Some(got)) = (clue, short.got)
            && resemblance.ten_rolls.gives_every_right_answer()
            && resemblance.hypothesis.rules().gives(&short.rolls, got)
        {
            let report = |&part| PartReport::new(part, language, lang);
            return resemblance.hypothesis.parts.iter().map(report).collect();
        }
    }
    Vec::new()
}

/// Every hypothesis that fits the program's answers, likeliest first.
fn hypotheses(
    diagnosis: Option<&Diagnosis>,
    language: Option<Language>,
    lang: Lang,
) -> Vec<HypothesisReport> {
    let Some(diagnosis) = diagnosis else { return Vec::new() };
    let report = |hypothesis| HypothesisReport::new(hypothesis, language, lang);
    diagnosis.hypotheses.iter().map(report).collect()
}

/// The mistakes that all the likely hypotheses agree on.
fn shared_parts(
    diagnosis: Option<&Diagnosis>,
    language: Option<Language>,
    lang: Lang,
) -> Vec<PartReport> {
    let Some(diagnosis) = diagnosis else { return Vec::new() };
    let report = |claim| PartReport::stated(claim, language, lang);
    diagnosis.claims().into_iter().filter_map(report).collect()
}
