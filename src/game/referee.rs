//! The rules for pieces that have numbers: what a move does, or why it is illegal.

use super::{Cell, PIECES, Roll};

/// A broken rule. Pieces count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Foul {
    Finished { piece: usize },
    Blocked { piece: usize, cell: Cell, by: usize },
}

/// Where the piece at `index` lands, if it may be chosen.
pub(crate) fn judge(cells: [Cell; PIECES], index: usize, roll: Roll) -> Result<Cell, Foul> {
    let (piece, to) = (index + 1, cells[index].landing(roll));
    match cells.iter().position(|&cell| cell == to && to != Cell::GOAL) {
        _ if cells[index] == Cell::GOAL => Err(Foul::Finished { piece }),
        Some(other) => Err(Foul::Blocked { piece, cell: to, by: other + 1 }),
        None => Ok(to),
    }
}
