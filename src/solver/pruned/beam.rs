//! Ten-roll games, 32 or 64 plays at a time: one play to a byte lane.
//!
//! Each turn makes every move of every play, with the board's tables looked up by byte shuffles.
//! When the plays outnumber the lanes, those with the lowest bounds are dropped. If the best score
//! at the end reaches every dropped bound, nothing better was lost and the answer is exact.
//! Nothing branches on the rolls, so nothing is mispredicted.

use fearless_simd::prelude::*;

use super::byte_bound::{ByteOutlook, TOLL};
use super::lanes::{Lanes, Throw};
use crate::game::board::{GOAL, START};
use crate::game::{JUDGE_TURNS, PIECES, Roll};
use crate::solver::Solution;

/// What every play begins with, so that paying [`TOLL`] never takes a score below zero.
const PURSE: u8 = 4;

/// The last two turns are cheaper to try in full than to bound.
const BEAM_TURNS: usize = JUDGE_TURNS - 2;

/// Every way to choose pieces for the first turns, if they enter in order: by turn, then by lane.
/// Four turns have 15 ways and five have 51, and the first 15 lanes serve four turns.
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

/// The best play found: `Ok` if it is proved best, `Err` if a dropped play might have beaten it.
#[inline(always)]
pub(super) fn solve<S: Simd, V: Lanes<S>>(
    simd: S,
    rolls: &[Roll; JUDGE_TURNS],
) -> Result<Solution, Solution> {
    let (opening_turns, openings) = if V::LEN < 51 { (4, 15) } else { (5, 51) };
    let mut outlooks = [ByteOutlook::<V>::end(simd); JUDGE_TURNS];
    for turn in (opening_turns..JUDGE_TURNS - 1).rev() {
        outlooks[turn] = outlooks[turn + 1].before(simd, rolls[turn + 1]);
    }

    let mut plays = Plays::<S, V> {
        simd,
        pieces: [V::splat(simd, START); PIECES],
        scores: V::splat(simd, PURSE),
        alive: V::numbers(simd).simd_lt(openings),
    };
    for turn in 0..opening_turns {
        plays = plays.chosen(V::table(simd, &OPENINGS[turn]), Throw::new(simd, rolls[turn]));
    }

    let (mut highest_dropped, mut nodes) = (0, u64::from(openings));
    for turn in opening_turns..BEAM_TURNS {
        let throw = Throw::new(simd, rolls[turn]);
        let children = plays.children(throw);
        let landings = [0, 1, 2, 3].map(|piece| children[piece].pieces[piece]);
        let mut bounds = outlooks[turn].bounds(simd, plays.pieces, landings);
        for (bound, child) in bounds.iter_mut().zip(&children) {
            *bound = child.or_zero(bound.saturating_add(child.scores));
        }
        let cut = cut(bounds);
        highest_dropped = highest_dropped.max(cut);
        plays = plays.survivors(bounds, cut, throw);
        nodes += u64::from(plays.alive.to_bitmask().count_ones());
    }

    let (throw, last) =
        (Throw::new(simd, rolls[BEAM_TURNS]), Throw::new(simd, rolls[BEAM_TURNS + 1]));
    let mut best = V::splat(simd, 0);
    for child in plays.children(throw) {
        for leaf in child.children(last) {
            best = best.max(leaf.or_zero(leaf.scores));
        }
    }
    let best = best.reduce_max();
    let tolls: u32 = rolls.iter().map(|_| u32::from(TOLL)).sum();
    // With no play left, as when all tied and were dropped, nothing is known.
    let score = if best == 0 { 0 } else { u32::from(best) + tolls - u32::from(PURSE) };
    let found = Solution::new(score, nodes, 0);
    if best >= highest_dropped { Ok(found) } else { Err(found) }
}

#[derive(Clone, Copy)]
struct Plays<S: Simd, V: Lanes<S>> {
    simd: S,
    pieces: [V; PIECES],
    scores: V,
    /// The lanes that hold a play.
    alive: V::Mask,
}

impl<S: Simd, V: Lanes<S>> Plays<S, V> {
    /// The plays that follow from moving each piece.
    #[inline(always)]
    fn children(&self, throw: Throw<V>) -> [Self; PIECES] {
        [self.moved(0, throw), self.moved(1, throw), self.moved(2, throw), self.moved(3, throw)]
    }

    #[inline(always)]
    fn moved(&self, piece: usize, throw: Throw<V>) -> Self {
        let (to, mut child) = self.thrown(self.pieces[piece], throw);
        child.pieces[piece] = to;
        if piece > 0 {
            // Pieces enter in order, since it makes no difference which one does.
            child.alive &= self.pieces[piece - 1].simd_ne(START);
        }
        child
    }

    /// Moves another piece in each lane.
    #[inline(always)]
    fn chosen(&self, choices: V, throw: Throw<V>) -> Self {
        let is_chosen =
            [choices.simd_eq(0), choices.simd_eq(1), choices.simd_eq(2), choices.simd_eq(3)];
        let [a, b, c, d] = self.pieces;
        let from = choices.simd_lt(2).select(is_chosen[0].select(a, b), is_chosen[2].select(c, d));
        let (to, mut child) = self.thrown(from, throw);
        for (piece, is_chosen) in child.pieces.iter_mut().zip(is_chosen) {
            *piece = is_chosen.select(to, *piece);
        }
        child
    }

    /// Where the pieces on `from` land, and the plays with that move scored and judged.
    #[inline(always)]
    fn thrown(&self, from: V, throw: Throw<V>) -> (V, Self) {
        let to = throw.landing.swizzle_dyn(from);
        let [a, b, c, d] = self.pieces;
        let taken = (to.simd_eq(a) | to.simd_eq(b)) | (to.simd_eq(c) | to.simd_eq(d));
        let refused = (taken & to.simd_ne(GOAL)) | from.simd_eq(GOAL);
        let scores = self.scores + (throw.points - TOLL).swizzle_dyn(from);
        (to, Self { scores, alive: self.alive & !refused, ..*self })
    }

    #[inline(always)]
    fn or_zero(&self, values: V) -> V {
        self.alive.select(values, V::splat(self.simd, 0))
    }

    /// The children whose bounds are above `cut`, packed into the lowest lanes.
    ///
    /// Packing is slow, so only a tag is packed: the parent's lane, and the piece in the top bits.
    #[inline(always)]
    #[expect(clippy::cast_possible_truncation, reason = "there are at most 64 survivors")]
    fn survivors(&self, bounds: [V; PIECES], cut: u8, throw: Throw<V>) -> Self {
        let (simd, mut tags, mut count) = (self.simd, [0; 128], 0);
        for (piece, bound) in (0..).zip(bounds) {
            let kept = bound.simd_gt(cut);
            (V::numbers(simd) | piece << 6)
                .compress(kept)
                .store_slice(&mut tags[count..][..V::LEN]);
            count += kept.to_bitmask().count_ones() as usize;
        }
        let tags = V::from_slice(simd, &tags[..V::LEN]);
        let (parent, [a, b, c, d]) = (tags & 63, self.pieces);
        let parents = Self {
            simd,
            pieces: [
                a.swizzle_dyn(parent),
                b.swizzle_dyn(parent),
                c.swizzle_dyn(parent),
                d.swizzle_dyn(parent),
            ],
            scores: self.scores.swizzle_dyn(parent),
            alive: V::numbers(simd).simd_lt(count as u8),
        };
        parents.chosen(tags >> 6, throw)
    }
}

/// The highest level that too many bounds reach, by binary search. Those above it fit the lanes.
#[inline(always)]
fn cut<S: Simd, V: Lanes<S>>(bounds: [V; PIECES]) -> u8 {
    let mut cut = 0;
    for bit in (0..u8::BITS).rev() {
        let level = cut | 1 << bit;
        let mut reaching = 0;
        for bound in bounds {
            reaching += bound.simd_ge(level).to_bitmask().count_ones() as usize;
        }
        cut = std::hint::select_unpredictable(reaching > V::LEN, level, cut);
    }
    cut
}
