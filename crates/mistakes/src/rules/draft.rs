//! Rules that are being edited. Landings follow from the arrows, once all edits are in.

use std::array;
use std::sync::LazyLock;

use super::MistakenRules;
use crate::wide_board::{self, MAX_POSITIONS, copies, is_goal, members, positions};
use dice_yut::board::{self, Position};
use dice_yut::{Cell, Roll};

#[derive(Clone)]
pub struct Draft {
    pub(crate) rules: MistakenRules,
    /// By position, where a piece that passes through goes next.
    pub(crate) onward: [Position; MAX_POSITIONS],
    /// By position, where a move that begins there goes first, if that is not `onward`.
    pub(crate) shortcut: [Option<Position>; MAX_POSITIONS],
    /// A piece takes a shortcut even when it only passes over its first cell.
    pub(crate) turns_when_passing: bool,
    /// A bit for each position where no move may end.
    pub(crate) refused: u64,
    /// Single entries that overrule the arrows.
    pub(crate) landings: Vec<(Cell, Roll, Option<Cell>)>,
}

impl Draft {
    pub(super) fn new() -> Self {
        static UNEDITED: LazyLock<Draft> = LazyLock::new(|| {
            let every: Vec<Position> = positions().collect();
            let mut draft = Draft {
                rules: MistakenRules::blank(),
                onward: array::from_fn(|index| wide_board::onward(every[index])),
                shortcut: array::from_fn(|index| board::shortcut(every[index])),
                turns_when_passing: false,
                refused: 0,
                landings: Vec::new(),
            };
            for cell in Cell::scoring() {
                draft.set_points(copies(cell), board::points(cell.position()).into());
                draft.merge(cell, cell);
            }
            draft
        });
        UNEDITED.clone()
    }

    pub(super) fn finish(mut self) -> MistakenRules {
        let first: [Position; MAX_POSITIONS] =
            array::from_fn(|from| self.shortcut[from].unwrap_or(self.onward[from]));
        let next = if self.turns_when_passing { &first } else { &self.onward };
        for from in positions().filter(|&from| !is_goal(from)).map(usize::from) {
            let mut to = first[from];
            for landing in &mut self.rules.landing {
                landing[from] = (self.refused >> to & 1 == 0).then_some(to);
                to = next[usize::from(to)];
            }
        }
        for (from, roll, to) in self.landings {
            for from in members(copies(from)) {
                self.rules.landing[roll.index()][usize::from(from)] = to.map(Cell::position);
            }
        }
        self.rules
    }

    pub(crate) fn set_shortcut(&mut self, cell: Cell, to: Option<Cell>) {
        for from in members(copies(cell)) {
            self.shortcut[usize::from(from)] = to.map(Cell::position);
        }
    }

    pub(crate) fn set_points(&mut self, positions: u64, points: i16) {
        members(positions).for_each(|position| self.rules.points[usize::from(position)] = points);
    }

    /// Sets whether pieces on two sets of positions block each other. A set has a bit for each.
    pub(crate) fn set_blocking(&mut self, a: u64, b: u64, blocks: bool) {
        for (targets, by) in [(a, b), (b, a)] {
            for to in members(targets) {
                let blockers = &mut self.rules.blockers[usize::from(to)];
                *blockers = if blocks { *blockers | by } else { *blockers & !by };
            }
        }
    }

    /// Makes pieces on `by` keep a move from ending on `targets`, and not the other way round.
    pub(crate) fn block(&mut self, targets: u64, by: u64) {
        members(targets).for_each(|to| self.rules.blockers[usize::from(to)] |= by);
    }

    /// Makes the two cells block each other, by whatever route they are reached.
    pub(crate) fn merge(&mut self, a: Cell, b: Cell) {
        self.set_blocking(copies(a), copies(b), true);
    }

    /// Makes these positions block nothing, and nothing block them.
    pub(crate) fn unguard(&mut self, positions: u64) {
        self.set_blocking(positions, wide_board::ALL, false);
    }
}
