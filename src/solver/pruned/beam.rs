//! Ten-roll games on AVX-512, 64 plays at a time: one play to a byte lane.
//!
//! Each turn makes every move of every play, with the board's tables looked up by byte shuffles.
//! When more than 64 plays result, those with the lowest bounds are dropped. If the best score at
//! the end reaches every dropped bound, nothing better was lost and the answer is exact.
//! Nothing branches on the rolls, so nothing is mispredicted.

use fearless_simd::{mask8x64, prelude::*, u8x64};

use super::byte_bound::{ByteOutlook, TOLL, table};
use crate::game::board::{self, GOAL, START};
use crate::game::{JUDGE_TURNS, PIECES, Roll, Score};
use crate::solver::Solution;

const WIDTH: usize = 64;

/// What every play begins with, so that paying [`TOLL`] never takes a score below zero.
const PURSE: u8 = 4;

/// Five turns make at most 51 plays, so the first five need no bound.
const FIRST_BOUNDED_TURN: usize = 5;

/// The last two turns are cheaper to try in full than to bound.
const BEAM_TURNS: usize = JUDGE_TURNS - 2;

/// The best score, unless a dropped play might have beaten it.
#[inline(always)]
pub(super) fn solve<S: Simd>(simd: S, rolls: &[Roll]) -> Option<Solution> {
    let rolls: &[Roll; JUDGE_TURNS] = rolls.try_into().ok()?;
    let last = ByteOutlook::end(simd).before(rolls[9]).before(rolls[8]);
    let middle = last.before(rolls[7]);
    let outlooks = [middle.before(rolls[6]), middle, last];

    let mut plays = Plays {
        pieces: [u8x64::splat(simd, START); PIECES],
        scores: u8x64::splat(simd, PURSE),
        alive: 1,
    };
    let mut highest_dropped = 0;
    let mut nodes = 1;
    for turn in 0..BEAM_TURNS {
        let mut children = plays.children(rolls[turn]);
        if turn >= FIRST_BOUNDED_TURN {
            let landings = [0, 1, 2, 3].map(|piece| children[piece].pieces[piece]);
            let remaining = outlooks[turn - FIRST_BOUNDED_TURN].bounds(plays.pieces, landings);
            highest_dropped = highest_dropped.max(narrow(&mut children, remaining));
        }
        plays = Plays::gather(&children);
        nodes += plays.alive.count_ones();
    }

    let mut best = u8x64::splat(simd, 0);
    for child in plays.children(rolls[BEAM_TURNS]) {
        for leaf in child.children(rolls[BEAM_TURNS + 1]) {
            best = best.max(leaf.or_zero(leaf.scores));
        }
    }
    let best = best.reduce_max();
    let tolls: Score = rolls.iter().map(|_| Score::from(TOLL)).sum();
    let score = Score::from(best) + tolls - Score::from(PURSE);
    (best >= highest_dropped).then(|| Solution::new(score, nodes.into(), 0))
}

#[derive(Clone, Copy)]
struct Plays<S: Simd> {
    pieces: [u8x64<S>; PIECES],
    scores: u8x64<S>,
    /// A bit for each lane that holds a play.
    alive: u64,
}

impl<S: Simd> Plays<S> {
    /// The plays that follow from moving each piece.
    #[inline(always)]
    fn children(&self, roll: Roll) -> [Self; PIECES] {
        [self.moved(0, roll), self.moved(1, roll), self.moved(2, roll), self.moved(3, roll)]
    }

    #[inline(always)]
    fn moved(&self, piece: usize, roll: Roll) -> Self {
        let simd = self.scores.simd;
        let from = self.pieces[piece];
        let to = table(simd, board::landing_table(roll)).swizzle_dyn(from);
        let [a, b, c] = [1, 2, 3].map(|offset| self.pieces[(piece + offset) % PIECES]);
        let blocked = (to.simd_eq(a) | to.simd_eq(b) | to.simd_eq(c)) & to.simd_ne(GOAL);
        let mut refused = blocked | from.simd_eq(GOAL);
        if piece > 0 {
            // Pieces enter in order, since it makes no difference which one does.
            refused |= self.pieces[piece - 1].simd_eq(START);
        }
        let mut pieces = self.pieces;
        pieces[piece] = to;
        let scores = self.scores + (table(simd, board::points_table()) - TOLL).swizzle_dyn(to);
        Self { pieces, scores, alive: self.alive & !refused.to_bitmask() }
    }

    #[inline(always)]
    fn or_zero(&self, values: u8x64<S>) -> u8x64<S> {
        let simd = values.simd;
        mask8x64::from_bitmask(simd, self.alive).select(values, u8x64::splat(simd, 0))
    }

    /// Packs the live lanes of `children`, at most 64 in all, into one set of vectors.
    #[inline(always)]
    #[expect(clippy::cast_possible_truncation, reason = "lane numbers and counts are at most 64")]
    fn gather(children: &[Self; PIECES]) -> Self {
        let simd = children[0].scores.simd;
        let mut all = children[PIECES - 1];
        let mut count = 0;
        for child in children.iter().rev() {
            let keep = mask8x64::from_bitmask(simd, child.alive);
            let added = child.alive.count_ones();
            // Slides the earlier plays up, to make room in the lowest lanes.
            let slide = u8x64::from_fn(simd, |lane| lane as u8) - added as u8;
            for piece in 0..PIECES {
                let earlier = all.pieces[piece].swizzle_dyn(slide);
                all.pieces[piece] = child.pieces[piece].compress_merge(keep, earlier);
            }
            all.scores = child.scores.compress_merge(keep, all.scores.swizzle_dyn(slide));
            count += added;
        }
        // The count is zero when more than 64 plays tied for the highest bound.
        all.alive = u64::MAX.unbounded_shr(u64::BITS - count);
        all
    }
}

/// Drops the children with the lowest bounds until the rest fit; returns a level none of them exceeds.
#[inline(always)]
fn narrow<S: Simd>(children: &mut [Plays<S>; PIECES], remaining: [u8x64<S>; PIECES]) -> u8 {
    let mut bounds = remaining;
    for (bound, child) in bounds.iter_mut().zip(&*children) {
        *bound = child.or_zero(bound.saturating_add(child.scores));
    }

    // A binary search for the highest level that more than 64 bounds reach.
    let mut cut = 0;
    for bit in (0..u8::BITS).rev() {
        let level = cut | 1 << bit;
        let mut reaching = 0;
        for bound in bounds {
            reaching += bound.simd_ge(level).to_bitmask().count_ones() as usize;
        }
        cut = std::hint::select_unpredictable(reaching > WIDTH, level, cut);
    }
    for (child, bound) in children.iter_mut().zip(bounds) {
        child.alive &= bound.simd_gt(cut).to_bitmask();
    }
    cut
}
