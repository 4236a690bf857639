//! A vector full of plays, one to a byte lane. The board's tables are looked up by shuffles.

use fearless_simd::prelude::*;

use super::byte_bound::{ByteOutlook, TOLL};
use super::lanes::{Lanes, Throw};
use crate::game::PIECES;
use crate::game::board::{GOAL, START};

#[derive(Clone, Copy)]
pub(super) struct Plays<S: Simd, V: Lanes<S>> {
    pub simd: S,
    pub pieces: [V; PIECES],
    pub scores: V,
    /// The lanes that hold a play.
    pub alive: V::Mask,
    /// The piece that has just taken the same roll as the next, or else 0; and the cell that it left.
    last_piece: V,
    vacated: V,
}

/// Some children of a [`Plays`]. Packing is slow, so only a tag is packed for each: its parent's
/// lane, and the piece in the top bits.
pub(super) struct Tags<const ROOM: usize> {
    tags: [u8; ROOM],
    pub count: usize,
}

/// For each byte, the numbers of its set bits, a byte each.
static SET_BITS: [u64; 256] = {
    let (mut table, mut byte) = ([0; 256], 1_usize);
    while byte < 256 {
        table[byte] = table[byte & (byte - 1)] << 8 | byte.trailing_zeros() as u64;
        byte += 1;
    }
    table
};

impl<const ROOM: usize> Tags<ROOM> {
    /// The children whose bounds are above `floor`. There must be room for a vector more.
    #[inline(always)]
    pub(super) fn above<S: Simd, V: Lanes<S>>(simd: S, bounds: [V; PIECES], floor: u8) -> Self {
        let (mut tags, mut count) = ([0; ROOM], 0);
        for (piece, bound) in (0..).zip(bounds) {
            let kept = bound.simd_gt(floor);
            if V::LEN == 64 {
                (V::numbers(simd) | piece << 6)
                    .compress(kept)
                    .store_slice(&mut tags[count..][..V::LEN]);
                count += kept.to_bitmask().count_ones() as usize;
                continue;
            }
            // Without AVX-512 no instruction packs, and a table does it sooner than shuffles.
            for (first, eight) in [0, 8, 16, 24].into_iter().zip(kept.to_bitmask().to_le_bytes()) {
                let packed =
                    SET_BITS[usize::from(eight)] + u64::from_le_bytes([piece << 6 | first; 8]);
                tags[count..][..8].copy_from_slice(&packed.to_le_bytes());
                count += eight.count_ones() as usize;
            }
        }
        Self { tags, count }
    }
}

impl<S: Simd, V: Lanes<S>> Plays<S, V> {
    /// So many `plays` that have not begun.
    #[inline(always)]
    pub(super) fn start(simd: S, score: u8, plays: u8) -> Self {
        let start = V::splat(simd, START);
        Self {
            simd,
            pieces: [start; PIECES],
            scores: V::splat(simd, score),
            alive: V::numbers(simd).simd_lt(plays),
            last_piece: V::splat(simd, 0),
            vacated: start,
        }
    }

    /// For each piece, the most that a play can reach by moving it; 0 if it may not.
    #[inline(always)]
    pub(super) fn bounds(&self, throw: Throw<V>, outlook: &ByteOutlook<V>) -> [V; PIECES] {
        let children = self.children(throw);
        let landings = [0, 1, 2, 3].map(|piece| children[piece].pieces[piece]);
        let mut bounds = outlook.bounds(self.simd, self.pieces, landings);
        for (bound, child) in bounds.iter_mut().zip(&children) {
            *bound = child.or_zero(bound.saturating_add(child.scores));
        }
        bounds
    }

    /// A vector full of the tagged children, from the `first` on.
    #[inline(always)]
    #[expect(clippy::cast_possible_truncation, reason = "there are at most 64 lanes")]
    pub(super) fn tagged<const ROOM: usize>(
        &self,
        tags: &Tags<ROOM>,
        first: usize,
        throw: Throw<V>,
    ) -> Self {
        let (simd, count) = (self.simd, V::LEN.min(tags.count - first));
        let tags = V::from_slice(simd, &tags.tags[first..][..V::LEN]);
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
            last_piece: V::splat(simd, 0),
            ..*self
        };
        parents.chosen(tags >> 6, throw)
    }

    /// The highest score after two more turns, tried in full. It counts the last turn's `nodes`.
    #[inline(always)]
    pub(super) fn best_after(&self, [throw, last]: [Throw<V>; 2], nodes: &mut usize) -> u8 {
        let mut best = V::splat(self.simd, 0);
        for child in (Self { last_piece: best, ..*self }).children(throw) {
            *nodes += child.alive.to_bitmask().count_ones() as usize;
            for leaf in child.children(last) {
                best = best.max(leaf.or_zero(leaf.scores));
            }
        }
        best.reduce_max()
    }

    /// The plays that follow from moving each piece.
    #[inline(always)]
    fn children(&self, throw: Throw<V>) -> [Self; PIECES] {
        [self.moved(0, throw), self.moved(1, throw), self.moved(2, throw), self.moved(3, throw)]
    }

    #[inline(always)]
    fn moved(&self, index: u8, throw: Throw<V>) -> Self {
        let piece = usize::from(index);
        let (to, mut child) = self.thrown(V::splat(self.simd, index), self.pieces[piece], throw);
        child.pieces[piece] = to;
        if piece > 0 {
            // Pieces enter in order, since it makes no difference which one does.
            child.alive &= self.pieces[piece - 1].simd_ne(START);
        }
        child
    }

    /// Moves another piece in each lane.
    #[inline(always)]
    pub(super) fn chosen(&self, choices: V, throw: Throw<V>) -> Self {
        let is_chosen =
            [choices.simd_eq(0), choices.simd_eq(1), choices.simd_eq(2), choices.simd_eq(3)];
        let [a, b, c, d] = self.pieces;
        let from = choices.simd_lt(2).select(is_chosen[0].select(a, b), is_chosen[2].select(c, d));
        let (to, mut child) = self.thrown(choices, from, throw);
        child.last_piece = choices & (3 * u8::from(throw.is_repeated));
        child.vacated = from;
        for (piece, is_chosen) in child.pieces.iter_mut().zip(is_chosen) {
            *piece = is_chosen.select(to, *piece);
        }
        child
    }

    /// Where the pieces on `from` land, and the plays with that move scored and judged.
    #[inline(always)]
    fn thrown(&self, piece: V, from: V, throw: Throw<V>) -> (V, Self) {
        let to = throw.landing.swizzle_dyn(from);
        let [a, b, c, d] = self.pieces;
        let taken = (to.simd_eq(a) | to.simd_eq(b)) | (to.simd_eq(c) | to.simd_eq(d));
        // Two pieces that take equal rolls in a row could swap turns, unless the second needs the cell
        // that the first has left. Only the play in which the lower piece goes first is kept.
        let is_swapped = piece.simd_lt(self.last_piece) & to.simd_ne(self.vacated);
        let refused = (taken & to.simd_ne(GOAL)) | from.simd_eq(GOAL) | is_swapped;
        let scores = self.scores.saturating_add(throw.points.swizzle_dyn(from)) - TOLL;
        (to, Self { scores, alive: self.alive & !refused, ..*self })
    }

    #[inline(always)]
    fn or_zero(&self, values: V) -> V {
        self.alive.select(values, V::splat(self.simd, 0))
    }
}
