//! Has the program play games, and records each outcome once it is beyond doubt.

use rustc_hash::FxHashSet;

use super::inquiry::Inquiry;
use super::protocol::{CrashCause, Ending, Job, Outcome, Reply, Request};
use super::shorten::ShortRecord;
use super::{Clue, Examiner, Failure, Halt, News, Pace, Run};
use crate::mistakes::Game;
use crate::mistakes::fit::Answer;
use crate::mistakes::hypothesis::Hypothesis;

/// Until a program has shown that it is modest, as endless recursion is not, few run at once.
const CAUTIOUS_JOBS: usize = 2;
const MODEST_BYTES: u64 = 256 << 20;
/// A time-out or a flood of output costs the whole of its limit, so a check goes past only so many.
const MAX_TIME_OUTS: usize = 6;
/// A program that has never answered gets two tries if its failures take longer than this.
const COSTLY_SECONDS: f64 = 5.0;

/// What the program has done so far.
#[derive(Default)]
pub(super) struct Record {
    /// The suite, most telling first, and then the random games.
    pub plan: Vec<Game>,
    pub suite_games: usize,
    /// The first so many games of the plan expose every common mistake.
    pub opening: usize,
    pub runs: Vec<Run>,
    pub answers: Vec<Answer>,
    pub asked: FxHashSet<Game>,
    pub inquiry: Inquiry,
    pub short: ShortRecord,
    /// The suspect that was last announced, and the games that a person was asked twice.
    pub suspect: Option<Hypothesis>,
    pub repeated: Vec<Game>,
    /// What experiments have shown.
    pub clues: Vec<Clue>,
    /// A game on which it was silent once, and then answered.
    pub was_silent_on: Option<Game>,
    /// These have happened twice running, and so are the program's own.
    confirmed: Vec<Mishap>,
    /// How often a mishap has shown that the machine is overloaded.
    overloads: u32,
    is_hungry: bool,
}

impl Record {
    pub(super) fn failures(&self) -> impl Iterator<Item = &Run> {
        self.runs.iter().filter(|run| !run.is_right())
    }

    pub(super) fn has_wrong_answer(&self) -> bool {
        self.answers.iter().any(Answer::is_wrong)
    }

    pub(super) fn seconds(&self) -> f64 {
        self.runs.iter().map(|run| run.seconds).sum()
    }

    /// Puts `run` in the place of an earlier one of the same game.
    pub(super) fn correct(&mut self, run: &Run) {
        self.runs.iter_mut().filter(|it| it.rolls == run.rolls).for_each(|it| it.clone_from(run));
        self.answers = self.runs.iter().filter_map(Run::answer).collect();
        self.inquiry = Inquiry::default();
    }
}

/// An outcome that may be the machine's or the interpreter's fault, and is worth another try.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Mishap {
    Late,
    Killed,
    Silent,
    Slow,
    Crashed,
}

impl Examiner {
    pub(super) fn job(&self, game: &[dice_yut::Roll]) -> Job {
        let (recipe, input_file) = (self.program.recipe.clone(), self.options.input_file.clone());
        Job { recipe, input: Job::line(game), input_file, most_seconds: None }
    }

    pub(super) fn width(&self) -> usize {
        let jobs = self.options.jobs.div_ceil(1 << self.record.overloads.min(16));
        let is_modest = self.record.runs.len() >= CAUTIOUS_JOBS && !self.record.is_hungry;
        if is_modest { jobs } else { jobs.min(CAUTIOUS_JOBS) }
    }

    /// A program that does not build has a run with no output.
    pub(super) async fn run(
        &self,
        job: Job,
        ahead: impl Iterator<Item = Job>,
    ) -> Result<Outcome, Halt> {
        let ahead: Vec<Job> = ahead.take(12 + 2 * self.width().min(256)).collect();
        let (width, at_once) = (self.width(), self.width().min(1 + ahead.len()));
        let Reply::Ran { outcome } = self.ask(Request::Run { job, ahead, width }).await? else {
            return Ok(Outcome::default());
        };
        self.spent.set(
            self.spent.get() + outcome.seconds / f64::from(u32::try_from(at_once).unwrap_or(1)),
        );
        Ok(outcome)
    }

    pub(super) async fn run_alone(&self, job: Job) -> Result<Outcome, Halt> {
        self.run(job, std::iter::empty()).await
    }

    pub(super) async fn play(&mut self, games: &[Game]) -> Result<(), Halt> {
        let mut games = games.to_vec();
        if self.has_failed() {
            games.retain(|game| !self.record.asked.contains(game));
        }
        for (index, game) in games.iter().enumerate() {
            let ahead = games[index + 1..].iter().map(|game| self.job(game));
            let first = self.run(self.job(game), ahead).await?;
            let outcome = self.beyond_doubt(game, first).await?;
            self.note(Run::new(*game, &outcome, self.pauses));
            if self.options.pace == Pace::ByHand {
                self.ask_again_for_a_misfit().await?;
            }
            if self.is_hurried()
                && (self.record.has_wrong_answer() || self.record.suspect.is_some())
            {
                self.announce_suspect();
            }
            if self.has_given_up() || self.is_out_of_time() {
                return Err(Halt::Enough);
            }
        }
        Ok(())
    }

    async fn beyond_doubt(&mut self, game: &Game, mut outcome: Outcome) -> Result<Outcome, Halt> {
        let mishap = self.mishap(&outcome).filter(|it| !self.record.confirmed.contains(it));
        let Some(mishap) = mishap else { return Ok(outcome) };
        let tries = match mishap {
            Mishap::Crashed => self.try_other_ways(game, &outcome).await.map(|()| 0)?,
            // Over hundreds of games, a silence that comes by chance would come twice running.
            Mishap::Silent if outcome.seconds < 1.0 => 3,
            _ => 1,
        };
        if mishap == Mishap::Late {
            self.tell(News::Retrying);
        }
        for _ in 0..tries {
            outcome = self.run_alone(self.job(game)).await?;
            match self.mishap(&outcome) {
                again if again == Some(mishap) => continue,
                _ if mishap == Mishap::Silent => self.record.was_silent_on = Some(*game),
                _ => self.record.overloads += 1,
            }
            return Ok(outcome);
        }
        self.record.confirmed.push(mishap);
        Ok(outcome)
    }

    fn mishap(&self, outcome: &Outcome) -> Option<Mishap> {
        match outcome.ending {
            _ if self.options.pace == Pace::ByHand => None,
            Ending::TimeLimit { .. } => Some(Mishap::Late),
            Ending::Crashed { cause: Some(CrashCause::Killed), .. } => Some(Mishap::Killed),
            Ending::Crashed { .. } => Some(Mishap::Crashed),
            Ending::Exited if outcome.stdout.trim().is_empty() => Some(Mishap::Silent),
            Ending::Exited => self.is_too_slow(outcome.seconds).then_some(Mishap::Slow),
            Ending::OutputLimit => None,
        }
    }

    fn note(&mut self, run: Run) {
        if let Some(wrong) = run.answer().filter(Answer::is_wrong)
            && !self.record.has_wrong_answer()
        {
            self.tell(News::FirstFailure(wrong));
        }
        let is_first_failure = !run.is_right() && !self.has_failed();
        let record = &mut self.record;
        record.is_hungry |=
            run.peak_bytes > MODEST_BYTES || matches!(run.result, Err(Failure::Crash(..)));
        record.asked.insert(run.rolls);
        record.answers.extend(run.answer());
        record.runs.push(run);
        let (games, planned) = (record.runs.len(), record.plan.len());
        self.tell(News::Progress { games, planned: planned.max(games) });
        if is_first_failure {
            self.announce_short_game();
        }
    }

    fn has_given_up(&self) -> bool {
        let Record { runs, answers, opening, .. } = &self.record;
        let is_time_out =
            |run: &&Run| matches!(run.result, Err(Failure::TimeLimit(_) | Failure::OutputLimit));
        let time_outs = runs.iter().filter(is_time_out).count();
        if answers.is_empty() {
            let is_costly = time_outs > 0
                || self.record.seconds() > COSTLY_SECONDS
                || self.options.pace == Pace::ByHand;
            runs.len() >= if is_costly { 2 } else { *opening }
        } else {
            time_outs >= MAX_TIME_OUTS
        }
    }
}
