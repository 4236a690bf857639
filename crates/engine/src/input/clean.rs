//! The fast path for a large batch: a line of single digits with one separator between them.

use super::Turns;
use super::token::roll_from_digit;
use dice_yut::{JUDGE_TURNS, Roll};

/// Returns whether the line is such a game. If so, `rolls` now holds it.
#[inline]
pub(super) fn read(bytes: &[u8], turns: Turns, rolls: &mut Vec<Roll>) -> bool {
    let bytes = bytes.strip_suffix(b" ").unwrap_or(bytes);
    let count = bytes.len().div_ceil(2);
    if bytes.len().is_multiple_of(2) || matches!(turns, Turns::Exactly(turns) if turns != count) {
        return false;
    }
    rolls.resize(count, Roll::ALL[0]);
    // Given the usual length as a constant, the compiler unrolls the loop.
    if count == JUDGE_TURNS {
        read_separated(&bytes[..2 * JUDGE_TURNS - 1], &mut rolls[..JUDGE_TURNS])
    } else {
        read_separated(bytes, rolls)
    }
}

#[inline]
fn read_separated(bytes: &[u8], rolls: &mut [Roll]) -> bool {
    let separator = bytes.get(1).copied().unwrap_or(b' ');
    for (turn, roll) in rolls.iter_mut().enumerate() {
        match roll_from_digit(bytes[2 * turn]) {
            Some(read) if turn == 0 || bytes[2 * turn - 1] == separator => *roll = read,
            _ => return false,
        }
    }
    matches!(separator, b' ' | b',' | b'\t' | b';')
}
