//! What a program with given mistakes answers, and by which play.
//!
//! There are two ways to find out:
//!
//! - A program with only wrong *rules* still answers with the best of its plays. Any sound search
//!   finds the same score, so [`branch_and_bound`] uses a quick one. That matters, because fitting
//!   asks for about a million answers.
//! - A program with a faulty *search*, such as one that never puts a piece back, gives an answer
//!   that depends on the order of its visits. [`backtrack`] imitates it call by call.
//!
//! In both, the four pieces keep their labels and are never sorted, because some mistakes depend on
//! the order in which the pieces are tried.

mod backtrack;
mod branch_and_bound;
mod cache;
mod moves;
#[cfg(test)]
mod tests;
mod upper_bound;

use backtrack::Backtracking;
use branch_and_bound::BranchAndBound;
use moves::Choice;

use super::rules::{Keying, MistakenRules, Score};
use super::transcript::Transcript;
use super::wide_board::cell_at;
use crate::Game;
use dice_yut::{Cell, PIECES, Roll};

/// The scores that a caller cares about. A search saves time by not working out a score exactly
/// if it lies outside this range.
#[derive(Clone, Copy)]
struct Window {
    /// A search may report this score in place of any lower one.
    floor: Score,
    /// A search may stop at the first play that scores more than this.
    ceiling: Score,
}

impl Window {
    /// Every answer that a program can give. If all its plays score below 0, a program answers 0.
    const ALL: Self = Self { floor: 0, ceiling: Score::MAX };
}

impl MistakenRules {
    /// What the program answers. A program that can finish no play answers 0.
    pub fn answer(&self, rolls: &Game) -> i64 {
        self.best_score(rolls, Window::ALL).into()
    }

    /// Whether the program answers `got`. This is faster than working out its answer.
    pub fn gives(&self, rolls: &Game, got: i64) -> bool {
        match Score::try_from(got) {
            Ok(got) if got >= 0 => {
                let window = Window { floor: (got - 1).max(0), ceiling: got };
                self.best_score(rolls, window) == got
            }
            _ => false,
        }
    }

    /// The play whose score is the program's answer.
    pub fn play(&self, rolls: &Game) -> Transcript {
        let Some(rolls) = self.rolls_in_reach(rolls) else { return Transcript::default() };
        let choices = if self.search.has_no_bound() {
            Backtracking::run(self, rolls, Window::ALL).best_play()
        } else {
            BranchAndBound::run(self, rolls, Window::ALL).best_play()
        };
        self.transcript(rolls, &choices)
    }

    fn best_score(&self, rolls: &Game, window: Window) -> Score {
        let Some(rolls) = self.rolls_in_reach(rolls) else { return 0 };
        if self.search.has_no_bound() {
            Backtracking::run(self, rolls, window).best_score()
        } else {
            BranchAndBound::run(self, rolls, window).best_score()
        }
    }

    /// The rolls up to the last one that the program plays, or `None` if it plays no roll at all.
    fn rolls_in_reach<'a>(&self, rolls: &'a [Roll]) -> Option<&'a [Roll]> {
        let end = rolls.len().checked_sub(usize::from(self.search.skips_last_roll))?;
        (self.first_turn() < end).then(|| &rolls[..end])
    }

    /// Writes down `choices` in terms of the true board's cells.
    fn transcript(&self, rolls: &[Roll], choices: &[Choice]) -> Transcript {
        let mut transcript = Transcript::default();
        let mut cells = [Cell::START; PIECES];
        for choice in choices {
            let from = cell_at(choice.from);
            let to = cell_at(choice.to);
            let mut piece = choice.piece;
            if self.search.has_a_cache() && self.search.keying != Keying::Labelled {
                // Under a sorted key, a cached move may have been found with the pieces in another
                // order. It then belongs to whichever piece stands on its cell now.
                piece = cells.iter().position(|&cell| cell == from).unwrap_or(piece);
            }
            cells[piece] = to;
            transcript.push(piece, rolls[choice.turn], from, to, choice.points);
        }
        transcript
    }
}
