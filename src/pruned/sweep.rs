//! One turn at a time, keeping the best score so far for each placement.
//!
//! A first pass keeps only the most promising placements of each turn, and so finds a good play
//! quickly. If it had to drop any, a second pass keeps all that could still beat that play.
//! A narrow game, such as thirty 5s, never needs the bound and never pays for it.

use std::cmp::Reverse;

use fearless_simd::prelude::*;

use super::bound::{self, Outlook, Prices};
use super::layer::{Layer, State};
use crate::Solution;
use crate::game::{JUDGE_TURNS, Roll};

/// The longest way to 40 has 22 steps, and the move to goal takes at most five. So the last move
/// that scores ends within this many steps of all the pieces together.
const MOST_STEPS: usize = 3 * (22 + 5) + 22;

/// The first pass lets a turn grow to `CROWDED` placements, then cuts it to `KEPT`.
const CROWDED: usize = 96;
const KEPT: usize = 24;

/// In a long game steps run short before turns do, so a high roll is worth less, or even a loss.
#[rustfmt::skip]
pub(super) const LONG_PRICES: Prices = bound::prices([
    (14, -8), (20, -8), (26, -8), (20, -12), (26, -12), (32, -12), (20, -16), (26, -16),
    (32, -16), (38, -16), (26, -20), (32, -20), (38, -20), (14, -4), (22, -4), (30, -4),
]);

/// Down to zero, for a game that has about as many turns as the pieces can use.
#[rustfmt::skip]
pub(super) const PRICES: Prices = bound::prices([
    (0, 0), (3, 0), (7, 0), (12, 0), (17, 0), (22, 0), (27, 0), (32, 0),
    (0, 2), (6, 2), (12, 2), (18, 2), (24, 2), (4, 5), (10, 5), (16, 5),
]);

/// A grid around 22, which is about what a turn of a ten-roll game scores.
#[rustfmt::skip]
pub(super) const SHORT_PRICES: Prices = bound::prices([
    (14, 0), (20, 0), (26, 0), (32, 0), (12, 2), (16, 2), (20, 2), (24, 2),
    (8, 4), (12, 4), (16, 4), (20, 4), (4, 7), (8, 7), (12, 7), (16, 7),
]);

#[inline(always)]
pub(super) fn solve<S: Simd>(simd: S, rolls: &[Roll]) -> Solution {
    // Rolls that no play reaches would only loosen the bound.
    let walked = rolls.iter().scan(0, |steps, roll| {
        *steps += usize::from(roll.get());
        Some(*steps)
    });
    let rolls = &rolls[..walked.take_while(|&steps| steps <= MOST_STEPS).count()];
    let prices = match rolls.len() {
        ..=JUDGE_TURNS => &SHORT_PRICES,
        11..23 => &PRICES,
        _ => &LONG_PRICES,
    };
    let mut layer = Layer::start();
    let mut outlooks = Vec::new();
    // The last turn that the first pass holds whole, where the second pass begins.
    let mut first_cut = None;

    for turn in 0..rolls.len() {
        if !layer.play(&rolls[turn..]) {
            break;
        }
        if layer.states.len() > CROWDED && turn + 3 < rolls.len() {
            if first_cut.is_none() {
                first_cut = Some((turn, layer.states.clone()));
                outlooks = vec![Outlook::END; rolls.len()];
                bound::fill(simd, prices, &rolls[turn..], &mut outlooks[turn..]);
            }
            add_bounds(simd, &mut layer.states, &outlooks[turn]);
            layer.states.select_nth_unstable_by_key(KEPT, |state| Reverse(state.bound));
            layer.states.truncate(KEPT);
        }
    }

    if let Some((turn, states)) = first_cut {
        layer.states = states;
        second_pass(simd, &mut layer, &outlooks[turn..], &rolls[turn + 1..]);
    }
    layer.solution()
}

#[inline(always)]
fn second_pass<S: Simd>(simd: S, layer: &mut Layer, outlooks: &[Outlook], rolls: &[Roll]) {
    for (turn, outlook) in outlooks.iter().enumerate() {
        add_bounds(simd, &mut layer.states, outlook);
        // Which states stay is unpredictable, so each is copied, and counted only if it stays.
        let mut kept = 0;
        for index in 0..layer.states.len() {
            let state = layer.states[index];
            layer.states[kept] = state;
            kept += usize::from(state.bound > layer.best);
        }
        layer.states.truncate(kept);
        if !layer.play(&rolls[turn..]) {
            break;
        }
    }
}

#[inline(always)]
fn add_bounds<S: Simd>(simd: S, states: &mut [State], outlook: &Outlook) {
    for state in states {
        state.bound = state.score + outlook.bounds(simd, state.pieces).reduce_min();
    }
}
