//! The shortened game: the edit, the input, both answers, the plays, and what the wrong answer means.

use super::diagnosis::subject;
use crate::check::{Diagnosis, EditTest, NoShortGame, Shortened};
use crate::mistakes::evidence::Evidence;
use crate::mistakes::meaning::needed_move;
use crate::mistakes::transcript::PlayedMove;
use crate::report::evidence;
use crate::report::{Doc, Lang, Message, spaced};

/// The instruction for each edit that makes the program play the short game.
pub(super) fn edits(short: &Shortened) -> Vec<Message> {
    let mut instructions = Vec::new();
    for edit in &short.edits {
        instructions.push(msg!("short-edit", line = edit.line, from = &edit.from, to = &edit.to));
    }
    instructions
}

/// What the program does on the short game.
pub(super) fn yours(short: &Shortened) -> Message {
    match short.got {
        Some(got) => msg!("short-answer", got = got),
        None => msg!("short-crash"),
    }
}

pub(super) fn why_there_is_none(reason: NoShortGame) -> Message {
    match reason {
        NoShortGame::NoSource => msg!("no-short-no-source"),
        NoShortGame::NotAboutTheRules => msg!("no-short-not-about-the-rules"),
        NoShortGame::BuildsSlowly => msg!("no-short-builds-slowly"),
        NoShortGame::NoTrustedEdit => msg!("no-short-no-trusted-edit"),
        NoShortGame::NoneFailed { most_rolls } => msg!("no-short-none-failed", rolls = most_rolls),
        NoShortGame::NotVerified => msg!("no-short-not-verified"),
    }
}

pub(super) fn add_to(doc: &mut Doc, short: &Shortened, diagnosis: Option<&Diagnosis>, lang: Lang) {
    let mut fields: Vec<_> =
        edits(short).iter().map(|edit| (t!(lang, "label-edit"), edit.text(lang))).collect();
    fields.extend([
        (t!(lang, "label-input"), short.input().to_owned()),
        (t!(lang, "label-answer"), short.expected.to_string()),
        (t!(lang, "label-yours"), yours(short).text(lang)),
    ]);
    doc.fields(fields);
    if !short.edits.is_empty() {
        let (turns, rolls) = (short.rolls.len(), spaced(&short.rolls));
        doc.text(t!(lang, "short-padding", turns = turns, rolls = rolls));
        doc.text(t!(lang, "short-undo"));
    }
    if short.edit_test == EditTest::DependsOnFirstRoll {
        let id = if short.edits.is_empty() { "short-no-edit-tested" } else { "short-edit-tested" };
        doc.text(t!(lang, id));
    }

    add_plays(doc, short, diagnosis, lang);
}

/// Adds the best play, and the play that shows the cause if there is a cause.
fn add_plays(doc: &mut Doc, short: &Shortened, diagnosis: Option<&Diagnosis>, lang: Lang) {
    // A cause gives every answer, but says nothing about a crash.
    let cause = diagnosis.filter(|_| short.got.is_some());
    let explained = cause.map(|cause| Evidence::new(&cause.likeliest().rules(), &short.rolls));
    if explained.as_ref().is_none_or(|shown| shown.is_mistaken) {
        evidence::add_play(
            doc,
            &Evidence::best(&short.rolls),
            true,
            &msg!("short-right-play"),
            lang,
        );
    }
    if let Some(shown) = explained {
        let is_certain = diagnosis.is_some_and(Diagnosis::is_certain);
        evidence::add_to(doc, &shown, is_certain, subject(&shown, diagnosis, lang), lang);
    } else if let Some(got) = short.got
        && let Some(PlayedMove { number, from, to, .. }) = needed_move(&short.rolls, got)
    {
        doc.gap().text(t!(lang, "short-needed", got = got, turn = number, from = from, to = to));
    }
}
