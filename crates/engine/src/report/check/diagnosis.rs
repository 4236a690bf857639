//! A diagnosis in words: what its hypotheses share, and then, once, where they differ.

use crate::check::{Claim, Diagnosis};
use crate::mistakes::evidence::Evidence;
use crate::mistakes::hypothesis::Hypothesis;
use crate::mistakes::rules::Keying;
use crate::report::evidence::supposed_subject;
use crate::report::mistake::{self, in_brief};
use crate::report::{Block, Doc, Lang, Message, Tone, join, listing};
use crate::source::Language;

/// More hypotheses than this are counted, not listed.
const MOST_LISTED: usize = 4;
/// A judge's few tests may well miss a mistake that changes fewer games.
const SELDOM: usize = dice_yut::Census::GAMES / 100;

fn claimed(claim: Claim) -> Option<Message> {
    match claim {
        Claim::Exactly(part) => Some(mistake::wrong_rule(part)),
        Claim::PlaceOf(part) => Some(mistake::wrong_place(part)),
        Claim::Open => None,
    }
}

/// The contenders, less the parts that `is_said` has dealt with.
fn remainders(diagnosis: &Diagnosis, is_said: impl Fn(&Claim) -> bool) -> Vec<Hypothesis> {
    let said: Vec<_> =
        diagnosis.claims().into_iter().filter(is_said).filter_map(Claim::part).collect();
    let mut rests: Vec<Hypothesis> = diagnosis.contenders().cloned().collect();
    for rest in &mut rests {
        rest.parts.retain(|part| !said.iter().any(|other| other.shares_place_with(*part)));
    }
    rests.retain(|rest| !rest.parts.is_empty());
    rests
}

pub(super) fn summary(diagnosis: &Diagnosis, lang: Lang) -> String {
    let claims = diagnosis.claims();
    let open = claims.contains(&Claim::Open).then(|| msg!("claim-open"));
    join(claims.into_iter().filter_map(claimed).chain(open).map(|it| it.text(lang)), " ")
}

/// The message `id`, with the names of what is known and of the candidates for what is not.
pub(super) fn headline(id: &'static str, diagnosis: &Diagnosis, lang: Lang) -> Message {
    let claims = diagnosis.claims();
    let open =
        if claims.contains(&Claim::Open) { remainders(diagnosis, |_| true) } else { Vec::new() };
    let [ids, titles] = [mistake::id, mistake::title].map(|name| {
        let mut candidates: Vec<String> = Vec::new();
        for names in
            open.iter().map(|it| join(it.parts.iter().map(|&part| name(part, lang)), " + "))
        {
            candidates.extend((!candidates.contains(&names)).then_some(names));
        }
        let either = candidates
            .into_iter()
            .take(MOST_LISTED)
            .reduce(|one, other| t!(lang, "either", one = one, other = other));
        join(claims.iter().filter_map(|claim| Some(name(claim.part()?, lang))).chain(either), " + ")
    });
    msg!(id, ids = ids, titles = titles)
}

pub(super) fn add_to(doc: &mut Doc, diagnosis: &Diagnosis, language: Option<Language>, lang: Lang) {
    doc.gap().titled(
        Tone::Strong,
        &headline(if diagnosis.is_stated { "diagnosis" } else { "likely-cause" }, diagnosis, lang),
        lang,
    );
    let mut fields = Vec::new();
    for claim in diagnosis.claims() {
        if let Some((part, wrong)) = claim.part().zip(claimed(claim)) {
            fields.extend(mistake::rule_fields(part, &wrong, language, lang));
        }
    }
    let id = if diagnosis.is_from_short_games { "match-short" } else { "match" };
    let matched = msg!(id, games = diagnosis.games, extra = diagnosis.extra_games);
    let matched =
        if diagnosis.is_stated { matched } else { msg!("match-so-far", matched = matched) };
    fields.push((t!(lang, "label-match"), matched.text(lang)));
    fields.extend(diagnosis.changes.map(|games| {
        let id = if games < SELDOM { "changes-seldom" } else { "changes-often" };
        (t!(lang, "label-changes"), t!(lang, id, share = listing::changes(games, false)))
    }));
    let habits = diagnosis.hypotheses[0].habits;
    let habits = [
        (habits.blocks_itself, "habit-blocks-itself"),
        (habits.keeps_stuck_score, "habit-keeps-score"),
        (habits.stops_at_finished_piece, "habit-stops-at-finished"),
        (habits.keying != Keying::Labelled, "habit-sorts-key"),
    ];
    let shown =
        habits.into_iter().filter(|&(has, _)| has && !diagnosis.claims().contains(&Claim::Open));
    fields.extend(shown.map(|(_, id)| (t!(lang, "label-given"), t!(lang, id))));
    fields.extend(diagnosis.hides.map(|part| {
        let name = mistake::naming("name-of-mistake", &part.into(), lang);
        (
            t!(lang, "label-also"),
            t!(lang, "could-hide", name = name, wrong = mistake::wrong_rule(part)),
        )
    }));
    doc.fields(fields);

    let listed = remainders(diagnosis, |claim| matches!(claim, Claim::Exactly(_)));
    if !diagnosis.is_certain() {
        let why = msg!(if diagnosis.are_twins && !diagnosis.is_from_short_games {
            "tie-twins"
        } else {
            "tie-untold"
        });
        let mut items: Vec<String> =
            listed.iter().take(MOST_LISTED).map(|it| in_brief(it, lang)).collect();
        items.extend(
            (listed.len() > MOST_LISTED)
                .then(|| t!(lang, "ties-more", count = listed.len() - MOST_LISTED)),
        );
        doc.gap().text(t!(lang, "ties-each", why = why)).push(Block::List { items });
    } else if diagnosis.hypotheses.len() > 1 {
        doc.gap().text(t!(lang, "ties-also", count = diagnosis.hypotheses.len() - 1));
    }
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
