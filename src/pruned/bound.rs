//! An upper bound on the remaining score, by Lagrangian relaxation.
//!
//! Give each turn a price. Let one piece, alone on the board, take any of
//! the remaining turns that it likes, paying the price of each; call the most that it can clear
//! its *profit*. A real play gives each turn to at most one piece, so
//!
//! ```text
//! score = Σ pieces (points − prices paid) + Σ prices paid
//!       ≤ Σ pieces profit                 + Σ prices of the turns up to the dearest place to stop
//! ```
//!
//! That holds whatever the prices are, so each vector lane tries another price list and the
//! lowest lane is the bound. The prices affect only speed. They are at their best when the four
//! pieces, each choosing alone, would want every turn about once.

use fearless_simd::{i16x16, prelude::*};

use crate::game::PIECES;
use crate::game::Roll;
use crate::game::board::{self, CELLS, GOAL, Position, START};

const LANES: usize = 16;

/// One value for each price list.
pub(super) type Lanes = [i16; LANES];

/// The price of a turn, by its roll.
pub(super) type Prices = [Lanes; Roll::FACES];

/// Price lists from (base, slope) pairs: a turn costs `base + slope * roll / 2`.
pub(super) const fn prices(lines: [(i16, i16); LANES]) -> Prices {
    let mut table = [[0; LANES]; Roll::FACES];
    let mut lane = 0;
    while lane < LANES {
        let (base, slope) = lines[lane];
        let mut face = 0;
        while face < Roll::FACES {
            table[face][lane] = base + slope * Roll::ALL[face].get() as i16 / 2;
            face += 1;
        }
        lane += 1;
    }
    table
}

/// What the bound needs to know about the turns from some turn on.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Outlook {
    profit: [Lanes; CELLS],
    remaining_prices: Lanes,
}

impl Outlook {
    /// With no turn left, nothing is to be had.
    pub(super) const END: Self = Self { profit: [[0; LANES]; CELLS], remaining_prices: [0; LANES] };

    #[inline(always)]
    pub(super) fn profit<S: Simd>(&self, simd: S, position: Position) -> i16x16<S> {
        self.profit[usize::from(position)].simd_into(simd)
    }

    /// Every price list's bound on what `pieces` can still score.
    #[inline(always)]
    pub(super) fn bounds<S: Simd>(&self, simd: S, [a, b, c, d]: [Position; PIECES]) -> i16x16<S> {
        let prices: i16x16<S> = self.remaining_prices.simd_into(simd);
        (self.profit(simd, a) + self.profit(simd, b))
            + (self.profit(simd, c) + self.profit(simd, d))
            + prices
    }
}

/// Fills in `outlooks[turn]`, the outlook after `rolls[turn]` is played, from the last turn back.
///
/// Every entry must begin as [`Outlook::END`].
#[inline(always)]
pub(super) fn fill<S: Simd>(simd: S, prices: &Prices, rolls: &[Roll], outlooks: &mut [Outlook]) {
    for turn in (1..rolls.len()).rev() {
        let (earlier, later) = outlooks.split_at_mut(turn);
        let (now, next, roll) = (&mut earlier[turn - 1], &later[0], rolls[turn]);
        let price: i16x16<S> = prices[roll.index()].simd_into(simd);
        let prices = price + i16x16::simd_from(simd, next.remaining_prices);
        now.remaining_prices = prices.max(i16x16::splat(simd, 0)).into();
        for from in START..GOAL {
            let to = board::landing(from, roll);
            let take = next.profit(simd, to) + i16::from(board::points(to)) - price;
            now.profit[usize::from(from)] = take.max(next.profit(simd, from)).into();
        }
    }
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};
    use proptest::prelude::*;

    use super::super::sweep;
    use super::*;
    use crate::game::Placement;
    use crate::memo::Memo;
    use crate::testing::{games, seeded};

    proptest! {
        #![proptest_config(seeded(48))]

        #[test]
        fn the_bound_is_never_below_the_true_value(game in games(1..=45), choices in prop::collection::vec(0..12_usize, 45)) {
            let mut memo = Memo::new(&game);
            for prices in [sweep::SHORT_PRICES, sweep::PRICES, sweep::LONG_PRICES] {
                let mut outlooks = vec![Outlook::END; game.len()];
                dispatch!(Level::new(), simd => fill(simd, &prices, &game, &mut outlooks));
                let mut placement = Placement::START;
                for (played, ((&roll, outlook), choice)) in (1..).zip(game.iter().zip(&outlooks).zip(&choices)) {
                    let moves: Vec<_> = placement.moves(roll).map(|step| step.after()).collect();
                    let Some(&next) = moves.get(choice % moves.len().max(1)) else { break };
                    placement = next;
                    let bound = dispatch!(Level::new(), simd => outlook.bounds(simd, next.positions()).reduce_min());
                    prop_assert!(i32::from(bound) >= memo.best_remaining(next, played).cast_signed());
                }
            }
        }
    }
}
