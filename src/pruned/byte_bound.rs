//! The upper bound of [`super::bound`], laid out for the beam.
//!
//! The sweep bounds one state at a time, with a price list in each lane. The beam needs its lanes
//! for plays, so here each price list has vectors of its own, which are tables by position.

use fearless_simd::prelude::*;

use super::lanes::{ByteLanes, RollTables};
use crate::game::{PIECES, Roll};

/// What the beam takes off a play's score on every turn, so that the score fits a byte. Ten rolls
/// score up to 284, and 284 less ten tolls is 244. A higher toll would take the lowest scores
/// further below zero, so every play would need a higher starting score.
pub(super) const TOLL: u8 = 4;

/// How many price lists are tried. There are only two, since each costs eight look-ups on every turn.
const LISTS: usize = 2;

/// Each list prices a turn at its base plus the roll. That makes the average prices 22 and 30: about
/// what a turn scores over a whole game, and what it scores late in a good play.
const BASES: [u8; LISTS] = [19, 27];

/// The tables that bound the moves of one turn.
///
/// The sums in them fit a byte if at most seven turns follow that turn.
#[derive(Clone, Copy)]
pub(super) struct ByteBound<V> {
    roll: Roll,
    /// By price list and position: the profit on the later turns of a piece that stays there now.
    if_staying: [V; LISTS],
    /// By price list and position: the points for moving from there now, plus the profit after that.
    if_moving: [V; LISTS],
    /// By price list: the prices of the later turns, less their tolls.
    later_prices: [u8; LISTS],
}

impl<S: Simd, V: ByteLanes<S> + ExtractToken<S = S>> ByteBound<V> {
    /// The tables for the last turn of a game.
    #[inline(always)]
    pub(super) fn last_turn(simd: S, roll: Roll) -> Self {
        Self {
            roll,
            if_staying: [V::splat(simd, 0); LISTS],
            if_moving: [RollTables::<V>::new(simd, roll).points; LISTS],
            later_prices: [0; LISTS],
        }
    }

    /// The tables for the turn before this one, whose roll is `roll`.
    #[inline(always)]
    pub(super) fn turn_before(self, simd: S, roll: Roll) -> Self {
        let RollTables { landing, points } = RollTables::<V>::new(simd, roll);
        let mut before = Self { roll, ..self };
        for (list, base) in BASES.into_iter().enumerate() {
            let price = base + self.roll.get();
            let profit = self.if_staying[list].max(self.if_moving[list].saturating_sub(price));
            before.if_staying[list] = profit;
            before.if_moving[list] = points + profit.look_up(landing);
            before.later_prices[list] += price - TOLL;
        }
        before
    }

    /// For each piece, an upper bound on the final score of the plays in which that piece takes this
    /// turn. Both `scores` and the bounds have their tolls taken off. This must not be the last turn.
    ///
    /// A sum that would pass 255 stops there, which is still above every score that the beam holds.
    #[inline(always)]
    pub(super) fn after_moving(&self, simd: S, pieces: [V; PIECES], scores: V) -> [V; PIECES] {
        let mut bounds = [V::splat(simd, u8::MAX); PIECES];
        for list in 0..LISTS {
            let (if_staying, if_moving) = (self.if_staying[list], self.if_moving[list]);
            let shared = scores.saturating_add(self.later_prices[list] - TOLL);
            let mut staying = pieces;
            for piece in &mut staying {
                *piece = if_staying.look_up(*piece);
            }
            // Each bound needs the sum over the three pieces that stay. The pieces form two pairs,
            // 0 with 1 and 2 with 3. The three that stay are the moving piece's partner and the
            // other pair, so each pair's sum serves two bounds.
            let first_pair = staying[0].saturating_add(staying[1]).saturating_add(shared);
            let second_pair = staying[2].saturating_add(staying[3]).saturating_add(shared);
            for piece in 0..PIECES {
                let partner = staying[piece ^ 1];
                let other_pair = if piece < 2 { second_pair } else { first_pair };
                let moving = if_moving.look_up(pieces[piece]);
                let bound = moving.saturating_add(partner).saturating_add(other_pair);
                bounds[piece] = bounds[piece].min(bound);
            }
        }
        bounds
    }
}

#[cfg(test)]
mod tests {
    use dice_yut_testing::{games, seeded};
    use fearless_simd::{Level, dispatch, u8x32};
    use proptest::prelude::*;

    use super::super::tests::OR_MEMO_IS_WRONG;
    use super::*;
    use crate::Placement;
    use crate::game::board::{self, GOAL, Position};
    use crate::memo::Memo;

    /// The bound for each piece, if that piece takes the first roll of `game`.
    fn bounds<S: Simd>(simd: S, game: &[Roll], pieces: [Position; PIECES]) -> [u8; PIECES] {
        let (&last, earlier) = game.split_last().unwrap();
        let mut bound = ByteBound::<u8x32<S>>::last_turn(simd, last);
        for &roll in earlier.iter().rev() {
            bound = bound.turn_before(simd, roll);
        }
        let pieces = pieces.map(|position| u8x32::splat(simd, position));
        bound.after_moving(simd, pieces, u8x32::splat(simd, 0)).map(|lanes| lanes[0])
    }

    proptest! {
        #![proptest_config(seeded(if cfg!(debug_assertions) { 32 } else { 1024 }))]

        #[test]
        fn the_bound_is_never_below_the_true_value(
            game in games(2..=8),
            pieces in prop::array::uniform4(0..=GOAL),
        ) {
            let bounds = dispatch!(Level::new(), simd => bounds(simd, &game, pieces));
            let tolls: u32 = game.iter().map(|_| u32::from(TOLL)).sum();
            let mut memo = Memo::new(&game);
            for (piece, bound) in bounds.into_iter().enumerate() {
                let mut moved = pieces;
                moved[piece] = board::landing(pieces[piece], game[0]);
                let points = u32::from(board::points(moved[piece]));
                let best = points + memo.best_remaining(Placement::of(moved), 1);
                prop_assert!(
                    bound == u8::MAX || u32::from(bound) + tolls >= best,
                    "With {game:?} and pieces on {pieces:?}, memo scores {best} by moving piece {piece}. \
                     That is above the bound, so the beam could drop the best play. {OR_MEMO_IS_WRONG}"
                );
            }
        }
    }
}
