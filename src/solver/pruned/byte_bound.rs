//! The bound of [`super::bound`], laid out for the beam: a vector for each price list, with a byte
//! for each cell, so that one shuffle looks up 64 pieces.

use fearless_simd::{prelude::*, u8x64};

use crate::game::{PIECES, Roll, board};

/// Scores reach 284. They fit a byte once every turn is charged this much.
pub(super) const TOLL: u8 = 4;

/// Each list prices a turn at its base plus the roll. No price is below [`TOLL`].
const BASES: [u8; 3] = [15, 22, 29];

/// What the bound needs to know about the last few turns.
#[derive(Clone, Copy)]
pub(super) struct ByteOutlook<S: Simd> {
    profit: [u8x64<S>; BASES.len()],
    remaining_prices: [u8; BASES.len()],
}

impl<S: Simd> ByteOutlook<S> {
    #[inline(always)]
    pub(super) fn end(simd: S) -> Self {
        Self { profit: [u8x64::splat(simd, 0); BASES.len()], remaining_prices: [0; BASES.len()] }
    }

    /// The outlook one turn earlier. Bytes have room for four turns.
    #[inline(always)]
    pub(super) fn before(mut self, roll: Roll) -> Self {
        let simd = self.profit[0].simd;
        let landing = table(simd, board::landing_table(roll));
        let points = table(simd, board::points_table()).swizzle_dyn(landing);
        for (list, base) in BASES.into_iter().enumerate() {
            let (profit, price) = (self.profit[list], base + roll.get());
            self.profit[list] =
                profit.max((profit.swizzle_dyn(landing) + points).saturating_sub(price));
            self.remaining_prices[list] += price - TOLL;
        }
        self
    }

    /// For each piece, a bound on the remaining score less tolls, once it alone is at its landing.
    ///
    /// Sums stop at 255, which is still above any score.
    #[inline(always)]
    pub(super) fn bounds(
        &self,
        [a, b, c, d]: [u8x64<S>; PIECES],
        landings: [u8x64<S>; PIECES],
    ) -> [u8x64<S>; PIECES] {
        let mut bounds = [u8x64::splat(a.simd, u8::MAX); PIECES];
        for (profit, prices) in self.profit.into_iter().zip(self.remaining_prices) {
            let own = [
                profit.swizzle_dyn(a),
                profit.swizzle_dyn(b),
                profit.swizzle_dyn(c),
                profit.swizzle_dyn(d),
            ];
            let first_pair = own[0].saturating_add(own[1]).saturating_add(prices);
            let second_pair = own[2].saturating_add(own[3]).saturating_add(prices);
            for piece in 0..PIECES {
                let other_pair = if piece < 2 { second_pair } else { first_pair };
                let others = own[piece ^ 1].saturating_add(other_pair);
                let moved = profit.swizzle_dyn(landings[piece]);
                bounds[piece] = bounds[piece].min(others.saturating_add(moved));
            }
        }
        bounds
    }
}

/// A table by position, as a vector to shuffle.
#[inline(always)]
pub(super) fn table<S: Simd>(simd: S, by_position: &[u8; 256]) -> u8x64<S> {
    u8x64::from_slice(simd, &by_position[..64])
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};
    use proptest::prelude::*;

    use super::*;
    use crate::game::{Placement, Score, TrueRules};
    use crate::solver::memo::Memo;
    use crate::testing::{games, seeded};

    fn bounds<S: Simd>(simd: S, game: &[Roll], pieces: [u8; PIECES]) -> [u8; PIECES] {
        let outlook = game.iter().rfold(ByteOutlook::end(simd), |later, &roll| later.before(roll));
        let pieces = pieces.map(|position| u8x64::splat(simd, position));
        outlook.bounds(pieces, pieces).map(|lanes| lanes[0])
    }

    proptest! {
        #![proptest_config(seeded(1024))]

        #[test]
        fn the_bound_is_never_below_the_true_value(game in games(1..=4), pieces in prop::array::uniform4(0..=board::GOAL)) {
            let best = Memo::new(&TrueRules, &game).best_remaining(Placement::new(pieces), 0);
            let tolls: Score = game.iter().map(|_| Score::from(TOLL)).sum();
            for bound in dispatch!(Level::new(), simd => bounds(simd, &game, pieces)) {
                prop_assert!(Score::from(bound) + tolls >= best);
            }
        }
    }
}
