//! The list of children that the beam goes on with.
//!
//! A *child* of a play is that play after one more move. A vector of plays has four vectors of
//! children, one for each piece, and those worth keeping are scattered over all four. Packing
//! scattered lanes together is slow, so only one byte is packed for each child, and
//! [`Plays`](super::plays::Plays) then builds the children from those bytes:
//!
//! ```text
//! bits   7 6     5 4 3 2 1 0
//!        piece   the parent's lane
//! ```

use fearless_simd::prelude::*;

use super::lanes::ByteLanes;
use crate::game::PIECES;

/// How many bits of a child's byte hold the parent's lane: enough for 64 lanes.
const LANE_BITS: u8 = 6;

/// For each byte, the indices of its set bits, packed one to a byte with the lowest first. The
/// entry for `0b0010_0110` has the bytes 1, 2 and 5.
static SET_BITS: [u64; 256] = {
    let mut table = [0; 256];
    let mut byte = 1_usize;
    while byte < 256 {
        let without_lowest_bit = byte & (byte - 1);
        table[byte] = table[without_lowest_bit] << 8 | byte.trailing_zeros() as u64;
        byte += 1;
    }
    table
};

/// Some children of one vector of plays.
///
/// Bytes are written and read a vector at a time, so `ROOM` must be 64 more than the most children.
pub(super) struct Children<const ROOM: usize> {
    bytes: [u8; ROOM],
    pub count: usize,
}

impl<const ROOM: usize> Children<ROOM> {
    /// The children whose bounds are above `floor`.
    #[inline(always)]
    pub(super) fn above<S: Simd, V: ByteLanes<S>>(simd: S, bounds: [V; PIECES], floor: u8) -> Self {
        let mut bytes = [0; ROOM];
        let mut count = 0;
        for (piece, bound) in (0..).zip(bounds) {
            let is_kept = bound.simd_gt(floor);
            let piece_bits = piece << LANE_BITS;
            if V::LEN == 64 {
                // AVX-512 has an instruction that packs the chosen lanes together.
                let packed = (V::lane_numbers(simd) | piece_bits).compress(is_kept);
                packed.store_slice(&mut bytes[count..][..V::LEN]);
                count += is_kept.to_bitmask().count_ones() as usize;
            } else {
                // Other instruction sets have none, so a table packs eight lanes at a time.
                let groups_of_eight = is_kept.to_bitmask().to_le_bytes();
                for (first_lane, group) in [0, 8, 16, 24].into_iter().zip(groups_of_eight) {
                    let offsets = u64::from_le_bytes([piece_bits | first_lane; 8]);
                    let packed = SET_BITS[usize::from(group)] + offsets;
                    bytes[count..][..8].copy_from_slice(&packed.to_le_bytes());
                    count += group.count_ones() as usize;
                }
            }
        }
        Self { bytes, count }
    }

    /// For one vector of children, from the `first` on: each parent's lane, and the piece that moves.
    #[inline(always)]
    pub(super) fn parents_and_pieces<S: Simd, V: ByteLanes<S>>(
        &self,
        simd: S,
        first: usize,
    ) -> (V, V) {
        let bytes = V::from_slice(simd, &self.bytes[first..][..V::LEN]);
        (bytes & ((1 << LANE_BITS) - 1), bytes >> u32::from(LANE_BITS))
    }
}
