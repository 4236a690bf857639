//! The best play that is made of the moves that a program tries.
//!
//! It is a depth-first search that tries the most promising move first, and skips each move whose
//! [upper bound](super::upper_bound) cannot beat the best play so far.

use dice_yut::{JUDGE_TURNS, PIECES, Roll};

use super::record::{Choice, Outcome, Record, Window};
use super::upper_bound::{self, Outlook};
use crate::position_set::PositionSet;
use crate::rules::{Score, Step, Table};
use crate::wide_board::Pieces;

/// By piece, the move that the program tries with it.
pub(super) type Steps = [Option<Step>; PIECES];

/// The bound of a piece that has no move left to try. It is below every score.
const NO_MOVE: Score = Score::MIN;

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
        let outlook = &self.outlooks[turn];
        // By piece, the most that a play can score after that piece's move, until the move is tried.
        let mut bounds = [NO_MOVE; PIECES];
        for piece in 0..PIECES {
            if let Some(Step { to, points }) = steps[piece] {
                bounds[piece] = score + Score::from(points) + outlook.bound(pieces, piece, to);
            }
        }
        if bounds == [NO_MOVE; PIECES] {
            self.record.end_stuck_play(self.table, turn, score);
        }

        loop {
            let piece = highest(bounds);
            if bounds[piece] <= self.record.best_score || self.record.is_above_ceiling() {
                return;
            }
            let Some(step) = steps[piece] else { return };
            bounds[piece] = NO_MOVE;

            let choice = Choice::new(pieces, piece, roll, step);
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

/// The first piece whose bound is the highest.
#[inline]
fn highest(bounds: [Score; PIECES]) -> usize {
    let mut highest = 0;
    for piece in 1..PIECES {
        if bounds[piece] > bounds[highest] {
            highest = piece;
        }
    }
    highest
}
