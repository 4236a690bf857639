//! The search for short games: a beam search that goes back for what it dropped, and so is exact.
//!
//! A beam search keeps only the most promising plays of each turn. This one keeps as many as a
//! vector has bytes: 32, or 64 with AVX-512. Each byte, or *lane*, belongs to one play, so one
//! instruction does the same thing to every play. These are the six main vectors of [`Plays`] after
//! the rolls 5, 1 and 2. A piece is held as its [position](crate::board), and the scores are shown
//! before they are adjusted to fit a byte.
//!
//! ```text
//!                  lane 0   lane 1   lane 2   lane 3   lane 4   lane 5  …  lane 31
//! (pieces moved)   0 0 0    0 1 0    0 0 1    0 1 1    0 1 2
//!
//! pieces[0]          23       22       21        5        5        ·          ·
//! pieces[1]           0        1        2        3        1        ·          ·
//! pieces[2]           0        0        0        0        2        ·          ·
//! pieces[3]           0        0        0        0        0        ·          ·
//! scores             42       28       27       18       16        ·          ·
//! alive             yes      yes      yes      yes      yes       no         no
//! ```
//!
//! The first turns are the [`openings`], and the last two are tried in full. Each turn in between
//! has three steps:
//!
//! 1. Work out an upper bound on the final score of each *child*: a play after one more move.
//!    That makes four vectors of bounds, one for each piece.
//! 2. Find a *cut*: a threshold such that the children whose bounds are above it fit in one vector.
//! 3. Make those children the new plays, and set the rest aside.
//!
//! No step branches on the rolls, so the processor never guesses a branch wrongly. At the end, the
//! best score is usually at least as high as every cut, and then no child that was set aside could
//! beat it. Otherwise the search goes back to the children that could.

use fearless_simd::prelude::*;

use super::byte_bound::{ByteBound, TOLL};
use super::children::Children;
use super::lanes::ByteLanes;
use super::openings;
use super::plays::Plays;
use crate::Solution;
use crate::game::{PIECES, Roll};

/// The most rolls that the beam takes. Four pieces need at least twelve moves to finish, so up to
/// here every play lasts to the last roll, as the beam assumes. Longer games also outgrow a byte.
pub(super) const MOST_TURNS: usize = 12;

/// How many turns at the end are tried in full. For two turns, that costs less than bounding them.
pub(super) const FINAL_TURNS: usize = 2;

/// The most turns that need bounds: those after the shortest opening and before the final turns.
const MOST_BOUNDED_TURNS: usize = MOST_TURNS - openings::turns_that_fit(32) - FINAL_TURNS;

/// The score with which every play begins, so that taking off a [`TOLL`] on each turn never leaves
/// a score below zero. The worst start is three rolls of 1 that score 2, 4 and 2. That is 8 points,
/// against 12 in tolls.
const STARTING_SCORE: u8 = 4;

/// The bytes for a list of children that fit in one vector: up to 64 children, and the 64 spare
/// bytes that [`Children`] needs.
const ROOM_FOR_ONE_VECTOR: usize = 64 + 64;

/// The bytes for a list that may hold every child of a vector, with the same 64 spare bytes.
const ROOM_FOR_ALL_CHILDREN: usize = PIECES * 64 + 64;

/// The plays before `turn`, of which some children have not been followed yet.
struct Unfinished<S: Simd, V: ByteLanes<S>> {
    turn: usize,
    plays: Plays<S, V>,
    /// The children with higher bounds than this have been followed.
    cut: u8,
}

/// One game's search. Its scores and bounds have [`STARTING_SCORE`] added, and a [`TOLL`] taken off
/// for each turn.
struct Beam<'a, S: Simd, V: ByteLanes<S>> {
    simd: S,
    /// The rolls that follow the opening. Turns are counted from the first of these.
    rolls: &'a [Roll],
    /// The bound's tables, for each turn but the [`FINAL_TURNS`].
    bounds: &'a [ByteBound<V>],
    best: u8,
    nodes: usize,
}

/// Solves a game of [`FINAL_TURNS`] to [`MOST_TURNS`] rolls. Returns `None` if its score may be too
/// high for a byte, which can happen only with more than ten rolls.
#[inline(always)]
pub(super) fn solve<S: Simd, V: ByteLanes<S>>(simd: S, game: &[Roll]) -> Option<Solution> {
    let opening_turns = openings::turns_that_fit(V::LEN).min(game.len() - FINAL_TURNS);
    let (plays, nodes) = openings::play::<S, V>(simd, game, opening_turns, STARTING_SCORE);
    let rolls = &game[opening_turns..];
    let bounded_turns = rolls.len() - FINAL_TURNS;

    let mut bound = ByteBound::<V>::last_turn(simd, rolls[bounded_turns + 1])
        .turn_before(simd, rolls[bounded_turns]);
    let mut bounds = [bound; MOST_BOUNDED_TURNS];
    for turn in (0..bounded_turns).rev() {
        bound = bound.turn_before(simd, rolls[turn]);
        bounds[turn] = bound;
    }

    let mut beam = Beam { simd, rolls, bounds: &bounds[..bounded_turns], best: 0, nodes };
    beam.search(plays);
    if beam.best == u8::MAX {
        return None;
    }
    let tolls: u32 = game.iter().map(|_| u32::from(TOLL)).sum();
    let score = u32::from(beam.best) + tolls - u32::from(STARTING_SCORE);
    Some(Solution::new(score, beam.nodes as u64, 0))
}

impl<S: Simd, V: ByteLanes<S>> Beam<'_, S, V> {
    #[inline(always)]
    fn search(&mut self, mut plays: Plays<S, V>) {
        let mut plays_by_turn = [plays; MOST_BOUNDED_TURNS];
        let mut cuts = [0; MOST_BOUNDED_TURNS];
        for (turn, bound) in self.bounds.iter().enumerate() {
            let child_bounds = plays.child_bounds(self.rolls[turn], bound);
            let cut = find_cut(child_bounds);
            plays_by_turn[turn] = plays;
            cuts[turn] = cut;

            let children = Children::<ROOM_FOR_ONE_VECTOR>::above(self.simd, child_bounds, cut);
            self.nodes += children.count;
            plays = plays.advanced_to(&children, 0, &self.rolls[turn..]);
        }
        self.finish(&plays);

        if cuts.iter().any(|&cut| cut > self.best) {
            let mut waiting = Vec::with_capacity(MOST_BOUNDED_TURNS);
            for (turn, cut) in cuts.into_iter().enumerate() {
                if cut > self.best {
                    waiting.push(Unfinished { turn, plays: plays_by_turn[turn], cut });
                }
            }
            self.go_back(waiting);
        }
    }

    /// Follows every child in `waiting` that could still beat the best score. This goes depth
    /// first, a vector at a time, and sets nothing aside.
    #[inline(always)]
    fn go_back(&mut self, mut waiting: Vec<Unfinished<S, V>>) {
        while let Some(Unfinished { turn, plays, cut }) = waiting.pop() {
            let mut child_bounds = plays.child_bounds(self.rolls[turn], &self.bounds[turn]);
            for bounds in &mut child_bounds {
                let was_followed = bounds.simd_gt(cut);
                *bounds = was_followed.select(V::splat(self.simd, 0), *bounds);
            }
            let children =
                Children::<ROOM_FOR_ALL_CHILDREN>::above(self.simd, child_bounds, self.best);
            self.nodes += children.count;

            for first in (0..children.count).step_by(V::LEN) {
                let plays = plays.advanced_to(&children, first, &self.rolls[turn..]);
                if turn + 1 == self.bounds.len() {
                    self.finish(&plays);
                } else {
                    waiting.push(Unfinished { turn: turn + 1, plays, cut: u8::MAX });
                }
            }
        }
    }

    /// Plays the final turns in every way, and keeps the best score.
    #[inline(always)]
    fn finish(&mut self, plays: &Plays<S, V>) {
        let turn = self.bounds.len();
        let (best, nodes) = plays.finish(self.rolls[turn], self.rolls[turn + 1]);
        self.best = self.best.max(best);
        self.nodes += nodes;
    }
}

/// Finds a threshold such that the children whose bounds are above it fit in one vector, and nearly
/// fill that vector.
///
/// This is a binary search, downwards from the highest bound. A poor cut costs only time, since
/// the search goes back for any child that it should have kept.
#[inline(always)]
#[expect(clippy::cast_possible_truncation, reason = "the cut starts as a byte, and only falls")]
fn find_cut<S: Simd, V: ByteLanes<S>>(bounds: [V; PIECES]) -> u8 {
    /// How far each step tries to lower the cut. Each step must wait for the one before, so there
    /// are only three. They reach 42 below the highest bound, which is about the most that one
    /// move scores: a child that is further behind seldom wins.
    const STEPS: [u32; 3] = [24, 12, 6];

    let [a, b, c, d] = bounds;
    let highest = a.max(b).max(c.max(d)).reduce_max();
    // The cut is a `u32`, since x86 cannot choose between two bytes without a branch. Starting no
    // lower than 48 keeps it from passing zero.
    let mut cut = u32::from(highest).max(2 * STEPS[0]);
    for step in STEPS {
        let lower_cut = cut - step;
        let mut left_out = 0;
        for bound in bounds {
            left_out += bound.simd_le(lower_cut as u8).to_bitmask().count_ones() as usize;
        }
        let rest_fits = left_out >= (PIECES - 1) * V::LEN;
        cut = std::hint::select_unpredictable(rest_fits, lower_cut, cut);
    }
    cut as u8
}
