//! A check as a value. It knows no process, clock or terminal.
//!
//! Its driver asks for [`Check::next_games`], gets the program's [`Outcome`] on each by whatever
//! means, and records them in order. When no games are left, it takes the [`Findings`].

mod clues;
pub(crate) mod desk;
mod findings;
mod inquiry;
mod order;
mod outcome;
mod pattern;
pub(crate) mod trace;
mod warnings;

use rustc_hash::FxHashSet;

pub(crate) use clues::Clue;
pub(crate) use findings::{Claim, Diagnosis, Exhibit, Findings};
use inquiry::Inquiry;
#[cfg(feature = "cli")]
pub(crate) use outcome::Ending;
pub(crate) use outcome::{Failure, Outcome, Run};
pub(crate) use pattern::Feature;
pub(crate) use warnings::Warning;
#[cfg(feature = "cli")]
pub(crate) use warnings::is_too_slow;

use crate::mistakes::contrast::random_game;
use crate::mistakes::fit::Answer;
use crate::solver::census::Game;

/// A check that would take longer than this stops once it has a settled diagnosis.
const PATIENCE_SECONDS: f64 = 15.0;
/// A hurried check takes stock after this many games.
const STRETCH: usize = 16;
/// Each time-out costs the whole limit, so a check goes past only so many.
const MAX_TIME_OUTS: usize = 6;
/// A program that has never answered, and is slow to fail, gets this many tries.
const COSTLY_FAILURES: usize = 2;

#[derive(Clone, Copy)]
pub(crate) struct Options {
    pub random_games: u32,
    pub seed: u64,
    /// How many games run at once. `None` runs every game, however long that takes.
    pub jobs: Option<usize>,
    /// The judge's time limit for the program's language, if that is known.
    pub allowed_seconds: Option<u32>,
    /// The program waits for a key at its end, and the prompt may follow its answer.
    pub pauses: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { random_games: 40, seed: 17825, jobs: Some(1), allowed_seconds: None, pauses: false }
    }
}

pub(crate) struct Check {
    options: Options,
    /// The suite, most telling first, and then the random games.
    plan: Vec<Game>,
    suite_games: usize,
    /// The first so many games of the plan expose every common mistake.
    opening: usize,
    /// How much of the plan has been handed out.
    cursor: usize,
    runs: Vec<Run>,
    answers: Vec<Answer>,
    asked: FxHashSet<Game>,
    time_outs: usize,
    inquiry: Inquiry,
    /// The cursor when the check last took stock.
    reviewed: usize,
    is_over: bool,
}

impl Check {
    pub(crate) fn new(options: Options) -> Self {
        let (mut plan, opening) = order::most_telling_first();
        let (suite_games, mut rng) = (plan.len(), fastrand::Rng::with_seed(options.seed));
        plan.extend((0..options.random_games).map(|_| random_game(&mut rng)));
        Self {
            options,
            plan,
            suite_games,
            opening,
            cursor: 0,
            runs: Vec::new(),
            answers: Vec::new(),
            asked: FxHashSet::default(),
            time_outs: 0,
            inquiry: Inquiry::default(),
            reviewed: 0,
            is_over: false,
        }
    }

    /// How many games a pass needs.
    pub(crate) fn planned(&self) -> usize {
        self.plan.len()
    }

    /// The games to run now, which may run at once. Empty when the check is over.
    pub(crate) fn next_games(&mut self) -> Vec<Game> {
        if self.has_given_up() {
            return Vec::new();
        }
        if self.cursor > self.reviewed {
            self.reviewed = self.cursor;
            self.take_stock();
        }
        let games = self.inquiry.next_games(&self.answers, &self.asked);
        if !games.is_empty() {
            return games;
        }
        self.is_over |= self.inquiry.is_confirmed();
        if self.is_over {
            return Vec::new();
        }
        let end = match self.cursor {
            0 => self.opening,
            _ if self.is_slow() => self.cursor + STRETCH,
            // A program may be slow only on later games.
            _ => 3 * self.cursor,
        };
        let start = std::mem::replace(&mut self.cursor, end.min(self.plan.len()));
        self.plan[start..self.cursor].to_vec()
    }

    /// Takes the outcome of the next game, and says what it came to.
    pub(crate) fn record(&mut self, rolls: Game, outcome: &Outcome) -> &Run {
        let run = Run::new(rolls, outcome, self.options.pauses);
        self.asked.insert(rolls);
        self.answers.extend(run.answer());
        self.time_outs += usize::from(matches!(run.result, Err(Failure::TimeLimit(_))));
        self.runs.push(run);
        &self.runs[self.runs.len() - 1]
    }

    /// Whether the rest of the games that were handed out are no longer wanted.
    pub(crate) fn has_given_up(&self) -> bool {
        if self.answers.is_empty() {
            let seconds: f64 = self.runs.iter().map(|run| run.seconds).sum();
            let is_costly = self.time_outs > 0 || seconds > PATIENCE_SECONDS / 3.0;
            self.runs.len() >= if is_costly { COSTLY_FAILURES } else { self.opening }
        } else {
            self.time_outs >= MAX_TIME_OUTS
        }
    }

    #[expect(clippy::cast_precision_loss, reason = "the counts are small")]
    fn is_slow(&self) -> bool {
        let mean = self.runs.iter().map(|run| run.seconds).sum::<f64>() / self.runs.len() as f64;
        self.options
            .jobs
            .is_some_and(|jobs| mean * self.plan.len() as f64 / jobs as f64 > PATIENCE_SECONDS)
    }

    fn take_stock(&mut self) {
        self.is_over = self.cursor == self.plan.len();
        if !self.is_over && !self.is_slow() {
            return;
        }
        let has_wrong = self.answers.iter().any(Answer::is_wrong);
        if clues::same_answer(&self.answers).is_some() {
            self.is_over = true;
        } else if has_wrong {
            // On few answers, several slips together would fit by chance.
            let most_parts = if self.is_over { 3 } else { (self.answers.len() / 24).clamp(1, 3) };
            self.inquiry.open(&self.answers, most_parts, self.is_over);
        } else {
            // The verdict is known, and more right answers would add nothing.
            self.is_over |= self.answers.len() < self.runs.len() && self.cursor > self.opening;
        }
    }
}
