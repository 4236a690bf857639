//! The findings of one check, for a person.
//!
//! A stuck learner reads from the top, so a report has its parts in the order of their use:
//! the verdict, the cause with its fix, and the shortest failing game with its evidence.

use super::diagnosis::{self, Detail};
use super::{notes, short_game};
use crate::check::protocol::Ending;
use crate::check::{Clue, Diagnosis, Failure, Findings, News, Run, Verdict};
use crate::mistakes::fit::Answer;
use crate::mistakes::suite;
use crate::report::mistake::in_brief;
use crate::report::{
    Block, Doc, Frontend, Lang, Message, Tone, escaped, evidence, join, play, spaced,
};
use dice_yut::{Roll, best_play};

/// The most characters that are quoted of an output that is no score. They are enough to find it by.
const QUOTED_CHARACTERS: usize = 40;

/// The report without its warnings, which a terminal shows on stderr.
pub fn doc(findings: &Findings, frontend: Frontend, lang: Lang) -> Doc {
    laid_out(findings, Detail::Brief, frontend, lang)
}

/// The report with its warnings, for a place that has no stream of its own for them.
pub fn full_doc(findings: &Findings, frontend: Frontend, lang: Lang) -> Doc {
    let mut doc = laid_out(findings, Detail::Brief, frontend, lang);
    add_warnings(&mut doc, findings, lang);
    doc
}

/// The report to save or pass on. It has the warnings, and all the grounds for its diagnosis.
pub fn markdown_doc(findings: &Findings, frontend: Frontend, lang: Lang) -> Doc {
    let mut doc = laid_out(findings, Detail::WithGrounds, frontend, lang);
    add_warnings(&mut doc, findings, lang);
    doc
}

fn laid_out(findings: &Findings, detail: Detail, frontend: Frontend, lang: Lang) -> Doc {
    let mut doc = Doc::default();
    add_verdict(&mut doc, findings, frontend, lang);
    add_cause(&mut doc, findings, detail, lang);
    add_clues(&mut doc, findings, frontend, lang);
    add_short_game(&mut doc, findings, lang);
    if let Some((number, run)) = &findings.stop {
        add_game_with_no_answer(&mut doc, *number, run, lang);
    }
    if let Some(wrong) = findings.easiest {
        add_game_with_a_wrong_answer(&mut doc, wrong, findings, lang);
    }
    add_early_end(&mut doc, findings, frontend, lang);
    doc
}

fn add_verdict(doc: &mut Doc, findings: &Findings, frontend: Frontend, lang: Lang) {
    let games = findings.games;
    if let Some((heading, lines)) = refusal(findings, lang) {
        doc.heading(Tone::Bad, heading).push(Block::Quote { lines });
    } else if findings.verdict == Verdict::Unfinished {
        doc.titled(Tone::Strong, &msg!("unfinished", games = games), lang);
    } else if findings.verdict == Verdict::Pass {
        add_pass(doc, findings, frontend, lang);
    }

    // A program can give no answer on some games and a wrong one on others.
    if let Some((number, run)) = &findings.stop {
        doc.titled(Tone::Bad, &why_no_answer(*number, run), lang);
        let has_printed = run.number_before_crash.is_some();
        let id = if has_printed { "stop-count-after-answer" } else { "stop-count" };
        doc.text(t!(lang, id, stopped = games - findings.answers, games = games));
    }
    if findings.easiest.is_some() {
        doc.titled(Tone::Bad, &msg!("wrong-answer", wrong = findings.wrong, games = games), lang);
    }
}

fn add_pass(doc: &mut Doc, findings: &Findings, frontend: Frontend, lang: Lang) {
    let games = findings.games;
    let suite = suite::games().count();
    let id = if findings.warnings.is_empty() { "pass" } else { "pass-with-warnings" };
    doc.titled(Tone::Good, &msg!(id, games = games, suite = suite, random = games - suite), lang);
    doc.text(frontend.with_hint(msg!("pass-meaning"), msg!("hint-random")).text(lang));
    if findings.tool.as_ref().is_some_and(|tool| tool.starts_with("pypy")) {
        doc.text(t!(lang, "pass-on-pypy"));
    }
}

/// What happened in `run`, the check's game number `game`, in place of an answer.
fn why_no_answer(game: usize, run: &Run) -> Message {
    match &run.result {
        Err(Failure::Ended(Ending::TimeLimit { seconds })) => {
            msg!("stop-time-limit", game = game, seconds = *seconds)
        }
        Err(Failure::Ended(Ending::MemoryLimit { megabytes })) => {
            msg!("stop-memory-limit", game = game, megabytes = *megabytes)
        }
        Err(Failure::Ended(Ending::FileLimit { megabytes })) => {
            msg!("stop-file-limit", game = game, megabytes = *megabytes)
        }
        Err(Failure::Ended(Ending::OutputLimit)) => msg!("stop-output-limit", game = game),
        Err(Failure::Ended(Ending::Crashed { status, .. })) => match run.number_before_crash {
            Some(got) => msg!("stop-crash-after-answer", game = game, got = got, status = status),
            None => msg!("stop-crash", game = game, status = status),
        },
        Err(Failure::NoAnswer(Some(token))) => {
            let token: String = token.chars().take(QUOTED_CHARACTERS).collect();
            msg!("stop-not-a-score", game = game, token = token)
        }
        Err(Failure::NoAnswer(None) | Failure::Ended(Ending::Exited)) | Ok(_) => {
            msg!("stop-silent", game = game)
        }
    }
}

fn add_cause(doc: &mut Doc, findings: &Findings, detail: Detail, lang: Lang) {
    if let Some(cause) = &findings.diagnosis {
        let language = findings.source.as_ref().map(|source| source.language);
        diagnosis::add_to(doc, cause, language, detail, lang);
        return;
    }
    let is_explained = findings.clues.iter().any(Clue::makes_answers_meaningless);
    if findings.easiest.is_some() && !findings.was_stopped && !is_explained {
        doc.gap().titled(Tone::Strong, &msg!("no-diagnosis"), lang);
    }
}

/// The clues that point to a cause come before those that only describe the answers.
fn add_clues(doc: &mut Doc, findings: &Findings, frontend: Frontend, lang: Lang) {
    if findings.clues.is_empty() {
        return;
    }
    let mut clues: Vec<_> =
        findings.clues.iter().zip(notes::clues(findings, frontend, lang)).collect();
    clues.sort_by_key(|(clue, _)| !clue.points_to_a_cause());
    let items = clues.into_iter().map(|(_, note)| note.text).collect();
    doc.gap().heading(Tone::Strong, t!(lang, "clues")).push(Block::List { items });
}

/// The short game, or why there is none.
fn add_short_game(doc: &mut Doc, findings: &Findings, lang: Lang) {
    if let Some(short) = &findings.shortened {
        let id = if short.got.is_some() { "short-wrong" } else { "short-crashes" };
        doc.gap().titled(Tone::Strong, &msg!(id, turns = short.rolls.len()), lang);
        short_game::add_to(doc, short, findings.diagnosis.as_ref(), lang);
    } else if let Some(reason) = findings.no_short_game {
        doc.gap().text(short_game::why_there_is_none(reason).text(lang));
    }
}

fn add_game_with_no_answer(doc: &mut Doc, number: usize, run: &Run, lang: Lang) {
    doc.gap().heading(Tone::Strong, t!(lang, "stop-game", game = number));
    doc.fields(game_fields(&run.rolls, run.expected, lang));
    if !run.stderr.is_empty() {
        let lines = run.stderr.iter().map(|line| escaped(line)).collect();
        doc.text(t!(lang, "stop-stderr")).push(Block::Quote { lines });
    }
}

/// A ten-roll game. It has the evidence only if no short game has shown that already.
fn add_game_with_a_wrong_answer(doc: &mut Doc, wrong: Answer, findings: &Findings, lang: Lang) {
    let has_short_game = findings.shortened.is_some();
    let heading = if has_short_game { msg!("wrong-unedited") } else { msg!("wrong-game") };
    let mut fields = game_fields(&wrong.rolls, wrong.expected, lang);
    fields.push((t!(lang, "label-yours"), wrong.got.to_string()));
    doc.gap().titled(Tone::Strong, &heading, lang).fields(fields);

    if !has_short_game && let Some(shown) = &findings.evidence {
        let cause = findings.diagnosis.as_ref();
        let is_certain = cause.is_none_or(Diagnosis::is_certain);
        evidence::add_to(doc, shown, is_certain, diagnosis::subject(shown, cause, lang), lang);
    }
}

fn game_fields(rolls: &[Roll], expected: u32, lang: Lang) -> Vec<(String, String)> {
    vec![(t!(lang, "label-rolls"), spaced(rolls)), (t!(lang, "label-answer"), expected.to_string())]
}

/// Says so if a failing check did not run all of its games.
fn add_early_end(doc: &mut Doc, findings: &Findings, frontend: Frontend, lang: Lang) {
    if findings.was_stopped && findings.verdict != Verdict::Unfinished {
        doc.gap().text(t!(lang, "interrupted"));
    } else if findings.skipped > 0 && findings.easiest.is_some() && findings.stop.is_none() {
        doc.gap().text(frontend.with_hint(msg!("stopped-early"), msg!("hint-all")).text(lang));
    }
}

fn add_warnings(doc: &mut Doc, findings: &Findings, lang: Lang) {
    for warning in notes::warnings(findings, lang) {
        doc.gap().titled(Tone::Strong, &msg!("warning-of", text = warning.message), lang);
    }
}

/// The picture of the evidence in `doc`; or, for a game with no answer, of its best play.
/// `None` for a pass.
pub fn picture(findings: &Findings, doc: &Doc, lang: Lang) -> Option<String> {
    if let Some(picture) = doc.picture() {
        return Some(picture.to_owned());
    }
    let (_, run) = findings.stop.as_ref()?;
    Some(play::best_view(&best_play(&run.rolls), lang).svg)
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
