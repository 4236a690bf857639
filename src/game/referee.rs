//! The test of a legal move, and why a move fails it.

use std::error::Error;
use std::fmt;

use super::board::{self, GOAL, Position};
use super::{Cell, PIECES, Piece, Roll};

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

/// Why a piece may not be chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foul {
    /// The piece is on goal.
    Finished {
        /// The piece that was chosen.
        piece: Piece,
    },
    /// The piece would end its move on another piece.
    Blocked {
        /// The piece that was chosen.
        piece: Piece,
        /// Where it would land.
        cell: Cell,
        /// The piece that stands there.
        by: Piece,
    },
}

impl fmt::Display for Foul {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Finished { piece } => write!(f, "piece {piece} is on goal and cannot move"),
            Self::Blocked { piece, cell, by } => {
                write!(f, "piece {piece} cannot land on {cell}, where piece {by} stands")
            }
        }
    }
}

impl Error for Foul {}

/// Where the piece on `cells[index]` lands with `roll`.
///
/// # Errors
/// If that piece is on goal, or another piece stands where it would land.
///
/// # Panics
/// If `index` is 4 or more.
#[inline]
pub fn judge(cells: [Cell; PIECES], index: usize, roll: Roll) -> Result<Cell, Foul> {
    let piece = Piece::ALL[index];
    let from = cells[index];
    if from == Cell::GOAL {
        return Err(Foul::Finished { piece });
    }
    let to = from.landing(roll);
    for other in Piece::ALL {
        if to != Cell::GOAL && cells[other.index()] == to {
            return Err(Foul::Blocked { piece, cell: to, by: other });
        }
    }
    Ok(to)
}
