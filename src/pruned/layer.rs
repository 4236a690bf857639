//! The states of one turn of the sweep, and the step to the next turn.
//!
//! A turn makes the *children* of its states, which are the states after one more move. Of the
//! children with the same placement, only the one with the best score is kept. Three things make
//! that cheaper here than in `memo`:
//!
//! - A key is a sum of one term for each piece. A sum ignores order, so the pieces need no sorting.
//! - The hash table has no probing. A collision only lets a duplicate through, which costs some
//!   time and cannot change the answer.
//! - The processor cannot predict which items of a list will be kept, so the busiest loops do not
//!   branch on that. They write every item to the end of the list, and add 0 or 1 to its length.

use std::cmp::Reverse;

use fearless_simd::{i16x16, prelude::*};

use super::bound::Bound;
use crate::Solution;
use crate::game::board::{self, CELLS, GOAL, Position, START};
use crate::game::{PIECES, Roll};

/// The hash table has at least this many slots for each child. More slots would let fewer
/// duplicates through, but clearing them would cost more time than the duplicates do.
const SLOTS_PER_CHILD: usize = 2;

/// The size of the hash table while the states are few. At 1 KiB, it takes almost no time to clear.
const FIRST_SLOTS: usize = 256;

/// How many low bits of a slot hold a child's index. That leaves 11 bits for its score, which is
/// enough: the cells on the richest way to goal add up to 451, so four pieces score at most 1,804.
const INDEX_BITS: u32 = 21;

/// The room that each list has at first, so that it does not grow on each of the first turns.
const FIRST_CAPACITY: usize = 64;

/// 2^64 divided by the golden ratio. Multiplying by it mixes every bit of a key into the top bits.
const HASH_FACTOR: u64 = 0x9E37_79B9_7F4A_7C15;

/// By position: what a piece there adds to a key. A piece on position p sets bit p, the pieces on
/// start are counted from bit 32 up, and a piece on goal adds nothing.
///
/// So `key & TERMS[to]` is nonzero just when a move to `to` is blocked.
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

/// A placement, with the best score of the plays that lead to it.
#[derive(Clone, Copy)]
pub(super) struct State {
    key: u64,
    /// The pieces, in the order in which they entered the board.
    pieces: [Position; PIECES],
    score: i16,
    /// An upper bound on the final score. Only [`Layer::keep_most_promising`] sets and reads it.
    bound: i16,
}

impl State {
    const START: Self = Self {
        key: TERMS[START as usize] * PIECES as u64,
        pieces: [START; PIECES],
        score: 0,
        bound: 0,
    };

    /// This placement's slot in a hash table of `slot_count` slots, which is a power of two.
    #[inline(always)]
    #[expect(clippy::cast_possible_truncation, reason = "the result is below `slot_count`")]
    fn slot(&self, slot_count: usize) -> usize {
        (self.key.wrapping_mul(HASH_FACTOR) >> (u64::BITS - slot_count.ilog2())) as usize
    }

    #[inline(always)]
    fn moved(&self, piece: usize, roll: Roll) -> Self {
        let from = self.pieces[piece];
        let to = board::landing(from, roll);
        // The byte is changed inside a `u32`: storing one byte and then loading all four is slow.
        let change = u32::from(from ^ to) << (8 * piece);
        Self {
            key: self.key - TERMS[usize::from(from)] + TERMS[usize::from(to)],
            pieces: (u32::from_le_bytes(self.pieces) ^ change).to_le_bytes(),
            score: self.score + i16::from(board::points(to)),
            bound: 0,
        }
    }
}

/// The states after some number of turns, and the totals of the search so far.
pub(super) struct Layer {
    pub states: Vec<State>,
    /// The highest score of any play so far. Finishing a play never lowers its score.
    best: i16,
    expanded: u64,
    merged: u64,
    // The rest is working space for one turn. It is kept so that it need not be allocated again.
    /// The moves worth making, each as `PIECES * the state's index + piece`.
    moves: Vec<usize>,
    children: Vec<State>,
    /// The hash table. Each slot has the index of a child. In `keep_best_children`, the bits above
    /// the index hold that child's score.
    slots: Vec<u32>,
}

impl Layer {
    /// The one state before the first turn.
    pub(super) fn start() -> Self {
        let mut states = Vec::with_capacity(FIRST_CAPACITY);
        states.push(State::START);
        Self {
            states,
            best: 0,
            expanded: 0,
            merged: 0,
            moves: Vec::new(),
            children: Vec::with_capacity(FIRST_CAPACITY),
            slots: vec![0; FIRST_SLOTS],
        }
    }

    pub(super) fn solution(&self) -> Solution {
        Solution::new(self.best.unsigned_abs().into(), self.expanded, self.merged)
    }

    /// Makes every legal move with `roll`. This is for turns with few states, where it is quickest
    /// to merge each child as soon as it is made.
    #[inline(always)]
    #[expect(clippy::cast_possible_truncation, reason = "a turn has far fewer than 2^32 children")]
    pub(super) fn advance(&mut self, roll: Roll) {
        // As local variables, the totals and the length of the list stay in registers.
        let mut children = std::mem::take(&mut self.children);
        children.clear();
        let (mut best, mut merged) = (self.best, self.merged);
        let slots = &mut self.slots[..FIRST_SLOTS];
        for state in &self.states {
            for (piece, from) in state.pieces.into_iter().enumerate() {
                let to = board::landing(from, roll);
                if from != GOAL && state.key & TERMS[usize::from(to)] == 0 {
                    let child = state.moved(piece, roll);
                    best = best.max(child.score);
                    // The slot may still hold an index from an earlier turn, so the keys are
                    // compared.
                    let slot = &mut slots[child.slot(FIRST_SLOTS)];
                    match children.get_mut(*slot as usize) {
                        Some(twin) if twin.key == child.key => {
                            twin.score = twin.score.max(child.score);
                            merged += 1;
                        }
                        _ => {
                            *slot = children.len() as u32;
                            children.push(child);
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
        self.merged = merged;
        self.expanded += self.states.len() as u64;
        self.children = std::mem::replace(&mut self.states, children);
    }

    /// Makes the legal moves with `roll` that could lead to a score above the best so far, according
    /// to `bound`, which is for the turns after that roll.
    #[inline(always)]
    pub(super) fn advance_within<S: Simd>(&mut self, simd: S, roll: Roll, bound: &Bound) {
        if self.states.is_empty() {
            return;
        }
        self.list_promising_moves(simd, roll, bound);
        let states = &self.states[..];
        self.children.clear();
        self.children
            .extend(self.moves.iter().map(|id| states[id / PIECES].moved(id % PIECES, roll)));
        self.keep_best_children();
    }

    /// Drops all but the `count` states with the highest bounds.
    #[inline(always)]
    pub(super) fn keep_most_promising<S: Simd>(&mut self, simd: S, count: usize, bound: &Bound) {
        if self.states.len() <= count {
            return;
        }
        for state in &mut self.states {
            state.bound = state.score + bound.by_list(simd, state.pieces).reduce_min();
        }
        self.states.select_nth_unstable_by_key(count, |state| Reverse(state.bound));
        self.states.truncate(count);
    }

    #[inline(always)]
    fn list_promising_moves<S: Simd>(&mut self, simd: S, roll: Roll, bound: &Bound) {
        // By the position that a piece moves from: what the move adds to a state's score plus its
        // bound, and the bit of a key that blocks the move. No move from goal ever gains enough.
        let mut gains = [i16x16::splat(simd, i16::MIN); CELLS];
        let mut blockers = [0; CELLS];
        for from in START..GOAL {
            let to = board::landing(from, roll);
            let profit_change = bound.profit(simd, to) - bound.profit(simd, from);
            gains[usize::from(from)] = profit_change + i16::from(board::points(to));
            blockers[usize::from(from)] = TERMS[usize::from(to)];
        }

        self.moves.resize(PIECES * self.states.len(), 0);
        let (moves, best) = (&mut self.moves[..], self.best);
        let mut count = 0;
        for (index, state) in self.states.iter().enumerate() {
            // A move is promising if it gains more than this under every price list.
            let shortfall =
                i16x16::splat(simd, best - state.score) - bound.by_list(simd, state.pieces);
            let mut is_wanted = [false; PIECES];
            for (piece, from) in state.pieces.into_iter().enumerate() {
                // Of the pieces on start only the first is tried, since all have the same move.
                let is_first_there = piece == 0 || state.pieces[piece - 1] != from;
                let is_free = state.key & blockers[usize::from(from)] == 0;
                let is_promising = gains[usize::from(from)].simd_gt(shortfall).all_true();
                is_wanted[piece] = is_first_there & is_free & is_promising;
            }
            // The writes come after all the reads, so that no read has to wait for their addresses.
            let room = &mut moves[count..][..PIECES];
            let mut added = 0;
            for (piece, is_wanted) in is_wanted.into_iter().enumerate() {
                room[added] = PIECES * index + piece;
                added += usize::from(is_wanted);
            }
            count += added;
        }
        self.moves.truncate(count);
    }

    /// Ends a turn: replaces the states with the best child for each placement.
    #[inline(always)]
    #[expect(clippy::cast_possible_truncation, reason = "a turn has far fewer than 2^21 children")]
    fn keep_best_children(&mut self) {
        self.expanded += self.states.len() as u64;
        let children = &self.children[..];
        let slot_count = (children.len() * SLOTS_PER_CHILD).next_power_of_two().max(FIRST_SLOTS);
        self.slots.clear();
        self.slots.resize(slot_count, 0);
        let slots = &mut self.slots[..];

        // The score is in the high bits of an entry, so the child with the best score wins its slot.
        let mut best = self.best;
        for (index, child) in children.iter().enumerate() {
            let entry = u32::from(child.score.unsigned_abs()) << INDEX_BITS | index as u32;
            let slot = &mut slots[child.slot(slot_count)];
            *slot = entry.max(*slot);
            best = best.max(child.score);
        }
        self.best = best;

        // A child is dropped only if it lost its slot to a child with the same placement.
        self.states.resize(children.len(), State::START);
        let states = &mut self.states[..];
        let mut count = 0;
        for (index, child) in children.iter().enumerate() {
            let winner = (slots[child.slot(slot_count)] % (1 << INDEX_BITS)) as usize;
            #[expect(clippy::needless_bitwise_bool, reason = "`||` would branch")]
            let is_kept = (winner == index) | (children[winner].key != child.key);
            states[count] = *child;
            count += usize::from(is_kept);
        }
        self.states.truncate(count);
        self.merged += (children.len() - count) as u64;
    }
}
