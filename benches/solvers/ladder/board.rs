//! The board and one move on it, for the rungs. Cells are numbered as in `src/game/board.rs`.

use dice_yut::Roll;

pub type Pieces = [u8; 4];

const GOAL: u8 = 32;

#[rustfmt::skip]
const POINTS: [u32; 33] = [
    0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40,
    13, 16, 19,  22, 24,  28, 27, 26,  25, 30, 35,  0,
];

static LANDING: [[u8; 6]; 33] = {
    let mut table = [[GOAL; 6]; 33];
    let mut from = 0;
    while from < GOAL {
        let (mut at, mut roll) = (from, 1);
        while roll <= 5 {
            at = match (at, roll) {
                (5, 1) => 21,
                (10, 1) => 24,
                (15, 1) => 26,
                (20 | GOAL, _) => GOAL,
                (23 | 25, _) => 29,
                (31, _) => 20,
                _ => at + 1,
            };
            table[from as usize][roll] = at;
            roll += 1;
        }
        from += 1;
    }
    table
};

/// The pieces after piece `i` takes `roll`, and the points for it; `None` if it may not.
#[inline]
pub fn moved(pieces: Pieces, i: usize, roll: Roll) -> Option<(Pieces, u32)> {
    let from = pieces[i];
    let to = LANDING[usize::from(from)][usize::from(roll.get())];
    let occupied = pieces.iter().fold(0_u64, |cells, &cell| cells | 1 << cell);
    if from == GOAL || occupied & !(1 << GOAL) & 1 << to != 0 {
        return None;
    }
    // Storing one byte and loading all four would stall the processor.
    let next = u32::from_le_bytes(pieces) ^ u32::from(from ^ to) << (8 * i);
    Some((next.to_le_bytes(), POINTS[usize::from(to)]))
}

/// Pieces leave start in order, so twins stand side by side even before they are sorted.
#[inline]
pub fn is_twin(pieces: Pieces, i: usize) -> bool {
    i > 0 && pieces[i] == pieces[i - 1]
}

#[inline]
pub fn sorted(mut pieces: Pieces) -> Pieces {
    for (i, j) in [(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)] {
        (pieces[i], pieces[j]) = (pieces[i].min(pieces[j]), pieces[i].max(pieces[j]));
    }
    pieces
}
