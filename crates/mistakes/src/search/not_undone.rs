//! Backtracking that does not put its state back after the recursive call.
//!
//! What one branch leaves behind changes the next, so no upper bound holds, and the program is
//! imitated call by call:
//!
//! ```text
//! search(turn, total):
//!     after the last turn: answer = max(answer, total)
//!     for each piece that can move:
//!         move the piece, unmark its old cell, and mark its new cell
//!         search(turn + 1, total + points)
//!         undo the move
//! ```

use dice_yut::board::START;
use dice_yut::{PIECES, Roll};

use super::record::{Choice, MOST_CALLS, Outcome, Record, Window};
use crate::position_set::PositionSet;
use crate::rules::{Score, Table};
use crate::wide_board::Pieces;

/// The program's global variables.
struct State {
    pieces: Pieces,
    /// Its `occupied[]` array.
    marks: PositionSet,
}

pub(super) fn move_not_undone(table: &Table, rolls: &[Roll], window: Window) -> Outcome {
    // A piece can block itself only in a program that reads marks. Other programs compare pieces.
    let taken = |state: &State| {
        if table.blocks_itself { state.marks } else { PositionSet::of(&state.pieces) }
    };
    let undo = |state: &mut State, choice: Choice| {
        state.marks = state.marks.without(choice.to).with(choice.from);
    };
    Backtracking::run(table, rolls, window, taken, undo)
}

pub(super) fn mark_not_undone(table: &Table, rolls: &[Roll], window: Window) -> Outcome {
    let undo = |state: &mut State, choice: Choice| {
        state.marks = state.marks.with(choice.from);
        state.pieces[choice.piece] = choice.from;
    };
    Backtracking::run(table, rolls, window, |state| state.marks, undo)
}

struct Backtracking<'a, Taken, Undo> {
    table: &'a Table,
    rolls: &'a [Roll],
    /// Gives the positions that the program counts as occupied.
    taken: Taken,
    /// Does what the program does after the recursive call.
    undo: Undo,
    state: State,
    record: Record,
    calls: u32,
}

impl<'a, Taken, Undo> Backtracking<'a, Taken, Undo>
where
    Taken: Fn(&State) -> PositionSet,
    Undo: Fn(&mut State, Choice),
{
    fn run(
        table: &'a Table,
        rolls: &'a [Roll],
        window: Window,
        taken: Taken,
        undo: Undo,
    ) -> Outcome {
        let state = State { pieces: [START; PIECES], marks: PositionSet::EMPTY };
        let record = Record::new(window);
        let mut search = Self { table, rolls, taken, undo, state, record, calls: 0 };
        search.visit(0, 0);
        search.record.outcome()
    }

    fn visit(&mut self, turn: usize, score: Score) {
        let Some(&roll) = self.rolls.get(turn) else { return self.record.end_play(turn, score) };
        self.calls += 1;
        if self.calls > MOST_CALLS {
            return self.record.end_stuck_play(self.table, turn, score);
        }
        let mut is_stuck = true;
        for piece in 0..PIECES {
            let from = self.state.pieces[piece];
            let Ok(step) = self.table.step((self.taken)(&self.state), from, roll) else { continue };
            let choice = Choice::new(self.state.pieces, piece, roll, step);
            is_stuck = false;

            self.record.path[turn] = choice;
            self.state.pieces[piece] = step.to;
            self.state.marks = self.state.marks.without(from).with(step.to);
            self.visit(turn + 1, score + choice.points);
            (self.undo)(&mut self.state, choice);
            if self.record.is_above_ceiling() {
                return;
            }
        }
        if is_stuck {
            self.record.end_stuck_play(self.table, turn, score);
        }
    }
}
