//! Vectors of bytes, 32 or 64 wide, and the board's tables as shuffles of them.

use fearless_simd::prelude::*;

use crate::game::Roll;
use crate::game::board::{self, GOAL};

/// A vector with a lane for each position below goal, at least.
pub(super) trait Lanes<S: Simd>: SimdInt<S, Element = u8, ByteVector = Self> {
    /// A table by position.
    #[inline(always)]
    fn table(simd: S, by_position: &[u8; 256]) -> Self {
        Self::from_slice(simd, &by_position[..Self::LEN])
    }

    /// Looks `positions` up in a table whose entry for goal is 0. In 32 lanes, goal is off the end.
    #[inline(always)]
    fn at(self, positions: Self) -> Self {
        if Self::LEN > usize::from(GOAL) {
            self.swizzle_dyn(positions)
        } else {
            self.swizzle_dyn_precise(positions)
        }
    }

    #[inline(always)]
    #[expect(clippy::cast_possible_truncation, reason = "there are at most 64 lanes")]
    fn numbers(simd: S) -> Self {
        Self::from_fn(simd, |lane| lane as u8)
    }
}

impl<S: Simd, V: SimdInt<S, Element = u8, ByteVector = V>> Lanes<S> for V {}

/// What one roll does, by the position that it is played from. Goal's entries may be missing.
#[derive(Clone, Copy)]
pub(super) struct Throw<V> {
    pub landing: V,
    pub points: V,
    /// Whether the next turn has the same roll.
    pub is_repeated: bool,
}

impl<V> Throw<V> {
    #[inline(always)]
    pub(super) fn new<S: Simd>(simd: S, roll: Roll) -> Self
    where
        V: Lanes<S>,
    {
        let landing = V::table(simd, board::landing_table(roll));
        Self {
            landing,
            points: V::table(simd, board::points_table()).at(landing),
            is_repeated: false,
        }
    }

    /// For any turn but the last.
    #[inline(always)]
    pub(super) fn at<S: Simd>(simd: S, rolls: &[Roll], turn: usize) -> Self
    where
        V: Lanes<S>,
    {
        Self { is_repeated: rolls[turn] == rolls[turn + 1], ..Self::new(simd, rolls[turn]) }
    }
}
