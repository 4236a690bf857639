//! Searches whose answer is not the best of their plays, so that no bound applies.

use super::{Choice, Search};
use crate::mistakes::rules::{Score, occupied};
use dice_yut::PIECES;
use dice_yut::board::Position;

/// Mixed with other mistakes, such a search may visit every play. It is cut off here.
const MAX_UNBOUNDED_NODES: u32 = 20_000;

impl Search<'_> {
    /// The last play in the program's order is the first in reverse. A greedy one has no other.
    pub(super) fn first_full_play(
        &mut self,
        pieces: [Position; PIECES],
        trail: u64,
        turn: usize,
        score: Score,
    ) -> bool {
        let mut choices = Vec::new();
        if turn < self.rolls.len() {
            self.choices(pieces, trail, turn, |choice| choices.push(choice));
        }
        if self.rules.search.is_greedy {
            choices =
                Vec::from_iter(choices.into_iter().rev().max_by_key(|choice| choice.step.points));
        }
        self.nodes += 1;
        if choices.is_empty() || self.nodes > MAX_UNBOUNDED_NODES {
            return self.reach(turn, score);
        }
        choices.into_iter().rev().any(|choice| {
            self.path[turn] = choice;
            let (next, trail) = (choice.applied(pieces), trail | 1 << choice.from);
            self.first_full_play(next, trail, turn + 1, score + choice.step.points)
        })
    }

    /// Backtracking on shared state, of which some is not put back. `marks` is a `visited[]` array.
    pub(super) fn without_undoing(
        &mut self,
        pieces: &mut [Position; PIECES],
        marks: &mut u64,
        turn: usize,
        score: Score,
    ) {
        let style = self.rules.search;
        let has_marks =
            style.leaves_cells_marked || style.never_frees_a_cell || self.rules.blocks_itself;
        let mut is_stuck = true;
        self.nodes += 1;
        let goes_on = turn < self.rolls.len() && self.nodes < MAX_UNBOUNDED_NODES;
        for piece in 0..if goes_on { style.pieces } else { 0 } {
            let from = pieces[piece];
            let taken = if has_marks { *marks } else { occupied(&pieces[..style.pieces]) };
            let step = match self.rules.step_among(taken, from, self.rolls[turn]) {
                Ok(step) => step,
                Err(refusal) if self.rules.ends_loop(refusal) => break,
                Err(_) => continue,
            };
            let (left, entered) = (u64::from(!style.never_frees_a_cell) << from, 1 << step.to);
            (self.path[turn], is_stuck) = (Choice { piece, from, step }, false);
            (pieces[piece], *marks) = (step.to, *marks & !left | entered);
            self.without_undoing(pieces, marks, turn + 1, score + step.points);
            *marks = if style.leaves_cells_marked { *marks } else { *marks & !entered } | left;
            if !style.leaves_pieces_moved {
                pieces[piece] = from;
            }
        }
        if is_stuck {
            self.reach(turn, score);
        }
    }
}
