//! An upper bound on what the remaining turns can score, under any mistaken rules.
//!
//! It is the bound of [`dice_yut::pruned`], worked out from the program's table. Give each turn a
//! price. Let each piece play alone, and take only the turns that it can profit from: its *profit*
//! is its points less the prices of those turns. No real play scores more than the four profits
//! plus the prices of all the turns. That holds for any prices, so eight price lists are tried side
//! by side, and the lowest result is the bound.

use std::array;

use dice_yut::board::Position;
use dice_yut::{JUDGE_TURNS, PIECES, Roll};

use crate::rules::{Entry, Score, Table};
use crate::wide_board::{POSITIONS, Pieces};

/// The number of price lists. Eight 16-bit values fill one vector register.
const PRICE_LISTS: usize = 8;

/// One value for each price list.
type PerPriceList = [i16; PRICE_LISTS];

/// In each price list, a turn costs its base price plus its price per step times the roll. The
/// values change only the speed of a search, and never its result.
const BASE_PRICES: PerPriceList = [14, 22, 30, 12, 17, 22, 9, 15];
const PRICES_PER_STEP: PerPriceList = [0, 0, 0, 1, 1, 1, 3, 3];

/// The tables that bound the score of all the turns after a given turn.
#[derive(Clone, Copy)]
pub(super) struct Outlook {
    /// By position, the profit of a lone piece that stands there.
    profits: [PerPriceList; POSITIONS],
    /// The sum of those turns' prices.
    prices: PerPriceList,
}

/// By turn, the outlook once that turn has been played.
pub(super) fn outlooks(table: &Table, rolls: &[Roll]) -> [Outlook; JUDGE_TURNS] {
    let nothing = [0; PRICE_LISTS];
    let at_the_end = Outlook { profits: [nothing; POSITIONS], prices: nothing };
    let mut outlooks = [at_the_end; JUDGE_TURNS];
    for turn in (1..rolls.len()).rev() {
        let (earlier, later) = outlooks.split_at_mut(turn);
        earlier[turn - 1].fill(table, rolls[turn], &later[0]);
    }
    outlooks
}

impl Outlook {
    /// Makes this the outlook of a turn with `roll`, followed by the turns of `later`.
    fn fill(&mut self, table: &Table, roll: Roll, later: &Self) {
        let steps = i16::from(roll.get());
        let price = array::from_fn(|list| BASE_PRICES[list] + PRICES_PER_STEP[list] * steps);
        self.prices = sum(later.prices, price);

        for (from, entry) in table.entries[roll.index()].iter().enumerate() {
            let if_staying = later.profits[from];
            let Entry::Move { to, points, .. } = *entry else {
                self.profits[from] = if_staying;
                continue;
            };
            let afterwards = later.profits[usize::from(to)];
            self.profits[from] = array::from_fn(|list| {
                // One piece's profit cannot overflow, and an overflow check would keep the
                // compiler from using vector instructions.
                let if_moving = afterwards[list].wrapping_add(points).wrapping_sub(price[list]);
                if_staying[list].max(if_moving)
            });
        }
    }

    /// The most that these turns can score, once `piece` has moved to `to`.
    #[inline]
    pub(super) fn bound(&self, pieces: Pieces, piece: usize, to: Position) -> Score {
        let profit = |position: Position| self.profits[usize::from(position)];
        let other = |offset: usize| profit(pieces[(piece + offset) % PIECES]);
        let others = sum(sum(other(1), other(2)), other(3));
        let bounds = sum(sum(others, self.prices), profit(to));
        bounds.into_iter().fold(i16::MAX, i16::min).into()
    }
}

/// A sum that saturates is still a true bound: `i16::MAX` is more than any ten moves can score.
#[inline]
fn sum(a: PerPriceList, b: PerPriceList) -> PerPriceList {
    array::from_fn(|list| a[list].saturating_add(b[list]))
}
