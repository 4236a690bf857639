//! What the rungs share: four pieces on the library's board, and one move.

use dice_yut::{Cell, Roll};

pub(super) type Pieces = [Cell; 4];

pub(super) const START: Pieces = [Cell::START; 4];

/// The pieces after piece `i` takes `roll`, and the points for it; `None` if it may not.
#[inline]
pub(super) fn moved(mut pieces: Pieces, i: usize, roll: Roll) -> Option<(Pieces, u32)> {
    let to = pieces[i].landing(roll);
    if pieces[i] == Cell::GOAL || !is_free(to, pieces) {
        return None;
    }
    pieces[i] = to;
    Some((pieces, to.points()))
}

#[inline]
fn is_free(to: Cell, pieces: Pieces) -> bool {
    let bit = |cell: Cell| 1_u64 << cell.position();
    pieces.iter().fold(0, |cells, &cell| cells | bit(cell)) & !bit(Cell::GOAL) & bit(to) == 0
}

/// Pieces leave start in order, so twins stand side by side even before they are sorted.
#[inline]
pub(super) fn is_twin(pieces: Pieces, i: usize) -> bool {
    i > 0 && pieces[i] == pieces[i - 1]
}

#[inline]
pub(super) fn sorted(mut pieces: Pieces) -> Pieces {
    for (i, j) in [(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)] {
        (pieces[i], pieces[j]) = (pieces[i].min(pieces[j]), pieces[i].max(pieces[j]));
    }
    pieces
}
