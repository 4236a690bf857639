//! The catalogue of mistakes, and the suite.

use serde::Serialize;

use super::evidence::{self, EvidenceReport, supposed_subject};
use super::example::Example;
use super::mistake::{self, of_kind};
use super::{Doc, Lang, Message, Tone, grouped, numbers, spaced};
use crate::mistakes::evidence::Evidence;
use crate::mistakes::hypothesis::{Hypothesis, Part};
use crate::mistakes::listing::Entry;
use crate::mistakes::{Game, suite};
use dice_yut::{Census, pruned};

#[derive(Serialize)]
pub struct MistakesReport {
    mistakes: Vec<EntryReport>,
}

#[derive(Serialize)]
struct EntryReport {
    id: &'static str,
    wrong_rule: String,
    right_rule: String,
    fix: String,
    /// For a kind of slip: the one that the example and the count are about.
    slip: Option<String>,
    example: Example,
    games: usize,
    share: f64,
    estimated: bool,
    title: String,
    evidence: EvidenceReport,
}

fn evidence(entry: &Entry) -> Evidence {
    Evidence::new(&Hypothesis::from(entry.part).rules(), &entry.example.rolls)
}

/// How many of all games a mistake changes.
#[expect(clippy::cast_precision_loss, reason = "both numbers are far below 2^53")]
pub(super) fn changes(games: usize, is_estimate: bool) -> Message {
    let percent = 100.0 * games as f64 / Census::GAMES as f64;
    let percent = if percent < 0.1 { format!("{percent:.4}") } else { format!("{percent:.1}") };
    let id = if is_estimate { "listing-estimate" } else { "listing-changes" };
    msg!(id, games = grouped(games), all = grouped(Census::GAMES), percent = percent)
}

impl MistakesReport {
    #[expect(clippy::cast_precision_loss, reason = "both numbers are far below 2^53")]
    pub fn new(entries: &[Entry], lang: Lang) -> Self {
        let report = |entry: &Entry| EntryReport {
            id: entry.part.id(),
            wrong_rule: mistake::with_this_mistake(of_kind(entry.part, "wrong")).text(lang),
            right_rule: of_kind(entry.part, "right").text(lang),
            fix: mistake::fix(entry.part, None).text(lang),
            slip: matches!(entry.part, Part::Slip(_))
                .then(|| t!(lang, "in-the-example", behaviour = mistake::behaviour(entry.part))),
            example: Example {
                rolls: entry.example.rolls,
                expected: entry.example.expected,
                got: Some(entry.example.got),
            },
            games: entry.games,
            share: entry.games as f64 / Census::GAMES as f64,
            title: mistake::title(entry.part, lang),
            estimated: entry.is_estimate,
            evidence: EvidenceReport::new(&evidence(entry), true, lang),
        };
        Self { mistakes: entries.iter().map(report).collect() }
    }

    /// A lone entry shows its example's play too.
    pub fn doc(&self, entries: &[Entry], lang: Lang) -> Doc {
        let mut doc = Doc::default();
        for (report, entry) in self.mistakes.iter().zip(entries) {
            let example = entry.example;
            let changes = changes(entry.games, entry.is_estimate).text(lang);
            let fields = [
                ("label-wrong", Some(report.wrong_rule.clone())),
                ("label-right", Some(report.right_rule.clone())),
                ("label-fix", Some(report.fix.clone())),
                ("label-such-as", report.slip.clone()),
                (
                    "label-example",
                    Some(t!(
                        lang,
                        "listing-example",
                        rolls = spaced(&example.rolls),
                        got = example.got,
                        expected = example.expected
                    )),
                ),
                ("label-changes", Some(changes)),
            ];
            doc.gap().titled(
                Tone::Strong,
                &mistake::naming("heading-of-mistake", &entry.part.into(), lang),
                lang,
            );
            doc.fields(
                fields
                    .into_iter()
                    .filter_map(|(label, text)| Some((t!(lang, label), text?)))
                    .collect(),
            );
            if entries.len() == 1 {
                let evidence = evidence(entry);
                evidence::add_to(
                    &mut doc,
                    &evidence,
                    true,
                    supposed_subject(&evidence, &entry.part.into(), lang),
                    lang,
                );
            }
        }
        doc
    }
}

#[derive(Serialize)]
pub struct CasesReport {
    pub cases: Vec<CaseReport>,
}

#[derive(Serialize)]
pub struct CaseReport {
    pub name: String,
    pub rolls: Vec<u8>,
    pub score: u32,
}

impl CasesReport {
    pub fn of_the_suite() -> Self {
        let report = |(number, rolls): (usize, Game)| CaseReport {
            name: if number <= suite::SAMPLES {
                format!("{number:03}-sample-{number}")
            } else {
                format!("{number:03}-suite")
            },
            rolls: numbers(&rolls),
            score: pruned::solve(&rolls).score(),
        };
        Self { cases: (1..).zip(suite::games()).map(report).collect() }
    }

    /// In a form that the reader takes back.
    pub fn text(&self) -> String {
        let line = |case: &CaseReport| {
            format!("{} -> {}  # {}\n", super::join(&case.rolls, " "), case.score, case.name)
        };
        self.cases.iter().map(line).collect()
    }
}
