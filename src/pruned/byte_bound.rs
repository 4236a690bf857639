//! The bound of [`super::bound`], laid out for the beam: a vector for each price list, with a byte
//! for each cell, so that one shuffle looks up a piece of every play.

use fearless_simd::prelude::*;

use super::lanes::{Lanes, Throw};
use crate::game::{PIECES, Roll};

/// Ten rolls score up to 284. That fits a byte once every turn is charged this much.
pub(super) const TOLL: u8 = 4;

/// Each list prices a turn at its base plus the roll. No price is below [`TOLL`].
const BASES: [u8; 2] = [19, 27];

/// What the bound needs to know about the last few turns.
#[derive(Clone, Copy)]
pub(super) struct ByteOutlook<V> {
    profit: [V; BASES.len()],
    remaining_prices: [u8; BASES.len()],
}

impl<S: Simd, V: Lanes<S> + ExtractToken<S = S>> ByteOutlook<V> {
    #[inline(always)]
    pub(super) fn end(simd: S) -> Self {
        Self { profit: [V::splat(simd, 0); BASES.len()], remaining_prices: [0; BASES.len()] }
    }

    /// The outlook one turn earlier. Bytes have room for eight turns.
    #[inline(always)]
    pub(super) fn before(mut self, simd: S, roll: Roll) -> Self {
        let Throw { landing, points, .. } = Throw::<V>::new(simd, roll);
        for (list, base) in BASES.into_iter().enumerate() {
            let (profit, price) = (self.profit[list], base + roll.get());
            self.profit[list] = profit.max((profit.at(landing) + points).saturating_sub(price));
            self.remaining_prices[list] += price - TOLL;
        }
        self
    }

    /// For each piece, a bound on the remaining score less tolls, once it alone is at its landing.
    ///
    /// Sums stop at 255, which no score passes.
    #[inline(always)]
    pub(super) fn bounds(
        &self,
        simd: S,
        [a, b, c, d]: [V; PIECES],
        landings: [V; PIECES],
    ) -> [V; PIECES] {
        let mut bounds = [V::splat(simd, u8::MAX); PIECES];
        for (profit, prices) in self.profit.into_iter().zip(self.remaining_prices) {
            let own = [profit.at(a), profit.at(b), profit.at(c), profit.at(d)];
            let first_pair = own[0].saturating_add(own[1]).saturating_add(prices);
            let second_pair = own[2].saturating_add(own[3]).saturating_add(prices);
            for piece in 0..PIECES {
                let other_pair = if piece < 2 { second_pair } else { first_pair };
                let others = own[piece ^ 1].saturating_add(other_pair);
                bounds[piece] =
                    bounds[piece].min(others.saturating_add(profit.at(landings[piece])));
            }
        }
        bounds
    }
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch, u8x32};
    use proptest::prelude::*;

    use super::*;
    use crate::game::board::GOAL;
    use crate::memo::Memo;
    use crate::testing::{games, seeded};

    fn bounds<S: Simd>(simd: S, game: &[Roll], pieces: [u8; PIECES]) -> [u8; PIECES] {
        let outlook = game
            .iter()
            .rfold(ByteOutlook::<u8x32<S>>::end(simd), |later, &roll| later.before(simd, roll));
        let pieces = pieces.map(|position| u8x32::splat(simd, position));
        outlook.bounds(simd, pieces, pieces).map(|lanes| lanes[0])
    }

    proptest! {
        #![proptest_config(seeded(1024))]

        #[test]
        fn the_bound_is_never_below_the_true_value(game in games(1..=8), pieces in prop::array::uniform4(0..=GOAL)) {
            let best = Memo::new(&game).best_remaining(crate::Placement::of(pieces), 0);
            let tolls: u32 = game.iter().map(|_| u32::from(TOLL)).sum();
            for bound in dispatch!(Level::new(), simd => bounds(simd, &game, pieces)) {
                prop_assert!(bound == u8::MAX || u32::from(bound) + tolls >= best);
            }
        }
    }
}
