//! The test of a legal move, and why a move fails it.

use super::board::{self, GOAL, Position};
use super::{Cell, PIECES, Roll};

/// Where the piece on `from` lands, if it may be chosen.
#[inline]
pub(crate) fn legal_landing(
    [a, b, c, d]: [Position; PIECES],
    from: Position,
    roll: Roll,
) -> Option<Position> {
    let to = board::landing(from, roll);
    let is_taken = a == to || b == to || c == to || d == to;
    (from != GOAL && (to == GOAL || !is_taken)).then_some(to)
}

/// Why a piece may not be chosen. Pieces count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foul {
    /// It is on goal.
    Finished {
        /// The piece that was chosen.
        piece: usize,
    },
    /// It would end its move on another.
    Blocked {
        /// The piece that was chosen.
        piece: usize,
        /// Where it would land.
        cell: Cell,
        /// The piece that stands there.
        by: usize,
    },
}

/// Where the piece at `index` of `cells` lands.
///
/// # Errors
/// If it may not be chosen.
///
/// # Panics
/// If `index` is 4 or more.
pub fn judge(cells: [Cell; PIECES], index: usize, roll: Roll) -> Result<Cell, Foul> {
    let (piece, from) = (index + 1, cells[index]);
    legal_landing(cells.map(Cell::position), from.position(), roll).map(Cell).ok_or_else(|| {
        let cell = from.landing(roll);
        match cells.iter().position(|&other| other == cell && from != Cell::GOAL) {
            Some(other) => Foul::Blocked { piece, cell, by: other + 1 },
            None => Foul::Finished { piece },
        }
    })
}
