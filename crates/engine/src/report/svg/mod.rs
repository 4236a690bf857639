//! The board, and a play on it, as a picture.

mod canvas;
pub(crate) mod layout;
pub mod pieces;

use canvas::{Canvas, Font, HIGHLIGHT, INK, MUTED, PAPER, paint};
use layout::{BOARD_BOTTOM, CELL_RADIUS, MARGIN, Point, WIDTH};

use super::mark::{Mark, is_marked};
use super::{Lang, Message};
use crate::mistakes::transcript::Transcript;
use dice_yut::{Cell, JUDGE_TURNS, PIECES, Roll};

const ARROW: &str = "#7d8791";
const LINE_HEIGHT: f64 = 28.0;
/// Columns of a caption that fit on a line, in the widest of the usual fonts.
const CAPTION_LENGTH: usize = 84;

pub fn board(lang: Lang) -> String {
    picture(&t!(lang, "title-board"), &Transcript::default(), &[], &[], lang)
}

/// `play` on the board, with a table of all the `rolls` and the `marks` below. `title` is a few words.
pub fn picture(
    title: &str,
    play: &Transcript,
    rolls: &[Roll],
    marks: &[Mark],
    lang: Lang,
) -> String {
    let mut canvas = Canvas::default();
    canvas.text(Point(MARGIN, 44.0), Font { size: 26.0, bold: true, ..Font::BODY }, title);
    legend(&mut canvas, play, lang);
    arrows(&mut canvas);
    pieces::paths(&mut canvas, play);
    cells(&mut canvas, play, marks, lang);
    pieces::turn_numbers(&mut canvas, play, marks);

    let mut y = turn_table(&mut canvas, play, rolls, marks, lang);
    let mut caption = |font: Font, text: &str| {
        for line in textwrap::wrap(text, CAPTION_LENGTH) {
            canvas.text(Point(MARGIN, y), font, line);
            y += LINE_HEIGHT;
        }
    };
    for Mark { turn, text } in marks {
        caption(Font::BODY, &t!(lang, "picture-mark", turn = *turn, text = text));
    }
    if !play.0.is_empty() {
        caption(Font::NOTE, &t!(lang, "picture-shapes"));
    }
    caption(Font::NOTE, &t!(lang, "picture-shortcuts"));
    canvas.finish(title, y + 8.0)
}

fn legend(canvas: &mut Canvas, play: &Transcript, lang: Lang) {
    let used = (0..PIECES).filter(|&index| play.0.iter().any(|played| played.index() == index));
    for (row, index) in (0_u8..).zip(used) {
        let at = Point(WIDTH - 196.0, 44.0 + 38.0 * f64::from(row));
        pieces::line(canvas, index, format!("M{at}h58"));
        pieces::badge(canvas, index, at + Point(70.0, 0.0), "");
        canvas.text(
            at + Point(97.0, 0.0),
            Font::BODY,
            t!(lang, "picture-piece", piece = index + 1),
        );
    }
}

fn arrows(canvas: &mut Canvas) {
    for cell in Cell::all().filter(|&cell| cell != Cell::GOAL) {
        let shortcut = cell.shortcut().map(|to| (to, PAPER));
        for (to, fill) in shortcut.into_iter().chain([(cell.onward(), ARROW)]) {
            let (from, to) = (layout::centre(cell), layout::centre(to));
            let along = (to - from).unit();
            let tip = to - along * (CELL_RADIUS + 4.0);
            let (base, wing) = (tip - along * 14.0, along.normal() * 4.8);
            canvas.path(format!("M{from} {base}"), paint("none", ARROW, 2.0));
            canvas
                .path(format!("M{tip} {} {}Z", base + wing, base - wing), paint(fill, ARROW, 1.6));
        }
    }
}

fn cells(canvas: &mut Canvas, play: &Transcript, marks: &[Mark], lang: Lang) {
    for cell in Cell::all() {
        let at = layout::centre(cell);
        let arrivals = || play.0.iter().filter(|played| played.to == cell);
        let marked = arrivals().any(|played| is_marked(played, marks));
        let (fill, stroke, width) = match arrivals().next() {
            Some(_) if marked => (HIGHLIGHT, INK, 5.5),
            Some(_) => ("#e6ebf1", INK, 2.2),
            None => (PAPER, MUTED, 1.6),
        };
        canvas.circle(at, CELL_RADIUS, paint(fill, stroke, width));
        if cell.shortcut().is_some() {
            canvas.circle(at, CELL_RADIUS - 5.0, paint("none", stroke, 1.6));
        }
        match cell.points() {
            0 => canvas.text(
                at,
                Font { size: 16.0, bold: true, ..Font::FIGURE },
                Message::from(cell).text(lang),
            ),
            points => canvas.text(at, Font { size: 22.0, ..Font::FIGURE }, points),
        }
    }
}

/// Ten turns to a block. Returns the height of the first free line below.
fn turn_table(
    canvas: &mut Canvas,
    play: &Transcript,
    rolls: &[Roll],
    marks: &[Mark],
    lang: Lang,
) -> f64 {
    const COLUMN: f64 = 80.0;
    let (mut y, mut total, mut turns) = (BOARD_BOTTOM, 0, play.0.iter());
    for block in rolls.chunks(JUDGE_TURNS) {
        canvas.path(
            format!("M{MARGIN},{}H{}", y - 12.0, WIDTH - MARGIN),
            paint("none", "#d1d9e0", 1.5),
        );
        let rows = [y + 20.0, y + 56.0, y + 84.0, y + 112.0];
        for (row, label) in
            rows.into_iter().zip(["column-turn", "column-roll", "column-points", "column-total"])
        {
            canvas.text(Point(MARGIN, row), Font::NOTE, t!(lang, label));
        }
        for (column, roll) in (0_u8..).zip(block) {
            let x = WIDTH - MARGIN - COLUMN * (9.5 - f64::from(column));
            let Some(played) = turns.next() else {
                canvas.text(Point(x, rows[1]), Font::FIGURE, roll);
                continue;
            };
            total += played.points;
            if is_marked(played, marks) {
                canvas.path(
                    format!("M{}h64v132h-64Z", Point(x - 32.0, y - 3.0)),
                    paint(HIGHLIGHT, INK, 2.5),
                );
            }
            pieces::badge(canvas, played.index(), Point(x, rows[0]), played.number);
            canvas.text(Point(x, rows[1]), Font::FIGURE, played.roll);
            canvas.text(Point(x, rows[2]), Font::FIGURE, played.points);
            canvas.text(Point(x, rows[3]), Font { bold: true, ..Font::FIGURE }, total);
        }
        y += 156.0;
    }
    y
}
