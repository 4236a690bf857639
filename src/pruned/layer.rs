//! The states of one turn of a sweep, and the step to the next turn.
//!
//! Two things make a state cheaper here than in `memo`. Its key is a sum of one term per piece,
//! which ignores their order with no sorting. And equal keys are found through a table that is
//! never probed or cleared: a collision only leaves a duplicate, which costs time and nothing else.

use crate::Solution;
use crate::game::board::{self, GOAL, Position, START};
use crate::game::{PIECES, Roll};

/// Slots for each state of the turn before, so that collisions stay rare.
const SLOTS_PER_STATE: usize = 8;
const FIRST_STATES: usize = 64;

#[derive(Clone, Copy)]
pub(super) struct State {
    /// Bit p for a piece on position p; the pieces on start are counted from bit 32 up.
    key: u64,
    pub pieces: [Position; PIECES],
    pub score: i16,
    pub bound: i16,
}

/// A piece's term in a key.
static TERMS: [u64; 256] = {
    let mut terms = [0; 256];
    terms[START as usize] = 1 << 32;
    let mut position = START + 1;
    while position < GOAL {
        terms[position as usize] = 1 << position;
        position += 1;
    }
    terms
};

pub(super) struct Layer {
    pub states: Vec<State>,
    next: Vec<State>,
    /// By hash of a key: where in `next` that key was last put.
    slots: Vec<u16>,
    /// The highest score of any play so far. Finishing a play never lowers its score.
    pub best: i16,
    pub expanded: u64,
    merged: u64,
}

impl Layer {
    pub(super) fn start() -> Self {
        let key = TERMS[usize::from(START)] * PIECES as u64;
        let mut states = Vec::with_capacity(FIRST_STATES);
        states.push(State { key, pieces: [START; PIECES], score: 0, bound: 0 });
        let next = Vec::with_capacity(FIRST_STATES);
        Self { states, next, slots: Vec::new(), best: 0, expanded: 0, merged: 0 }
    }

    pub(super) fn solution(&self) -> Solution {
        Solution::new(self.best.unsigned_abs().into(), self.expanded, self.merged)
    }

    /// Plays the first of `rolls` from every state, or both if two are left. Returns whether the
    /// sweep goes on.
    #[inline(always)]
    pub(super) fn play(&mut self, rolls: &[Roll]) -> bool {
        self.expanded += self.states.len() as u64;
        match *rolls {
            [] => {}
            [roll, last] => self.finish(roll, last),
            [roll, ..] => return self.advance(roll),
        }
        false
    }

    /// The last two turns are cheaper to try in full than to merge.
    #[inline(always)]
    fn finish(&mut self, roll: Roll, last: Roll) {
        let (mut best, mut expanded) = (self.best, self.expanded);
        for state in &self.states {
            // What a piece would score with the last roll, and the cell that must be free for it.
            let last_move = |from: Position| {
                let to = board::landing(from, last);
                (i16::from(board::points(to)), TERMS[usize::from(to)])
            };
            let last_moves = state.pieces.map(last_move);
            for (piece, from) in state.pieces.into_iter().enumerate() {
                let to = board::landing(from, roll);
                let (left, entered) = (TERMS[usize::from(from)], TERMS[usize::from(to)]);
                if from != GOAL && state.key & entered == 0 {
                    let key = state.key - left + entered;
                    expanded += 1;
                    let mut last_moves = last_moves;
                    last_moves[piece] = last_move(to);
                    let gains =
                        last_moves.map(|(points, cell)| points * i16::from(key & cell == 0));
                    let gain = gains.into_iter().fold(0, i16::max);
                    best = best.max(state.score + i16::from(board::points(to)) + gain);
                }
                if from == START {
                    break;
                }
            }
        }
        (self.best, self.expanded) = (best, expanded);
    }

    #[inline(always)]
    #[expect(clippy::cast_possible_truncation, reason = "a cut hash or index is at worst a miss")]
    fn advance(&mut self, roll: Roll) -> bool {
        if self.slots.len() < self.states.len() * SLOTS_PER_STATE {
            let states = (2 * self.states.len()).max(FIRST_STATES).next_power_of_two();
            self.slots.resize(states * SLOTS_PER_STATE, 0);
        }
        // As a local, its length stays in a register.
        let (mut next, slots) = (std::mem::take(&mut self.next), &mut self.slots[..]);
        let unused_hash_bits = u64::BITS - slots.len().ilog2();
        let (mut best, mut merged) = (self.best, 0);
        for state in &self.states {
            for (piece, from) in state.pieces.into_iter().enumerate() {
                let to = board::landing(from, roll);
                let (left, entered) = (TERMS[usize::from(from)], TERMS[usize::from(to)]);
                if from != GOAL && state.key & entered == 0 {
                    let key = state.key - left + entered;
                    let score = state.score + i16::from(board::points(to));
                    best = best.max(score);
                    let hash = key.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> unused_hash_bits;
                    let slot = &mut slots[hash as usize];
                    match next.get_mut(usize::from(*slot)) {
                        Some(twin) if twin.key == key => {
                            twin.score = twin.score.max(score);
                            merged += 1;
                        }
                        _ => {
                            *slot = next.len() as u16;
                            let change = u32::from(from ^ to) << (8 * piece);
                            let pieces = (u32::from_le_bytes(state.pieces) ^ change).to_le_bytes();
                            next.push(State { key, pieces, score, bound: 0 });
                        }
                    }
                }
                // Pieces enter in order, so the later ones are on start too and have the same move.
                if from == START {
                    break;
                }
            }
        }
        self.best = best;
        self.merged += merged;
        self.next = std::mem::replace(&mut self.states, next);
        self.next.clear();
        !self.states.is_empty()
    }
}
