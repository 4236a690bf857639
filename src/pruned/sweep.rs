//! The search for long games: one turn at a time, with the best score so far for each placement.
//!
//! It has three stages:
//!
//! 1. While the placements are few, it keeps them all. A game that never gets past this stage, such
//!    as thirty 5s, never pays for the bound.
//! 2. A first pass over the remaining turns keeps only the placements with the highest upper bounds,
//!    and so finds a good play quickly.
//! 3. A second pass over the same turns keeps every placement that could still beat that play.

use fearless_simd::prelude::*;

use super::bound::{self, Bound, Prices};
use super::layer::Layer;
use crate::Solution;
use crate::game::Roll;

/// The most steps that all the pieces together have taken when the last points are scored. The
/// longest way to 40 has 22 steps, and a move from there to goal has at most five. So three pieces
/// take up to 22 + 5 steps each, and the last piece scores within its 22.
const MOST_STEPS: usize = 3 * (22 + 5) + 22;

/// The first stage ends once there are more placements than this for each turn so far. With random
/// rolls the placements grow exponentially, and pass this limit after five turns. With equal rolls
/// they never pass it.
const FEW_STATES_PER_TURN: usize = 4;

// The three sets of price lists below are pairs of a base and a slope: see `bound::prices`. Each
// set covers the range of pairs that pruned the most states in random games of the lengths that the
// set is for. The longer the game, the more it costs to bring a piece to goal early, so the less a
// high roll is worth.

/// For up to 18 rolls, where the pieces have steps to spare.
#[rustfmt::skip]
pub(super) const SHORT_GAME_PRICES: Prices = bound::prices([
    (43, -13), (43, -9), (43, -5),
    (35, -9), (35, -7), (35, -5), (35, -3), (35, -1),
    (29, -5), (29, -3), (29, -1), (29, 1),
    (24, 1), (24, 3), (18, 4), (10, 6),
]);

/// For 19 to 27 rolls, which have about as many steps as the pieces can use.
#[rustfmt::skip]
pub(super) const MIDDLE_GAME_PRICES: Prices = bound::prices([
    (47, -19), (42, -7),
    (35, -17), (35, -15), (35, -13), (35, -9), (35, -7), (35, -5), (35, -3), (35, -1),
    (29, -13), (29, -11), (29, -5), (29, -3), (29, -1), (27, 1),
]);

/// For 28 rolls or more, where a high roll often has a negative price.
#[rustfmt::skip]
pub(super) const LONG_GAME_PRICES: Prices = bound::prices([
    (47, -19),
    (35, -19), (35, -17), (35, -15), (35, -13), (35, -7), (35, -3), (35, -1),
    (28, -19), (28, -17), (28, -15), (28, -13), (28, -11), (28, -3),
    (22, -13), (22, -9),
]);

/// Finds the highest score of a game of any length.
#[inline(always)]
pub(super) fn solve<S: Simd>(simd: S, rolls: &[Roll]) -> Solution {
    let rolls = without_unreachable_rolls(rolls);
    let prices = match rolls.len() {
        ..=18 => &SHORT_GAME_PRICES,
        19..=27 => &MIDDLE_GAME_PRICES,
        _ => &LONG_GAME_PRICES,
    };
    let first_pass_width = first_pass_width(rolls.len());

    let mut layer = Layer::start();
    let mut turn = 0;
    while layer.states.len() <= FEW_STATES_PER_TURN * (turn + 1) {
        if turn == rolls.len() || layer.states.is_empty() {
            return layer.solution();
        }
        layer.advance(rolls[turn]);
        turn += 1;
    }

    let rolls = &rolls[turn..];
    let bounds = Bound::after_each(simd, prices, rolls);
    let all_states = layer.states.clone();
    for (&roll, bound) in rolls.iter().zip(&bounds) {
        layer.advance_within(simd, roll, bound);
        layer.keep_most_promising(simd, first_pass_width, bound);
    }

    layer.states.clone_from(&all_states);
    for (&roll, bound) in rolls.iter().zip(&bounds) {
        layer.advance_within(simd, roll, bound);
    }
    layer.solution()
}

/// How many placements the first pass keeps on each turn: 8 for 13 rolls, and 30 for 24 rolls.
///
/// A wider pass takes longer, but finds a better play, which lets the second pass drop more. That
/// pays only in a long game, whose second pass is most of the work.
fn first_pass_width(turns: usize) -> usize {
    2 * (turns.max(13) - 9)
}

/// Leaves out the rolls that come too late to score in any play. They would only loosen the bound.
fn without_unreachable_rolls(rolls: &[Roll]) -> &[Roll] {
    let mut steps = 0;
    for (turn, roll) in rolls.iter().enumerate() {
        steps += usize::from(roll.get());
        if steps > MOST_STEPS {
            return &rolls[..turn];
        }
    }
    rolls
}
