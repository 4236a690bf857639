//! The play that shows a mistake, and the marks on it.

use serde::Serialize;

use super::mark::Mark;
use super::mistake::naming;
use super::play::{self, MoveReport, PlayView};
use super::{Block, Doc, Lang, Message, Tone};
use crate::mistakes::evidence::{Evidence, Flaw};
use crate::mistakes::hypothesis::Hypothesis;
use crate::mistakes::transcript::Turn;

#[derive(Serialize)]
pub(super) struct EvidenceReport {
    moves: Vec<MoveReport>,
    marks: Vec<Mark>,
}

impl EvidenceReport {
    /// Unless `is_certain`, the marks leave out what the program does instead.
    pub(super) fn new(evidence: &Evidence, is_certain: bool, lang: Lang) -> Self {
        let mark = |&(played, flaw): &(Turn, Flaw)| Mark {
            turn: played.number,
            text: remark(&played, flaw, is_certain).text(lang),
        };
        Self {
            moves: evidence.play.0.iter().map(MoveReport::from).collect(),
            marks: evidence.flaws.iter().map(mark).collect(),
        }
    }
}

/// The play with its marks, under a line that says what it is.
pub(super) fn add_to(
    doc: &mut Doc,
    evidence: &Evidence,
    is_certain: bool,
    subject: Message,
    lang: Lang,
) {
    add_play(doc, evidence, is_certain, &msg!("evidence", subject = subject), lang);
}

pub(super) fn add_play(
    doc: &mut Doc,
    evidence: &Evidence,
    is_certain: bool,
    heading: &Message,
    lang: Lang,
) {
    let (play, marks) = (&evidence.play, EvidenceReport::new(evidence, is_certain, lang).marks);
    let title = t!(
        lang,
        if evidence.is_mistaken { "title-mistaken" } else { "title-best" },
        score = play.score()
    );
    let (table, view) =
        (play::table(play, None, &marks, lang), PlayView::new(&title, play, &[], &marks, lang));
    doc.gap().titled(Tone::Strong, heading, lang).push(Block::Play { table, view });
}

/// What a play shows, when a mistake is only supposed.
pub(super) fn supposed_subject(
    evidence: &Evidence,
    hypothesis: &Hypothesis,
    lang: Lang,
) -> Message {
    msg!(
        if evidence.is_mistaken { "subject-would-allow" } else { "subject-would-miss" },
        id = naming("name-of-mistake", hypothesis, lang)
    )
}

fn remark(played: &Turn, flaw: Flaw, is_certain: bool) -> Message {
    let (piece, roll, from, to) = (played.piece, played.roll, played.from, played.to);
    let lost = |how: Message| msg!("mark-lost", how = how);
    match flaw {
        Flaw::Illegal(foul) => msg!("mark-illegal", foul = Message::from(foul)),
        Flaw::Misplaced { right } => {
            msg!("mark-misplaced", roll = roll, from = from, right = right, to = to)
        }
        Flaw::Misscored => {
            msg!("mark-misscored", cell = to, right = to.points(), points = played.points)
        }
        Flaw::Leftover { was } => msg!("mark-leftover", piece = piece, was = was, from = from),
        Flaw::RollUnused => lost(msg!("lost-roll-unused")),
        Flaw::PutOn(_) | Flaw::SentToTaken(_) | Flaw::Refused if !is_certain => {
            lost(msg!("lost-elsewhere", piece = piece, from = from, to = to))
        }
        Flaw::ScoredAs(_) if !is_certain => {
            lost(msg!("lost-scores-less", cell = to, right = to.points()))
        }
        Flaw::PutOn(cell) => lost(msg!("lost-put-on", piece = piece, cell = cell, to = to)),
        Flaw::ScoredAs(points) => {
            lost(msg!("lost-scored-as", points = points, cell = to, right = to.points()))
        }
        Flaw::SentToTaken(cell) => {
            lost(msg!("lost-sent-to-taken", piece = piece, cell = cell, to = to))
        }
        Flaw::BlockedBy { piece: by, on } if by == piece => {
            lost(msg!("lost-blocks-itself", piece = piece, on = on, to = to))
        }
        Flaw::BlockedBy { piece: by, on } => {
            lost(msg!("lost-blocked", by = by, on = on, piece = piece, to = to))
        }
        Flaw::StillTaken(cell) => lost(msg!("lost-still-taken", cell = cell)),
        Flaw::Refused => lost(msg!("lost-refused", piece = piece, from = from, to = to)),
        Flaw::NeverMoved => lost(msg!("lost-never-moved", piece = piece)),
        Flaw::LoopEnded { at_piece } => lost(msg!("lost-loop-ended", at = at_piece, piece = piece)),
        Flaw::Overwritten => lost(msg!("lost-overwritten")),
        Flaw::PassedOver => lost(msg!("lost-passed-over")),
        Flaw::CachedOn(turn) => msg!("mark-cached-on", turn = turn),
        Flaw::CutShort { turn, score } => lost(msg!("lost-cut-short", turn = turn, score = score)),
        Flaw::TakenForKnown => lost(msg!("lost-taken-for-known")),
        Flaw::NotReached => lost(msg!("lost-not-reached")),
    }
}
