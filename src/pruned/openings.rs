//! The first turns of the beam, in which every play still has a lane of its own.
//!
//! An *opening* says which piece moves on each of those turns. It is written here with one digit
//! for each turn. Pieces enter the board in order, from piece 0, so the first turn has one opening,
//! `0`; two turns have `00` and `01`; and three turns have `000`, `010`, `001`, `011` and `012`.

use fearless_simd::prelude::*;

use super::lanes::ByteLanes;
use super::plays::Plays;
use crate::game::{PIECES, Roll};

/// The most turns in an opening. Six turns have 187 openings, which no vector holds.
const MOST_TURNS: usize = 5;

/// How many openings there are, by their number of turns.
const COUNTS: [u8; MOST_TURNS + 1] = [1, 1, 2, 5, 15, 51];

/// The piece that moves, by turn and then by lane. The order of the lanes is such that the first
/// `COUNTS[n]` of them hold all the openings of `n` turns.
#[expect(clippy::cast_possible_truncation, reason = "a piece's number is below 4")]
static CHOICES: [[u8; 256]; MOST_TURNS] = {
    let mut choices = [[0; 256]; MOST_TURNS];
    let mut lane = 0;
    // The digits of `code`, in base 4 and lowest first, are the pieces that move.
    let mut code = 0_usize;
    while code < 1 << (2 * MOST_TURNS) {
        let mut turn = 0;
        let mut entered = 0;
        while turn < MOST_TURNS {
            let piece = (code >> (2 * turn)) % PIECES;
            if piece > entered {
                break;
            } else if piece == entered {
                entered += 1;
            }
            choices[turn][lane] = piece as u8;
            turn += 1;
        }
        let enters_in_order = turn == MOST_TURNS;
        if enters_in_order {
            lane += 1;
        }
        code += 1;
    }
    choices
};

/// The most turns whose openings all fit in a vector of `lanes` lanes.
pub(super) const fn turns_that_fit(lanes: usize) -> usize {
    if lanes >= COUNTS[MOST_TURNS] as usize { MOST_TURNS } else { MOST_TURNS - 1 }
}

/// Plays every opening of the first `turns` of `rolls`, each from the given `score`. Returns the
/// plays, and the number of nodes: the plays of all those turns added up, illegal plays included.
#[inline(always)]
pub(super) fn play<S: Simd, V: ByteLanes<S>>(
    simd: S,
    rolls: &[Roll],
    turns: usize,
    score: u8,
) -> (Plays<S, V>, usize) {
    let mut plays = Plays::<S, V>::start(simd, COUNTS[turns], score);
    let mut nodes = 1;
    for turn in 0..turns {
        plays = plays.moved_if_legal(V::from_table(simd, &CHOICES[turn]), &rolls[turn..]);
        nodes += usize::from(COUNTS[turn + 1]);
    }
    (plays, nodes)
}
