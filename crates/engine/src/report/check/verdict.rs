//! The first lines of a report: what went wrong, and on how many games.

use crate::check::protocol::Ending;
use crate::check::{BrokenRun, Failure, Findings, Run, Verdict};
use crate::mistakes::suite;
use crate::report::{Block, Doc, Frontend, Lang, Message, Tone, escaped, spaced};

/// The most characters that are quoted of a line of output. They are enough to find it by.
const QUOTED_CHARACTERS: usize = 60;
/// The most lines that are quoted of an output that a judge would reject.
const QUOTED_LINES: usize = 6;

pub(super) fn add_to(doc: &mut Doc, findings: &Findings, frontend: Frontend, lang: Lang) {
    let games = findings.games;
    if let Some((heading, lines)) = refusal(findings, lang) {
        doc.heading(Tone::Bad, heading).push(Block::Quote { lines });
    } else if findings.verdict == Verdict::Unfinished {
        doc.titled(Tone::Strong, &msg!("unfinished", games = games), lang);
    } else if findings.verdict == Verdict::Pass {
        add_pass(doc, findings, frontend, lang);
    } else if let Some(run) = &findings.wrong_output {
        add_wrong_output(doc, run, games, lang);
    }

    // A program can crash on some games and give a wrong answer on others, or on the same ones.
    if let Some(broken) = &findings.broken_run {
        doc.titled(Tone::Bad, &how_it_broke(broken), lang);
        if let Some(count) = broken.count {
            let id =
                if broken.run.has_ended_normally() { "stop-count-no-score" } else { "stop-count" };
            doc.text(t!(lang, id, stopped = count, games = games));
        }
        if broken.ended_later_runs_early {
            doc.text(t!(lang, "stop-ended-at-answers"));
        }
    }
    if findings.easiest.is_some() {
        doc.titled(Tone::Bad, &msg!("wrong-answer", wrong = findings.wrong, games = games), lang);
    }
}

/// A heading and the compiler's words, if the source does not compile.
pub fn refusal(findings: &Findings, lang: Lang) -> Option<(String, Vec<String>)> {
    let ((lines, _), source) = findings.refusal.as_ref().zip(findings.source.as_ref())?;
    let lines = lines.iter().map(|line| escaped(line)).collect();
    Some((t!(lang, "does-not-compile", name = &source.name), lines))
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

fn add_wrong_output(doc: &mut Doc, run: &Run, games: usize, lang: Lang) {
    doc.titled(Tone::Bad, &msg!("wrong-output", games = games), lang);
    doc.text(t!(lang, "wrong-output-example", rolls = spaced(&run.rolls), expected = run.expected));
    let output = run.odd_output.as_deref().unwrap_or_default();
    let lines = output.lines().take(QUOTED_LINES).map(|line| escaped(&start_of(line))).collect();
    doc.push(Block::Quote { lines });
}

/// How a run ended, and the answer that it had printed by then if it had one.
fn how_it_broke(broken: &BrokenRun) -> Message {
    let (game, got) = (broken.number, broken.run.got);
    let ending = match &broken.run.failure {
        Some(Failure::Ended(ending)) => ending,
        Some(Failure::NoAnswer(Some(token))) => {
            return msg!("stop-not-a-score", game = game, token = start_of(token));
        }
        Some(Failure::NoAnswer(None)) | None => &Ending::Exited,
    };
    match (ending, got) {
        (Ending::TimeLimit { seconds }, Some(got)) => {
            msg!("stop-time-limit-after-answer", game = game, got = got, seconds = *seconds)
        }
        (Ending::TimeLimit { seconds }, None) => {
            msg!("stop-time-limit", game = game, seconds = *seconds)
        }
        (Ending::Crashed { status, .. }, Some(got)) => {
            msg!("stop-crash-after-answer", game = game, got = got, status = status)
        }
        (Ending::Crashed { status, .. }, None) => msg!("stop-crash", game = game, status = status),
        (Ending::MemoryLimit { megabytes }, _) => {
            msg!("stop-memory-limit", game = game, megabytes = *megabytes)
        }
        (Ending::FileLimit { megabytes }, _) => {
            msg!("stop-file-limit", game = game, megabytes = *megabytes)
        }
        (Ending::OutputLimit, _) => msg!("stop-output-limit", game = game),
        (Ending::Exited, _) => msg!("stop-silent", game = game),
    }
}

fn start_of(output: &str) -> String {
    output.chars().take(QUOTED_CHARACTERS).collect()
}
