//! The states of one turn of the sweep, and the step to the next turn.
//!
//! A turn makes the *children* of its states, which are the states after one more move. Of the
//! children with the same placement, only the one with the best score is kept. Three things make
//! that cheaper here than in `memo`:
//!
//! - A [`State`] is one integer, and a move is one addition.
//! - The hash table has no probing. A collision only lets a duplicate through, which costs some
//!   time and cannot change the answer.
//! - The processor cannot predict which items of a list will be kept, so the busiest loops do not
//!   branch on that. They write every item to the end of the list, and add 0 or 1 to its length.

use fearless_simd::{i16x16, prelude::*};

use super::bound::Bound;
use super::state::{Moves, State};
use crate::Solution;
use crate::game::{PIECES, Roll};

/// The hash table has at least this many slots for each child. More slots would let fewer
/// duplicates through, but clearing them would cost more time than the duplicates do.
const SLOTS_PER_CHILD: usize = 4;

/// The size of the hash table while the states are few. It takes almost no time to clear.
const LEAST_SLOTS: usize = 64;

/// The room that each list has at first, so that it does not grow on each of the first turns.
const FIRST_ROOM: usize = 64;

/// The states after some number of turns, and the totals of the search so far.
pub(super) struct Layer {
    pub states: Vec<State>,
    /// The highest score of any play on an earlier turn. Finishing a play never lowers its score.
    best: i16,
    expanded: u64,
    merged: u64,
    // The rest is working space for one turn. It is kept so that it need not be allocated again.
    children: Vec<State>,
    /// The hash table of [`Self::advance_all`]. Each slot has the index of a child.
    first_slots: [u8; 256],
    /// The hash table of the later turns. Each slot has the greatest child that was put there.
    slots: Vec<State>,
    /// For each state, the bounds of its four moves.
    move_bounds: Vec<[i16; PIECES]>,
}

impl Layer {
    /// The one state before the first turn.
    pub(super) fn start() -> Self {
        let mut states = Vec::with_capacity(FIRST_ROOM);
        states.push(State::START);
        Self {
            states,
            best: 0,
            expanded: 0,
            merged: 0,
            children: vec![State::default(); FIRST_ROOM],
            first_slots: [0; 256],
            slots: Vec::new(),
            move_bounds: Vec::new(),
        }
    }

    /// Ends a pass: counts the scores of its last states, and goes back to `states`.
    pub(super) fn restart(&mut self, states: Vec<State>) {
        self.best = self.best_score();
        self.states = states;
    }

    pub(super) fn solution(&self) -> Solution {
        Solution::new(self.best_score().unsigned_abs().into(), self.expanded, self.merged)
    }

    fn best_score(&self) -> i16 {
        self.states.iter().map(|state| state.score()).fold(self.best, i16::max)
    }

    /// Makes every legal move with `roll`. This is for turns with few states, where it is quickest
    /// to merge each child as soon as it is made.
    #[inline(always)]
    #[expect(
        clippy::cast_possible_truncation,
        reason = "a wrong index only lets a duplicate through"
    )]
    pub(super) fn advance_all(&mut self, roll: Roll) {
        let moves = Moves::of(roll);
        let children = room_for_children(&mut self.children, &self.states);
        let mut count = 0;
        for &state in &self.states {
            self.best = self.best.max(state.score());
            let blockers = state.blockers(moves);
            let mut try_piece = |piece: usize| {
                if blockers[piece] != 0 {
                    return;
                }
                let child = state.moved(piece, moves);
                // The slot may hold an index from an earlier turn, so the placements are compared.
                let slot = &mut self.first_slots[child.slot(u8::BITS)];
                let rival = usize::from(*slot);
                if rival < count && children[rival].has_placement_of(child) {
                    children[rival] = child.max(children[rival]);
                    self.merged += 1;
                } else {
                    *slot = count as u8;
                    children[count] = child;
                    count += 1;
                }
            };
            // The compiler would not unroll a loop here.
            try_piece(0);
            try_piece(1);
            try_piece(2);
            try_piece(3);
        }
        self.expanded += self.states.len() as u64;
        self.states.clear();
        self.states.extend_from_slice(&children[..count]);
    }

    /// Makes the legal moves with `roll` that could lead to a score above the best so far.
    #[inline(always)]
    pub(super) fn advance_above_best<S: Simd>(&mut self, simd: S, roll: Roll, bound: &Bound) {
        let (moves, best) = (Moves::of(roll), self.best);
        self.advance(
            moves,
            #[inline(always)]
            |_, state| {
                let blockers = state.blockers(moves);
                let pruning_lists = bound.pruning_lists(simd, state.pieces(), best - state.score());
                let mut is_chosen = [false; PIECES];
                for piece in 0..PIECES {
                    // One test of both sets of bits is quicker than a test of each.
                    is_chosen[piece] = (blockers[piece] | pruning_lists[piece]) == 0;
                }
                is_chosen
            },
        );
    }

    /// Makes about `width` of the legal moves with `roll`: those with the highest bounds.
    #[inline(always)]
    pub(super) fn advance_most_promising<S: Simd>(
        &mut self,
        simd: S,
        roll: Roll,
        bound: &Bound,
        width: usize,
    ) {
        let moves = Moves::of(roll);
        // Zeros stand for illegal moves, and fill the list up to whole vectors of four states.
        let mut move_bounds = std::mem::take(&mut self.move_bounds);
        move_bounds.clear();
        move_bounds.resize(self.states.len().next_multiple_of(4), [0; PIECES]);
        for (state, bounds) in self.states.iter().zip(&mut move_bounds) {
            let blockers = state.blockers(moves);
            let remaining = bound.by_move(simd, state.pieces());
            for piece in 0..PIECES {
                bounds[piece] =
                    (state.score() + remaining[piece]) * i16::from(blockers[piece] == 0);
            }
        }
        let cut = find_cut(simd, move_bounds.as_flattened(), width).max(0);
        self.advance(
            moves,
            #[inline(always)]
            |index, _| {
                let [a, b, c, d] = move_bounds[index];
                [a > cut, b > cut, c > cut, d > cut]
            },
        );
        self.move_bounds = move_bounds;
    }

    /// Goes on to the next turn. `choose` is given each state with its index, and says which pieces
    /// are to be moved. It must choose only legal moves.
    #[inline(always)]
    fn advance(&mut self, moves: &Moves, choose: impl Fn(usize, State) -> [bool; PIECES]) {
        if self.states.is_empty() {
            return;
        }
        let children = room_for_children(&mut self.children, &self.states);
        let mut best = self.best;
        let mut count = 0;
        for (index, &state) in self.states.iter().enumerate() {
            best = best.max(state.score());
            let is_chosen = choose(index, state);
            let room = &mut children[count..][..PIECES];
            let mut added = 0;
            for (piece, is_chosen) in is_chosen.into_iter().enumerate() {
                room[added] = state.moved(piece, moves);
                added += usize::from(is_chosen);
            }
            count += added;
        }
        self.best = best;
        self.expanded += self.states.len() as u64;
        self.keep_best_children(count);
    }

    /// Replaces the states with the first `count` children, less those that lose to a child with
    /// the same placement.
    #[inline(always)]
    fn keep_best_children(&mut self, count: usize) {
        let children = &self.children[..count];
        let slot_count = (count * SLOTS_PER_CHILD).next_power_of_two().max(LEAST_SLOTS);
        let slot_bits = slot_count.ilog2();
        self.slots.clear();
        self.slots.resize(slot_count, State::default());
        let slots = &mut self.slots[..];
        for &child in children {
            let slot = &mut slots[child.slot(slot_bits)];
            *slot = child.max(*slot);
        }

        self.states.resize(count, State::default());
        let states = &mut self.states[..];
        let mut kept = 0;
        for &child in children {
            let slot = &mut slots[child.slot(slot_bits)];
            let has_won = *slot == child;
            let lost_to_another_placement = !slot.has_placement_of(child);
            // The winner is marked, so that an exact copy of it does not win too.
            *slot = slot.marked_if(has_won);
            states[kept] = child;
            kept += usize::from(has_won | lost_to_another_placement);
        }
        self.states.truncate(kept);
        self.merged += (count - kept) as u64;
    }
}

/// Makes `children` long enough for every move of `states`.
#[inline(always)]
fn room_for_children<'a>(children: &'a mut Vec<State>, states: &[State]) -> &'a mut [State] {
    if children.len() < PIECES * states.len() {
        children.resize(PIECES * states.len(), State::default());
    }
    children
}

/// Finds, by binary search, the highest threshold that has at least `width` of `bounds` above it.
#[inline(always)]
fn find_cut<S: Simd>(simd: S, bounds: &[i16], width: usize) -> i16 {
    /// How far below the highest bound the search begins. A move further behind seldom wins.
    const RANGE: i16 = 64;

    let (vectors, _) = bounds.as_chunks::<16>();
    let mut highest = i16x16::splat(simd, 0);
    for &vector in vectors {
        highest = highest.max(i16x16::simd_from(simd, vector));
    }
    let mut cut = highest.reduce_max() - RANGE;
    for step in [RANGE / 2, RANGE / 4, RANGE / 8, RANGE / 16, RANGE / 32] {
        let mut above = 0;
        for &vector in vectors {
            let is_above = i16x16::simd_from(simd, vector).simd_gt(cut + step);
            above += is_above.to_bitmask().count_ones() as usize;
        }
        cut = std::hint::select_unpredictable(above >= width, cut + step, cut);
    }
    cut
}
