//! Rare slips of state, which have no names: a mark that is set or cleared for the wrong cell, a
//! finished piece that still counts, and a cache that prunes on an equal score.

use rustc_hash::FxHashMap;

use dice_yut::{Cell, Placement, Roll};

/// The four things that backtracking does to its marks, in their order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    FreeOld,
    TakeNew,
    FreeNew,
    TakeOld,
}

#[derive(Clone, Copy, Debug)]
pub enum StateSlip {
    /// For moves that end on, or else begin on, this cell, the mark is left out or put on the move's other cell.
    Mark { mark: Mark, cell: Cell, is_end: bool, is_swapped: bool },
    /// A piece that finishes marks this cell for the rest of the play.
    FinishMarks(Cell),
    /// A placement, on whatever turn, is skipped if it was last seen with the same score.
    PrunesEqualScore,
}

pub fn all() -> Vec<StateSlip> {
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
    /// What each call has gained, and the marks that it left. The program has no such table: it only
    /// spares us from repeating calls.
    known_calls: FxHashMap<Call, (Option<u32>, u64)>,
}

/// All that a call depends on: the number of rolls left, the pieces and the marks.
type Call = (usize, [Cell; 4], u64);

impl StateSlip {
    pub fn answer(self, rolls: &[Roll]) -> u32 {
        let mut search = Search {
            slip: self,
            pieces: [Cell::START; 4],
            marks: 0,
            seen: FxHashMap::default(),
            known_calls: FxHashMap::default(),
        };
        search.gain(rolls, 0).unwrap_or(0)
    }
}

impl Search {
    /// The most that `rolls` add to `score`, or `None` if no play is finished.
    fn gain(&mut self, rolls: &[Roll], score: u32) -> Option<u32> {
        let Some((&roll, later)) = rolls.split_first() else { return Some(0) };
        if matches!(self.slip, StateSlip::PrunesEqualScore) {
            let last_score = self.seen.insert(Placement::new(self.pieces).unwrap(), score);
            if last_score == Some(score) {
                return None;
            }
            return self.try_each_piece(roll, later, score);
        }
        let call = (rolls.len(), self.pieces, self.marks);
        if let Some(&(gain, marks)) = self.known_calls.get(&call) {
            self.marks = marks;
            return gain;
        }
        let gain = self.try_each_piece(roll, later, score);
        self.known_calls.insert(call, (gain, self.marks));
        gain
    }

    fn try_each_piece(&mut self, roll: Roll, later: &[Roll], score: u32) -> Option<u32> {
        let mut best = None;
        for piece in 0..4 {
            let (from, to) = (self.pieces[piece], self.pieces[piece].landing(roll));
            if from != Cell::GOAL && (to == Cell::GOAL || self.marks >> to.position() & 1 == 0) {
                let before = self.marks;
                self.apply([Mark::FreeOld, Mark::TakeNew], from, to);
                if let (StateSlip::FinishMarks(cell), Cell::GOAL) = (self.slip, to) {
                    self.marks |= 1 << cell.position();
                }
                self.pieces[piece] = to;
                let rest = self.gain(later, score + to.points());
                best = best.max(rest.map(|rest| to.points() + rest));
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
