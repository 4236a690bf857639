//! The board, a play in progress, typed rolls and a report.

use serde::Serialize;

use crate::input::GameList;
use crate::report::play::{self, PlayView};
use crate::report::svg::layout;
use crate::report::{Doc, Lang, Message, markdown, numbers};
use crate::review::Review;
use dice_yut::{Cell, Foul, PIECES, Roll, judge};

const MOST_WARNINGS: usize = 3;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CellView {
    name: String,
    /// `start`, `goal`, `outer` or `inner`.
    side: &'static str,
    points: u32,
    x: f64,
    y: f64,
    onward: String,
    shortcut: Option<String>,
}

impl From<Cell> for CellView {
    fn from(cell: Cell) -> Self {
        let layout::Point(x, y) = layout::centre(cell);
        let side = match cell {
            Cell::START => "start",
            Cell::GOAL => "goal",
            _ if cell.is_outer() => "outer",
            _ => "inner",
        };
        let (onward, shortcut) =
            (cell.onward().to_string(), cell.shortcut().map(|to| to.to_string()));
        Self { name: cell.to_string(), side, points: cell.points(), x, y, onward, shortcut }
    }
}

/// Someone's play so far, and what each piece could do next.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Position {
    play: PlayView,
    best: u32,
    reachable: u32,
    /// Why the play stops short, if a choice is illegal.
    foul: Option<String>,
    choices: Vec<Choice>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum Choice {
    Legal {
        to: String,
        points: u32,
        loss: u32,
    },
    /// With the piece that blocks it, unless it has finished.
    Refused {
        why: String,
        by: Option<usize>,
    },
}

impl Position {
    pub fn new(rolls: &[Roll], pieces: &[usize], lang: Lang) -> Self {
        let review = Review::new(rolls, pieces);
        let cells = review.play.cells();
        let turn = review.play.moves().len();
        let reachable = review.reachable.last().copied().unwrap_or(review.best);
        let choice = |index: usize| match judge(cells, index, *rolls.get(turn)?) {
            Err(foul) => {
                let by = if let Foul::Blocked { by, .. } = foul { Some(by.number()) } else { None };
                Some(Choice::Refused { why: Message::from(foul).text(lang), by })
            }
            Ok(to) => {
                let after = Review::new(rolls, &[&pieces[..turn], &[index]].concat());
                Some(Choice::Legal {
                    to: to.to_string(),
                    points: to.points(),
                    loss: reachable - after.reachable[turn],
                })
            }
        };
        Self {
            play: play::review_view(&review, lang),
            best: review.best,
            reachable,
            foul: review.foul.map(|foul| Message::from(foul).text(lang)),
            choices: (0..PIECES).filter_map(choice).collect(),
        }
    }
}

/// The games in any text that `yut` reads, and what there is to say about it.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Read {
    games: Vec<Vec<u8>>,
    warnings: Vec<String>,
    error: Option<String>,
}

impl Read {
    pub fn new(text: &str, lang: Lang) -> Self {
        let list = GameList::read(text);
        let games = list.games.iter().map(|game| numbers(&game.rolls)).collect();
        let mut warnings: Vec<String> =
            list.warnings.iter().map(|warning| warning.message.text(lang)).collect();
        if let Some(count @ 1..) = warnings.len().checked_sub(MOST_WARNINGS) {
            warnings.splice(MOST_WARNINGS.., [t!(lang, "input-skipped-more", count = count)]);
        }
        Self { games, warnings, error: list.errors.first().map(|error| error.message.text(lang)) }
    }
}

/// A report, to show and to copy.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Shown {
    doc: Doc,
    markdown: String,
}

impl Shown {
    /// Shows the `brief` report, and offers the `full` one to copy.
    pub(super) fn brief_and_full(brief: Doc, full: &Doc) -> Self {
        Self { doc: brief, markdown: markdown::render(full) }
    }
}

impl From<Doc> for Shown {
    fn from(doc: Doc) -> Self {
        Self { markdown: markdown::render(&doc), doc }
    }
}
