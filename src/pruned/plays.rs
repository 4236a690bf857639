//! A vector of plays, one in each lane, and the rules of the game applied to all of them at once.
//!
//! No code here can branch on what one lane holds. So every move is worked out in every lane, and
//! a *mask*, which has a flag for each lane, records where the move was legal.

use fearless_simd::prelude::*;

use super::byte_bound::{ByteBound, TOLL};
use super::children::Children;
use super::lanes::{ByteLanes, RollTables};
use crate::game::board::{GOAL, START};
use crate::game::{PIECES, Roll};

/// Plays that have all taken the same number of turns. [`super::beam`] has a drawing.
#[derive(Clone, Copy)]
pub(super) struct Plays<S: Simd, V: ByteLanes<S>> {
    simd: S,
    /// The position of each piece.
    pieces: [V; PIECES],
    /// The score so far, less a [`TOLL`] for each turn.
    scores: V,
    /// The lanes that hold a legal play. The other lanes hold values that mean nothing.
    alive: V::Mask,
    /// The piece that moved last, if the next roll equals the last roll. Otherwise this is 0, so
    /// that [`Self::is_reordering`] rules out no move.
    last_piece: V,
    /// The cell that the last move left.
    vacated: V,
}

impl<S: Simd, V: ByteLanes<S>> Plays<S, V> {
    /// `count` plays that have not begun, each with the given `score`.
    #[inline(always)]
    pub(super) fn start(simd: S, count: u8, score: u8) -> Self {
        let start = V::splat(simd, START);
        Self {
            simd,
            pieces: [start; PIECES],
            scores: V::splat(simd, score),
            alive: V::lane_numbers(simd).simd_lt(count),
            last_piece: V::splat(simd, 0),
            vacated: start,
        }
    }

    /// The plays after one more turn. `rolls` must begin with that turn's roll and the next turn's.
    /// Each lane moves the piece that `choices` names for it, with no check that the move is legal.
    #[inline(always)]
    pub(super) fn moved(&self, choices: V, rolls: &[Roll]) -> Self {
        let tables = RollTables::<V>::new(self.simd, rolls[0]);
        let is_chosen =
            [choices.simd_eq(0), choices.simd_eq(1), choices.simd_eq(2), choices.simd_eq(3)];
        let [a, b, c, d] = self.pieces;
        let from = is_chosen[0].select(a, b);
        let from = (is_chosen[0] | is_chosen[1]).select(from, is_chosen[2].select(c, d));
        // A plain shuffle is enough, since a piece on goal is never chosen.
        let to = tables.landing.swizzle_dyn(from);
        let points = tables.points.swizzle_dyn(from);

        let mut pieces = self.pieces;
        for (piece, is_chosen) in pieces.iter_mut().zip(is_chosen) {
            *piece = is_chosen.select(to, *piece);
        }
        let piece_bits = if rolls[0] == rolls[1] { u8::MAX } else { 0 };
        Self {
            pieces,
            scores: self.scores.saturating_add(points) - TOLL,
            last_piece: choices & piece_bits,
            vacated: from,
            ..*self
        }
    }

    /// Like [`Self::moved`], for choices that may be illegal: those lanes are no longer alive.
    /// The pieces must be chosen in the order in which they enter, and none may be on goal.
    #[inline(always)]
    pub(super) fn moved_if_legal(&self, choices: V, rolls: &[Roll]) -> Self {
        let mut plays = self.moved(choices, rolls);
        let to = RollTables::<V>::new(self.simd, rolls[0]).landing.swizzle_dyn(plays.vacated);
        let [a, b, c, d] = self.pieces;
        let is_occupied = (to.simd_eq(a) | to.simd_eq(b)) | (to.simd_eq(c) | to.simd_eq(d));
        let is_blocked = is_occupied & to.simd_ne(GOAL);
        plays.alive &=
            !(is_blocked | plays.vacated.simd_eq(GOAL) | self.is_reordering(choices, to));
        plays
    }

    /// Builds one vector of plays from `children`, beginning at the index `first`. `rolls` are as
    /// for [`Self::moved`].
    #[inline(always)]
    #[expect(clippy::cast_possible_truncation, reason = "there are at most 64 lanes")]
    pub(super) fn advanced_to<const ROOM: usize>(
        &self,
        children: &Children<ROOM>,
        first: usize,
        rolls: &[Roll],
    ) -> Self {
        let (parent_lanes, choices) = children.parents_and_pieces::<S, V>(self.simd, first);
        let mut parents = *self;
        for piece in &mut parents.pieces {
            *piece = piece.swizzle_dyn(parent_lanes);
        }
        parents.scores = self.scores.swizzle_dyn(parent_lanes);
        let count = V::LEN.min(children.count - first);
        parents.alive = V::lane_numbers(self.simd).simd_lt(count as u8);
        parents.moved(choices, rolls)
    }

    /// For each piece, an upper bound on the final score if that piece takes `roll`. The bound is 0
    /// where the move is illegal, or only repeats another play with the pieces in another order.
    #[inline(always)]
    pub(super) fn child_bounds(&self, roll: Roll, bound: &ByteBound<V>) -> [V; PIECES] {
        let landing = RollTables::<V>::new(self.simd, roll).landing;
        let mut bounds = bound.after_moving(self.simd, self.pieces, self.scores);
        for (index, piece) in (0..).zip(0..PIECES) {
            let to = landing.look_up(self.pieces[piece]);
            let is_reordering = self.is_reordering(V::splat(self.simd, index), to);
            bounds[piece] =
                self.zero_unless(self.may_move(piece, to) & !is_reordering, bounds[piece]);
        }
        bounds
    }

    /// Tries the last two turns in full. Returns the highest score, which stops at 255, and the
    /// number of plays that reach the last turn.
    #[inline(always)]
    pub(super) fn finish(&self, roll: Roll, last_roll: Roll) -> (u8, usize) {
        let tables = [RollTables::<V>::new(self.simd, roll), RollTables::new(self.simd, last_roll)];
        // Written out, the four calls share their look-ups. The compiler would not unroll a loop.
        let by_piece = [
            self.points_in_two_moves(0, tables),
            self.points_in_two_moves(1, tables),
            self.points_in_two_moves(2, tables),
            self.points_in_two_moves(3, tables),
        ];
        let mut most = V::splat(self.simd, 0);
        let mut count = 0;
        for (is_legal, points) in by_piece {
            most = most.max(self.zero_unless(is_legal, points));
            count += is_legal.to_bitmask().count_ones() as usize;
        }
        // The tolls come out of the points first, so that no sum is higher than the final score.
        let tolls = V::splat(self.simd, 2 * TOLL);
        let (gain, loss) = (most.saturating_sub(tolls), tolls.saturating_sub(most));
        let scores = self.scores.saturating_add(gain).saturating_sub(loss);
        (self.zero_unless(self.alive, scores).reduce_max(), count)
    }

    /// The lanes in which `piece` may take the first of two rolls, and the most that both rolls
    /// then score.
    #[inline(always)]
    fn points_in_two_moves(
        &self,
        piece: usize,
        [first, second]: [RollTables<V>; 2],
    ) -> (V::Mask, V) {
        let from = self.pieces[piece];
        let to = first.landing.look_up(from);
        let mut child = *self;
        child.pieces[piece] = to;
        (self.may_move(piece, to), first.points.look_up(from) + child.most_points(second))
    }

    /// The most that one move can score. A piece on goal and a blocked move both count as 0, which
    /// cannot raise the maximum.
    #[inline(always)]
    fn most_points(&self, tables: RollTables<V>) -> V {
        let mut most = V::splat(self.simd, 0);
        for piece in 0..PIECES {
            let from = self.pieces[piece];
            let is_occupied = self.has_other_piece_on(tables.landing.look_up(from), piece);
            most = most.max(self.zero_unless(!is_occupied, tables.points.look_up(from)));
        }
        most
    }

    /// The lanes in which `piece` may move to `to`.
    #[inline(always)]
    fn may_move(&self, piece: usize, to: V) -> V::Mask {
        let is_blocked = self.has_other_piece_on(to, piece) & to.simd_ne(GOAL);
        let mut is_refused = is_blocked | self.pieces[piece].simd_eq(GOAL);
        if piece > 0 {
            // It makes no difference which piece enters the board, so they enter in order.
            is_refused |= self.pieces[piece - 1].simd_eq(START);
        }
        self.alive & !is_refused
    }

    /// The lanes in which one of the three pieces other than `piece` stands on `cell`.
    #[inline(always)]
    fn has_other_piece_on(&self, cell: V, piece: usize) -> V::Mask {
        let other = |offset| self.pieces[(piece + offset) % PIECES];
        cell.simd_eq(other(1)) | cell.simd_eq(other(2)) | cell.simd_eq(other(3))
    }

    /// The lanes in which moving `piece` to `to` only repeats another play in a different order.
    ///
    /// Two pieces that take equal rolls in a row could swap their turns, unless the second needs
    /// the cell that the first has left. Only the play in which the piece with the lower number
    /// goes first is kept. Without this, a game such as ten 3s would fill the lanes with copies of
    /// a few states.
    #[inline(always)]
    fn is_reordering(&self, piece: V, to: V) -> V::Mask {
        piece.simd_lt(self.last_piece) & to.simd_ne(self.vacated)
    }

    #[inline(always)]
    fn zero_unless(&self, mask: V::Mask, values: V) -> V {
        mask.select(values, V::splat(self.simd, 0))
    }
}
