//! Each piece's path and turn numbers. Shape and dashes tell pieces apart; colour only helps.

use std::fmt::Display;

use super::canvas::{Canvas, Font, PAPER, paint};
use super::layout::{self, Point};
use crate::mistakes::transcript::{PlayedMove, Transcript};
use crate::report::join;
use crate::report::mark::{Mark, is_marked};
use dice_yut::{Cell, PIECES};

/// Every badge fits in a circle of this radius.
pub(super) const BADGE_RADIUS: f64 = 18.0;

struct Look {
    colour: &'static str,
    dashes: &'static str,
    /// How far to the side of the arrows its path runs.
    lane: f64,
    /// The badge's corners, as shares of its radius; none for a circle.
    corners: &'static [(f64, f64)],
    solid: bool,
}

const SQUARE: [(f64, f64); 4] = [(-0.7, -0.7), (0.7, -0.7), (0.7, 0.7), (-0.7, 0.7)];
const DIAMOND: [(f64, f64); 4] = [(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)];
const HEXAGON: [(f64, f64); 6] =
    [(-0.9, 0.0), (-0.45, -0.78), (0.45, -0.78), (0.9, 0.0), (0.45, 0.78), (-0.45, 0.78)];

const LOOKS: [Look; PIECES] = [
    Look { colour: "#0b5cad", dashes: "none", lane: 8.0, corners: &[], solid: true },
    Look { colour: "#b84a00", dashes: "11 5", lane: -8.0, corners: &SQUARE, solid: false },
    Look { colour: "#00704f", dashes: "3 4", lane: 14.0, corners: &DIAMOND, solid: true },
    Look { colour: "#8f3985", dashes: "12 3 3 3", lane: -14.0, corners: &HEXAGON, solid: false },
];

pub(super) fn line(canvas: &mut Canvas, index: usize, data: impl Display) {
    let Look { colour, dashes, .. } = LOOKS[index];
    canvas.path(data, format!(r#"{} stroke-dasharray="{dashes}""#, paint("none", colour, 3.5)));
}

pub(super) fn badge(canvas: &mut Canvas, index: usize, at: Point, label: impl Display) {
    let Look { colour, corners, solid, .. } = LOOKS[index];
    let (fill, ink) = if solid { (colour, PAPER) } else { (PAPER, colour) };
    let style = paint(fill, colour, if solid { 0.0 } else { 2.5 });
    if corners.is_empty() {
        canvas.circle(at, 15.0, style);
    } else {
        let corners = corners.iter().map(|&(x, y)| at + Point(x, y) * BADGE_RADIUS);
        canvas.path(format!("M{}Z", join(corners, " ")), style);
    }
    canvas.text(at, Font { size: 16.0, fill: ink, bold: true, centred: true }, label);
}

pub(super) fn paths(canvas: &mut Canvas, play: &Transcript) {
    for played in play.0.iter().filter(|played| played.from != played.to) {
        let side = |from: Point, to: Point| (to - from).unit().normal();
        let lane = LOOKS[played.index()].lane;
        let data = if let Some(cells) = walk(played.from, played.to, played.roll.get()) {
            let segments = cells.windows(2).map(|pair| {
                let (from, to) = (layout::centre(pair[0]), layout::centre(pair[1]));
                format!("M{} {}", from + side(from, to) * lane, to + side(from, to) * lane)
            });
            join(segments, "")
        } else {
            // A mistaken move that follows no arrows is drawn as a leap.
            let (from, to) = (layout::centre(played.from), layout::centre(played.to));
            format!("M{from}Q{} {to}", (from + to) * 0.5 + side(from, to) * (130.0 + lane))
        };
        line(canvas, played.index(), data);
    }
}

/// The cells from `from` to `to` along arrows, in exactly `steps` steps unless it ends on goal.
pub(crate) fn walk(from: Cell, to: Cell, steps: u8) -> Option<Vec<Cell>> {
    if steps == 0 || from == Cell::GOAL {
        return (from == to).then(|| vec![to]);
    }
    let mut arrows = from.shortcut().into_iter().chain([from.onward()]);
    let rest = arrows.find_map(|next| walk(next, to, steps - 1))?;
    Some([vec![from], rest].concat())
}

/// Each turn's number, beside the cell where its move ends.
pub(super) fn turn_numbers(canvas: &mut Canvas, play: &Transcript, marks: &[Mark]) {
    for cell in Cell::all() {
        let mut arrivals: Vec<&PlayedMove> =
            play.0.iter().filter(|played| played.to == cell).collect();
        // Only a mistaken play ends more than four moves on a cell. The table below lists them all.
        if arrivals.len() > PIECES {
            arrivals.sort_by_key(|played| !is_marked(played, marks));
        }
        for (played, place) in arrivals.into_iter().zip(layout::badge_places(cell)) {
            badge(canvas, played.index(), place, played.number);
        }
    }
}
