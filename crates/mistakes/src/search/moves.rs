//! A program's loop over its pieces: where it begins, which moves it tries, and what ends it.

use std::array;

use crate::rules::{AllowedMove, MistakenRules, Refusal, Score, occupied};
use dice_yut::board::{GOAL, Position, START};
use dice_yut::{PIECES, Roll};

/// One move of a play, in the positions of `mistakes::wide_board`. Turns and pieces count from 0.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    /// The turn whose roll the move uses.
    pub turn: usize,
    pub piece: usize,
    pub from: Position,
    pub to: Position,
    pub points: Score,
}

impl Choice {
    /// Stands for the first turn of a program that skips the first roll.
    pub(super) const SKIPPED: Self = Self { turn: 0, piece: 0, from: START, to: START, points: 0 };
}

impl MistakenRules {
    /// The turn on which the program's search begins, counted from 0.
    pub(super) fn first_turn(&self) -> usize {
        usize::from(self.search.skips_first_roll)
    }

    /// Where the pieces begin. A piece that the program never moves is kept out of the way, on goal.
    pub(super) fn starting_pieces(&self) -> [Position; PIECES] {
        array::from_fn(|piece| if piece < self.search.pieces { START } else { GOAL })
    }

    /// A bit for each position that the program counts as occupied. `trail` has a bit for each
    /// position that a piece has left.
    #[inline]
    pub(crate) fn taken(&self, pieces: [Position; PIECES], trail: u64) -> u64 {
        let standing = occupied(&pieces[..self.search.pieces]);
        if self.search.never_frees_a_cell { standing | trail } else { standing }
    }

    /// Whether the program tries no further piece after this refusal.
    pub(crate) fn ends_loop(&self, refusal: Refusal) -> bool {
        match refusal {
            Refusal::Blocked { .. } => self.search.blocked_piece_ends_loop,
            Refusal::Finished => self.search.finished_piece_ends_loop,
            Refusal::NoLanding => false,
        }
    }

    /// Calls `visit` with each move that the program tries on `turn`, in the program's order.
    #[inline]
    pub(super) fn for_each_choice(
        &self,
        pieces: [Position; PIECES],
        trail: u64,
        rolls: &[Roll],
        turn: usize,
        mut visit: impl FnMut(Choice),
    ) {
        let style = &self.search;
        let taken = self.taken(pieces, trail);
        let order_matters = style.blocked_piece_ends_loop
            || style.finished_piece_ends_loop
            || style.keeps_last_play;
        for (piece, &from) in pieces[..style.pieces].iter().enumerate() {
            // Two pieces on one cell have the same plays, so it is enough to try the first.
            if !order_matters && piece > 0 && from == pieces[piece - 1] {
                continue;
            }
            match self.step_among(taken, from, rolls[turn]) {
                Ok(AllowedMove { to, points }) => visit(Choice { turn, piece, from, to, points }),
                Err(refusal) if self.ends_loop(refusal) => break,
                Err(_) => {}
            }
        }
    }
}
