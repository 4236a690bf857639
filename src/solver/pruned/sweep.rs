//! Long games: one turn at a time, keeping the best score so far for each placement.
//!
//! A first pass keeps only the most promising placements of each turn, and so finds a good play
//! quickly. If it had to drop any, a second pass keeps all that could still beat that play.
//! A narrow game, such as thirty 5s, never needs the bound and never pays for it.

use std::cmp::Reverse;

use fearless_simd::prelude::*;

use super::bound::{self, Outlook, Prices};
use super::layer::{Layer, State};
use crate::game::Roll;
use crate::solver::Solution;

/// After this many moves every piece is on goal.
const LONGEST_PLAY: usize = 84;

/// The first pass lets a turn grow to `CROWDED` placements, then cuts it to `KEPT`.
const CROWDED: usize = 96;
const KEPT: usize = 24;

/// Down to zero, since a long game has more turns than the pieces can use.
#[rustfmt::skip]
pub(super) const PRICES: Prices = bound::prices([
    (0, 0), (3, 0), (7, 0), (12, 0), (17, 0), (22, 0), (27, 0), (32, 0),
    (0, 2), (6, 2), (12, 2), (18, 2), (24, 2), (4, 5), (10, 5), (16, 5),
]);

#[inline(always)]
pub(super) fn solve<S: Simd>(simd: S, rolls: &[Roll]) -> Solution {
    let rolls = &rolls[..rolls.len().min(LONGEST_PLAY)];
    let mut layer = Layer::start();
    let mut outlooks = Vec::new();
    // The last turn that the first pass holds whole, where the second pass begins.
    let mut first_cut = None;

    for (turn, &roll) in rolls.iter().enumerate() {
        if !layer.advance(roll) {
            break;
        }
        if layer.states.len() > CROWDED && turn + 1 < rolls.len() {
            if first_cut.is_none() {
                first_cut = Some((turn, layer.states.clone()));
                outlooks = vec![Outlook::END; rolls.len()];
                bound::fill(simd, &PRICES, &rolls[turn..], &mut outlooks[turn..]);
            }
            add_bounds(simd, &mut layer.states, &outlooks[turn]);
            layer.states.select_nth_unstable_by_key(KEPT, |state| Reverse(state.bound));
            layer.states.truncate(KEPT);
        }
    }

    if let Some((turn, states)) = first_cut {
        layer.states = states;
        for (outlook, &roll) in outlooks[turn..].iter().zip(&rolls[turn + 1..]) {
            add_bounds(simd, &mut layer.states, outlook);
            layer.states.retain(|state| state.bound > layer.best);
            if !layer.advance(roll) {
                break;
            }
        }
    }
    Solution::new(layer.best.into(), layer.expanded, layer.merged)
}

#[inline(always)]
fn add_bounds<S: Simd>(simd: S, states: &mut [State], outlook: &Outlook) {
    for state in states {
        state.bound = state.score + outlook.bounds(simd, state.pieces).reduce_min();
    }
}
