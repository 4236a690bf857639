//! The true rules, for pieces that have numbers: what a move does, or why it is illegal.

use super::board::Position;
use super::{Cell, PIECES, Placement, Refusal, Roll, Rules, TrueRules};

/// A broken rule. Pieces count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Foul {
    Finished { piece: usize },
    Blocked { piece: usize, cell: Cell, by: usize },
}

/// Where the piece at `index` lands, if it may be chosen.
pub(crate) fn judge(cells: [Cell; PIECES], index: usize, roll: Roll) -> Result<Cell, Foul> {
    let positions = cells.map(Cell::position);
    let piece = index + 1;
    match TrueRules.step(Placement::new(positions), positions[index], roll) {
        Ok(step) => Ok(Cell::at(step.to)),
        Err(Refusal::Blocked { to, .. }) => {
            Err(Foul::Blocked { piece, cell: Cell::at(to), by: piece_on(positions, to) })
        }
        Err(Refusal::Finished | Refusal::NoLanding) => Err(Foul::Finished { piece }),
    }
}

/// The number of the first piece that stands on `wanted`. One must.
fn piece_on(positions: [Position; PIECES], wanted: Position) -> usize {
    positions.iter().take_while(|&&position| position != wanted).count() + 1
}
