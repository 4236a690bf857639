//! The search for long games: one turn at a time, with the best score so far for each placement.
//!
//! It has three stages:
//!
//! 1. While the placements are few, it keeps them all. A game that never gets past this stage, such
//!    as thirty 5s, never pays for the bound.
//! 2. A first pass over the remaining turns makes only the moves with the highest upper bounds,
//!    and so finds a good play quickly.
//! 3. A second pass over the same turns makes every move that could still beat that play.

use fearless_simd::prelude::*;

use super::bound::{Bound, Prices};
use super::layer::Layer;
use super::prices::PRICES_BY_STEPS;
use crate::Solution;
use crate::game::Roll;

/// The most steps that all the pieces together have taken when the last points are scored. The
/// longest way to 40 has 22 steps, and a move from there to goal has at most five. So three pieces
/// take up to 22 + 5 steps each, and the last piece scores within its 22.
const MOST_STEPS: usize = 3 * (22 + 5) + 22;

/// The first stage ends once there are this many placements for each turn so far. With random rolls
/// the placements grow exponentially, and reach this limit after about four turns. With equal
/// rolls they never reach it.
const FEW_STATES_PER_TURN: usize = 3;

/// Finds the highest score of a game of any length.
#[inline(always)]
pub(super) fn solve<S: Simd>(simd: S, rolls: &[Roll]) -> Solution {
    let rolls = without_unreachable_rolls(rolls);

    let mut layer = Layer::start();
    let mut turn = 0;
    while turn == 0 || layer.states.len() < FEW_STATES_PER_TURN * turn {
        if turn == rolls.len() || layer.states.is_empty() {
            return layer.solution();
        }
        layer.advance_all(rolls[turn]);
        turn += 1;
    }

    let width = first_pass_width(rolls.len());
    let prices = prices_for(rolls);
    let rolls = &rolls[turn..];
    let bounds = Bound::for_each_turn(simd, prices, rolls);
    let all_states = layer.states.clone();
    for (&roll, bound) in rolls.iter().zip(&bounds) {
        layer.advance_most_promising(simd, roll, bound, width);
    }

    layer.restart(all_states);
    for (&roll, bound) in rolls.iter().zip(&bounds) {
        layer.advance_above_best(simd, roll, bound);
    }
    layer.solution()
}

/// The price lists that were tuned for games with about as many steps as `rolls`.
fn prices_for(rolls: &[Roll]) -> &'static Prices {
    let steps: usize = rolls.iter().map(|roll| usize::from(roll.get())).sum();
    let set = PRICES_BY_STEPS.partition_point(|&(least_steps, _)| least_steps <= steps) - 1;
    &PRICES_BY_STEPS[set].1
}

/// About how many moves the first pass makes on each turn: 7 for 13 rolls, and 34 for 24 rolls.
///
/// A wider pass takes longer, but finds a better play, which lets the second pass drop more. That
/// pays only in a long game, whose second pass is most of the work.
fn first_pass_width(turns: usize) -> usize {
    7 + 5 * turns.saturating_sub(13) / 2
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
