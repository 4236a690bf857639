//! The board as tables, derived from its arrows at compile time.
//!
//! A [`Position`] numbers a cell. Each cell is drawn here as its points over its position:
//!
//! ```text
//! outer ring  start  2  4  6  8 [10] 12 … 18 [20] 22 … 28 [30] 32 … 38  40  goal
//!                 0  1  2  3  4   5   6 …  9  10  11 … 14  15  16 … 19  20    32
//!
//! shortcuts   [10] 13 16 19 (25)    [20] 22 24 (25)    [30] 28 27 26 (25)
//!               5  21 22 23  29      10  24 25  29      15  26 27 28  29
//!
//! home run    (25) 30 35 40 goal
//!              29  30 31 20   32
//! ```

use super::Roll;

/// Where a piece stands.
pub type Position = u8;

/// The number of cells, with start and goal.
pub const CELLS: usize = 33;

/// Where the pieces begin.
pub const START: Position = 0;
/// Outer 10.
pub const OUTER_10: Position = 5;
/// Outer 20.
pub const OUTER_20: Position = 10;
/// Outer 30.
pub const OUTER_30: Position = 15;
/// Outer 40.
pub const OUTER_40: Position = 20;
/// Inner 13.
pub const INNER_13: Position = 21;
/// Inner 19.
pub const INNER_19: Position = 23;
/// Inner 22.
pub const INNER_22: Position = 24;
/// Inner 24.
pub const INNER_24: Position = 25;
/// Inner 28.
pub const INNER_28: Position = 26;
/// Inner 26.
pub const INNER_26: Position = 28;
/// Inner 25.
pub const INNER_25: Position = 29;
/// Inner 30.
pub const INNER_30: Position = 30;
/// Inner 35.
pub const INNER_35: Position = 31;
/// Where they finish.
pub const GOAL: Position = 32;

#[rustfmt::skip]
const POINTS: [u8; CELLS] = [
    0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40,
    13, 16, 19,  22, 24,  28, 27, 26,  25, 30, 35,
    0,
];

/// The arrow that a piece follows while it is passing through.
#[must_use]
pub const fn onward(from: Position) -> Position {
    match from {
        OUTER_40 | GOAL.. => GOAL,
        INNER_19 | INNER_24 | INNER_26 => INNER_25,
        INNER_35 => OUTER_40,
        _ => from + 1,
    }
}

/// The arrow that only a move beginning on `from` follows.
#[must_use]
pub const fn shortcut(from: Position) -> Option<Position> {
    match from {
        OUTER_10 => Some(INNER_13),
        OUTER_20 => Some(INNER_22),
        OUTER_30 => Some(INNER_28),
        _ => None,
    }
}

/// The first cell that a move from `from` enters.
const fn first_step(from: Position) -> Position {
    match shortcut(from) {
        Some(inner) => inner,
        None => onward(from),
    }
}

// Both tables cover every `u8`, so a look-up needs no bounds check.
static PADDED_POINTS: [u8; 256] = {
    let mut table = [0; 256];
    table.split_at_mut(CELLS).0.copy_from_slice(&POINTS);
    table
};

static LANDING: [[Position; 256]; Roll::FACES] = {
    let mut table = [[GOAL; 256]; Roll::FACES];
    let mut from = START;
    while from < GOAL {
        let (mut roll, mut to) = (0, first_step(from));
        while roll < Roll::FACES {
            table[roll][from as usize] = to;
            (roll, to) = (roll + 1, onward(to));
        }
        from += 1;
    }
    table
};

/// What a move that ends on `position` scores.
#[must_use]
#[inline]
pub const fn points(position: Position) -> u8 {
    PADDED_POINTS[position as usize]
}

/// Where a move ends, other pieces aside.
#[must_use]
#[inline]
pub const fn landing(from: Position, roll: Roll) -> Position {
    LANDING[roll.index()][from as usize]
}

/// [`points`] of every position, for vector look-ups.
pub(crate) fn points_table() -> &'static [u8; 256] {
    &PADDED_POINTS
}

/// [`landing`] from every position, for vector look-ups.
pub(crate) fn landing_table(roll: Roll) -> &'static [Position; 256] {
    &LANDING[roll.index()]
}
