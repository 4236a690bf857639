//! Four interchangeable pieces, packed in a `u32`.

use super::PIECES;
use super::board::{Position, START};

/// The positions of the four pieces, sorted, one to a byte.
///
/// ```text
/// bits  31 … 24   23 … 16   15 … 8    7 … 0
///       highest                       lowest
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Placement(u32);

impl Placement {
    pub(crate) const START: Self = Self::new([START; PIECES]);

    /// Sorts the positions, so every order of the same four gives the same value.
    #[inline]
    pub(crate) const fn new([a, b, c, d]: [Position; PIECES]) -> Self {
        // Five compare-and-swaps sort any four values, and compile to code with no branch.
        let (a, b) = ordered(a, b);
        let (c, d) = ordered(c, d);
        let (a, c) = ordered(a, c);
        let (b, d) = ordered(b, d);
        let (b, c) = ordered(b, c);
        Self(u32::from_le_bytes([a, b, c, d]))
    }

    /// The positions, lowest first.
    #[inline]
    pub(crate) const fn positions(self) -> [Position; PIECES] {
        self.0.to_le_bytes()
    }

    #[inline]
    pub(crate) fn contains(self, position: Position) -> bool {
        let [a, b, c, d] = self.positions();
        a == position || b == position || c == position || d == position
    }

    /// The placement after the piece in `slot` of [`Self::positions`] goes to `to`.
    #[inline]
    pub(crate) const fn with_moved(self, slot: usize, to: Position) -> Self {
        let shift = 8 * slot;
        let unsorted = self.0 & !(0xFF << shift) | (to as u32) << shift;
        Self::new(unsorted.to_le_bytes())
    }
}

const fn ordered(a: Position, b: Position) -> (Position, Position) {
    if a <= b { (a, b) } else { (b, a) }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded(512))]

        #[test]
        fn packing_sorts_whatever_the_order_of_the_pieces(
            (pieces, shuffled) in prop::array::uniform4(0..46u8)
                .prop_flat_map(|pieces| (Just(pieces), Just(pieces).prop_shuffle()))
        ) {
            let mut sorted = pieces;
            sorted.sort_unstable();
            prop_assert_eq!(Placement::new(pieces), Placement::new(shuffled));
            prop_assert_eq!(Placement::new(pieces).positions(), sorted);
        }
    }
}
