//! A check's findings: as JSON here, and for a person in [`text`].

mod diagnosis;
pub mod group;
pub mod notes;
mod short_game;
pub mod text;

use notes::Note;
use serde::Serialize;

use super::evidence::EvidenceReport;
use super::mistake::{HypothesisReport, PartReport};
use super::{Frontend, Lang, escaped, join};
use crate::check::protocol::Ending;
use crate::check::{Diagnosis, Failure, Findings, Verdict};
use crate::mistakes::Game;
use crate::source::Edit;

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
pub(super) struct Example {
    pub rolls: Game,
    pub expected: u32,
    pub got: Option<i64>,
}

#[derive(Serialize)]
struct Shortened {
    #[serde(flatten)]
    game: Example,
    input: String,
    edits: Vec<Edit>,
    /// The first mistake that short games show, if no diagnosis gives every answer.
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

impl Example {
    /// The easiest wrong answer, or else the first game with none.
    fn of(findings: &Findings) -> Option<Self> {
        let wrong = findings.easiest.map(|it| (it.rolls, it.expected, Some(it.got)));
        let stop = findings.stop.as_ref().map(|(_, run)| (run.rolls, run.expected, None));
        wrong.or(stop).map(|(rolls, expected, got)| Self { rolls, expected, got })
    }
}

impl CheckReport {
    pub fn new(findings: &Findings, lang: Lang) -> Self {
        let (Findings { stop, slowest, .. }, cause) = (findings, findings.diagnosis.as_ref());
        let diagnosis = cause.filter(|it| it.is_stated && !it.is_from_short_games);
        let is_certain = cause.is_none_or(Diagnosis::is_certain);

        let language = findings.source.as_ref().map(|source| source.language);
        let hypotheses = |of: Option<&Diagnosis>| {
            of.iter()
                .flat_map(|it| &it.hypotheses)
                .map(|it| HypothesisReport::new(it, language, lang))
                .collect()
        };
        let stated = |diagnosis: Option<&Diagnosis>| {
            let claims = diagnosis.into_iter().flat_map(Diagnosis::claims);
            claims.filter_map(|claim| PartReport::stated(claim, language, lang)).collect()
        };
        Self {
            shortened: findings.shortened.as_ref().map(|it| Shortened {
                game: Example { rolls: it.rolls, expected: it.expected, got: it.got },
                input: it.input().to_owned(),
                edits: it.edits.clone(),
                first_mistake: stated(cause.filter(|it| it.is_stated && it.is_from_short_games)),
            }),
            source: None,
            verdict: findings.verdict,
            games: findings.games,
            counterexample: Example::of(findings),
            diagnosis: hypotheses(diagnosis),
            stated: stated(diagnosis),
            likely: hypotheses(cause.filter(|it| !it.is_stated)),
            changes: diagnosis.and_then(|it| it.changes),
            could_hide: diagnosis.and_then(|it| Some(it.hides?.id())),
            summary: diagnosis.map(|it| diagnosis::summary(it, lang)),
            evidence: findings
                .evidence
                .as_ref()
                .map(|it| EvidenceReport::new(it, is_certain, lang)),
            stopped: stop.as_ref().map(|(_, run)| Stopped {
                rolls: run.rolls,
                status: match &run.result {
                    Err(Failure::Ended(Ending::Crashed { status, .. })) => Some(status.clone()),
                    _ => None,
                },
                stderr: join(run.stderr.iter().map(|line| escaped(line)), "\n"),
            }),
            clues: notes::clues(findings, Frontend::Command, lang),
            warnings: notes::warnings(findings, lang),
            skipped: findings.skipped,
            slowest: slowest.as_ref().map(|it| Slowest { rolls: it.rolls, seconds: it.seconds }),
            tool: findings.tool.clone(),
            error: text::refusal(findings, lang)
                .map(|(heading, lines)| join([heading].iter().chain(&lines), "\n")),
        }
    }
}
