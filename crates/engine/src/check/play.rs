//! The play stage: takes a program and some ten-roll games, and logs their runs.
//!
//! A run can fail through no fault of the program's, as when a busy machine kills it. So the first
//! failure of each such kind is retried before it is logged.

use super::build::rebuild_after_crash;
use super::driver::{Context, Stopped};
use super::news::News;
use super::options::Pace;
use super::program::Program;
use super::protocol::{CrashCause, Ending, Job, Outcome};
use super::run_log::RunLog;
use crate::mistakes::Game;

/// Why the ten-roll games end before their plan does.
pub(super) enum EndOfPlay {
    /// More games would add nothing.
    SeenEnough,
    /// The program crashed, but answers when it is run in another way. Its games must begin again.
    Rebuilt(Box<Program>),
    Stopped,
}

impl From<Stopped> for EndOfPlay {
    fn from(_: Stopped) -> Self {
        Self::Stopped
    }
}

/// A kind of failure that may be the fault of the machine or the interpreter.
#[derive(Clone, Copy, PartialEq, Eq)]
enum FlakyFailure {
    TimedOut,
    /// The system killed the run, perhaps because some other process used up the memory.
    Killed,
    PrintedNothing,
    Crashed,
}

/// Plays games on one program, and keeps their runs.
pub(super) struct Player<'a> {
    context: &'a Context,
    program: &'a Program,
    log: RunLog,
    /// These kinds of failure came again when they were retried, so they are the program's own.
    repeated_failures: Vec<FlakyFailure>,
    was_silent_on: Option<Game>,
}

impl<'a> Player<'a> {
    pub(super) fn new(context: &'a Context, program: &'a Program) -> Self {
        Self {
            context,
            program,
            log: RunLog::default(),
            repeated_failures: Vec::new(),
            was_silent_on: None,
        }
    }

    pub(super) fn log(&self) -> &RunLog {
        &self.log
    }

    /// A game for which the program printed nothing once, and then answered when it was retried.
    pub(super) fn was_silent_on(&self) -> Option<Game> {
        self.was_silent_on
    }

    /// Plays `games` in order, and calls `should_stop` with the log after each of them.
    /// Returns whether `should_stop` ended the games.
    pub(super) async fn play_until(
        &mut self,
        games: &[Game],
        mut should_stop: impl FnMut(&RunLog) -> bool,
    ) -> Result<bool, EndOfPlay> {
        let mut games = games.to_vec();
        // After a failure, the diagnosis may have played some of the planned games already.
        if self.log.has_failed() {
            games.retain(|game| !self.log.games().contains(game));
        }
        for (index, &game) in games.iter().enumerate() {
            let width = parallel_width(self.context, &self.log);
            let later_games = games[index + 1..].iter().take(look_ahead(width));
            let ahead: Vec<Job> = later_games.map(|later| self.program.job(later)).collect();
            let outcome = self.context.driver.run(self.program.job(&game), ahead, width).await?;
            let outcome = self.retry_if_flaky(game, outcome).await?;
            self.log.push(self.program.read(game, &outcome));
            if should_stop(&self.log) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Returns the outcome that counts for `game`: the first one, or that of a retry.
    async fn retry_if_flaky(&mut self, game: Game, first: Outcome) -> Result<Outcome, EndOfPlay> {
        let Context { driver, options, budget } = self.context;
        let Some(failure) = flaky_failure(&first) else { return Ok(first) };
        if options.pace == Pace::ByHand || self.repeated_failures.contains(&failure) {
            return Ok(first);
        }
        let retries = match failure {
            FlakyFailure::Crashed => {
                let rebuilt = rebuild_after_crash(self.context, self.program, game, &first).await?;
                if let Some(program) = rebuilt {
                    return Err(EndOfPlay::Rebuilt(Box::new(program)));
                }
                0
            }
            FlakyFailure::PrintedNothing if first.seconds < budget.play.slow_silence_seconds => {
                budget.play.retries_after_silence
            }
            FlakyFailure::PrintedNothing | FlakyFailure::Killed => 1,
            FlakyFailure::TimedOut => {
                driver.tell(News::Retrying);
                1
            }
        };

        let mut outcome = first;
        for _ in 0..retries {
            outcome = driver.run_alone(self.program.job(&game)).await?;
            if flaky_failure(&outcome) != Some(failure) {
                if failure == FlakyFailure::PrintedNothing {
                    self.was_silent_on = Some(game);
                }
                return Ok(outcome);
            }
        }
        self.repeated_failures.push(failure);
        Ok(outcome)
    }
}

fn flaky_failure(outcome: &Outcome) -> Option<FlakyFailure> {
    match outcome.ending {
        Ending::TimeLimit { .. } => Some(FlakyFailure::TimedOut),
        Ending::Crashed { cause: Some(CrashCause::Killed), .. } => Some(FlakyFailure::Killed),
        Ending::Crashed { .. } => Some(FlakyFailure::Crashed),
        Ending::Exited if outcome.stdout.trim().is_empty() => Some(FlakyFailure::PrintedNothing),
        _ => None,
    }
}

/// How many games may run at once, judging by the program's ten-roll runs in `log`.
pub(super) fn parallel_width(context: &Context, log: &RunLog) -> usize {
    let budget = &context.budget.play;
    let runs = log.recent();
    let has_shown_its_needs = runs.len() >= budget.cautious_width;
    // A crash counts too, since endless recursion ends in one.
    let may_need_much_memory =
        runs.iter().any(|run| run.peak_bytes > budget.modest_bytes || run.has_crashed());
    if has_shown_its_needs && !may_need_much_memory {
        context.options.jobs
    } else {
        context.options.jobs.min(budget.cautious_width)
    }
}

/// How many later jobs to tell the driver about. There must be enough to keep `width` jobs running
/// while one slow game holds up the rest.
pub(super) fn look_ahead(width: usize) -> usize {
    12 + 2 * width.min(256)
}
