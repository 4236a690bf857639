//! Short games: depth-first search, most promising move first.
//!
//! About 45 nodes survive the bound, too few to repay a cache. What costs time is mispredicted
//! branches, so a node's four moves are bounded, sorted and stacked without any.

use std::hint::select_unpredictable;
use std::ops::RangeInclusive;

use fearless_simd::prelude::*;

use super::bound::{self, Outlook, Prices};
use crate::game::board::{self, GOAL, Position, START};
use crate::game::{JUDGE_TURNS, PIECES, Roll};
use crate::solver::Solution;

pub(super) const TURNS: RangeInclusive<usize> = 1..=JUDGE_TURNS;

/// A grid around 22, which is about what a turn of a short game scores.
#[rustfmt::skip]
pub(super) const PRICES: Prices = bound::prices([
    (14, 0), (20, 0), (26, 0), (32, 0),
    (12, 2), (16, 2), (20, 2), (24, 2),
    (8, 4), (12, 4), (16, 4), (20, 4),
    (4, 7), (8, 7), (12, 7), (16, 7),
]);

/// A play so far, packed so that plain comparison orders by bound.
///
/// ```text
/// bits  63 … 52   51 … 40   39 … 32   31 … 0
///       bound     score     turn      four positions, unsorted
/// ```
type Node = u64;

const BOUND_SHIFT: u32 = 52;
const SCORE_SHIFT: u32 = 40;
const TURN_SHIFT: u32 = 32;
const BELOW_BOUND: Node = (1 << BOUND_SHIFT) - 1;

/// Each turn leaves at most three moves waiting.
const STACK: usize = (3 * JUDGE_TURNS + 1).next_power_of_two();

#[inline(always)]
pub(super) fn solve<S: Simd>(simd: S, rolls: &[Roll]) -> Solution {
    let mut outlooks = [Outlook::END; JUDGE_TURNS];
    bound::fill(simd, &PRICES, rolls, &mut outlooks);

    let (mut stack, mut waiting) = ([0; STACK], 0);
    // The highest node that cannot beat the best finished play.
    let mut beaten: Node = 0;
    let mut node: Node = 0;
    let mut nodes = 0;
    loop {
        nodes += 1;
        let turn = usize::from(node.to_le_bytes()[4]);
        let [others @ .., most_promising] = children(simd, node, rolls[turn], &outlooks[turn]);
        if turn + 1 == rolls.len() {
            // With no turn left, a bound is a score.
            beaten = beaten.max(most_promising | BELOW_BOUND);
        }
        for other in others {
            stack[waiting % STACK] = other;
            waiting += usize::from(other > beaten);
        }
        node = most_promising;
        while node <= beaten {
            if waiting == 0 {
                return Solution::new((beaten >> BOUND_SHIFT) as i32, nodes, 0);
            }
            waiting -= 1;
            node = stack[waiting % STACK];
        }
    }
}

/// The nodes after each piece's move, lowest first; 0 stands for a piece that cannot move.
#[inline(always)]
#[expect(clippy::needless_bitwise_bool, reason = "`&&` would branch")]
fn children<S: Simd>(simd: S, node: Node, roll: Roll, outlook: &Outlook) -> [Node; PIECES] {
    let [a, b, c, d, ..] = node.to_le_bytes();
    let pieces: [Position; PIECES] = [a, b, c, d];
    let occupied = (1 << a | 1 << b | 1 << c | 1 << d) & !(1_u64 << GOAL);
    let unmoved_bounds = outlook.bounds(simd, pieces);

    let mut children = [0; PIECES];
    for (piece, from) in pieces.into_iter().enumerate() {
        let to = board::landing(from, roll);
        // Pieces enter in order, since it makes no difference which one does.
        let in_order = piece == 0 || pieces[piece - 1] != START;
        let legal = (from != GOAL) & (occupied >> to & 1 == 0) & in_order;

        let moved = (node & BELOW_BOUND) ^ Node::from(from ^ to) << (8 * piece);
        let moved = moved + (1 << TURN_SHIFT) + (Node::from(board::points(to)) << SCORE_SHIFT);
        let bounds = unmoved_bounds - outlook.profit(simd, from) + outlook.profit(simd, to);
        let bound = (moved >> SCORE_SHIFT) + Node::from(bounds.reduce_min().cast_unsigned());
        children[piece] = select_unpredictable(legal, bound << BOUND_SHIFT | moved, 0);
    }
    for (low, high) in [(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)] {
        let (one, other) = (children[low], children[high]);
        (children[low], children[high]) = (one.min(other), one.max(other));
    }
    children
}
