//! Rules as tables and switches, so that a mistake is an edit.

use std::sync::LazyLock;

use super::wide_board::{self, copies, is_goal, positions};
use crate::game::board::{MAX_POSITIONS, Position, START};
use crate::game::{Cell, Placement, Refusal, Roll, Rules, Score, Step};

/// So low that no points lift a play that cannot be finished back above zero.
const DEAD_END: Score = Score::MIN / 2;

/// The rules as some program has them. Equal values are the same rule.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[expect(clippy::struct_excessive_bools, reason = "the switches are independent")]
pub(crate) struct MistakenRules {
    points: [Score; MAX_POSITIONS],
    /// `None` where the move is refused.
    landing: [[Option<Position>; Roll::FACES]; MAX_POSITIONS],
    /// For each position, a bit for each position whose piece keeps a move from ending there.
    blockers: [u64; MAX_POSITIONS],
    pub(super) finished_piece_wastes_roll: bool,
    pub(super) blocked_move_skips_turn: bool,
    pub(super) may_stop_early: bool,
    /// The moving piece still counts as standing on the cell that it leaves.
    pub(super) blocks_itself: bool,
}

/// The true rules on the wide board, except that every roll must be played, as in most programs.
static UNEDITED: LazyLock<MistakenRules> = LazyLock::new(|| {
    let mut rules = MistakenRules::BLANK;
    for from in positions().filter(|&from| !is_goal(from)) {
        rules.reroute(from, wide_board::first_step(from), wide_board::onward);
    }
    for cell in Cell::scoring() {
        rules.set_points(cell, cell.points().cast_signed());
        rules.merge(cell, cell);
    }
    rules
});

impl MistakenRules {
    const BLANK: Self = Self {
        points: [0; MAX_POSITIONS],
        landing: [[None; Roll::FACES]; MAX_POSITIONS],
        blockers: [0; MAX_POSITIONS],
        finished_piece_wastes_roll: false,
        blocked_move_skips_turn: false,
        may_stop_early: false,
        blocks_itself: false,
    };

    /// The true rules after `edit`.
    pub(super) fn edited(edit: impl FnOnce(&mut Self)) -> Self {
        let mut rules = UNEDITED.clone();
        edit(&mut rules);
        rules.simplified()
    }

    /// Without positions that no piece reaches, or copies of a cell that nothing tells apart.
    ///
    /// That shrinks the search, and makes two ways to state one rule compare equal.
    fn simplified(&self) -> Self {
        let reachable = self.reachable();
        let blockers = |to: Position| self.blockers[usize::from(to)] & reachable;
        let told_apart = |goal: bool| {
            let mut first_copy = [None; MAX_POSITIONS];
            members(reachable).filter(|&position| is_goal(position) == goal).any(|position| {
                let cell = usize::from(wide_board::cell(position).position());
                *first_copy[cell].get_or_insert(blockers(position)) != blockers(position)
            })
        };
        let (routes_matter, overshoot_matters) = (told_apart(false), told_apart(true));
        let kept = |position: Position| {
            let matters = if is_goal(position) { overshoot_matters } else { routes_matter };
            if matters { position } else { wide_board::cell(position).position() }
        };

        let Self { points, landing, blockers: none, .. } = Self::BLANK;
        let mut simple = Self { points, landing, blockers: none, ..*self };
        for position in members(reachable) {
            let (old, new) = (usize::from(position), usize::from(kept(position)));
            simple.points[new] = self.points[old];
            simple.landing[new] = self.landing[old].map(|to| to.map(kept));
            simple.blockers[new] =
                members(blockers(position)).fold(0, |set, by| set | 1 << kept(by));
        }
        simple.blocked_move_skips_turn &= simple.blockers != none;
        simple
    }

    /// A bit for each position that a lone piece can reach.
    fn reachable(&self) -> u64 {
        let (mut reached, mut waiting) = (0, vec![START]);
        while let Some(position) = waiting.pop() {
            if reached >> position & 1 == 0 {
                reached |= 1 << position;
                waiting.extend(self.landing[usize::from(position)].iter().flatten());
            }
        }
        reached
    }

    /// Moves from `from` enter `first`, and then follow `next`.
    pub(super) fn reroute(
        &mut self,
        from: Position,
        first: Position,
        next: fn(Position) -> Position,
    ) {
        let mut to = first;
        for landing in &mut self.landing[usize::from(from)] {
            *landing = Some(to);
            to = next(to);
        }
    }

    pub(super) fn set_landing(&mut self, from: Cell, roll: Roll, to: Option<Cell>) {
        for from in copies(from) {
            self.landing[usize::from(from)][roll.index()] = to.map(Cell::position);
        }
    }

    pub(super) fn refuse_moves_to(&mut self, position: Position) {
        for landing in self.landing.as_flattened_mut() {
            landing.take_if(|to| *to == position);
        }
    }

    pub(super) fn set_points(&mut self, cell: Cell, points: Score) {
        copies(cell).for_each(|position| self.points[usize::from(position)] = points);
    }

    /// Whether pieces on the two positions block each other.
    pub(super) fn set_blocking(&mut self, a: Position, b: Position, blocks: bool) {
        for (to, by) in [(a, b), (b, a)] {
            let blockers = &mut self.blockers[usize::from(to)];
            *blockers = *blockers & !(1 << by) | u64::from(blocks) << by;
        }
    }

    /// Makes the two cells block each other, by whatever route they are reached.
    pub(super) fn merge(&mut self, a: Cell, b: Cell) {
        copies(a).for_each(|a| copies(b).for_each(|b| self.set_blocking(a, b, true)));
    }

    /// Makes `cell` block nothing, and nothing block it.
    pub(super) fn unguard(&mut self, cell: Cell) {
        copies(cell).for_each(|a| positions().for_each(|b| self.set_blocking(a, b, false)));
    }
}

fn members(set: u64) -> impl Iterator<Item = Position> {
    positions().filter(move |position| set >> position & 1 == 1)
}

impl Rules for MistakenRules {
    #[inline]
    fn step(&self, placement: Placement, from: Position, roll: Roll) -> Result<Step, Refusal> {
        let wasted_if = |switch: bool, refusal: Refusal| {
            if switch { Ok(Step { to: from, points: 0 }) } else { Err(refusal) }
        };
        if is_goal(from) {
            return wasted_if(self.finished_piece_wastes_roll, Refusal::Finished);
        }
        let to = self.landing[usize::from(from)][roll.index()].ok_or(Refusal::NoLanding)?;
        let vacated = u64::from(!self.blocks_itself) << from;
        let blockers = self.blockers[usize::from(to)] & !vacated;
        match placement.positions().into_iter().find(|&other| blockers >> other & 1 == 1) {
            Some(by) => wasted_if(self.blocked_move_skips_turn, Refusal::Blocked { to, by }),
            None => Ok(Step { to, points: self.points[usize::from(to)] }),
        }
    }

    fn stuck_score(&self) -> Score {
        if self.may_stop_early { 0 } else { DEAD_END }
    }

    fn cell(position: Position) -> Cell {
        wide_board::cell(position)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Census;

    #[test]
    fn the_wide_board_and_stopping_early_change_no_answer() {
        let truth = Census::new();
        assert!(Census::under(&*UNEDITED).agrees_with(&truth));
        let lenient = MistakenRules::edited(|rules| rules.may_stop_early = true);
        assert!(Census::under(&lenient).agrees_with(&truth));
    }
}
