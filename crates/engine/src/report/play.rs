//! A play's moves, table and picture.

use serde::Serialize;

use super::mark::{Mark, remarks_on};
use super::{Lang, Message, Row, Table, join, numbers, svg};
use crate::mistakes::transcript::{Transcript, Turn};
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

impl From<&Turn> for MoveReport {
    fn from(played: &Turn) -> Self {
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
        let view = |played: &Turn| {
            let Turn { from, to, roll, .. } = *played;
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
            play.0.iter().map(|it| it.roll).chain(later.iter().copied()).collect();
        Self {
            rolls: numbers(&rolls),
            moves: MoveView::of(play, marks),
            svg: svg::picture(title, play, &rolls, marks, lang),
        }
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

/// A row for each turn, with its marks. `reachable` adds a column: the best total left.
pub(super) fn table(
    play: &Transcript,
    reachable: Option<&[u32]>,
    marks: &[Mark],
    lang: Lang,
) -> Table {
    let ids = [
        "column-turn",
        "column-roll",
        "column-piece",
        "column-from",
        "column-to",
        "column-points",
        "column-total",
    ];
    let ids = ids.into_iter().chain(reachable.map(|_| "column-best")).chain(["column-notes"]);
    let mut total = 0;
    let rows = play.with_cells_before().enumerate().map(|(index, (played, cells))| {
        total += played.points;
        let mut row =
            vec![played.number.to_string(), played.roll.to_string(), played.piece.to_string()];
        row.extend([
            Message::from(played.from).text(lang),
            Message::from(played.to).text(lang),
            played.points.to_string(),
            total.to_string(),
        ]);
        row.extend(reachable.map(|reachable| reachable[index].to_string()));
        row.push(notes(&played, cells, lang));
        Row { cells: row, marks: remarks_on(&played, marks) }
    });
    Table::new(
        ids.map(|id| t!(lang, id)).collect(),
        if reachable.is_some() { "rrrllrrrl" } else { "rrrllrrl" },
        rows,
    )
}

fn notes(played: &Turn, cells: [Cell; PIECES], lang: Lang) -> String {
    let (from, roll) = (played.from, played.roll);
    let took_shortcut = from.shortcut().is_some() && played.to == from.landing(roll);
    let is_blocked =
        |&index: &usize| matches!(judge(cells, index, roll), Err(Foul::Blocked { .. }));
    let blocked = join((0..PIECES).filter(is_blocked).map(|index| index + 1), ", ");
    let shortcut = took_shortcut.then(|| t!(lang, "note-shortcut"));
    join(
        shortcut
            .into_iter()
            .chain((!blocked.is_empty()).then(|| t!(lang, "note-blocked", pieces = blocked))),
        "; ",
    )
}
