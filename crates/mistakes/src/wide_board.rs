//! The board that all mistaken rules share.
//!
//! Real programs tell apart things that the true board does not, so this one has more positions:
//!
//! ```text
//!                   25  30  35  40          goal, passed by   0   1   2   3   4
//! by way of 10      29  30  31  33                           32  42  43  44  45
//! by way of 20      34  35  36  37
//! by way of 30      38  39  40  41          40 reached from 38 keeps position 20
//! ```

use std::sync::LazyLock;

use dice_yut::Cell;
use dice_yut::board::{
    self, CELLS, GOAL, INNER_24, INNER_25, INNER_26, INNER_30, INNER_35, OUTER_40, Position,
};

pub(super) const MAX_POSITIONS: usize = dice_yut::Census::MAX_POSITIONS;

/// The positions of 25, 30, 35 and 40, for each shortcut.
pub(super) const HOME_RUNS: [[Position; 4]; 3] =
    [[INNER_25, INNER_30, INNER_35, 33], [34, 35, 36, 37], [38, 39, 40, 41]];

/// By the number of steps to spare.
const GOALS: [Position; 5] = [GOAL, 42, 43, 44, 45];

pub(super) fn positions() -> impl Iterator<Item = Position> {
    (0..).take(MAX_POSITIONS)
}

/// A bit for every position.
pub(super) const ALL: u64 = (1 << MAX_POSITIONS) - 1;

/// The positions in a set of bits.
#[inline]
#[expect(clippy::cast_possible_truncation, reason = "a bit's number is below 64")]
pub(super) fn members(mut set: u64) -> impl Iterator<Item = Position> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as Position);
        set &= set.wrapping_sub(1);
        lowest
    })
}

/// A bit for each position that stands for `cell`.
pub(super) fn copies(cell: Cell) -> u64 {
    static COPIES: LazyLock<[u64; CELLS]> = LazyLock::new(|| {
        let mut copies = [0; CELLS];
        positions().for_each(|copy| copies[usize::from(cell_at(copy).position())] |= 1 << copy);
        copies
    });
    COPIES[usize::from(cell.position())]
}

pub(super) fn is_goal(position: Position) -> bool {
    position == GOAL || position >= GOALS[1]
}

/// The true cell that a position stands for.
pub(super) fn cell_at(position: Position) -> Cell {
    let position = match position {
        34 | 38 => INNER_25,
        35 | 39 => INNER_30,
        36 | 40 => INNER_35,
        33 | 37 | 41 => OUTER_40,
        other => other,
    };
    Cell::at(position).unwrap_or(Cell::GOAL)
}

/// The next position for a piece that is passing through.
pub(super) fn onward(from: Position) -> Position {
    match from {
        INNER_24 => HOME_RUNS[1][0],
        INNER_26 => HOME_RUNS[2][0],
        INNER_35 => HOME_RUNS[0][3],
        33 | 37 | 41 => GOAL,
        GOAL => GOALS[1],
        ..GOAL => board::onward(from),
        _ => (from + 1).min(GOALS[4]),
    }
}
