//! Where things are in the picture.

use std::f64::consts::{FRAC_PI_2, FRAC_PI_4, TAU};
use std::fmt;
use std::ops::{Add, Mul, Sub};

use dice_yut::Cell;
use dice_yut::board::{GOAL, INNER_13, INNER_22, INNER_25, INNER_28, OUTER_40, START};

pub(super) const WIDTH: f64 = 960.0;
pub(super) const MARGIN: f64 = 36.0;
pub(super) const CELL_RADIUS: f64 = 25.0;

const RING_RADIUS: f64 = 400.0;
const CENTRE: Point = Point(WIDTH / 2.0, 590.0);
/// Where the space below the board begins.
pub(super) const BOARD_BOTTOM: f64 = CENTRE.1 + RING_RADIUS + 76.0;

const BADGE_DISTANCE: f64 = 44.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Point(pub f64, pub f64);

impl Point {
    /// The unit vector at `angle`, anticlockwise from the top.
    fn towards(angle: f64) -> Self {
        Self(-angle.sin(), -angle.cos())
    }

    pub(super) fn length(self) -> f64 {
        self.0.hypot(self.1)
    }

    pub(super) fn unit(self) -> Self {
        self * self.length().recip()
    }

    pub(super) fn normal(self) -> Self {
        Self(-self.1, self.0)
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

impl Mul<f64> for Point {
    type Output = Self;
    fn mul(self, factor: f64) -> Self {
        Self(self.0 * factor, self.1 * factor)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.1},{:.1}", self.0, self.1)
    }
}

/// A cell's direction from the centre, and its distance as a share of the ring's radius.
fn polar(cell: Cell) -> (f64, f64) {
    let ring_step = TAU / f64::from(OUTER_40);
    let position = cell.position();
    let past = |first: u8| f64::from(position - first);
    match position {
        START => (ring_step, 1.25),
        GOAL => (0.0, 1.25),
        1..=OUTER_40 => (ring_step * past(START), 1.0),
        INNER_13..INNER_22 => (FRAC_PI_2, (3.0 - past(INNER_13)) / 4.0),
        INNER_22..INNER_28 => (2.0 * FRAC_PI_2, (2.0 - past(INNER_22)) / 3.0),
        INNER_28..INNER_25 => (3.0 * FRAC_PI_2, (3.0 - past(INNER_28)) / 4.0),
        _ => (0.0, past(INNER_25) / 3.0),
    }
}

pub(crate) fn centre(cell: Cell) -> Point {
    let (angle, distance) = polar(cell);
    CENTRE + Point::towards(angle) * (distance * RING_RADIUS)
}

/// The four places for turn numbers around a cell. Arrows run along its axes, so these are diagonal.
pub(super) fn badge_places(cell: Cell) -> [Point; 4] {
    let (angle, _) = polar(cell);
    [1.0, -1.0, 3.0, -3.0]
        .map(|eighths| centre(cell) + Point::towards(angle + eighths * FRAC_PI_4) * BADGE_DISTANCE)
}

#[cfg(test)]
mod tests {
    use super::super::pieces::BADGE_RADIUS;
    use super::*;

    #[test]
    fn no_two_labels_can_overlap_or_leave_the_picture() {
        let cells = Cell::all().map(|cell| (centre(cell), CELL_RADIUS));
        let badges = Cell::all().flat_map(badge_places).map(|place| (place, BADGE_RADIUS));
        let discs: Vec<(Point, f64)> = cells.chain(badges).collect();
        for (index, &(a, radius)) in discs.iter().enumerate() {
            assert!(
                a.0 > radius && a.0 + radius < WIDTH && a.1 > radius && a.1 + radius < BOARD_BOTTOM
            );
            for &(b, other_radius) in &discs[..index] {
                assert!((a - b).length() > radius + other_radius, "{a} and {b}");
            }
        }
    }
}
