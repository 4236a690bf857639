//! What a mistaken program does: a [`Table`] of its moves, and the [`Search`] that it runs on them.
//!
//! A mistake in the rules changes the table, and a mistake in the search chooses the search.

mod draft;
mod simplify;
mod table;

use dice_yut::board::START;
use dice_yut::{Census, Roll};

pub(crate) use draft::Draft;
pub(crate) use table::{Entry, Refusal, Step, Table};

use crate::position_set::PositionSet;
use crate::search::Search;
use crate::wide_board::true_position;

/// A number of points. It is signed, because a mistyped cell may score -1.
pub(crate) type Score = i32;

/// The rules and the search as some program has them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct MistakenRules {
    pub(crate) table: Table,
    pub(crate) search: Search,
}

/// How a named mistake turns a right program into a wrong one.
#[derive(Clone, Copy)]
pub(crate) enum Edit {
    /// Changes the board's arrows, numbers or blocking, from which the table is then worked out.
    Board(fn(&mut Draft)),
    /// Changes the table itself, once it has been worked out from the given board.
    Table(fn(&mut Table, &Draft)),
    /// Replaces the sound search with a faulty one.
    Search(Search),
}

impl MistakenRules {
    /// Every game's answer. It is `None` if the search is faulty, because a census always finds the
    /// best play.
    pub fn census(&self) -> Option<Census> {
        (self.search == Search::Sound).then(|| Census::under(&self.table.simplified()))
    }

    /// The same rules in a form in which two ways to state one rule compare equal.
    pub(crate) fn simplified(&self) -> Self {
        Self { table: self.table.simplified(), search: self.search }
    }

    /// By roll, the cells of the true board from which a piece could take that roll in this game.
    pub(crate) fn moves_within_reach(&self, rolls: &[Roll]) -> [PositionSet; Roll::FACES] {
        // A piece that is never put back can be anywhere on any turn.
        let is_anywhere = self.search == Search::MoveNotUndone;
        let mut reached = if is_anywhere { PositionSet::ALL } else { PositionSet::only(START) };
        let mut moves = [PositionSet::EMPTY; Roll::FACES];
        for &roll in rolls {
            for from in reached.iter() {
                moves[roll.index()] = moves[roll.index()].with(true_position(from));
                if let Entry::Move { to, .. } = self.table.entry(from, roll) {
                    reached = reached.with(to);
                }
            }
        }
        moves
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[cfg_attr(debug_assertions, ignore = "takes three censuses")]
    fn the_wide_board_and_stopping_early_change_no_answer() {
        let truth = Census::new();
        let mut table = Draft::new().table();
        assert!(Census::under(&table).differences(&truth).next().is_none());
        table.stuck_play_counts = true;
        assert!(Census::under(&table.simplified()).differences(&truth).next().is_none());
    }
}
