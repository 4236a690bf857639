//! Rare slips of state, which have no names: a mark that is set or cleared for the wrong cell, a
//! finished piece that still counts, and a cache that prunes on an equal score.

use rustc_hash::FxHashMap;

use dice_yut::{Cell, Placement, Roll};

/// The four things that backtracking does to its marks, in their order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Mark {
    FreeOld,
    TakeNew,
    FreeNew,
    TakeOld,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum StateSlip {
    /// For moves that end on, or else begin on, this cell, the mark is left out or put on the move's other cell.
    Mark { mark: Mark, cell: Cell, is_end: bool, is_swapped: bool },
    /// A piece that finishes marks this cell for the rest of the play.
    FinishMarks(Cell),
    /// A placement, on whatever turn, is skipped if it was last seen with the same score.
    PrunesEqualScore,
}

pub(super) fn all() -> Vec<StateSlip> {
    let mut slips = vec![StateSlip::PrunesEqualScore];
    slips.extend(Cell::scoring().map(StateSlip::FinishMarks));
    for mark in [Mark::FreeOld, Mark::TakeNew, Mark::FreeNew, Mark::TakeOld] {
        for (cell, variant) in
            Cell::all().flat_map(|cell| (0..4).map(move |variant| (cell, variant)))
        {
            slips.push(StateSlip::Mark {
                mark,
                cell,
                is_end: variant & 1 == 0,
                is_swapped: variant & 2 == 0,
            });
        }
    }
    slips
}

struct Search {
    slip: StateSlip,
    pieces: [Cell; 4],
    marks: u64,
    seen: FxHashMap<Placement, u32>,
}

impl StateSlip {
    pub(super) fn answer(self, rolls: &[Roll]) -> u32 {
        Search { slip: self, pieces: [Cell::START; 4], marks: 0, seen: FxHashMap::default() }
            .best(rolls, 0)
    }
}

impl Search {
    fn best(&mut self, rolls: &[Roll], score: u32) -> u32 {
        let Some((&roll, later)) = rolls.split_first() else { return score };
        if matches!(self.slip, StateSlip::PrunesEqualScore)
            && self.seen.insert(Placement::new(self.pieces).unwrap(), score) == Some(score)
        {
            return 0;
        }
        let mut best = 0;
        for piece in 0..4 {
            let (from, to) = (self.pieces[piece], self.pieces[piece].landing(roll));
            if from != Cell::GOAL && (to == Cell::GOAL || self.marks >> to.position() & 1 == 0) {
                let before = self.marks;
                self.apply([Mark::FreeOld, Mark::TakeNew], from, to);
                if let (StateSlip::FinishMarks(cell), Cell::GOAL) = (self.slip, to) {
                    self.marks |= 1 << cell.position();
                }
                self.pieces[piece] = to;
                best = best.max(self.best(later, score + to.points()));
                self.pieces[piece] = from;
                self.apply([Mark::FreeNew, Mark::TakeOld], from, to);
                if matches!(self.slip, StateSlip::FinishMarks(_)) {
                    self.marks = before;
                }
            }
        }
        best
    }

    fn apply(&mut self, steps: [Mark; 2], from: Cell, to: Cell) {
        for step in steps {
            let (mut own, other) =
                if matches!(step, Mark::FreeOld | Mark::TakeOld) { (from, to) } else { (to, from) };
            if let StateSlip::Mark { mark, cell, is_end, is_swapped } = self.slip
                && (mark, cell) == (step, if is_end { to } else { from })
            {
                own = if is_swapped { other } else { Cell::GOAL };
            }
            let bit = 1 << own.position();
            self.marks = if matches!(step, Mark::TakeNew | Mark::TakeOld) {
                self.marks | bit
            } else {
                self.marks & !bit
            };
        }
    }
}
