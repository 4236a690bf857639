//! Removes from a table what makes no difference to any play.
//!
//! That shrinks a census, and makes two ways to state one rule compare equal.

use dice_yut::board::{Position, START};
use dice_yut::{Cell, Roll};

use super::{Entry, Table};
use crate::position_set::PositionSet;
use crate::wide_board::{POSITIONS, copies, true_position};

impl Table {
    /// The same rules without the positions that no piece reaches, and without the copies of a cell
    /// that nothing tells apart.
    pub(super) fn simplified(&self) -> Self {
        let goals = copies(Cell::GOAL);
        let mut simple = self.clone();
        // The first pass merges nothing, and only drops the positions that no piece reaches.
        for merged in [PositionSet::EMPTY, goals, PositionSet::ALL - goals] {
            if let Some(smaller) = simple.with_copies_merged(merged) {
                simple = smaller;
            }
        }
        let can_be_blocked = |entry: &Entry| match *entry {
            Entry::Move { blockers, .. } => blockers != PositionSet::EMPTY,
            Entry::Finished | Entry::Missing => false,
        };
        simple.blocked_piece_wastes_roll &= simple.entries.iter().flatten().any(can_be_blocked);
        simple
    }

    /// The table of the reachable positions, in which each position of `merged` is replaced by its
    /// true cell's position. It is `None` if the rules tell two such copies of a cell apart.
    fn with_copies_merged(&self, merged: PositionSet) -> Option<Self> {
        let rename = |at: Position| if merged.contains(at) { true_position(at) } else { at };
        let reachable = self.reachable();
        // For each new position, the old positions that it replaces.
        let mut replaced = [PositionSet::EMPTY; POSITIONS];
        for old in reachable.iter() {
            let new = usize::from(rename(old));
            replaced[new] = replaced[new].with(old);
        }

        let mut smaller = Self { entries: [[Entry::Missing; POSITIONS]; Roll::FACES], ..*self };
        for from in reachable.iter() {
            let new_from = usize::from(rename(from));
            let is_first_copy = replaced[new_from].lowest() == Some(from);
            for roll in Roll::ALL {
                let mut entry = self.entry(from, roll);
                if let Entry::Move { to, blockers, .. } = &mut entry {
                    let old_blockers = *blockers & reachable;
                    *to = rename(*to);
                    *blockers = old_blockers.iter().map(rename).collect();
                    // One copy must not block a move that another copy lets through.
                    let is_mixed =
                        |by| replaced[usize::from(by)] - old_blockers != PositionSet::EMPTY;
                    if blockers.iter().any(is_mixed) {
                        return None;
                    }
                }
                // Each copy must have the same moves.
                let new_entry = &mut smaller.entries[roll.index()][new_from];
                if !is_first_copy && *new_entry != entry {
                    return None;
                }
                *new_entry = entry;
            }
        }
        Some(smaller)
    }

    /// The positions that a lone piece can reach.
    fn reachable(&self) -> PositionSet {
        let mut reached = PositionSet::EMPTY;
        let mut waiting = PositionSet::only(START);
        while let Some(from) = waiting.lowest() {
            reached = reached.with(from);
            for roll in Roll::ALL {
                if let Entry::Move { to, .. } = self.entry(from, roll) {
                    waiting = waiting.with(to);
                }
            }
            waiting = waiting - reached;
        }
        reached
    }
}
