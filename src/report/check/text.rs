//! A check's findings, for a person.

use super::notes;
use crate::check::{Claim, Diagnosis, Failure, Findings, News, Run, Verdict};
use crate::mistakes::evidence::Evidence;
use crate::report::evidence::{self, supposed_subject};
use crate::report::mistake::{self, in_brief};
use crate::report::{Block, Doc, Frontend, Lang, Message, Tone, escaped, join, spaced};

/// More hypotheses than this are counted, not listed.
const MOST_LISTED: usize = 6;

/// Without the warnings, which belong beside it.
pub(crate) fn doc(findings: &Findings, frontend: Frontend, lang: Lang) -> Doc {
    let (mut doc, games, suite) = (Doc::default(), findings.games, findings.suite_games);
    if let Some((heading, lines)) = refusal(findings, lang) {
        doc.heading(Tone::Bad, heading).push(Block::Quote { lines });
    } else if findings.verdict == Verdict::Unfinished {
        doc.titled(Tone::Strong, &msg!("unfinished", games = games), lang);
    } else if findings.verdict == Verdict::Pass {
        let id = if findings.warnings.is_empty() { "pass" } else { "pass-with-warnings" };
        doc.titled(
            Tone::Good,
            &msg!(id, games = games, suite = suite, random = games - suite),
            lang,
        );
        doc.text(t!(lang, "pass-meaning"));
    }
    if let Some((number, run)) = &findings.stop {
        stopped(&mut doc, run, *number, findings, lang);
    }
    if let Some(answer) = findings.easiest {
        let verdict = msg!("wrong-answer", wrong = findings.wrong, games = findings.answers);
        let yours = (t!(lang, "label-yours"), answer.got.to_string());
        doc.gap().titled(Tone::Bad, &verdict, lang);
        doc.fields([game_fields(&answer.rolls, answer.expected, lang), vec![yours]].concat());
        match &findings.diagnosis {
            Some(diagnosis) => diagnosed(doc.gap(), diagnosis, findings.answers, lang),
            None => drop(doc.gap().titled(Tone::Strong, &msg!("no-diagnosis"), lang)),
        }
    }
    if !findings.clues.is_empty() {
        let items =
            notes::clues(findings, frontend, lang).into_iter().map(|clue| clue.text).collect();
        doc.gap().heading(Tone::Strong, t!(lang, "clues")).push(Block::List { items });
    }
    if let (Some(shown), Some(_)) = (&findings.evidence, findings.easiest) {
        let diagnosis = findings.diagnosis.as_ref();
        let is_certain = diagnosis.is_none_or(Diagnosis::is_certain);
        evidence::add_to(&mut doc, shown, is_certain, subject(shown, diagnosis), lang);
    }
    if findings.skipped > 0 && findings.diagnosis.is_some() {
        let text = msg!("stopped-early", games = games, skipped = findings.skipped);
        doc.gap().text(frontend.with_hint(text, msg!("hint-all")).text(lang));
    }
    doc
}

/// The last play that `doc` shows; or, for a game with no answer, its best one. `None` for a pass.
pub(crate) fn picture(findings: &Findings, doc: &Doc, lang: Lang) -> Option<String> {
    let best = |(_, run): &(usize, Run)| {
        crate::report::play::best_view(&crate::best_play(&run.rolls), lang).svg
    };
    doc.picture().map(str::to_owned).or_else(|| findings.stop.as_ref().map(best))
}

/// A heading, and the compiler's words.
pub(crate) fn refusal(findings: &Findings, lang: Lang) -> Option<(String, Vec<String>)> {
    let ((lines, _), source) = findings.refusal.as_ref().zip(findings.source.as_ref())?;
    let lines = lines.iter().map(|line| escaped(line)).collect();
    Some((t!(lang, "does-not-compile", name = &source.name), lines))
}

/// `None` for what a progress bar shows.
pub(crate) fn news(news: &News) -> Option<Message> {
    Some(match news {
        News::Progress { .. } => return None,
        News::Using(tool) => msg!("progress-using", tool = tool),
        News::Retrying => msg!("progress-retrying"),
        News::FirstFailure(it) => {
            msg!("first-failure", rolls = spaced(&it.rolls), got = it.got, expected = it.expected)
        }
    })
}

fn game_fields(rolls: &[crate::Roll], expected: u32, lang: Lang) -> Vec<(String, String)> {
    vec![(t!(lang, "label-rolls"), spaced(rolls)), (t!(lang, "label-answer"), expected.to_string())]
}

fn stopped(doc: &mut Doc, run: &Run, game: usize, findings: &Findings, lang: Lang) {
    let Err(failure) = &run.result else { return };
    let message = match failure {
        Failure::TimeLimit(seconds) => msg!("stop-time-limit", game = game, seconds = *seconds),
        Failure::OutputLimit => msg!("stop-output-limit", game = game),
        Failure::Crash(status, _) => msg!("stop-crash", game = game, status = status),
        Failure::NoAnswer(None) => msg!("stop-silent", game = game),
        Failure::NoAnswer(Some(token)) => msg!(
            "stop-not-a-score",
            game = game,
            token = token.chars().take(40).collect::<String>()
        ),
    };
    doc.titled(Tone::Bad, &message, lang).fields(game_fields(&run.rolls, run.expected, lang));
    if !run.stderr.is_empty() {
        doc.text(t!(lang, "stop-stderr"))
            .push(Block::Quote { lines: run.stderr.iter().map(|line| escaped(line)).collect() });
    }
    let (games, answers) = (findings.games, findings.answers);
    doc.text(t!(lang, "stop-count", stopped = games - answers, games = games));
}

pub(super) fn summary(diagnosis: &Diagnosis, lang: Lang) -> String {
    join(diagnosis.claims().into_iter().map(|claim| claimed(claim).text(lang)), " ")
}

fn claimed(claim: Claim) -> Message {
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
    join(diagnosis.claims().iter().map(id), " + ")
}

fn diagnosed(doc: &mut Doc, diagnosis: &Diagnosis, games: usize, lang: Lang) {
    let (hypotheses, claims) = (&diagnosis.hypotheses, &diagnosis.claims());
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
        (hypotheses[0].habits.blocks_itself, "habit-blocks-itself"),
        (hypotheses[0].habits.keeps_stuck_score, "habit-keeps-score"),
        (hypotheses[0].habits.stops_at_finished_piece, "habit-stops-at-finished"),
    ];
    fields.extend(
        habits
            .into_iter()
            .filter(|&(has, _)| has)
            .map(|(_, id)| (t!(lang, "label-given"), t!(lang, id))),
    );
    doc.fields(fields);

    let is_certain = diagnosis.is_certain();
    let listed = &hypotheses[usize::from(is_certain)..];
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

fn subject(evidence: &Evidence, diagnosis: Option<&Diagnosis>) -> Message {
    let Some(diagnosis) = diagnosis else { return msg!("subject-compare") };
    let (is_mistaken, claims) = (evidence.is_mistaken, diagnosis.claims());
    let is_supposed = |claim: &Claim| {
        *claim == Claim::Open || (is_mistaken && matches!(claim, Claim::PlaceOf(_)))
    };
    if claims.iter().any(is_supposed) {
        supposed_subject(evidence, &diagnosis.hypotheses[0])
    } else {
        msg!(if is_mistaken { "subject-allowed" } else { "subject-missed" })
    }
}
