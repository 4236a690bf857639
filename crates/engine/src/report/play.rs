//! A play's moves, table and picture.

use serde::Serialize;

use super::mark::{Mark, remarks_on};
use super::{Lang, Message, Row, Table, join, numbers, svg};
use crate::mistakes::transcript::{PlayedMove, Transcript};
use crate::review::Review;
use dice_yut::{Cell, Foul, Move, PIECES, Play, Roll, judge};

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MoveReport {
    pub turn: usize,
    roll: u8,
    piece: usize,
    from: String,
    to: String,
    points: i32,
}

impl From<&PlayedMove> for MoveReport {
    fn from(played: &PlayedMove) -> Self {
        Self {
            turn: played.number,
            roll: played.roll.get(),
            piece: played.piece,
            from: played.from.to_string(),
            to: played.to.to_string(),
            points: played.points,
        }
    }
}

/// A play as the page steps through it, with its picture.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlayView {
    /// With those that are still to be played.
    rolls: Vec<u8>,
    moves: Vec<MoveView>,
    pub svg: String,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MoveView {
    #[serde(flatten)]
    played: MoveReport,
    total: i32,
    /// The cells that it enters.
    path: Vec<String>,
    marks: Vec<String>,
}

impl MoveView {
    pub fn of(play: &Transcript, marks: &[Mark]) -> Vec<Self> {
        let mut total = 0;
        let view = |played: &PlayedMove| {
            let PlayedMove { from, to, roll, .. } = *played;
            let path = svg::pieces::walk(from, to, roll.get()).unwrap_or_else(|| vec![from, to]);
            total += played.points;
            let path = path[1..].iter().map(Cell::to_string).collect();
            Self { played: played.into(), total, path, marks: remarks_on(played, marks) }
        };
        play.0.iter().map(view).collect()
    }
}

impl PlayView {
    pub fn new(title: &str, play: &Transcript, later: &[Roll], marks: &[Mark], lang: Lang) -> Self {
        let rolls: Vec<Roll> =
            play.0.iter().map(|played| played.roll).chain(later.iter().copied()).collect();
        Self {
            rolls: numbers(&rolls),
            moves: MoveView::of(play, marks),
            svg: svg::picture(title, play, &rolls, marks, lang),
        }
    }

    pub(super) fn has_marks(&self) -> bool {
        self.moves.iter().any(|played| !played.marks.is_empty())
    }
}

impl From<Foul> for Message {
    fn from(foul: Foul) -> Self {
        match foul {
            Foul::Finished { piece } => msg!("foul-finished", piece = piece.number()),
            Foul::Blocked { piece, cell, by } => {
                msg!("foul-blocked", piece = piece.number(), cell = cell, by = by.number())
            }
        }
    }
}

/// What each turn that lost points should have been.
pub(crate) fn loss_marks(review: &Review, lang: Lang) -> Vec<Mark> {
    let marks = review.losses.iter().map(|loss| {
        let (piece, from, to) =
            (loss.better.piece().number(), loss.better.from(), loss.better.to());
        let text =
            t!(lang, "mark-lost-points", points = loss.points, piece = piece, from = from, to = to);
        Mark { turn: loss.better.turn().number(), text }
    });
    marks.collect()
}

pub fn best_view(play: &Play, lang: Lang) -> PlayView {
    PlayView::new(&t!(lang, "title-best", score = play.score()), &play.into(), &[], &[], lang)
}

pub fn review_view(review: &Review, lang: Lang) -> PlayView {
    let (mut marks, turn) = (loss_marks(review, lang), review.play.moves().len() + 1);
    let mut title = t!(lang, "title-review", score = review.play.score(), best = review.best);
    if let Some(foul) = review.foul {
        marks.push(Mark { turn, text: t!(lang, "mark-illegal", foul = Message::from(foul)) });
        title = t!(lang, "title-illegal");
    }
    let later: Vec<Roll> = review.finished.moves()[turn - 1..].iter().map(Move::roll).collect();
    PlayView::new(&title, &(&review.play).into(), &later, &marks, lang)
}

/// A play of one's own or the best one, with a row for each turn. Its notes say which pieces could
/// not take the roll. `reachable` adds a column: the best total that is left after each turn.
pub(super) fn table(
    play: &Transcript,
    reachable: Option<&[u32]>,
    marks: &[Mark],
    lang: Lang,
) -> Table {
    let mut notes = Vec::new();
    for (played, cells) in play.with_cells_before() {
        let both = [shortcut_note(&played), waiting_note(&played, cells)];
        notes.push(join(both.iter().flatten().map(|note| note.text(lang)), "; "));
    }
    table_with_notes(play, reachable, notes, marks, lang)
}

/// A play that is shown for its marks. It says nothing of the pieces that did not move, since
/// that would look like one more fault.
pub(super) fn evidence_table(play: &Transcript, marks: &[Mark], lang: Lang) -> Table {
    let note = |played| shortcut_note(played).map(|note| note.text(lang)).unwrap_or_default();
    table_with_notes(play, None, play.0.iter().map(note).collect(), marks, lang)
}

fn table_with_notes(
    play: &Transcript,
    reachable: Option<&[u32]>,
    notes: Vec<String>,
    marks: &[Mark],
    lang: Lang,
) -> Table {
    let mut columns = vec![
        "column-turn",
        "column-roll",
        "column-piece",
        "column-from",
        "column-to",
        "column-points",
        "column-total",
    ];
    let mut layout = "rrrllrrl";
    if reachable.is_some() {
        columns.push("column-best");
        layout = "rrrllrrrl";
    }
    columns.push("column-notes");

    let mut rows = Vec::new();
    let mut total = 0;
    for (played, note) in play.0.iter().zip(notes) {
        total += played.points;
        let mut cells = vec![
            played.number.to_string(),
            played.roll.to_string(),
            played.piece.to_string(),
            Message::from(played.from).text(lang),
            Message::from(played.to).text(lang),
            played.points.to_string(),
            total.to_string(),
        ];
        if let Some(reachable) = reachable {
            cells.push(reachable[played.number - 1].to_string());
        }
        cells.push(note);
        rows.push(Row { cells, marks: remarks_on(played, marks) });
    }
    Table::new(columns.into_iter().map(|id| t!(lang, id)).collect(), layout, rows)
}

fn shortcut_note(played: &PlayedMove) -> Option<Message> {
    let from = played.from;
    let took_shortcut = from.shortcut().is_some() && played.to == from.landing(played.roll);
    took_shortcut.then(|| msg!("note-shortcut"))
}

/// Names the pieces that could not take the roll, since their move would end on another piece.
/// `cells` is where the pieces stood before the turn.
fn waiting_note(played: &PlayedMove, cells: [Cell; PIECES]) -> Option<Message> {
    let mut waiting = Vec::new();
    for index in 0..PIECES {
        if let Err(Foul::Blocked { piece, .. }) = judge(cells, index, played.roll) {
            waiting.push(piece.number());
        }
    }
    match waiting[..] {
        [] => None,
        [piece] => Some(msg!("note-one-waits", piece = piece)),
        [one, other] => Some(msg!("note-two-wait", one = one, other = other)),
        _ => Some(msg!("note-only-move")),
    }
}

/// Whether the notes of this play's [`table`] say that some piece could not take a roll.
pub(super) fn has_a_waiting_piece(play: &Transcript) -> bool {
    play.with_cells_before().any(|(played, cells)| waiting_note(&played, cells).is_some())
}
