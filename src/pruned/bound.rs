//! An upper bound on the remaining score, by Lagrangian relaxation.
//!
//! The game is hard because the four pieces compete for the turns. So give each turn a *price*,
//! and let each piece play alone, on an empty board. It may take any of the remaining turns, and
//! pays the price of each that it takes. The most that it can score, less what it pays, is its
//! *profit*. A real play gives each turn to exactly one piece, until the game ends, so
//!
//! ```text
//! score = Σ over pieces (points − prices paid) + the prices of the turns played
//!       ≤ Σ over pieces profit                 + the prices of the turns played
//! ```
//!
//! A game ends early if every piece reaches goal, so we do not know how many turns are played. The
//! bound sums the prices up to each turn at which the game could end, and takes the highest sum.
//! With that, the bound holds for any prices, even negative ones.
//!
//! The prices affect only speed. They give the lowest bound when the four pieces, each choosing
//! alone, would between them take every turn about once. Which prices do that depends on the state,
//! so each lane of a vector tries another price list, and the lowest of the lanes' values is the
//! bound.

use fearless_simd::{i16x16, prelude::*};

use super::state::{SPOTS, Spot, WAITING};
use crate::game::board::{self, GOAL, START};
use crate::game::{PIECES, Roll};

/// How many price lists are tried. Sixteen values of 16 bits fill one AVX2 vector.
const LISTS: usize = 16;

/// One value for each price list.
type PerList = [i16; LISTS];

/// The price of a turn, by its roll.
pub(super) type Prices = [PerList; Roll::FACES];

/// What one turn's bounds need to know about a piece on one spot.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Entry {
    /// The piece's profit on the later turns, if it stays where it is on this turn.
    profit: PerList,
    /// What moving on this turn adds to that profit, with the move's points.
    gain: PerList,
}

/// The tables that bound what the moves of one turn can lead to.
#[derive(Clone, Copy)]
pub(super) struct Bound {
    by_spot: [Entry; SPOTS],
    /// The sum of the later turns' prices. The game may end early, so this is the highest such sum
    /// over all the turns at which it could end.
    total_price: PerList,
}

impl Bound {
    const ZERO: Self = Self {
        by_spot: [Entry { profit: [0; LISTS], gain: [0; LISTS] }; SPOTS],
        total_price: [0; LISTS],
    };

    /// The tables for each of `rolls`.
    #[inline(always)]
    pub(super) fn for_each_turn<S: Simd>(simd: S, prices: &Prices, rolls: &[Roll]) -> Vec<Self> {
        // Each turn fills in its own gains, and the profits and the total price of the turn before.
        // Those stay 0 for the last turn, which has no later turn.
        let mut bounds = vec![Self::ZERO; rolls.len()];
        let mut before_the_first = Self::ZERO;
        let zero = i16x16::splat(simd, 0);
        for (turn, &roll) in rolls.iter().enumerate().rev() {
            let (earlier, later) = bounds.split_at_mut(turn);
            let before = earlier.last_mut().unwrap_or(&mut before_the_first);
            let bound = &mut later[0];
            let price: i16x16<S> = prices[roll.index()].simd_into(simd);
            // The total is 0 if the game ends before this turn.
            let total_price = price + i16x16::simd_from(simd, bound.total_price);
            before.total_price = total_price.max(zero).into();
            for from in START..GOAL {
                let to = board::landing(from, roll);
                let if_staying = bound.profit(simd, from.into());
                let if_moving = bound.profit(simd, to.into()) + i16::from(board::points(to));
                bound.by_spot[usize::from(from)].gain = (if_moving - if_staying).into();
                before.by_spot[usize::from(from)].profit = if_staying.max(if_moving - price).into();
            }
            before.by_spot[WAITING].profit = before.by_spot[usize::from(START)].profit;
        }
        bounds
    }

    #[inline(always)]
    fn profit<S: Simd>(&self, simd: S, spot: Spot) -> i16x16<S> {
        self.by_spot[spot].profit.simd_into(simd)
    }

    #[inline(always)]
    fn gain<S: Simd>(&self, simd: S, spot: Spot) -> i16x16<S> {
        self.by_spot[spot].gain.simd_into(simd)
    }

    /// Each price list's upper bound on what the later turns score, if no piece moved on this turn.
    #[inline(always)]
    fn if_none_moved<S: Simd>(&self, simd: S, pieces: [Spot; PIECES]) -> i16x16<S> {
        let mut sum: i16x16<S> = self.total_price.simd_into(simd);
        for spot in pieces {
            sum += self.profit(simd, spot);
        }
        sum
    }

    /// For each piece, an upper bound on the remaining score if that piece takes this turn.
    #[inline(always)]
    pub(super) fn by_move<S: Simd>(&self, simd: S, pieces: [Spot; PIECES]) -> [i16; PIECES] {
        let shared = self.if_none_moved(simd, pieces);
        let mut bounds = [0; PIECES];
        for (bound, from) in bounds.iter_mut().zip(pieces) {
            *bound = (shared + self.gain(simd, from)).reduce_min();
        }
        bounds
    }

    /// For each piece, the price lists that bound its move at `floor` or lower, as bits. 0 means
    /// that its bound in [`Self::by_move`] is above `floor`, and is quicker to find than that bound.
    #[inline(always)]
    pub(super) fn pruning_lists<S: Simd>(
        &self,
        simd: S,
        pieces: [Spot; PIECES],
        floor: i16,
    ) -> [u64; PIECES] {
        let shortfall = i16x16::splat(simd, floor) - self.if_none_moved(simd, pieces);
        let mut lists = [0; PIECES];
        for (lists, from) in lists.iter_mut().zip(pieces) {
            *lists = self.gain(simd, from).simd_le(shortfall).to_bitmask();
        }
        lists
    }
}

#[cfg(test)]
mod tests {
    use dice_yut_testing::{games, seeded};
    use fearless_simd::{Level, dispatch};
    use proptest::prelude::*;

    use super::super::prices::PRICES_BY_STEPS;
    use super::super::tests::OR_MEMO_IS_WRONG;
    use super::*;
    use crate::game::Placement;
    use crate::memo::Memo;

    /// The longest game that is tried. At 45 rolls, every play ends before the rolls do.
    const MOST_TURNS: usize = if cfg!(debug_assertions) { 14 } else { 45 };

    proptest! {
        #![proptest_config(seeded(if cfg!(debug_assertions) { 8 } else { 48 }))]

        /// Follows one random play, and tests the bound of each of its moves.
        #[test]
        fn the_bound_is_never_below_the_true_value(
            game in games(1..=MOST_TURNS),
            choices in prop::collection::vec(any::<prop::sample::Index>(), MOST_TURNS),
        ) {
            let level = Level::new();
            let mut memo = Memo::new(&game);
            for (_, prices) in &PRICES_BY_STEPS {
                let bounds = dispatch!(level, simd => Bound::for_each_turn(simd, prices, &game));
                let mut placement = Placement::START;
                for (turn, &roll) in game.iter().enumerate() {
                    let moves: Vec<_> = placement.moves(roll).collect();
                    if moves.is_empty() {
                        break;
                    }
                    let step = choices[turn].get(&moves);
                    let pieces = placement.positions().map(Spot::from);
                    let piece = placement.cells().iter().position(|&at| at == step.from()).unwrap();
                    let bound = dispatch!(level, simd => bounds[turn].by_move(simd, pieces))[piece];
                    let best = step.points() + memo.best_remaining(step.after(), turn + 1);
                    prop_assert!(
                        i64::from(bound) >= i64::from(best),
                        "In {game:?}, memo scores {best} with {step:?} on turn {turn}, but the \
                         bound is {bound}, so the sweep could drop the best play. {OR_MEMO_IS_WRONG}"
                    );
                    let is_above = |floor| {
                        dispatch!(level, simd => bounds[turn].pruning_lists(simd, pieces, floor))[piece] == 0
                    };
                    prop_assert!(
                        is_above(bound - 1) && !is_above(bound),
                        "In {game:?}, `pruning_lists` and `by_move` differ on {step:?} on turn {turn}."
                    );
                    placement = step.after();
                }
            }
        }
    }
}
