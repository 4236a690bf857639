//! The findings of one check, for a person.
//!
//! A stuck learner reads from the top, so a report has its parts in the order of their use:
//! the verdict, the cause with its fix, and the shortest failing game with its evidence.

use super::diagnosis::{self, Detail};
pub use super::verdict::refusal;
use super::{notes, short_game, verdict};
use crate::check::{BrokenRun, Clue, Diagnosis, Findings, News, Shortened, Verdict};
use crate::mistakes::fit::Answer;
use crate::report::mistake::in_brief;
use crate::report::{
    Block, Doc, Frontend, Lang, Message, Tone, escaped, evidence, join, play, spaced,
};
use dice_yut::{Roll, best_play};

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
    verdict::add_to(&mut doc, findings, frontend, lang);
    add_cause(&mut doc, findings, detail, lang);
    add_clues(&mut doc, findings, frontend, lang);
    add_short_game(&mut doc, findings, lang);
    if let Some(broken) = &findings.broken_run {
        add_game_that_broke(&mut doc, broken, lang);
    }
    if let Some(wrong) = findings.easiest {
        add_game_with_a_wrong_answer(&mut doc, wrong, findings, lang);
    }
    add_early_end(&mut doc, findings, frontend, lang);
    doc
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

fn add_game_that_broke(doc: &mut Doc, broken: &BrokenRun, lang: Lang) {
    let run = &broken.run;
    doc.gap().heading(Tone::Strong, t!(lang, "stop-game", game = broken.number));
    doc.fields(game_fields(&run.rolls, run.expected, lang));
    if !run.stderr.is_empty() {
        let lines = run.stderr.iter().map(|line| escaped(line)).collect();
        doc.text(t!(lang, "stop-stderr")).push(Block::Quote { lines });
    }
}

/// A ten-roll game. It has the evidence only if no short game has shown that already.
fn add_game_with_a_wrong_answer(doc: &mut Doc, wrong: Answer, findings: &Findings, lang: Lang) {
    let has_short_game = findings.shortened.is_some();
    let heading = match &findings.shortened {
        Some(short) if short.edits.is_empty() => msg!("wrong-on-ten-rolls"),
        Some(_) => msg!("wrong-unedited"),
        None => msg!("wrong-game"),
    };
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
    if findings.awaits_answers {
        return;
    }
    if findings.was_stopped && findings.verdict != Verdict::Unfinished {
        doc.gap().text(t!(lang, "interrupted"));
    } else if findings.skipped > 0 && findings.easiest.is_some() && findings.broken_run.is_none() {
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
    let run = findings.rejected_run()?;
    Some(play::best_view(&best_play(&run.rolls), lang).svg)
}

/// The words for `news`, or `None` for news that only a progress bar shows.
pub fn news(news: &News, lang: Lang) -> Option<Message> {
    Some(match news {
        News::Progress { .. } | News::Suspect(None) => return None,
        News::Suspect(Some(suspect)) => msg!("suspect", hypothesis = in_brief(suspect, lang)),
        News::ShortGame(short) => short_game_news(short, lang),
        News::Using(tool) => msg!("progress-using", tool = tool),
        News::Retrying => msg!("progress-retrying"),
        News::FirstFailure(Answer { rolls, expected, got }) => {
            msg!("first-failure", rolls = spaced(rolls), got = *got, expected = *expected)
        }
    })
}

fn short_game_news(short: &Shortened, lang: Lang) -> Message {
    let edits = join(short_game::edits(short).iter().map(|edit| edit.text(lang)), "; ");
    let yours = short_game::yours(short);
    let id = if short.edits.is_empty() { "short-found" } else { "short-found-by-edit" };
    msg!(id, edits = edits, input = short.input(), yours = yours, expected = short.expected)
}
