//! A check's findings, for a person.

use super::{diagnosis, notes, short_game};
use crate::check::protocol::Ending;
use crate::check::{Clue, Diagnosis, Failure, Findings, News, Run, Verdict};
use crate::mistakes::suite;
use crate::report::mistake::in_brief;
use crate::report::{Block, Doc, Frontend, Lang, Message, Tone, escaped, evidence, join, spaced};

/// All of it, for a place that has no stream of its own for warnings.
pub fn full_doc(findings: &Findings, frontend: Frontend, lang: Lang) -> Doc {
    let mut doc = doc(findings, frontend, lang);
    for warning in notes::warnings(findings, lang) {
        doc.gap().titled(Tone::Strong, &msg!("warning-of", text = warning.message), lang);
    }
    doc
}

/// Without the warnings, which belong beside it.
pub fn doc(findings: &Findings, frontend: Frontend, lang: Lang) -> Doc {
    let (mut doc, games, suite) = (Doc::default(), findings.games, suite::games().count());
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
        doc.text(frontend.with_hint(msg!("pass-meaning"), msg!("hint-random")).text(lang));
        if findings.tool.as_ref().is_some_and(|tool| tool.starts_with("pypy")) {
            doc.text(t!(lang, "pass-on-pypy"));
        }
    }
    let cause = findings.diagnosis.as_ref();
    // The page has room for the boards below it, and a terminal shows its last lines.
    if frontend == Frontend::Page {
        add_cause(&mut doc, findings, lang);
    }
    if let Some(short) = &findings.shortened {
        let id = if short.got.is_some() { "short-wrong" } else { "short-crashes" };
        doc.gap().titled(Tone::Bad, &msg!(id, turns = short.rolls.len()), lang);
        short_game::add_to(&mut doc, short, cause, lang);
    }
    if let Some((number, run)) = &findings.stop {
        stopped(doc.gap(), run, *number, findings, lang);
    }
    if let Some(answer) = findings.easiest {
        let (id, tone) = if findings.shortened.is_some() {
            ("wrong-unedited", Tone::Strong)
        } else {
            ("wrong-answer", Tone::Bad)
        };
        let yours = (t!(lang, "label-yours"), answer.got.to_string());
        doc.gap().titled(tone, &msg!(id, wrong = findings.wrong, games = games), lang);
        doc.fields([game_fields(&answer.rolls, answer.expected, lang), vec![yours]].concat());
    }
    if frontend == Frontend::Command {
        add_cause(&mut doc, findings, lang);
    }
    if findings.easiest.is_some() && cause.is_none() && !findings.was_stopped {
        doc.gap().titled(Tone::Strong, &msg!("no-diagnosis"), lang);
        if !findings.clues.iter().any(Clue::clears_the_answers) {
            doc.text(t!(lang, "try-without-cache"));
        }
    }
    if !findings.clues.is_empty() {
        let items =
            notes::clues(findings, frontend, lang).into_iter().map(|clue| clue.text).collect();
        doc.gap().heading(Tone::Strong, t!(lang, "clues")).push(Block::List { items });
    }
    if let (Some(shown), Some(_), None) =
        (&findings.evidence, findings.easiest, &findings.shortened)
    {
        evidence::add_to(
            &mut doc,
            shown,
            cause.is_none_or(Diagnosis::is_certain),
            diagnosis::subject(shown, cause, lang),
            lang,
        );
    }
    if findings.was_stopped && findings.verdict != Verdict::Unfinished {
        doc.gap().text(t!(lang, "interrupted"));
    } else if findings.skipped > 0 && findings.easiest.is_some() && findings.stop.is_none() {
        doc.gap().text(frontend.with_hint(msg!("stopped-early"), msg!("hint-all")).text(lang));
    }
    doc
}

fn add_cause(doc: &mut Doc, findings: &Findings, lang: Lang) {
    if let Some(cause) = &findings.diagnosis {
        diagnosis::add_to(doc, cause, findings.source.as_ref().map(|it| it.language), lang);
    }
}

/// The last play that `doc` shows; or, for a game with no answer, its best one. `None` for a pass.
pub fn picture(findings: &Findings, doc: &Doc, lang: Lang) -> Option<String> {
    let best = |(_, run): &(usize, Run)| {
        crate::report::play::best_view(&dice_yut::best_play(&run.rolls), lang).svg
    };
    doc.picture().map(str::to_owned).or_else(|| findings.stop.as_ref().map(best))
}

/// A heading, and the compiler's words.
pub fn refusal(findings: &Findings, lang: Lang) -> Option<(String, Vec<String>)> {
    let ((lines, _), source) = findings.refusal.as_ref().zip(findings.source.as_ref())?;
    let lines = lines.iter().map(|line| escaped(line)).collect();
    Some((t!(lang, "does-not-compile", name = &source.name), lines))
}

/// `None` for what a progress bar shows.
pub fn news(news: &News, lang: Lang) -> Option<Message> {
    Some(match news {
        News::Progress { .. } | News::Suspect(None) => return None,
        News::Suspect(Some(it)) => msg!("suspect", hypothesis = in_brief(it, lang)),
        News::ShortGame(it) => {
            let edits = join(short_game::edits(it).iter().map(|edit| edit.text(lang)), "; ");
            let yours = short_game::yours(it);
            let id = if it.edits.is_empty() { "short-found" } else { "short-found-by-edit" };
            msg!(id, edits = edits, input = it.input(), yours = yours, expected = it.expected)
        }
        News::Using(tool) => msg!("progress-using", tool = tool),
        News::Retrying => msg!("progress-retrying"),
        News::FirstFailure(it) => {
            msg!("first-failure", rolls = spaced(&it.rolls), got = it.got, expected = it.expected)
        }
    })
}

fn game_fields(rolls: &[dice_yut::Roll], expected: u32, lang: Lang) -> Vec<(String, String)> {
    vec![(t!(lang, "label-rolls"), spaced(rolls)), (t!(lang, "label-answer"), expected.to_string())]
}

fn stopped(doc: &mut Doc, run: &Run, game: usize, findings: &Findings, lang: Lang) {
    let Err(failure) = &run.result else { return };
    let message = match failure {
        Failure::Ended(Ending::TimeLimit { seconds }) => {
            msg!("stop-time-limit", game = game, seconds = *seconds)
        }
        Failure::Ended(Ending::MemoryLimit { megabytes }) => {
            msg!("stop-memory-limit", game = game, megabytes = *megabytes)
        }
        Failure::Ended(Ending::FileLimit { megabytes }) => {
            msg!("stop-file-limit", game = game, megabytes = *megabytes)
        }
        Failure::Ended(Ending::OutputLimit) => msg!("stop-output-limit", game = game),
        Failure::Ended(Ending::Crashed { status, .. }) => {
            msg!("stop-crash", game = game, status = status)
        }
        Failure::NoAnswer(None) | Failure::Ended(Ending::Exited) => {
            msg!("stop-silent", game = game)
        }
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
