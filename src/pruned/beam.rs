//! Short games, 32 or 64 plays at a time: one play to a byte lane.
//!
//! Each turn makes every move of every play. When the plays outnumber the lanes, those with the
//! lowest bounds are set aside. Nothing branches on the rolls, so nothing is mispredicted. The best
//! score at the end nearly always reaches every bound that was set aside, and is then exact.
//! Otherwise the few plays that could still beat it are taken up again.

use fearless_simd::prelude::*;

use super::byte_bound::{ByteOutlook, TOLL};
use super::lanes::{Lanes, Throw};
use super::plays::{Plays, Tags};
use crate::Solution;
use crate::game::{PIECES, Roll};

/// What every play begins with, so that paying [`TOLL`] never takes a score below zero.
const PURSE: u8 = 4;

/// No play of up to twelve turns runs out of moves. Longer ones outgrow the bytes, too.
pub(super) const MOST_TURNS: usize = 12;

/// Every way to choose pieces for the first turns, if they enter in order: by turn, then by lane.
/// The first [`WAYS`] lanes serve fewer turns.
static OPENINGS: [[u8; 256]; 5] = {
    let mut choices = [[0; 256]; 5];
    let (mut lane, mut code) = (0, 0_u32);
    while code < 1 << (2 * choices.len()) {
        let (mut turn, mut entered) = (0, 0);
        while turn < choices.len() && code >> (2 * turn) & 3 <= entered {
            choices[turn][lane] = (code >> (2 * turn) & 3) as u8;
            entered += (choices[turn][lane] as u32 == entered) as u32;
            turn += 1;
        }
        lane += (turn == choices.len()) as usize;
        code += 1;
    }
    choices
};

/// How many openings there are, by their number of turns.
const WAYS: [u8; 6] = [1, 1, 2, 5, 15, 51];

/// Plays before a turn, with the bounds of their children. Those above `cut` have been followed.
#[derive(Clone, Copy)]
struct Fork<S: Simd, V: Lanes<S>> {
    turn: usize,
    plays: Plays<S, V>,
    bounds: [V; PIECES],
    cut: u8,
}

/// For 2 to [`MOST_TURNS`] rolls. `None` if a score may have stopped at the top of its byte.
#[inline(always)]
pub(super) fn solve<S: Simd, V: Lanes<S>>(simd: S, rolls: &[Roll]) -> Option<Solution> {
    // The last two turns are cheaper to try in full than to bound.
    let beam_turns = rolls.len() - 2;
    let opening_turns = beam_turns.min(if V::LEN < 51 { 4 } else { 5 });
    let mut outlooks = [ByteOutlook::<V>::end(simd); MOST_TURNS];
    for turn in (opening_turns..=beam_turns).rev() {
        outlooks[turn] = outlooks[turn + 1].before(simd, rolls[turn + 1]);
    }

    let mut plays = Plays::<S, V>::start(simd, PURSE, WAYS[opening_turns]);
    let mut nodes = usize::from(WAYS[..=opening_turns].iter().sum::<u8>());
    for (turn, choices) in OPENINGS[..opening_turns].iter().enumerate() {
        plays = plays.chosen(V::table(simd, choices), Throw::at(simd, rolls, turn));
    }

    let mut forks = [None; MOST_TURNS - 6];
    let mut highest_cut = 0;
    for turn in opening_turns..beam_turns {
        let throw = Throw::at(simd, rolls, turn);
        let bounds = plays.bounds(throw, &outlooks[turn]);
        let cut = cut(bounds);
        forks[turn - opening_turns] = Some(Fork { turn, plays, bounds, cut });
        let tags = Tags::<128>::above(simd, bounds, cut);
        plays = plays.tagged(&tags, 0, throw);
        (highest_cut, nodes) = (highest_cut.max(cut), nodes + tags.count);
    }
    let last_two = [Throw::new(simd, rolls[beam_turns]), Throw::new(simd, rolls[beam_turns + 1])];
    let mut best = plays.best_after(last_two, &mut nodes);

    if highest_cut > best {
        // Depth first, a vector at a time.
        let mut waiting = Vec::with_capacity(8);
        waiting.extend(forks.iter().flatten().filter(|fork| fork.cut > best));
        while let Some(Fork { turn, plays, mut bounds, cut }) = waiting.pop() {
            for bound in &mut bounds {
                *bound = bound.simd_le(cut).select(*bound, V::splat(simd, 0));
            }
            let tags = Tags::<320>::above(simd, bounds, best);
            nodes += tags.count;
            for first in (0..tags.count).step_by(V::LEN) {
                let (plays, turn) =
                    (plays.tagged(&tags, first, Throw::at(simd, rolls, turn)), turn + 1);
                if turn == beam_turns {
                    best = best.max(plays.best_after(last_two, &mut nodes));
                } else {
                    let bounds = plays.bounds(Throw::at(simd, rolls, turn), &outlooks[turn]);
                    waiting.push(Fork { turn, plays, bounds, cut: u8::MAX });
                }
            }
        }
    }
    let tolls: u32 = rolls.iter().map(|_| u32::from(TOLL)).sum();
    let score = u32::from(best) + tolls - u32::from(PURSE);
    (best < u8::MAX - 2 * TOLL).then(|| Solution::new(score, nodes as u64, 0))
}

/// A level above which the bounds fit the lanes, and about fill them.
///
/// Each step of a binary search waits for the last, so this one is coarse, and looks only a little
/// below the highest bound. A poor cut costs time and nothing else.
#[inline(always)]
fn cut<S: Simd, V: Lanes<S>>(bounds: [V; PIECES]) -> u8 {
    const STEPS: [u8; 3] = [24, 12, 6];
    let [a, b, c, d] = bounds;
    let mut cut = a.max(b).max(c.max(d)).reduce_max().max(2 * STEPS[0]);
    for step in STEPS {
        let level = cut - step;
        let mut within = 0;
        for bound in bounds {
            within += bound.simd_le(level).to_bitmask().count_ones() as usize;
        }
        cut = std::hint::select_unpredictable(within < 3 * V::LEN, cut, level);
    }
    cut
}
