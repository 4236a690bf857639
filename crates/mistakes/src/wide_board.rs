//! The board that all mistaken rules share.
//!
//! Real programs tell apart things that the true board does not, so this one has more positions.
//! The positions that stand for one true cell are that cell's *copies*.
//!
//! ```text
//!                   25  30  35  40          goal, passed by   0   1   2   3   4
//! by way of 10      29  30  31  33                           32  42  43  44  45
//! by way of 20      34  35  36  37
//! by way of 30      38  39  40  41          40 reached from 38 keeps position 20
//! ```

use std::sync::LazyLock;

use dice_yut::board::{
    self, CELLS, GOAL, INNER_24, INNER_25, INNER_26, INNER_30, INNER_35, OUTER_40, Position,
};
use dice_yut::{Cell, PIECES};

use crate::position_set::PositionSet;

pub(crate) const POSITIONS: usize = dice_yut::Census::MAX_POSITIONS;

/// Where each of the four pieces stands.
pub(crate) type Pieces = [Position; PIECES];

/// The positions of 25, 30, 35 and 40, for each shortcut.
pub(crate) const HOME_RUNS: [[Position; 4]; 3] =
    [[INNER_25, INNER_30, INNER_35, 33], [34, 35, 36, 37], [38, 39, 40, 41]];

/// The copies of goal, by the number of steps to spare.
const GOALS: [Position; 5] = [GOAL, 42, 43, 44, 45];

pub(crate) fn copies(cell: Cell) -> PositionSet {
    static COPIES: LazyLock<[PositionSet; CELLS]> = LazyLock::new(|| {
        let mut copies = [PositionSet::EMPTY; CELLS];
        for copy in PositionSet::ALL.iter() {
            let cell = usize::from(true_position(copy));
            copies[cell] = copies[cell].with(copy);
        }
        copies
    });
    COPIES[usize::from(cell.position())]
}

/// The position, on the true board, of the cell that `position` stands for.
#[inline]
pub(crate) fn true_position(position: Position) -> Position {
    match position {
        34 | 38 => INNER_25,
        35 | 39 => INNER_30,
        36 | 40 => INNER_35,
        33 | 37 | 41 => OUTER_40,
        42.. => GOAL,
        other => other,
    }
}

/// The true cell that `position` stands for.
pub(crate) fn cell_at(position: Position) -> Cell {
    Cell::at(true_position(position)).unwrap_or(Cell::GOAL)
}

/// The next position for a piece that is passing through.
pub(crate) fn onward(from: Position) -> Position {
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
