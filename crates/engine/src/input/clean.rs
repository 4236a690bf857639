//! The fast path for a large batch: a line of single digits with one separator between them.

use super::Turns;
use super::token::roll_from_digit;
use dice_yut::{JUDGE_TURNS, Roll};

/// Returns whether the line is such a game. If so, `rolls` now holds it.
#[inline]
pub(super) fn read(bytes: &[u8], turns: Turns, rolls: &mut Vec<Roll>) -> bool {
    let bytes = bytes.strip_suffix(b" ").unwrap_or(bytes);
    // Nearly every line is as long as the last. With constant lengths, the compiler unrolls the loop.
    let is_usual = bytes.len() == 2 * JUDGE_TURNS - 1 && rolls.len() == JUDGE_TURNS;
    if is_usual && turns.usual() == JUDGE_TURNS {
        return read_separated(bytes, rolls);
    }
    let count = bytes.len().div_ceil(2);
    if bytes.len().is_multiple_of(2) || matches!(turns, Turns::Exactly(turns) if turns != count) {
        return false;
    }
    rolls.resize(count, Roll::ALL[0]);
    read_separated(bytes, rolls)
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
