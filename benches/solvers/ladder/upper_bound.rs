//! An upper bound on the remaining score: `pruned`'s bound, with one price list.
//!
//! Each turn costs 20 plus its roll. A piece alone on the board buys the turns that pay. No real
//! play scores more than the four pieces' profits plus the price of every turn.

use dice_yut::Roll;
use dice_yut::board::{self, CELLS, GOAL, START};

use super::pieces::Pieces;

/// For each turn: the profit of a lone piece on each cell, and the total price of the turns left.
pub(crate) struct UpperBound(Vec<([i32; CELLS], i32)>);

impl UpperBound {
    pub(crate) fn new(rolls: &[Roll]) -> Self {
        let mut turns = vec![([0; CELLS], 0); rolls.len() + 1];
        for (turn, &roll) in rolls.iter().enumerate().rev() {
            let ((later, prices), price) = (turns[turn + 1], 20 + i32::from(roll.get()));
            for from in START..GOAL {
                let to = board::landing(from, roll);
                let taken = i32::from(board::points(to)) - price + later[usize::from(to)];
                turns[turn].0[usize::from(from)] = taken.max(later[usize::from(from)]);
            }
            turns[turn].1 = prices + price;
        }
        Self(turns)
    }

    #[inline]
    pub(crate) fn at(&self, pieces: Pieces, turn: usize) -> i32 {
        let (profits, prices) = &self.0[turn];
        prices + pieces.iter().map(|&position| profits[usize::from(position)]).sum::<i32>()
    }
}
