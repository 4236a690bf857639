//! A board as a program writes it down: its arrows, its numbers, and which cells block which.
//!
//! Most mistakes are easiest to state in these terms, since one wrong arrow changes many moves. Once
//! all such edits are in, the board is turned into a [`Table`], and is not read again.

use std::sync::LazyLock;

use dice_yut::board::{self, Position};
use dice_yut::{Cell, Roll};

use super::{Entry, Table};
use crate::position_set::PositionSet;
use crate::wide_board::{self, POSITIONS, copies};

/// Each array is indexed by the positions of the [wide board](crate::wide_board).
#[derive(Clone)]
pub(crate) struct Draft {
    /// Where a piece that passes through goes next.
    onward: [Position; POSITIONS],
    /// Where a move that begins here goes first, if that is not `onward`.
    shortcut: [Option<Position>; POSITIONS],
    /// The number on each position.
    points: [i16; POSITIONS],
    /// The positions whose pieces keep a move from ending here.
    blockers: [PositionSet; POSITIONS],
    /// The positions where no move may end.
    refused: PositionSet,
    /// Single moves that overrule the arrows: from where, by which roll, and to where.
    landings: Vec<(Cell, Roll, Option<Cell>)>,
    /// A piece takes a shortcut even when it only passes over its first cell.
    pub turns_when_passing: bool,
    /// See [`Table::stuck_play_counts`].
    pub stuck_play_counts: bool,
}

impl Draft {
    /// The true board, except that a play counts only if it uses every roll, as in most programs.
    pub(crate) fn new() -> Self {
        static UNEDITED: LazyLock<Draft> = LazyLock::new(|| {
            let mut draft = Draft {
                onward: [0; POSITIONS],
                shortcut: [None; POSITIONS],
                points: [0; POSITIONS],
                blockers: [PositionSet::EMPTY; POSITIONS],
                refused: PositionSet::EMPTY,
                landings: Vec::new(),
                turns_when_passing: false,
                stuck_play_counts: false,
            };
            for from in PositionSet::ALL.iter() {
                draft.onward[usize::from(from)] = wide_board::onward(from);
                draft.shortcut[usize::from(from)] = board::shortcut(from);
            }
            for cell in Cell::scoring() {
                draft.set_points(copies(cell), board::points(cell.position()).into());
                draft.merge(cell, cell);
            }
            draft
        });
        UNEDITED.clone()
    }

    /// Works out every move on this board.
    pub(crate) fn table(&self) -> Table {
        let first_step: [Position; POSITIONS] =
            std::array::from_fn(|from| self.shortcut[from].unwrap_or(self.onward[from]));
        let later_step = if self.turns_when_passing { &first_step } else { &self.onward };
        let mut table = Table {
            entries: [[Entry::Finished; POSITIONS]; Roll::FACES],
            blocks_itself: false,
            blocked_piece_wastes_roll: false,
            stuck_play_counts: self.stuck_play_counts,
        };
        for from in (PositionSet::ALL - copies(Cell::GOAL)).iter() {
            let from = usize::from(from);
            let mut to = first_step[from];
            // Each roll goes one step further than the roll before it.
            for entries in &mut table.entries {
                let is_refused = self.refused.contains(to);
                entries[from] = if is_refused { Entry::Missing } else { self.move_to(to) };
                to = later_step[usize::from(to)];
            }
        }
        for &(from, roll, to) in &self.landings {
            let entry = to.map_or(Entry::Missing, |to| self.move_to(to.position()));
            for from in copies(from).iter() {
                table.entries[roll.index()][usize::from(from)] = entry;
            }
        }
        table
    }

    fn move_to(&self, to: Position) -> Entry {
        Entry::Move { to, points: self.points(to), blockers: self.blockers[usize::from(to)] }
    }

    /// The points for a move that ends on `position`.
    pub(crate) fn points(&self, position: Position) -> i16 {
        self.points[usize::from(position)]
    }

    /// Gives each of `positions` these `points`. `copies(cell)` has all the positions of one cell.
    pub(crate) fn set_points(&mut self, positions: PositionSet, points: i16) {
        for position in positions.iter() {
            self.points[usize::from(position)] = points;
        }
    }

    pub(crate) fn set_arrow(&mut self, cell: Cell, to: Cell) {
        for from in copies(cell).iter() {
            self.onward[usize::from(from)] = to.position();
        }
    }

    pub(crate) fn set_shortcut(&mut self, cell: Cell, to: Option<Cell>) {
        for from in copies(cell).iter() {
            self.shortcut[usize::from(from)] = to.map(Cell::position);
        }
    }

    /// Makes one roll from one cell land on `to`, whatever the arrows say. `None` refuses the move.
    pub(crate) fn set_landing(&mut self, from: Cell, roll: Roll, to: Option<Cell>) {
        self.landings.push((from, roll, to));
    }

    /// Lets no move end on these positions.
    pub(crate) fn refuse(&mut self, positions: PositionSet) {
        self.refused = self.refused | positions;
    }

    /// Makes pieces on `by` keep a move from ending on `targets`, and not the other way round.
    pub(crate) fn block(&mut self, targets: PositionSet, by: PositionSet) {
        for to in targets.iter() {
            let blockers = &mut self.blockers[usize::from(to)];
            *blockers = *blockers | by;
        }
    }

    /// Makes pieces on two sets of positions block each other.
    pub(crate) fn join(&mut self, a: PositionSet, b: PositionSet) {
        self.block(a, b);
        self.block(b, a);
    }

    /// Keeps pieces on two sets of positions from blocking each other.
    pub(crate) fn separate(&mut self, a: PositionSet, b: PositionSet) {
        for (targets, by) in [(a, b), (b, a)] {
            for to in targets.iter() {
                let blockers = &mut self.blockers[usize::from(to)];
                *blockers = *blockers - by;
            }
        }
    }

    /// Makes the two cells block each other, by whatever route they are reached.
    pub(crate) fn merge(&mut self, a: Cell, b: Cell) {
        self.join(copies(a), copies(b));
    }

    /// Makes these positions block nothing, and nothing block them.
    pub(crate) fn unguard(&mut self, positions: PositionSet) {
        self.separate(positions, PositionSet::ALL);
    }
}
