//! The fastest solver. It skips every state whose upper bound cannot beat a known play.
//!
//! A *play* is a choice of piece for each turn so far. The bound puts a price on each turn, and
//! lets every piece play alone, taking only the turns that are worth their price. Several price
//! lists are tried, and the lowest bound counts. Two searches use that bound:
//!
//! - The *beam* takes games of up to twelve rolls. It advances 32 or 64 plays at once, with the
//!   processor's vector instructions.
//! - The *sweep* takes longer games. It goes turn by turn, and merges the plays that lead to the
//!   same placement.

// Read `bound` first. The sweep is then `sweep`, `layer`, `state` and `prices`. The beam is `beam`,
// which is built on `openings`, `plays`, `children`, `byte_bound` and `lanes`.
//
// `dispatch!` compiles its body once for each instruction set, and runs the best that the processor
// has. A function is compiled with those instructions only if it is inlined into that body.
#![expect(clippy::inline_always, reason = "vector code must inline into the dispatched function")]

mod beam;
mod bound;
mod byte_bound;
mod children;
mod lanes;
mod layer;
mod openings;
mod plays;
mod prices;
mod state;
mod sweep;
#[cfg(test)]
mod tests;

use fearless_simd::{Level, dispatch, prelude::*, u8x32, u8x64};

use crate::Solution;
use crate::game::Roll;

/// Finds the highest score of a game of any length.
///
/// ```
/// let game = dice_yut::rolls([1; 100])?;
/// assert_eq!(dice_yut::pruned::solve(&game).score(), 832);
/// # Ok::<(), dice_yut::InvalidRoll>(())
/// ```
#[must_use]
pub fn solve(rolls: &[Roll]) -> Solution {
    solve_at(Level::new(), rolls)
}

/// Solves with the instruction set `level`. This is never inlined, so that callers do not compile
/// the vector code again.
#[inline(never)]
fn solve_at(level: Level, rolls: &[Roll]) -> Solution {
    if (beam::FINAL_TURNS..=beam::MOST_TURNS).contains(&rolls.len())
        && let Some(solution) = dispatch!(level, simd => widest_beam(simd, rolls))
    {
        return solution;
    }
    dispatch!(level, simd => sweep::solve(simd, rolls))
}

/// The beam with 64 lanes where the processor has vectors that wide, and with 32 elsewhere.
#[inline(always)]
fn widest_beam<S: Simd>(simd: S, rolls: &[Roll]) -> Option<Solution> {
    if const { S::u8s::LEN == 64 } {
        beam::solve::<S, u8x64<S>>(simd, rolls)
    } else {
        beam::solve::<S, u8x32<S>>(simd, rolls)
    }
}
