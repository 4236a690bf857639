//! A search with `total += points` in its loop over pieces, which does not take the points back.

use dice_yut::board::START;
use dice_yut::{PIECES, Roll};
use rustc_hash::FxHashMap;

use super::continuation::{Continuation, Links};
use super::record::{Choice, Outcome, Window};
use crate::position_set::PositionSet;
use crate::rules::{Refusal, Score, Table};
use crate::wide_board::Pieces;

/// How a program keeps its running total.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Totalling {
    /// The total is a global variable, so points stay in it even when a call returns. Otherwise it
    /// is a parameter, and they stay only for the rest of the loop over pieces.
    pub is_global: bool,
    pub kept: KeptPoints,
}

/// The moves whose points stay in the total.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum KeptPoints {
    /// The points are added after the test for a blocked move.
    Legal,
    /// The points are added before that test.
    LegalAndBlocked,
    /// The points are added before that test, and taken back only after the recursive call.
    Blocked,
}

pub(super) fn score_not_undone(
    table: &Table,
    rolls: &[Roll],
    window: Window,
    totalling: Totalling,
) -> Outcome {
    let mut search = RunningTotal {
        table,
        rolls,
        ceiling: window.ceiling,
        totalling,
        known_calls: FxHashMap::default(),
        links: Links::default(),
    };
    let best = search.visit([START; PIECES], 0, 0).best;
    search.links.outcome(best.unwrap_or(Continuation::EMPTY))
}

/// What one call of the program's search does.
#[derive(Clone, Copy)]
struct Call {
    /// It is `None` if the call finishes no play.
    best: Option<Continuation>,
    /// The points that the call leaves in its caller's total.
    kept: Score,
}

struct RunningTotal<'a> {
    table: &'a Table,
    rolls: &'a [Roll],
    ceiling: Score,
    totalling: Totalling,
    /// Each call so far, by its pieces and turn. The program has no such table, and tries up to 4^10
    /// plays. We keep it because those plays pass through far fewer states.
    known_calls: FxHashMap<(u32, usize), Call>,
    links: Links,
}

impl RunningTotal<'_> {
    /// One call, which begins with `score` in the total.
    fn visit(&mut self, pieces: Pieces, turn: usize, score: Score) -> Call {
        if turn == self.rolls.len() {
            return Call { best: Some(Continuation::EMPTY), kept: 0 };
        }
        // The last turn has the most states, and to play it again costs less than to look it up.
        if turn + 1 == self.rolls.len() {
            return self.try_each_piece(pieces, turn, score);
        }
        let key = (u32::from_le_bytes(pieces), turn);
        if let Some(&call) = self.known_calls.get(&key) {
            return call;
        }
        let call = self.try_each_piece(pieces, turn, score);
        self.known_calls.insert(key, call);
        call
    }

    fn try_each_piece(&mut self, pieces: Pieces, turn: usize, score: Score) -> Call {
        let roll = self.rolls[turn];
        let taken = PositionSet::of(&pieces);
        let mut best = None;
        let mut kept = 0;
        let mut is_stuck = true;
        for piece in 0..PIECES {
            let step = match self.table.step(taken, pieces[piece], roll) {
                Ok(step) => step,
                Err(Refusal::Blocked { step, .. }) if self.totalling.kept != KeptPoints::Legal => {
                    kept += Score::from(step.points);
                    continue;
                }
                Err(_) => continue,
            };
            is_stuck = false;
            // This move also gets the points that earlier pieces of this loop left in the total.
            let mut choice = Choice::new(pieces, piece, roll, step);
            choice.points += kept;

            let call = self.visit(choice.applied_to(pieces), turn + 1, score + choice.points);
            kept += call.kept;
            if self.totalling.kept != KeptPoints::Blocked {
                kept += Score::from(step.points);
            }
            let Some(rest) = call.best else { continue };
            best = Some(self.links.better(best, choice, rest));
            if score + choice.points + rest.score > self.ceiling {
                break;
            }
        }
        if is_stuck && self.table.stuck_play_counts {
            best = Some(Continuation::EMPTY);
        }
        Call { best, kept: if self.totalling.is_global { kept } else { 0 } }
    }
}
