//! The placements that ten turns can reach, numbered, with the moves between them.
//!
//! Numbering is breadth first, so the placements that a turn needs are a prefix of the numbers and
//! one list of moves serves every turn.

use rayon::prelude::*;

use super::Census;
use super::rules::{self, Rules};
use crate::game::board::{Position, START};
use crate::game::{JUDGE_TURNS, PIECES, Roll};

const MAX_POSITIONS: usize = Census::MAX_POSITIONS;

/// Sorted positions, on a board that may have more of them than the puzzle's.
type Pieces = [Position; PIECES];

/// Room for the lists of moves, so that they seldom have to grow.
const EXPECTED_PLACEMENTS: usize = 14_000;

/// Five scores, one for each roll, padded to a vector.
pub(super) type LastTurn = [i16; 8];

/// The moves from one placement with one roll.
#[derive(Clone, Copy, Default)]
pub(super) struct Moves {
    count: u8,
    targets: [u32; PIECES],
    points: [i16; PIECES],
}

impl Moves {
    fn push(&mut self, target: u32, points: i16) {
        self.targets[usize::from(self.count)] = target;
        self.points[usize::from(self.count)] = points;
        self.count += 1;
    }

    /// Each move's successor and points.
    #[inline]
    pub(super) fn iter(&self) -> impl Iterator<Item = (usize, i16)> {
        let moves = self.targets.iter().zip(&self.points).take(self.count.into());
        moves.map(|(&target, &points)| (target as usize, points))
    }
}

pub(super) struct Graph {
    /// How many placements can be reached before each turn.
    pub reach: [usize; JUDGE_TURNS],
    /// By roll, then by placement.
    pub moves: [Vec<Moves>; Roll::FACES],
    /// By placement: the best score of the last turn, which needs no successors.
    pub last_turn: Vec<LastTurn>,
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

/// Numbers placements as they are met. A table by rank takes half the time of a hash map.
struct Numbering {
    placements: Vec<Pieces>,
    count: u32,
    /// By rank: a placement's number plus one, or 0 if it has none.
    numbers: Vec<u32>,
}

/// What each sorted position adds to a placement's rank in the combinatorial number system.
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
        // Not `zip` and `sum`, which come out twice as slow without LTO.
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
        let score = &mut scores[roll.index()];
        *score = rules.stuck_score();
        rules::moves(rules, from, roll, |_, points| *score = points.max(*score));
    }
    scores
}
