//! The play that shows a mistake, and the marks on it.

use serde::Serialize;

use super::mark::Mark;
use super::mistake::naming;
use super::play::{self, MoveReport, PlayView};
use super::{Block, Doc, Lang, Message, Tone, join};
use crate::mistakes::evidence::{BadHit, Evidence, Flaw};
use crate::mistakes::hypothesis::Hypothesis;
use crate::mistakes::transcript::{PlayedMove, Transcript};

#[derive(Serialize)]
pub(super) struct EvidenceReport {
    moves: Vec<MoveReport>,
    marks: Vec<Mark>,
}

impl EvidenceReport {
    /// Unless `is_certain`, the marks leave out what the program does instead.
    pub(super) fn new(evidence: &Evidence, is_certain: bool, lang: Lang) -> Self {
        let mark = |&(played, flaw): &(PlayedMove, Flaw)| Mark {
            turn: played.number,
            text: remark(&played, flaw, is_certain).text(lang),
        };
        Self {
            moves: evidence.play.0.iter().map(MoveReport::from).collect(),
            marks: evidence.flaws.iter().map(mark).collect(),
        }
    }
}

/// Adds the play with its marks, under a line that says what it is. After a bad cache hit comes
/// the earlier play that filled the cache's entry.
pub(super) fn add_to(
    doc: &mut Doc,
    evidence: &Evidence,
    is_certain: bool,
    subject: Message,
    lang: Lang,
) {
    add_play(doc, evidence, is_certain, &msg!("evidence", subject = subject), lang);
    if let Some(earlier_play) = &evidence.earlier_play {
        add_earlier_play(doc, earlier_play, lang);
    }
}

pub(super) fn add_play(
    doc: &mut Doc,
    evidence: &Evidence,
    is_certain: bool,
    heading: &Message,
    lang: Lang,
) {
    let marks = EvidenceReport::new(evidence, is_certain, lang).marks;
    let id = if evidence.is_mistaken { "title-mistaken" } else { "title-best" };
    let title = t!(lang, id, score = evidence.play.score());
    doc.gap().titled(Tone::Strong, heading, lang);
    doc.push(play_block(&title, &evidence.play, &marks, lang));
}

fn add_earlier_play(doc: &mut Doc, play: &Transcript, lang: Lang) {
    let cells = join(play.last_cells().map(|cell| Message::from(cell).text(lang)), ", ");
    let mark = Mark { turn: play.0.len(), text: t!(lang, "mark-fills-entry", cells = cells) };
    let title = t!(lang, "title-earlier", score = play.score());
    doc.gap().titled(Tone::Strong, &msg!("earlier-play"), lang);
    doc.push(play_block(&title, play, &[mark], lang));
}

/// `title` goes on the picture.
fn play_block(title: &str, play: &Transcript, marks: &[Mark], lang: Lang) -> Block {
    Block::Play {
        table: play::evidence_table(play, marks, lang),
        view: PlayView::new(title, play, &[], marks, lang),
    }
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

fn remark(played: &PlayedMove, flaw: Flaw, is_certain: bool) -> Message {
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
        Flaw::KeptPoints => {
            msg!("mark-kept-points", cell = to, right = to.points(), points = played.points)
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
        Flaw::NotReached => lost(msg!("lost-not-reached")),
        Flaw::NotCounted => lost(msg!("lost-not-counted")),
        Flaw::BadHit(hit) => msg!("mark-bad-hit", what = bad_hit(hit)),
    }
}

fn bad_hit(hit: BadHit) -> Message {
    match hit {
        BadHit::LowerTotal { earlier, total } => {
            msg!("hit-lower-total", earlier = earlier, total = total, loss = total - earlier)
        }
        BadHit::OtherTurn { filled_after, stored, needed } if stored < needed => {
            msg!("hit-other-turn-low", turn = filled_after, stored = stored, needed = needed)
        }
        BadHit::OtherTurn { filled_after, stored, .. } => {
            msg!("hit-other-turn-high", turn = filled_after, stored = stored)
        }
    }
}
