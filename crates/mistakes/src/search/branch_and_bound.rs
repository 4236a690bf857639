//! The best play that is made of the moves that a program tries.
//!
//! It is a depth-first search that tries the most promising move first, and skips each move whose
//! [upper bound](super::upper_bound) cannot beat the best play so far.

use std::cmp::Reverse;

use dice_yut::{JUDGE_TURNS, PIECES, Roll};

use super::record::{Choice, Outcome, Record, Window};
use super::upper_bound::{self, Outlook};
use crate::position_set::PositionSet;
use crate::rules::{Score, Step, Table};
use crate::wide_board::Pieces;

/// By piece, the move that the program tries with it.
pub(super) type Steps = [Option<Step>; PIECES];

/// The best play from `start`. `steps_tried` is given the pieces, their *trail* (the positions that
/// they have left in this play) and the roll. It must return only moves that `table` allows.
pub(super) fn run(
    table: &Table,
    rolls: &[Roll],
    window: Window,
    start: Pieces,
    steps_tried: impl Fn(Pieces, PositionSet, Roll) -> Steps,
) -> Outcome {
    if rolls.is_empty() {
        return Outcome::default();
    }
    let outlooks = &upper_bound::outlooks(table, rolls);
    let record = Record::new(window);
    let mut search = BranchAndBound { table, rolls, outlooks, steps_tried, record };
    search.visit(start, PositionSet::EMPTY, 0, 0);
    search.record.outcome()
}

struct BranchAndBound<'a, F> {
    table: &'a Table,
    rolls: &'a [Roll],
    outlooks: &'a [Outlook; JUDGE_TURNS],
    steps_tried: F,
    record: Record,
}

impl<F: Fn(Pieces, PositionSet, Roll) -> Steps> BranchAndBound<'_, F> {
    /// Tries the plays that go on from here. `score` is what the turns before `turn` have scored.
    fn visit(&mut self, pieces: Pieces, trail: PositionSet, turn: usize, score: Score) {
        let roll = self.rolls[turn];
        let steps = (self.steps_tried)(pieces, trail, roll);
        if steps.iter().all(Option::is_none) {
            self.record.end_stuck_play(self.table, turn, score);
            return;
        }

        let outlook = &self.outlooks[turn];
        let mut promising = [(0, Choice::NONE); PIECES];
        let mut count = 0;
        for (piece, step) in steps.iter().enumerate() {
            let Some(step) = *step else { continue };
            let choice = Choice::new(pieces, piece, roll, step);
            let bound = score + choice.points + outlook.bound(pieces, piece, choice.to);
            // Every move is stored, but `count` passes it only if its bound beats the best score.
            // Otherwise the next move overwrites it. This is faster than an `if`.
            promising[count] = (bound, choice);
            count += usize::from(bound > self.record.best_score);
        }

        let promising = &mut promising[..count];
        promising.sort_by_key(|&(bound, _)| Reverse(bound));
        for &(bound, choice) in &*promising {
            if bound <= self.record.best_score || self.record.is_above_ceiling() {
                break;
            }
            self.record.path[turn] = choice;
            let score = score + choice.points;
            if turn + 1 == self.rolls.len() {
                self.record.end_play(turn + 1, score);
            } else {
                self.visit(choice.applied_to(pieces), trail.with(choice.from), turn + 1, score);
            }
        }
    }
}
