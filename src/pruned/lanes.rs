//! Vectors of 32 or 64 bytes, and the board's tables in that form.
//!
//! The board has only 32 positions besides goal, so a table with an entry for each fits in one
//! vector. A *shuffle* is the processor's instruction that picks bytes from one vector by the
//! indices in another. So one shuffle looks a table up for the piece in every lane:
//!
//! ```text
//! table of points    0  2  4  6  8 10 12 …     lane p holds the entry for position p
//! positions          3  0  5  3  1  6  2 …     lane i holds a piece of play i
//! looked up          6  0 10  6  2 12  4 …
//! ```

use fearless_simd::prelude::*;

use crate::game::Roll;
use crate::game::board::{self, GOAL};

/// A vector of 32 or 64 bytes. Each byte is called a *lane*.
pub(super) trait ByteLanes<S: Simd>: SimdInt<S, Element = u8, ByteVector = Self> {
    /// As many entries from the start of `table` as there are lanes.
    #[inline(always)]
    fn from_table(simd: S, table: &[u8; 256]) -> Self {
        Self::from_slice(simd, &table[..Self::LEN])
    }

    /// Looks each of `positions` up in this table.
    ///
    /// With 32 lanes, goal is one past the end, and its look-up gives 0. So the caller must either
    /// ignore the result for goal, or use a table whose entry for goal is 0.
    #[inline(always)]
    fn look_up(self, positions: Self) -> Self {
        if Self::LEN > usize::from(GOAL) {
            self.swizzle_dyn(positions)
        } else {
            self.swizzle_dyn_precise(positions)
        }
    }

    /// The vector 0, 1, 2, and so on.
    #[inline(always)]
    #[expect(clippy::cast_possible_truncation, reason = "there are at most 64 lanes")]
    fn lane_numbers(simd: S) -> Self {
        Self::from_fn(simd, |lane| lane as u8)
    }
}

impl<S: Simd, V: SimdInt<S, Element = u8, ByteVector = V>> ByteLanes<S> for V {}

/// What one roll does to a piece, as tables by the position that the piece starts from.
#[derive(Clone, Copy)]
pub(super) struct RollTables<V> {
    /// Where the piece lands.
    pub landing: V,
    /// What that landing scores.
    pub points: V,
}

impl<V> RollTables<V> {
    #[inline(always)]
    pub(super) fn new<S: Simd>(simd: S, roll: Roll) -> Self
    where
        V: ByteLanes<S>,
    {
        let landing = V::from_table(simd, board::landing_table(roll));
        let points = V::from_table(simd, board::points_table()).look_up(landing);
        Self { landing, points }
    }
}
