//! A program's rules, as one table of moves.
//!
//! The searches, the upper bound, the census and the evidence learn the rules from this table and
//! from nothing else, so they cannot disagree about a move.

use dice_yut::board::Position;
use dice_yut::{Roll, Rules};

use crate::position_set::PositionSet;
use crate::wide_board::{POSITIONS, Pieces};

/// What one roll does to a piece on one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Entry {
    /// The piece lands on `to` and scores `points`, unless a piece stands on one of the `blockers`.
    Move { to: Position, points: i16, blockers: PositionSet },
    /// The piece is on goal, and cannot be chosen.
    Finished,
    /// The program has no such move.
    Missing,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Table {
    /// By roll, and then by the position of the [wide board](crate::wide_board) that the piece is on.
    pub entries: [[Entry; POSITIONS]; Roll::FACES],
    /// The moving piece still counts as standing on the cell that it leaves.
    pub blocks_itself: bool,
    /// A blocked piece may be chosen. It stays where it is, and scores nothing.
    pub blocked_piece_wastes_roll: bool,
    /// A play with no move left keeps its score. Otherwise such a play does not count at all.
    pub stuck_play_counts: bool,
}

/// A move that the program allows.
#[derive(Clone, Copy)]
pub(crate) struct Step {
    pub to: Position,
    pub points: i16,
}

/// Why the program does not choose a piece.
#[derive(Clone, Copy)]
pub(crate) enum Refusal {
    /// The piece on `by` keeps it from making `step`.
    Blocked {
        step: Step,
        by: Position,
    },
    Finished,
    Missing,
}

impl Table {
    #[inline]
    pub(crate) fn entry(&self, from: Position, roll: Roll) -> Entry {
        self.entries[roll.index()][usize::from(from)]
    }

    /// Calls `edit` with each entry, and with the position that the entry's move begins on.
    pub(crate) fn edit_each(&mut self, edit: impl Fn(Position, &mut Entry)) {
        for entries in &mut self.entries {
            for (from, entry) in (0..).zip(entries) {
                edit(from, entry);
            }
        }
    }

    /// The move from `from` when the positions in `taken` count as occupied. A blocked move is
    /// always refused here, even if the program would waste the roll on it.
    #[inline]
    pub(crate) fn strict_step(
        &self,
        taken: PositionSet,
        from: Position,
        roll: Roll,
    ) -> Result<Step, Refusal> {
        match self.entry(from, roll) {
            Entry::Move { to, points, blockers } => {
                let step = Step { to, points };
                let in_the_way = if self.blocks_itself { taken } else { taken.without(from) };
                match (blockers & in_the_way).lowest() {
                    Some(by) => Err(Refusal::Blocked { step, by }),
                    None => Ok(step),
                }
            }
            Entry::Finished => Err(Refusal::Finished),
            Entry::Missing => Err(Refusal::Missing),
        }
    }

    /// What the program does with the piece on `from`, when the positions in `taken` count as
    /// occupied.
    #[inline]
    pub(crate) fn step(
        &self,
        taken: PositionSet,
        from: Position,
        roll: Roll,
    ) -> Result<Step, Refusal> {
        match self.strict_step(taken, from, roll) {
            Err(Refusal::Blocked { .. }) if self.blocked_piece_wastes_roll => {
                Ok(Step { to: from, points: 0 })
            }
            step => step,
        }
    }
}

/// This lets the census play the table.
impl Rules for Table {
    #[inline]
    fn step(&self, pieces: Pieces, from: Position, roll: Roll) -> Option<(Position, i16)> {
        let step = Table::step(self, PositionSet::of(&pieces), from, roll).ok()?;
        Some((step.to, step.points))
    }

    fn stuck_score(&self) -> i16 {
        if self.stuck_play_counts { 0 } else { i16::MIN }
    }
}
