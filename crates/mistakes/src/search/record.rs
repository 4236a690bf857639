//! What every search works with: a move, the best play so far, and the outcome.

use dice_yut::board::{Position, START};
use dice_yut::{JUDGE_TURNS, Roll};

use crate::rules::{Score, Step, Table};
use crate::transcript::Transcript;
use crate::wide_board::{Pieces, cell_at};

/// The most calls of a search that has neither a bound nor a cache. Beside a mistake in the rules,
/// such a search may visit all 4^10 plays, which is too slow to fit. Later calls find no move.
pub(super) const MOST_CALLS: u32 = 20_000;

/// One move of a play, in the positions of the wide board. Pieces count from 0.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub piece: usize,
    pub roll: Roll,
    pub from: Position,
    pub to: Position,
    pub points: Score,
}

impl Choice {
    /// A move that goes nowhere. It fills the places of an array that hold no move yet.
    pub(super) const NONE: Self =
        Self { piece: 0, roll: Roll::ALL[0], from: START, to: START, points: 0 };

    #[inline]
    pub(super) fn new(pieces: Pieces, piece: usize, roll: Roll, step: Step) -> Self {
        Self { piece, roll, from: pieces[piece], to: step.to, points: step.points.into() }
    }

    /// Where the pieces stand after this move.
    #[inline]
    pub(super) fn applied_to(self, mut pieces: Pieces) -> Pieces {
        pieces[self.piece] = self.to;
        pieces
    }
}

/// Writes down `play` in terms of the true board's cells.
pub(super) fn transcript(play: &[Choice]) -> Transcript {
    let mut transcript = Transcript::default();
    for &Choice { piece, roll, from, to, points } in play {
        transcript.push(piece, roll, cell_at(from), cell_at(to), points);
    }
    transcript
}

/// The scores that a caller cares about. A search saves time by not working out a score exactly
/// if it lies outside this range.
#[derive(Clone, Copy)]
pub(super) struct Window {
    /// A search may report this score in place of any lower one.
    pub floor: Score,
    /// A search may stop at the first play that scores more than this.
    pub ceiling: Score,
}

impl Window {
    /// Every answer that a program can give. If all its plays score below 0, a program answers 0.
    pub(super) const ALL: Self = Self { floor: 0, ceiling: Score::MAX };

    /// Just enough to tell whether the answer is `score`.
    pub(super) fn around(score: Score) -> Self {
        Self { floor: (score - 1).max(0), ceiling: score }
    }
}

/// A program's answer, and the play that earns it.
#[derive(Default)]
pub(super) struct Outcome {
    pub score: Score,
    pub play: Vec<Choice>,
}

/// The play that is being tried, and the best play so far. It stands for the global `answer` of a
/// program that backtracks.
pub(super) struct Record {
    /// By turn, the moves of the play that is being tried.
    pub path: [Choice; JUDGE_TURNS],
    pub best_score: Score,
    best_path: [Choice; JUDGE_TURNS],
    /// How many turns of `best_path` were played. Under some rules a play may end early.
    best_turns: usize,
    ceiling: Score,
}

impl Record {
    pub(super) fn new(window: Window) -> Self {
        Self {
            path: [Choice::NONE; JUDGE_TURNS],
            best_score: window.floor,
            best_path: [Choice::NONE; JUDGE_TURNS],
            best_turns: 0,
            ceiling: window.ceiling,
        }
    }

    /// Keeps the first `turns` moves of the path, if they are the best play so far.
    #[inline]
    pub(super) fn end_play(&mut self, turns: usize, score: Score) {
        if score > self.best_score {
            self.best_score = score;
            self.best_path = self.path;
            self.best_turns = turns;
        }
    }

    /// Ends a play that has no move left after `turns` turns, if the table counts such a play.
    #[inline]
    pub(super) fn end_stuck_play(&mut self, table: &Table, turns: usize, score: Score) {
        if table.stuck_play_counts {
            self.end_play(turns, score);
        }
    }

    /// Whether the search can stop, because the caller cares about no score as high as the best.
    #[inline]
    pub(super) fn is_above_ceiling(&self) -> bool {
        self.best_score > self.ceiling
    }

    pub(super) fn outcome(&self) -> Outcome {
        Outcome { score: self.best_score, play: self.best_path[..self.best_turns].to_vec() }
    }
}
