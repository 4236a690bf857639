//! "Why not my score?": the mistakes that give one answer.

use serde::Serialize;

use super::evidence::{self, EvidenceReport, supposed_subject};
use super::mistake::{self, HypothesisReport};
use super::{Block, Doc, Lang, Table, Tone, spaced};
use crate::mistakes::suspects::{Suspects, Test};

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
            suspects: found.common.iter().map(|it| HypothesisReport::new(it, None, lang)).collect(),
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
    if answer.is_wrong() {
        doc.heading(Tone::Bad, t!(lang, "got-wrong", got = got, expected = expected)).gap();
        let id = if found.common.is_empty() { "got-no-suspect" } else { "got-suspects" };
        doc.text(t!(lang, id, got = got));
    } else {
        doc.heading(Tone::Good, t!(lang, "got-right", got = got));
    }
    for hypothesis in &found.common {
        let part = hypothesis.parts[0];
        doc.titled(Tone::Strong, &mistake::naming("heading-of-mistake", hypothesis, lang), lang)
            .fields(mistake::rule_fields(part, &mistake::wrong_rule(part), None, lang));
    }
    if found.slips > 0 {
        doc.text(t!(lang, "got-slips", slips = found.slips, got = got));
    }
    let subject = found
        .common
        .first()
        .map_or_else(|| msg!("subject-best"), |it| supposed_subject(&found.evidence, it, lang));
    evidence::add_to(&mut doc, &found.evidence, true, subject, lang);

    if let Some(test) = &found.test {
        doc.gap().titled(
            Tone::Strong,
            &msg!("got-next", rolls = spaced(&test.rolls), expected = test.expected),
            lang,
        );
        let rows = found.common.iter().zip(&test.answers).map(|(it, answer)| {
            vec![answer.to_string(), mistake::naming("name-of-mistake", it, lang).text(lang)].into()
        });
        doc.push(Block::Table(Table::new(
            vec![t!(lang, "column-prints"), t!(lang, "column-suspect")],
            "rl",
            rows,
        )));
    }
    doc
}
