//! What the page needs to draw the board and a play on it.

use serde::Serialize;

use super::play::{self, Mark, MoveReport};
use super::svg::{layout, pieces};
use super::{Doc, Lang, Message};
use crate::game::referee::judge;
use crate::game::{Cell, PIECES, Roll};
use crate::mistakes::transcript::{Transcript, Turn};
use crate::solver::review::Review;

#[derive(Serialize)]
pub(crate) struct CellView {
    name: String,
    points: u32,
    x: f64,
    y: f64,
    onward: String,
    shortcut: Option<String>,
}

/// In the order of their positions.
pub(crate) fn cells() -> Vec<CellView> {
    let view = |cell: Cell| {
        let layout::Point(x, y) = layout::centre(cell);
        let (onward, shortcut) =
            (cell.onward().to_string(), cell.shortcut().map(|to| to.to_string()));
        CellView { name: cell.to_string(), points: cell.points(), x, y, onward, shortcut }
    };
    Cell::all().map(view).collect()
}

#[derive(Serialize)]
struct MoveView {
    #[serde(flatten)]
    played: MoveReport,
    total: i32,
    /// The cells that it enters.
    path: Vec<String>,
    marks: Vec<String>,
}

#[derive(Serialize)]
pub(crate) struct PlayView {
    moves: Vec<MoveView>,
    svg: String,
}

fn path(from: Cell, to: Cell, roll: Roll) -> Vec<String> {
    pieces::walk(from, to, roll.get()).unwrap_or_else(|| vec![from, to])[1..]
        .iter()
        .map(Cell::to_string)
        .collect()
}

impl PlayView {
    pub(crate) fn new(play: &Transcript, marks: &[Mark], svg: String) -> Self {
        let mut total = 0;
        let view = |played: &Move| {
            total += played.points;
            MoveView {
                played: played.into(),
                total,
                path: path(played.from, played.to, played.roll),
                marks: play::remarks_on(played, marks),
            }
        };
        Self { moves: play.0.iter().map(view).collect(), svg }
    }
}

/// Someone's play so far, and what each piece could do next.
#[derive(Serialize)]
pub(crate) struct Position {
    play: PlayView,
    best: u32,
    reachable: u32,
    /// Why the choices stop short, if one is illegal.
    foul: Option<String>,
    choices: Vec<Choice>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Choice {
    Legal { to: String, points: u32, loss: u32 },
    Refused { refusal: String },
}

impl Position {
    pub(crate) fn new(rolls: &[Roll], pieces: &[usize], lang: Lang) -> Self {
        let review = Review::new(rolls, pieces);
        let mut cells = [Cell::START; PIECES];
        review.play.moves().iter().for_each(|played| cells[played.piece() - 1] = played.to());
        let turn = review.play.moves().len();
        let reachable = review.reachable.last().copied().unwrap_or(review.best);
        let choice = |index: usize, roll: Roll| match judge(cells, index, roll) {
            Err(foul) => Choice::Refused { refusal: Message::from(foul).text(lang) },
            Ok(to) => {
                let after = Review::new(rolls, &[&pieces[..turn], &[index]].concat());
                Choice::Legal {
                    to: to.to_string(),
                    points: to.points(),
                    loss: reachable - after.reachable[turn],
                }
            }
        };
        let choices = rolls
            .get(turn)
            .into_iter()
            .flat_map(|&roll| (0..PIECES).map(move |index| (index, roll)));
        Self {
            play: PlayView::new(
                &(&review.play).into(),
                &play::loss_marks(&review, lang),
                play::review_picture(&review, lang),
            ),
            best: review.best,
            reachable,
            foul: review.foul.map(|foul| Message::from(foul).text(lang)),
            choices: choices.map(|(index, roll)| choice(index, roll)).collect(),
        }
    }
}

/// A report, with the play that it shows.
#[derive(Serialize)]
pub(crate) struct Shown<R> {
    report: R,
    doc: Doc,
    markdown: String,
    play: Option<PlayView>,
}

impl<R> Shown<R> {
    pub(crate) fn new(report: R, doc: Doc, play: Option<PlayView>) -> Self {
        Self { report, markdown: super::markdown::render(&doc), doc, play }
    }
}
