//! What a program has done so far.

use rustc_hash::FxHashSet;

use super::diagnose::Inquiry;
use super::play::Mishap;
use super::shorten::Lowering;
use super::{Clue, Diagnosis, Run, Shortened};
use crate::mistakes::Game;
use crate::mistakes::fit::Answer;
use crate::mistakes::hypothesis::Hypothesis;
use dice_yut::JUDGE_TURNS;

/// What is asked after every game looks only at so many, or a long check would be quadratic.
const RECENT: usize = 200;

#[derive(Default)]
pub(super) struct Record {
    /// The suite, most telling first, and then the random games.
    pub plan: Vec<Game>,
    /// The runs of the program itself, and of the copies that play fewer turns.
    pub full: Book,
    pub short: Book,
    pub has_looked_for_a_lowering: bool,
    pub lowering: Option<Lowering>,
    pub shortened: Option<Shortened>,
    pub short_diagnosis: Option<Diagnosis>,
    /// The one part, or none, that misses the fewest answers; and what was last announced.
    pub closest: Hypothesis,
    pub suspect: Option<Hypothesis>,
    /// The runs that a person was asked to repeat, as they were before.
    pub repeated: Vec<Run>,
    /// What experiments have shown.
    pub clues: Vec<Clue>,
    /// A game on which it was silent once, and then answered.
    pub was_silent_on: Option<Game>,
    /// These have happened twice running, and so are the program's own.
    pub confirmed: Vec<Mishap>,
}

impl Record {
    pub(super) fn book(&mut self, turns: usize) -> &mut Book {
        if turns == JUDGE_TURNS { &mut self.full } else { &mut self.short }
    }
}

/// Some runs, and what is being made of them.
#[derive(Default)]
pub(super) struct Book {
    pub runs: Vec<Run>,
    pub inquiry: Inquiry,
}

impl Book {
    pub(super) fn answers(&self) -> Vec<Answer> {
        self.runs.iter().filter_map(Run::answer).collect()
    }

    pub(super) fn asked(&self) -> FxHashSet<Game> {
        self.runs.iter().map(|run| run.rolls).collect()
    }

    pub(super) fn failures(&self) -> impl DoubleEndedIterator<Item = &Run> + Clone {
        self.runs.iter().filter(|run| !run.is_right())
    }

    pub(super) fn has_failed(&self) -> bool {
        self.failures().next().is_some()
    }

    pub(super) fn has_wrong_answer(&self) -> bool {
        self.failures().any(|run| run.result.is_ok())
    }

    pub(super) fn recent(&self) -> &[Run] {
        &self.runs[self.runs.len().saturating_sub(RECENT)..]
    }
}
