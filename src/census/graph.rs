//! The placements that ten turns can reach, numbered, with the moves between them.
//!
//! Placements are numbered in the order that a breadth-first search meets them: start is 0, the five
//! placements after one roll are 1 to 5, and so on. Each turn therefore needs only the numbers below
//! some limit, and one list of moves serves every turn.

use rayon::prelude::*;

use super::Census;
use super::rules::{self, Rules};
use crate::game::board::{Position, START};
use crate::game::{JUDGE_TURNS, PIECES, Roll};

const MAX_POSITIONS: usize = Census::MAX_POSITIONS;

/// Sorted positions, on a board that may have more of them than the puzzle's.
type Pieces = [Position; PIECES];

/// The room that each list of moves starts with. It is more than the puzzle's own rules need, so
/// that the lists seldom have to grow under other rules either.
const EXPECTED_PLACEMENTS: usize = 14_000;

/// A placement's best score on the last turn for each of the five rolls, padded to the eight lanes
/// of a 128-bit vector.
pub(super) type LastTurn = [i16; 8];

/// The moves from one placement with one roll.
#[derive(Clone, Copy, Default)]
pub(super) struct Moves {
    count: u8,
    targets: [u32; PIECES],
    points: [i16; PIECES],
}

impl Moves {
    #[inline]
    fn push(&mut self, target: u32, points: i16) {
        self.targets[usize::from(self.count)] = target;
        self.points[usize::from(self.count)] = points;
        self.count += 1;
    }

    /// The score that the search for the best of these moves starts from. Only a placement with no
    /// move is worth `stuck_score`. Otherwise a move must be made, however little it scores.
    #[inline]
    pub(super) fn starting_score(&self, stuck_score: i16) -> i16 {
        if self.count == 0 { stuck_score } else { i16::MIN }
    }

    /// For each move, the number of the placement that it leads to, and its points.
    #[inline]
    pub(super) fn iter(&self) -> impl Iterator<Item = (usize, i16)> {
        let moves = self.targets.iter().zip(&self.points).take(self.count.into());
        moves.map(|(&target, &points)| (target as usize, points))
    }
}

pub(super) struct Graph {
    /// For each turn, how many placements have been met before its roll is played.
    pub reach: [usize; JUDGE_TURNS],
    /// The legal moves, indexed by roll and then by the placement's number.
    pub moves: [Vec<Moves>; Roll::FACES],
    /// Each placement's best scores on the last turn. Where those moves lead does not matter, so the
    /// placements after them are never numbered.
    pub last_turn: Vec<LastTurn>,
    /// See [`Rules::stuck_score`].
    pub stuck_score: i16,
}

impl Graph {
    pub(super) fn explore(rules: &impl Rules) -> Self {
        let mut numbering = Numbering::new();
        let mut moves = Roll::ALL.map(|_| Vec::with_capacity(EXPECTED_PLACEMENTS));
        let mut reach = [1; JUDGE_TURNS];

        for turn in 1..JUDGE_TURNS {
            for (roll, moves) in Roll::ALL.into_iter().zip(&mut moves) {
                let known = moves.len();
                moves.resize(reach[turn - 1], Moves::default());
                for (from, found) in moves.iter_mut().enumerate().skip(known) {
                    rules::moves(rules, numbering.placements[from], roll, |next, points| {
                        found.push(numbering.number(next), points);
                    });
                }
            }
            reach[turn] = numbering.placements.len();
        }

        let last_turn =
            numbering.placements.par_iter().map(|&from| last_turn(rules, from)).collect();
        Self { reach, moves, last_turn, stuck_score: rules.stuck_score() }
    }
}

/// Numbers placements as they are met.
///
/// A placement's *rank* is its place in a fixed order of all sorted placements, reachable or not.
/// Looking its number up in a table by rank takes half the time of a hash map.
struct Numbering {
    placements: Vec<Pieces>,
    count: u32,
    /// For each rank, the placement's number plus one, or 0 if it has not been met.
    numbers: Vec<u32>,
}

/// What a position adds to a placement's rank, indexed by its slot among the sorted four and then
/// by the position. This is the combinatorial number system: positions a ≤ b ≤ c ≤ d have the rank
/// C(a, 1) + C(b + 1, 2) + C(c + 2, 3) + C(d + 3, 4).
static RANK_TERMS: [[usize; MAX_POSITIONS + 1]; PIECES] = {
    let mut terms = [[0; MAX_POSITIONS + 1]; PIECES];
    let mut position = 1;
    while position <= MAX_POSITIONS {
        let (mut slot, mut term) = (0, 1);
        while slot < PIECES {
            term = term * (position + slot) / (slot + 1);
            terms[slot][position] = term;
            slot += 1;
        }
        position += 1;
    }
    terms
};

impl Numbering {
    fn new() -> Self {
        let numbers = vec![0; RANK_TERMS[PIECES - 1][MAX_POSITIONS]];
        let mut numbering = Self { placements: Vec::new(), count: 0, numbers };
        numbering.number([START; PIECES]);
        numbering
    }

    #[inline]
    fn number(&mut self, placement: Pieces) -> u32 {
        // The sum is written out, because `zip` and `sum` are twice as slow without link-time
        // optimisation.
        let term = |slot: usize| RANK_TERMS[slot][usize::from(placement[slot])];
        let rank = term(0) + term(1) + term(2) + term(3);
        if self.numbers[rank] == 0 {
            self.placements.push(placement);
            self.count += 1;
            self.numbers[rank] = self.count;
        }
        self.numbers[rank] - 1
    }
}

fn last_turn(rules: &impl Rules, from: Pieces) -> LastTurn {
    let mut scores = LastTurn::default();
    for roll in Roll::ALL {
        let mut best = None;
        rules::moves(rules, from, roll, |_, points| best = best.max(Some(points)));
        scores[roll.index()] = best.unwrap_or(rules.stuck_score());
    }
    scores
}
