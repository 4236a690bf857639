//! A diagnosis in words: what its hypotheses share, and then, once, where they differ.

use crate::check::{Claim, Diagnosis};
use crate::mistakes::evidence::Evidence;
use crate::mistakes::hypothesis::{Hypothesis, Part};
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
    /// Only what the claim rests on, and what limits it.
    Brief,
    /// How it was tested, how many games it changes, and what it assumes.
    WithGrounds,
}

/// The wrong rule, as exactly as the claim knows it.
fn wrong_rule(claim: Claim) -> Option<Message> {
    let behaviour = match claim {
        Claim::Exactly(part) => mistake::behaviour(part),
        Claim::PlaceOf(part) => mistake::behaviour_at_place(part),
        Claim::KindOf(part, Some(cell)) => {
            msg!("claim-at-cell", wrong = mistake::of_kind(part, "wrong"), cell = cell)
        }
        Claim::KindOf(part, None) => mistake::of_kind(part, "wrong"),
        Claim::Open => return None,
    };
    Some(mistake::in_your_program(behaviour))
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
            fields.extend(match claim {
                Claim::KindOf(..) => mistake::kind_fields(part, &wrong, language, lang),
                _ => mistake::rule_fields(part, &wrong, language, lang),
            });
        }
    }
    fields.push((t!(lang, "label-basis"), how_it_was_tested(diagnosis, detail).text(lang)));
    let remarks = match detail {
        Detail::Brief => limits(diagnosis),
        Detail::WithGrounds => grounds(diagnosis),
    };
    for (label, message) in remarks {
        fields.push((t!(lang, label), message.text(lang)));
    }
    if let Some(part) = diagnosis.hides {
        let name = mistake::naming("id-and-title", &part.into(), lang);
        let hidden = t!(lang, "could-hide", name = name);
        fields.push((t!(lang, "label-also"), hidden));
    }
    doc.fields(fields);
    add_rivals(doc, diagnosis, language, lang);
}

/// What keeps the diagnosis from being the whole story, each with the id of its label.
fn limits(diagnosis: &Diagnosis) -> Vec<(&'static str, Message)> {
    let mut limits = Vec::new();
    // So rare a mistake may not be why a judge refused the program.
    if let Some(games) = diagnosis.changes
        && games < SELDOM
    {
        limits.push(("label-note", how_often_it_matters(games)));
    }
    limits
}

/// How many games the mistake changes and what the diagnosis assumes, each with the id of its label.
fn grounds(diagnosis: &Diagnosis) -> Vec<(&'static str, Message)> {
    let mut grounds = Vec::new();
    if let Some(games) = diagnosis.changes {
        grounds.push(("label-changes", how_often_it_matters(games)));
    }
    if !diagnosis.claims().contains(&Claim::Open) {
        for habit in diagnosis.hypotheses[0].habits.list() {
            grounds.push(("label-given", mistake::habit(habit)));
        }
    }
    grounds
}

/// Says that the cause is inferred from answers, and from how many.
fn how_it_was_tested(diagnosis: &Diagnosis, detail: Detail) -> Message {
    let id = match detail {
        Detail::Brief => "basis",
        Detail::WithGrounds => "basis-in-full",
    };
    let basis = msg!(
        id,
        games = diagnosis.ten_roll_games,
        short = diagnosis.short_games,
        extra = diagnosis.extra_games
    );
    if diagnosis.is_stated { basis } else { msg!("basis-so-far", basis = basis) }
}

fn how_often_it_matters(changed_games: usize) -> Message {
    let id = if changed_games < SELDOM { "changes-seldom" } else { "changes-often" };
    msg!(id, share = listing::changes(changed_games, false))
}

/// Lists the hypotheses that are about as likely as each other, if there are several.
fn add_rivals(doc: &mut Doc, diagnosis: &Diagnosis, language: Option<Language>, lang: Lang) {
    if diagnosis.is_certain() {
        return;
    }

    let mut certain = Vec::new();
    for claim in diagnosis.claims() {
        if let Claim::Exactly(part) = claim {
            certain.push(part);
        }
    }
    let rivals = rivals_without(&certain, diagnosis);
    // The report has given no fix for an open part, so each of its candidates brings its own.
    let needs_fixes = diagnosis.claims().contains(&Claim::Open);
    let mut items = Vec::new();
    for rival in rivals.iter().take(MOST_LISTED) {
        let mut sentences = vec![in_brief(rival, lang)];
        if needs_fixes {
            sentences
                .extend(rival.parts.iter().map(|&part| mistake::fix(part, language).text(lang)));
        }
        items.push(sentences.join(" "));
    }
    if rivals.len() > MOST_LISTED {
        items.push(t!(lang, "ties-more", count = rivals.len() - MOST_LISTED));
    }
    let why = if diagnosis.are_equivalent { msg!("tie-equivalent") } else { msg!("tie-untold") };
    doc.gap().text(t!(lang, "ties-each", why = why)).push(Block::List { items });
}

/// What the play in `evidence` is.
pub(super) fn subject(evidence: &Evidence, diagnosis: Option<&Diagnosis>, lang: Lang) -> Message {
    let Some(diagnosis) = diagnosis else { return msg!("subject-compare") };
    let is_supposed = |claim: &Claim| {
        matches!(claim, Claim::Open | Claim::KindOf(..))
            || (evidence.is_mistaken && matches!(claim, Claim::PlaceOf(_)))
    };
    if !diagnosis.is_stated || diagnosis.claims().iter().any(is_supposed) {
        supposed_subject(evidence, &diagnosis.hypotheses[0], lang)
    } else {
        msg!(if evidence.is_mistaken { "subject-allowed" } else { "subject-missed" })
    }
}
