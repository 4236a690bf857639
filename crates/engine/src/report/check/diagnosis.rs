//! A diagnosis in words: what its hypotheses share, and then, once, where they differ.

use crate::check::{Claim, Diagnosis};
use crate::mistakes::evidence::Evidence;
use crate::mistakes::hypothesis::{Hypothesis, Part};
use crate::mistakes::rules::Keying;
use crate::report::evidence::supposed_subject;
use crate::report::mistake::{self, in_brief};
use crate::report::{Block, Doc, Lang, Message, Tone, join, listing};
use crate::source::Language;

/// The most rival hypotheses that are listed. Nobody would read more, so the rest are counted.
const MOST_LISTED: usize = 4;
/// A mistake that changes fewer games than this may well pass a judge's few tests.
const SELDOM: usize = dice_yut::Census::GAMES / 100;

/// How much a report says of the grounds for its diagnosis.
#[derive(Clone, Copy)]
pub(super) enum Detail {
    /// Only what limits the claim, such as that few games were run.
    Brief,
    /// How it was tested, how many games it changes, and what it assumes.
    WithGrounds,
}

/// The wrong rule, as exactly as the claim knows it.
fn wrong_rule(claim: Claim) -> Option<Message> {
    match claim {
        Claim::Exactly(part) => Some(mistake::wrong_rule(part)),
        Claim::PlaceOf(part) => Some(mistake::wrong_place(part)),
        Claim::Open => None,
    }
}

/// What is left of each likely hypothesis without the parts that the report has `said` already.
fn rivals_without(said: &[Part], diagnosis: &Diagnosis) -> Vec<Hypothesis> {
    let mut rivals = Vec::new();
    for contender in diagnosis.contenders() {
        let mut rival = contender.clone();
        rival.parts.retain(|&part| !said.iter().any(|other| other.shares_place_with(part)));
        if !rival.parts.is_empty() {
            rivals.push(rival);
        }
    }
    rivals
}

/// The wrong rules that the hypotheses share, on one line.
pub(super) fn summary(diagnosis: &Diagnosis, lang: Lang) -> String {
    let claims = diagnosis.claims();
    let mut sentences: Vec<Message> = claims.iter().copied().filter_map(wrong_rule).collect();
    if claims.contains(&Claim::Open) {
        sentences.push(msg!("claim-open"));
    }
    join(sentences.iter().map(|sentence| sentence.text(lang)), " ")
}

/// The message `id`, which names the diagnosis by its `ids`, its `titles` or both.
pub(super) fn headline(id: &'static str, diagnosis: &Diagnosis, lang: Lang) -> Message {
    let ids = names(diagnosis, |part| part.id().to_owned(), lang);
    let titles = names(diagnosis, |part| mistake::title(part, lang), lang);
    msg!(id, ids = ids, titles = titles)
}

/// The parts that are known, and then the candidates for the rest, as in `a + b or c`.
fn names(diagnosis: &Diagnosis, name_of: impl Fn(Part) -> String, lang: Lang) -> String {
    let claims = diagnosis.claims();
    let known: Vec<Part> = claims.iter().filter_map(|claim| claim.part()).collect();
    let mut names: Vec<String> = known.iter().map(|&part| name_of(part)).collect();
    if claims.contains(&Claim::Open) {
        let mut candidates: Vec<String> = Vec::new();
        for rival in rivals_without(&known, diagnosis) {
            let candidate = join(rival.parts.iter().map(|&part| name_of(part)), " + ");
            if !candidates.contains(&candidate) && candidates.len() < MOST_LISTED {
                candidates.push(candidate);
            }
        }
        let either = |one, other| t!(lang, "either", one = one, other = other);
        names.extend(candidates.into_iter().reduce(either));
    }
    names.join(" + ")
}

/// Adds the name of the diagnosis, each mistake with its fix, and how far that can be trusted.
pub(super) fn add_to(
    doc: &mut Doc,
    diagnosis: &Diagnosis,
    language: Option<Language>,
    detail: Detail,
    lang: Lang,
) {
    let id = if diagnosis.is_stated { "diagnosis" } else { "likely-cause" };
    doc.gap().titled(Tone::Strong, &headline(id, diagnosis, lang), lang);

    let mut fields = Vec::new();
    for claim in diagnosis.claims() {
        if let (Some(part), Some(wrong)) = (claim.part(), wrong_rule(claim)) {
            fields.extend(mistake::rule_fields(part, &wrong, language, lang));
        }
    }
    let remarks = match detail {
        Detail::Brief => limits(diagnosis),
        Detail::WithGrounds => grounds(diagnosis),
    };
    for (label, message) in remarks {
        fields.push((t!(lang, label), message.text(lang)));
    }
    if let Some(part) = diagnosis.hides {
        let name = mistake::naming("name-of-mistake", &part.into(), lang);
        let hidden = t!(lang, "could-hide", name = name, wrong = mistake::wrong_rule(part));
        fields.push((t!(lang, "label-also"), hidden));
    }
    doc.fields(fields);
    add_rivals(doc, diagnosis, lang);
}

/// What keeps the diagnosis from being the whole story, each with the id of its label.
fn limits(diagnosis: &Diagnosis) -> Vec<(&'static str, Message)> {
    let mut limits = Vec::new();
    if !diagnosis.is_stated || diagnosis.is_from_short_games {
        limits.push(("label-note", how_it_was_tested(diagnosis)));
    }
    // So rare a mistake may not be why a judge refused the program.
    if let Some(games) = diagnosis.changes
        && games < SELDOM
    {
        limits.push(("label-note", how_often_it_matters(games)));
    }
    limits
}

/// How the diagnosis was tested and what it assumes, each with the id of its label.
fn grounds(diagnosis: &Diagnosis) -> Vec<(&'static str, Message)> {
    let mut grounds = vec![("label-match", how_it_was_tested(diagnosis))];
    if let Some(games) = diagnosis.changes {
        grounds.push(("label-changes", how_often_it_matters(games)));
    }
    if !diagnosis.claims().contains(&Claim::Open) {
        let habits = diagnosis.hypotheses[0].habits;
        for (has_habit, id) in [
            (habits.blocks_itself, "habit-blocks-itself"),
            (habits.keeps_stuck_score, "habit-keeps-score"),
            (habits.stops_at_finished_piece, "habit-stops-at-finished"),
            (habits.keying != Keying::Labelled, "habit-sorts-key"),
        ] {
            if has_habit {
                grounds.push(("label-given", msg!(id)));
            }
        }
    }
    grounds
}

fn how_it_was_tested(diagnosis: &Diagnosis) -> Message {
    let id = if diagnosis.is_from_short_games { "match-short" } else { "match" };
    let matched = msg!(id, games = diagnosis.games, extra = diagnosis.extra_games);
    if diagnosis.is_stated { matched } else { msg!("match-so-far", matched = matched) }
}

fn how_often_it_matters(changed_games: usize) -> Message {
    let id = if changed_games < SELDOM { "changes-seldom" } else { "changes-often" };
    msg!(id, share = listing::changes(changed_games, false))
}

/// Lists the hypotheses that are about as likely as each other, or counts the far less likely ones.
fn add_rivals(doc: &mut Doc, diagnosis: &Diagnosis, lang: Lang) {
    if diagnosis.is_certain() {
        let others = diagnosis.hypotheses.len() - 1;
        if others > 0 {
            doc.gap().text(t!(lang, "ties-also", count = others));
        }
        return;
    }

    let mut certain = Vec::new();
    for claim in diagnosis.claims() {
        if let Claim::Exactly(part) = claim {
            certain.push(part);
        }
    }
    let rivals = rivals_without(&certain, diagnosis);
    let mut items: Vec<String> =
        rivals.iter().take(MOST_LISTED).map(|rival| in_brief(rival, lang)).collect();
    if rivals.len() > MOST_LISTED {
        items.push(t!(lang, "ties-more", count = rivals.len() - MOST_LISTED));
    }
    let no_game_tells = diagnosis.are_twins && !diagnosis.is_from_short_games;
    let why = if no_game_tells { msg!("tie-twins") } else { msg!("tie-untold") };
    doc.gap().text(t!(lang, "ties-each", why = why)).push(Block::List { items });
}

/// What the play in `evidence` is.
pub(super) fn subject(evidence: &Evidence, diagnosis: Option<&Diagnosis>, lang: Lang) -> Message {
    let Some(diagnosis) = diagnosis else { return msg!("subject-compare") };
    let is_supposed = |claim: &Claim| {
        *claim == Claim::Open || (evidence.is_mistaken && matches!(claim, Claim::PlaceOf(_)))
    };
    if !diagnosis.is_stated || diagnosis.claims().iter().any(is_supposed) {
        supposed_subject(evidence, &diagnosis.hypotheses[0], lang)
    } else {
        msg!(if evidence.is_mistaken { "subject-allowed" } else { "subject-missed" })
    }
}
