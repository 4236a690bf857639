//! The board, a play in progress, typed rolls and a report.

use serde::Serialize;

use crate::input::{GameList, ListedGame, Remark};
use crate::report::play::{self, PlayView};
use crate::report::svg::layout;
use crate::report::{Doc, Lang, Message, markdown, numbers};
use crate::review::Review;
use dice_yut::{Cell, Foul, PIECES, Roll, judge, pruned};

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
        /// The highest final score that is possible after this move.
        reachable: u32,
    },
    /// With the piece that blocks it, unless it has finished.
    Refused { why: String, by: Option<usize> },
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
                    reachable: after.reachable[turn],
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

/// The games in any text that `yut` reads, and what there is to say about its other lines.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Read {
    games: Vec<ReadGame>,
    warnings: Vec<String>,
    errors: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ReadGame {
    rolls: Vec<u8>,
    line: usize,
    posted: Option<PostedScore>,
}

/// The score that a text gives for a game, beside the game's best score.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PostedScore {
    /// A string, since a JavaScript number cannot hold every 64-bit integer.
    score: String,
    line: usize,
    best: u32,
    is_right: bool,
}

impl Read {
    pub fn new(text: &str, lang: Lang) -> Self {
        let list = GameList::read(text);
        let worded = |remark: &Remark| remark.message.text(lang);
        Self {
            games: list.games.iter().map(ReadGame::new).collect(),
            warnings: list.warnings.iter().map(worded).collect(),
            errors: list.errors.iter().map(worded).collect(),
        }
    }
}

impl ReadGame {
    fn new(game: &ListedGame) -> Self {
        let posted = game.answer.map(|answer| {
            let best = pruned::solve(&game.rolls).score();
            let is_right = answer.score == i64::from(best);
            PostedScore { score: answer.score.to_string(), line: answer.line, best, is_right }
        });
        Self { rolls: numbers(&game.rolls), line: game.line, posted }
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
