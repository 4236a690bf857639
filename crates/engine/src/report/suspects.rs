//! "Why not my score?": the mistakes that give one answer.

use serde::Serialize;

use super::evidence::{self, EvidenceReport, supposed_subject};
use super::mistake::{self, HypothesisReport};
use super::{Block, Doc, Lang, Table, Tone, spaced};
use crate::mistakes::hypothesis::Hypothesis;
use crate::mistakes::suspects::{Suspects, Test};
use dice_yut::JUDGE_TURNS;

#[derive(Serialize)]
pub struct SuspectsReport {
    got: i64,
    suspects: Vec<HypothesisReport>,
    other_slips: usize,
    evidence: EvidenceReport,
    next_game: Option<Test>,
}

impl SuspectsReport {
    pub fn new(found: &Suspects, lang: Lang) -> Self {
        Self {
            got: found.answer.got,
            suspects: found
                .common
                .iter()
                .map(|suspect| HypothesisReport::new(suspect, None, lang))
                .collect(),
            other_slips: found.slips,
            evidence: EvidenceReport::new(&found.evidence, true, lang),
            next_game: found.test.clone(),
        }
    }
}

pub fn doc(found: &Suspects, lang: Lang) -> Doc {
    let (answer, mut doc) = (found.answer, Doc::default());
    let (got, expected) = (answer.got, answer.expected);
    doc.text(t!(lang, "play-rolls", rolls = spaced(&answer.rolls)));
    let turns = answer.rolls.len();
    if turns < JUDGE_TURNS {
        doc.text(t!(lang, "got-short", turns = turns));
    }
    if answer.is_wrong() {
        doc.heading(Tone::Bad, t!(lang, "got-wrong", got = got, expected = expected)).gap();
        let id = if found.common.is_empty() { "got-no-suspect" } else { "got-suspects" };
        doc.text(t!(lang, id, got = got));
    } else {
        doc.heading(Tone::Good, t!(lang, "got-right", got = got));
    }
    for kind in by_kind(&found.common) {
        let part = kind[0].parts[0];
        let mut wrong = mistake::wrong_rule(part);
        for other in &kind[1..] {
            wrong = msg!("got-either", one = wrong, other = mistake::wrong_rule(other.parts[0]));
        }
        doc.titled(Tone::Strong, &mistake::naming("heading-of-mistake", kind[0], lang), lang)
            .fields(mistake::rule_fields(part, &wrong, None, lang));
    }
    if found.slips > 0 {
        doc.text(t!(lang, "got-slips", slips = found.slips, got = got));
    }
    let subject = match found.common.first() {
        Some(likeliest) => supposed_subject(&found.evidence, likeliest, lang),
        None => msg!("subject-best"),
    };
    evidence::add_to(&mut doc, &found.evidence, true, subject, lang);

    if let Some(test) = &found.test {
        add_test(&mut doc, found, test, lang);
    } else if answer.is_wrong() {
        doc.gap().titled(Tone::Strong, &msg!("got-check"), lang);
    }
    doc
}

/// The suspects, with those of one kind together. `too-few-pieces` may be one piece or two.
fn by_kind(suspects: &[Hypothesis]) -> Vec<Vec<&Hypothesis>> {
    let mut kinds: Vec<Vec<&Hypothesis>> = Vec::new();
    for suspect in suspects {
        match kinds.iter_mut().find(|kind| is_same_kind(kind[0], suspect)) {
            Some(kind) => kind.push(suspect),
            None => kinds.push(vec![suspect]),
        }
    }
    kinds
}

fn is_same_kind(one: &Hypothesis, other: &Hypothesis) -> bool {
    one.parts[0].id() == other.parts[0].id()
}

/// Adds the game to run next, and what each suspect would print.
fn add_test(doc: &mut Doc, found: &Suspects, test: &Test, lang: Lang) {
    let id = if found.answer.rolls.len() < JUDGE_TURNS { "got-next-unedited" } else { "got-next" };
    let next = msg!(id, rolls = spaced(&test.rolls), expected = test.expected);
    doc.gap().titled(Tone::Strong, &next, lang);

    let mut rows: Vec<(i64, String)> = Vec::new();
    for (suspect, &answer) in found.common.iter().zip(&test.answers) {
        let row = (answer, mistake::naming("name-of-mistake", suspect, lang).text(lang));
        if !rows.contains(&row) {
            rows.push(row);
        }
    }
    let rows = rows.into_iter().map(|(answer, name)| vec![answer.to_string(), name].into());
    let headings = vec![t!(lang, "column-prints"), t!(lang, "column-suspect")];
    doc.push(Block::Table(Table::new(headings, "rl", rows)));
    doc.text(t!(lang, "got-other-answer"));
}
