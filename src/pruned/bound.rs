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

use crate::game::board::{self, CELLS, GOAL, Position, START};
use crate::game::{PIECES, Roll};

/// How many price lists are tried. Sixteen values of 16 bits fill one AVX2 vector.
const LISTS: usize = 16;

/// One value for each price list.
type PerList = [i16; LISTS];

/// The price of a turn, by its roll.
pub(super) type Prices = [PerList; Roll::FACES];

/// Makes price lists from pairs of a base and a slope. A turn costs `base + slope * roll / 2`.
pub(super) const fn prices(lines: [(i16, i16); LISTS]) -> Prices {
    let mut table = [[0; LISTS]; Roll::FACES];
    let mut list = 0;
    while list < LISTS {
        let (base, slope) = lines[list];
        let mut face = 0;
        while face < Roll::FACES {
            table[face][list] = base + slope * Roll::ALL[face].get() as i16 / 2;
            face += 1;
        }
        list += 1;
    }
    table
}

/// The tables that bound the score of the remaining turns, from one turn to the end of the game.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Bound {
    /// By position: the profit of a lone piece.
    profit: [PerList; CELLS],
    /// The sum of the turns' prices. The game may end early, so this is the highest such sum over
    /// all the turns at which it could end.
    total_price: PerList,
}

impl Bound {
    /// With no turn left, there is no profit and no price.
    const NO_TURNS: Self = Self { profit: [[0; LISTS]; CELLS], total_price: [0; LISTS] };

    /// For each of `rolls`, the tables for the turns that follow it.
    #[inline(always)]
    pub(super) fn after_each<S: Simd>(simd: S, prices: &Prices, rolls: &[Roll]) -> Vec<Self> {
        let mut bounds = vec![Self::NO_TURNS; rolls.len()];
        for turn in (1..rolls.len()).rev() {
            let (earlier, later) = bounds.split_at_mut(turn);
            let (with_turn, after_turn) = (&mut earlier[turn - 1], &later[0]);
            let roll = rolls[turn];
            let price: i16x16<S> = prices[roll.index()].simd_into(simd);

            // The total is 0 if the game ends before this turn.
            let total_price = price + i16x16::simd_from(simd, after_turn.total_price);
            with_turn.total_price = total_price.max(i16x16::splat(simd, 0)).into();
            for from in START..GOAL {
                let to = board::landing(from, roll);
                let if_taken = after_turn.profit(simd, to) + i16::from(board::points(to)) - price;
                let if_skipped = after_turn.profit(simd, from);
                with_turn.profit[usize::from(from)] = if_taken.max(if_skipped).into();
            }
        }
        bounds
    }

    /// The profit of a lone piece on `position`, under each price list.
    #[inline(always)]
    pub(super) fn profit<S: Simd>(&self, simd: S, position: Position) -> i16x16<S> {
        self.profit[usize::from(position)].simd_into(simd)
    }

    /// Each price list's upper bound on what `pieces` can still score.
    #[inline(always)]
    pub(super) fn by_list<S: Simd>(&self, simd: S, pieces: [Position; PIECES]) -> i16x16<S> {
        let mut sum: i16x16<S> = self.total_price.simd_into(simd);
        for position in pieces {
            sum += self.profit(simd, position);
        }
        sum
    }
}

#[cfg(test)]
mod tests {
    use dice_yut_testing::{games, seeded};
    use fearless_simd::{Level, dispatch};
    use proptest::prelude::*;

    use super::super::sweep;
    use super::super::tests::OR_MEMO_IS_WRONG;
    use super::*;
    use crate::game::Placement;
    use crate::memo::Memo;

    /// The longest game that is tried. At 45 rolls, every play ends before the rolls do.
    const MOST_TURNS: usize = if cfg!(debug_assertions) { 14 } else { 45 };

    proptest! {
        #![proptest_config(seeded(if cfg!(debug_assertions) { 8 } else { 48 }))]

        /// Follows one random play, and tests the bound after each of its moves.
        #[test]
        fn the_bound_is_never_below_the_true_value(
            game in games(1..=MOST_TURNS),
            choices in prop::collection::vec(any::<prop::sample::Index>(), MOST_TURNS),
        ) {
            let level = Level::new();
            let mut memo = Memo::new(&game);
            for prices in [sweep::SHORT_GAME_PRICES, sweep::MIDDLE_GAME_PRICES, sweep::LONG_GAME_PRICES] {
                let bounds = dispatch!(level, simd => Bound::after_each(simd, &prices, &game));
                let mut placement = Placement::START;
                for (turn, &roll) in game.iter().enumerate() {
                    let moves: Vec<_> = placement.moves(roll).collect();
                    if moves.is_empty() {
                        break;
                    }
                    placement = choices[turn].get(&moves).after();
                    let pieces = placement.positions();
                    let bound = dispatch!(level, simd => bounds[turn].by_list(simd, pieces).reduce_min());
                    let best = memo.best_remaining(placement, turn + 1);
                    prop_assert!(
                        i64::from(bound) >= i64::from(best),
                        "In {game:?}, memo scores {best} from {placement} after turn {turn}, but the \
                         bound is {bound}, so the sweep could drop the best play. {OR_MEMO_IS_WRONG}"
                    );
                }
            }
        }
    }
}
