//! Has the program play games, and records each outcome once it is beyond doubt.

use super::plan::OPENING;
use super::protocol::{CrashCause, Ending, Job, Outcome, Reply, Request};
use super::{Examiner, Failure, Halt, News, Pace, Run};
use crate::mistakes::Game;
use crate::mistakes::fit::Answer;
use dice_yut::JUDGE_TURNS;

/// Until a program has shown that it is modest, as endless recursion is not, few run at once.
const CAUTIOUS_JOBS: usize = 2;
const MODEST_BYTES: u64 = 256 << 20;
/// A run that is stopped at a limit costs the whole of it, so a check goes past only so many.
const MOST_OVERRUNS: usize = 6;
/// A program that has never answered gets two tries if its failures take longer than this.
const COSTLY_SECONDS: f64 = 5.0;

/// An outcome that may be the machine's or the interpreter's fault, and is worth another try.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mishap {
    Late,
    Killed,
    Silent,
    Crashed,
}

impl Examiner {
    /// A short game goes to the copy that plays so many turns.
    pub(super) fn job(&self, game: &Game) -> Job {
        match &self.record.lowering {
            Some(lowering) if game.len() < JUDGE_TURNS => self.short_job(lowering, game),
            _ => Job {
                recipe: self.program.recipe.clone(),
                input: Job::line(game),
                input_file: self.options.input_file.clone(),
                most_seconds: None,
            },
        }
    }

    /// A program that does not build has a run with no output.
    pub(super) async fn run(
        &self,
        job: Job,
        ahead: impl Iterator<Item = Job>,
    ) -> Result<Outcome, Halt> {
        let is_hungry = |run: &Run| run.peak_bytes > MODEST_BYTES || run.has_crashed();
        let runs = self.record.full.recent();
        let is_modest = runs.len() >= CAUTIOUS_JOBS && !runs.iter().any(is_hungry);
        let width = self.options.jobs.min(if is_modest { usize::MAX } else { CAUTIOUS_JOBS });
        let ahead = ahead.take(12 + 2 * width.min(256)).collect();
        let Reply::Ran { outcome } = self.ask(Request::Run { job, ahead, width }).await? else {
            return Ok(Outcome::default());
        };
        self.spent.set(self.spent.get() + outcome.seconds);
        Ok(outcome)
    }

    pub(super) async fn run_alone(&self, job: Job) -> Result<Outcome, Halt> {
        self.run(job, std::iter::empty()).await
    }

    /// What `job` gives, as an answer to `game`.
    pub(super) async fn try_job(&self, game: &Game, job: Job) -> Result<Run, Halt> {
        Ok(Run::new(*game, &self.run_alone(job).await?, self.pauses))
    }

    /// Halts once the whole check has seen enough.
    pub(super) async fn play(&mut self, games: &[Game]) -> Result<(), Halt> {
        let is_enough = |it: &Self, run: &Run| {
            run.rolls.len() == JUDGE_TURNS
                && (run.result.is_err() && it.has_given_up() || it.is_out_of_time())
        };
        self.play_until(games, None, is_enough).await?.map_or(Ok(()), |_| Err(Halt::Enough))
    }

    /// Plays games of one length, and returns the run that was enough. `later` is one of another
    /// length, whose copy can be built meanwhile.
    pub(super) async fn play_until(
        &mut self,
        games: &[Game],
        later: Option<Game>,
        is_enough: impl Fn(&Self, &Run) -> bool,
    ) -> Result<Option<Run>, Halt> {
        let Some(turns) = games.first().map(|game| game.len()) else { return Ok(None) };
        let mut games = games.to_vec();
        if turns < JUDGE_TURNS || self.record.full.has_failed() {
            let asked = self.record.book(turns).asked();
            games.retain(|game| !asked.contains(game));
        }
        for (index, game) in games.iter().enumerate() {
            let ahead = later.iter().chain(&games[index + 1..]).map(|game| self.job(game));
            let mut outcome = self.run(self.job(game), ahead).await?;
            if turns == JUDGE_TURNS {
                outcome = self.beyond_doubt(game, outcome).await?;
            }
            let run = Run::new(*game, &outcome, self.pauses);
            self.record.book(turns).runs.push(run.clone());
            if turns == JUDGE_TURNS {
                self.announce(&run);
                self.follow_the_suspect().await?;
            }
            if is_enough(self, &run) {
                return Ok(Some(run));
            }
        }
        Ok(None)
    }

    /// One round of the games that put a hypothesis of up to `most_parts` to the test.
    pub(super) async fn inquire(
        &mut self,
        turns: usize,
        most_parts: usize,
        is_last: bool,
    ) -> Result<(), Halt> {
        self.record.book(turns).inquiry.open(turns, most_parts, is_last);
        loop {
            let book = self.record.book(turns);
            match &book.inquiry.next_games(&book.answers(), &book.asked())[..] {
                [] => return Ok(()),
                games => self.play(games).await?,
            }
        }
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
            if self.mishap(&outcome) != Some(mishap) {
                if mishap == Mishap::Silent {
                    self.record.was_silent_on = Some(*game);
                }
                return Ok(outcome);
            }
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
            _ => None,
        }
    }

    fn announce(&self, run: &Run) {
        let full = &self.record.full;
        if let Some(wrong) = run.answer().filter(Answer::is_wrong)
            && full.failures().filter(|run| run.result.is_ok()).nth(1).is_none()
        {
            self.tell(News::FirstFailure(wrong));
        }
        let (games, is_right) = (full.runs.len(), run.is_right());
        self.tell(News::Progress { games, planned: self.record.plan.len().max(games), is_right });
        if !is_right && full.failures().nth(1).is_none() {
            self.announce_short_game();
        }
    }

    fn has_given_up(&self) -> bool {
        let runs = self.record.full.recent();
        let overruns =
            runs.iter().filter(|run| run.result.as_ref().is_err_and(Failure::is_overrun)).count();
        if runs.iter().any(|run| run.result.is_ok()) {
            return overruns >= MOST_OVERRUNS;
        }
        let is_costly = overruns > 0
            || runs.iter().map(|run| run.seconds).sum::<f64>() > COSTLY_SECONDS
            || self.options.pace == Pace::ByHand;
        runs.len() >= if is_costly { 2 } else { OPENING }
    }
}
