//! What the rungs share: four positions on the library's board, and the moves from them.

use dice_yut::Roll;
use dice_yut::board::{self, GOAL, Position};

pub(crate) type Pieces = [Position; 4];

pub(crate) const START: Pieces = [board::START; 4];

/// The pieces after piece `i` takes `roll`, and the points for it; `None` if it may not.
#[inline]
pub(crate) fn moved(mut pieces: Pieces, i: usize, roll: Roll) -> Option<(Pieces, u32)> {
    let to = board::landing(pieces[i], roll);
    if pieces[i] == GOAL || !is_free(to, pieces) {
        return None;
    }
    pieces[i] = to;
    Some((pieces, board::points(to).into()))
}

/// The best score of the last turn, as `memo` finds it.
#[inline]
pub(crate) fn last_turn(pieces: Pieces, roll: Roll) -> u32 {
    pieces.iter().fold(0, |best, &from| {
        let to = board::landing(from, roll);
        best.max(u32::from(board::points(to)) * u32::from(is_free(to, pieces)))
    })
}

#[inline]
fn is_free(to: Position, pieces: Pieces) -> bool {
    let occupied = pieces.iter().fold(0_u64, |cells, &cell| cells | (1 << cell));
    (occupied & !(1 << GOAL) & (1 << to)) == 0
}

#[inline]
pub(crate) fn sorted(mut pieces: Pieces) -> Pieces {
    for (i, j) in [(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)] {
        (pieces[i], pieces[j]) = (pieces[i].min(pieces[j]), pieces[i].max(pieces[j]));
    }
    pieces
}
