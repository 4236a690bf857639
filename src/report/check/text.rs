//! A check's findings, for a person.

use super::CheckReport;
use crate::check::{Claim, Diagnosis, Exhibit, Failure, Findings, Run};
use crate::report::evidence::supposed_subject;
use crate::report::mistake::{self, in_brief};
use crate::report::{Block, Doc, Lang, Message, Tone, escaped, join, spaced};

/// More accounts than this are counted, not listed.
const MOST_LISTED: usize = 6;

impl CheckReport {
    /// Without the warnings, which belong beside it.
    pub(crate) fn doc(&self, findings: &Findings, lang: Lang) -> Doc {
        let mut doc = Doc::default();
        let Some(exhibit) = &findings.exhibit else {
            let (games, suite) = (findings.games, findings.suite_games);
            doc.text(t!(lang, "pass-meaning"));
            let id = if self.warnings.is_empty() { "pass" } else { "pass-with-warnings" };
            doc.stressed(
                Tone::Good,
                &t!(lang, id, games = games, suite = suite, random = games - suite),
            );
            return doc;
        };
        if let Some((index, run)) = &findings.stop {
            stopped(&mut doc, run, index + 1, findings, lang);
        }
        if let Some(got) = exhibit.got {
            doc.gap().stressed(
                Tone::Bad,
                &t!(lang, "wrong-answer", wrong = findings.wrong, games = findings.answers),
            );
            doc.fields(
                [
                    game_fields(&exhibit.rolls, exhibit.expected, lang),
                    vec![(t!(lang, "label-yours"), got.to_string())],
                ]
                .concat(),
            );
            match &findings.diagnosis {
                Some(diagnosis) => diagnosed(doc.gap(), diagnosis, findings.answers, lang),
                None => drop(doc.gap().stressed(Tone::Strong, &t!(lang, "no-diagnosis"))),
            }
        }
        if !self.clues.is_empty() {
            doc.gap().heading(Tone::Strong, t!(lang, "clues"));
            doc.push(Block::List {
                items: self.clues.iter().map(|clue| clue.text.clone()).collect(),
            });
        }
        if let (Some(evidence), Some(_)) = (&self.evidence, exhibit.got) {
            evidence.add_to(
                &mut doc,
                &exhibit.evidence,
                subject(exhibit, findings.diagnosis.as_ref()),
                lang,
            );
        }
        if findings.skipped > 0 && findings.diagnosis.is_some() {
            let id = if cfg!(feature = "cli") { "stopped-early-all" } else { "stopped-early" };
            doc.gap().text(t!(lang, id, games = findings.games, skipped = findings.skipped));
        }
        doc
    }
}

pub(crate) fn first_failure(run: &Run) -> Option<Message> {
    let answer = run.answer().filter(crate::mistakes::fit::Answer::is_wrong)?;
    Some(msg!(
        "first-failure",
        rolls = spaced(&answer.rolls),
        got = answer.got,
        expected = answer.expected
    ))
}

fn game_fields(rolls: &[crate::Roll], expected: u32, lang: Lang) -> Vec<(String, String)> {
    vec![(t!(lang, "label-rolls"), spaced(rolls)), (t!(lang, "label-answer"), expected.to_string())]
}

fn stopped(doc: &mut Doc, run: &Run, game: usize, findings: &Findings, lang: Lang) {
    let Err(failure) = &run.result else { return };
    let message = match failure {
        Failure::TimeLimit(seconds) => msg!("stop-time-limit", game = game, seconds = *seconds),
        Failure::OutputLimit => msg!("stop-output-limit", game = game),
        Failure::Crash(status) => msg!("stop-crash", game = game, status = status),
        Failure::NoAnswer(None) => msg!("stop-silent", game = game),
        Failure::NoAnswer(Some(token)) => msg!(
            "stop-not-a-score",
            game = game,
            token = token.chars().take(40).collect::<String>()
        ),
    };
    doc.stressed(Tone::Bad, &message.text(lang)).fields(game_fields(
        &run.rolls,
        run.expected,
        lang,
    ));
    if !run.stderr.is_empty() {
        doc.text(t!(lang, "stop-stderr"))
            .push(Block::Quote { lines: run.stderr.iter().map(|line| escaped(line)).collect() });
    }
    let (games, answers) = (findings.games, findings.answers);
    doc.text(t!(lang, "stop-count", stopped = games - answers, games = games));
}

pub(super) fn claimed(claim: Claim) -> Message {
    match claim {
        Claim::Exactly(part) => mistake::wrong_rule(part),
        Claim::PlaceOf(part) => mistake::wrong_place(part),
        Claim::Open => msg!("claim-open"),
    }
}

/// The ids of what is known.
pub(super) fn headline(diagnosis: &Diagnosis, lang: Lang) -> String {
    let id = |claim: &Claim| match claim {
        Claim::Exactly(part) | Claim::PlaceOf(part) => part.id().to_owned(),
        Claim::Open => t!(lang, "claim-open-id"),
    };
    join(diagnosis.claims.iter().map(id), " + ")
}

fn diagnosed(doc: &mut Doc, diagnosis: &Diagnosis, games: usize, lang: Lang) {
    let Diagnosis { accounts, claims, .. } = diagnosis;
    doc.heading(Tone::Strong, t!(lang, "diagnosis", ids = headline(diagnosis, lang)));
    let mut fields = Vec::new();
    for &claim in claims {
        match claim {
            Claim::Exactly(part) | Claim::PlaceOf(part) => {
                fields.extend(mistake::rule_fields(part, &claimed(claim), lang));
            }
            Claim::Open => fields.push((t!(lang, "label-wrong"), claimed(claim).text(lang))),
        }
    }
    fields.push((
        t!(lang, "label-match"),
        t!(lang, "match", games = games, extra = diagnosis.extra_games),
    ));
    let habits = [
        (accounts[0].habits.blocks_itself, "habit-blocks-itself"),
        (accounts[0].habits.keeps_stuck_score, "habit-keeps-score"),
        (accounts[0].habits.stops_at_finished_piece, "habit-stops-at-finished"),
    ];
    fields.extend(
        habits
            .into_iter()
            .filter(|&(has, _)| has)
            .map(|(_, id)| (t!(lang, "label-given"), t!(lang, id))),
    );
    doc.fields(fields);

    let is_certain = diagnosis.is_certain();
    let listed = &accounts[usize::from(is_certain)..];
    if !listed.is_empty() {
        let why = msg!(if diagnosis.are_twins { "tie-twins" } else { "tie-untold" });
        doc.gap().text(t!(lang, if is_certain { "ties-also" } else { "ties-each" }, why = why));
        let mut items: Vec<String> =
            listed.iter().take(MOST_LISTED).map(|it| in_brief(it, lang)).collect();
        items.extend(
            (listed.len() > MOST_LISTED)
                .then(|| t!(lang, "ties-more", count = listed.len() - MOST_LISTED)),
        );
        doc.push(Block::List { items });
    }
}

fn subject(exhibit: &Exhibit, diagnosis: Option<&Diagnosis>) -> Message {
    let Some(Diagnosis { claims, accounts, .. }) = diagnosis else {
        return msg!("subject-compare");
    };
    let is_mistaken = exhibit.evidence.is_mistaken;
    let is_supposed = |claim: &Claim| {
        *claim == Claim::Open || (is_mistaken && matches!(claim, Claim::PlaceOf(_)))
    };
    if claims.iter().any(is_supposed) {
        supposed_subject(&exhibit.evidence, &accounts[0])
    } else {
        msg!(if is_mistaken { "subject-allowed" } else { "subject-missed" })
    }
}
