//! The runs of a program, in the order in which they were played.

use rustc_hash::FxHashSet;

use super::Run;
use crate::mistakes::fit::Answer;
use crate::mistakes::{Game, suite};
use dice_yut::memo;

/// The runs that [`RunLog::recent`] gives. Some questions are asked after every game, and looking
/// at all the runs each time would make a long check quadratic.
const RECENT: usize = 200;
/// The wrong answers among which the easiest is chosen. Each of them costs a solve.
const WRONG_ANSWERS_COMPARED: usize = 500;

/// Runs can be added to the log, but never changed or removed.
#[derive(Clone, Default)]
pub(in crate::check) struct RunLog {
    runs: Vec<Run>,
    // The other fields are worked out from `runs`, and kept so that reading them costs nothing.
    games: FxHashSet<Game>,
    answers: Vec<Answer>,
    wrong_answers: usize,
    first_failure: Option<usize>,
    /// The easiest wrong answer, and the number of states in its game.
    easiest: Option<(Answer, u64)>,
}

impl RunLog {
    pub(in crate::check) fn push(&mut self, run: Run) {
        self.games.insert(run.rolls);
        if let Some(answer) = run.answer() {
            self.answers.push(answer);
            if answer.is_wrong() {
                self.wrong_answers += 1;
                self.keep_if_easiest(answer);
            }
        }
        if !run.is_right() && self.first_failure.is_none() {
            self.first_failure = Some(self.runs.len());
        }
        self.runs.push(run);
    }

    fn keep_if_easiest(&mut self, wrong: Answer) {
        if self.wrong_answers > WRONG_ANSWERS_COMPARED {
            return;
        }
        let states = memo::solve(&wrong.rolls).nodes();
        if self.easiest.is_none_or(|(_, fewest_states)| states < fewest_states) {
            self.easiest = Some((wrong, states));
        }
    }

    pub(in crate::check) fn runs(&self) -> &[Run] {
        &self.runs
    }

    pub(in crate::check) fn recent(&self) -> &[Run] {
        &self.runs[self.runs.len().saturating_sub(RECENT)..]
    }

    /// The games that have been played.
    pub(in crate::check) fn games(&self) -> &FxHashSet<Game> {
        &self.games
    }

    /// The answers, right and wrong. A run that printed no score has none.
    pub(in crate::check) fn answers(&self) -> &[Answer] {
        &self.answers
    }

    pub(in crate::check) fn wrong_answers(&self) -> usize {
        self.wrong_answers
    }

    /// The wrong answer whose game has the fewest states, and so the least for a person to follow.
    pub(in crate::check) fn easiest_wrong_answer(&self) -> Option<Answer> {
        self.easiest.map(|(answer, _)| answer)
    }

    /// The processor time of the slowest recent run that answered within the limits.
    pub(in crate::check) fn slowest_seconds(&self) -> f64 {
        let answered = self.recent().iter().filter(|run| run.got.is_some() && !run.has_overrun());
        answered.map(|run| run.seconds).fold(0.0, f64::max)
    }

    /// The runs that gave a wrong answer or no answer, or that did not end normally.
    pub(in crate::check) fn failures(&self) -> impl Iterator<Item = &Run> {
        self.runs.iter().filter(|run| !run.is_right())
    }

    pub(in crate::check) fn has_failed(&self) -> bool {
        self.first_failure.is_some()
    }

    /// The number of runs from the first failure on, that failure included.
    pub(in crate::check) fn runs_since_first_failure(&self) -> usize {
        match self.first_failure {
            Some(index) => self.runs.len() - index,
            None => 0,
        }
    }

    /// The processor time of a recent run, on average. A run that was stopped at a limit does not
    /// count, since it says nothing of how long an answer takes.
    pub(in crate::check) fn mean_seconds(&self) -> f64 {
        let (mut total, mut count) = (0.0, 0_u32);
        for run in self.recent().iter().filter(|run| !run.has_overrun()) {
            total += run.seconds;
            count += 1;
        }
        total / f64::from(count.max(1))
    }

    pub(in crate::check) fn has_played_the_suite(&self) -> bool {
        suite::games().all(|game| self.games.contains(&game))
    }
}
