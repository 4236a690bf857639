//! The play stage: takes a program and some ten-roll games, and logs their runs.
//!
//! A run can fail through no fault of the program's, as when a busy machine kills it. So the first
//! failure of each such kind is retried before it is logged.
//!
//! Runs can also disturb each other, as when each of them copies its input to the same file. So the
//! first wrong answer and the first crash must come again when their games are run alone, and so
//! must the wrong answer that the report will show.

use crate::check::build::Program;
use crate::check::build::rebuild_after_crash;
use crate::check::build::warnings::Warning;
use crate::check::driver::News;
use crate::check::driver::{Context, Stopped};
use crate::check::options::Pace;
use crate::check::protocol::{CrashCause, Ending, Job, Outcome};
use crate::check::runs::RunLog;
use crate::check::runs::{Failure, Run};
use crate::mistakes::Game;

/// Why the ten-roll games end before their plan does.
pub(in crate::check) enum EndOfPlay {
    /// More games would add nothing.
    SeenEnough,
    /// The program must be run in this other way, so its games begin again. It may need another
    /// interpreter, for example, or to be run one game at a time.
    BeginAgain(Box<Program>),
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
pub(in crate::check) struct Player<'a> {
    context: &'a Context,
    program: &'a Program,
    log: RunLog,
    /// These kinds of failure have proved to be the program's own, and get no more retries.
    repeated_failures: Vec<FlakyFailure>,
    was_silent_on: Option<Game>,
    /// The failed runs that came again when their games were run alone.
    repeated_alone: Vec<Run>,
}

impl<'a> Player<'a> {
    pub(in crate::check) fn new(context: &'a Context, program: &'a Program) -> Self {
        Self {
            context,
            program,
            log: RunLog::default(),
            repeated_failures: Vec::new(),
            was_silent_on: None,
            repeated_alone: Vec::new(),
        }
    }

    pub(in crate::check) fn log(&self) -> &RunLog {
        &self.log
    }

    /// A game for which the program printed nothing once, and then answered when it was retried.
    pub(in crate::check) fn was_silent_on(&self) -> Option<Game> {
        self.was_silent_on
    }

    /// Plays `games` in order, and calls `should_stop` with the log after each of them.
    /// Returns whether `should_stop` ended the games.
    pub(in crate::check) async fn play_until(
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
            let width = parallel_width(self.context, self.program, &self.log);
            let later_games = games[index + 1..].iter().take(look_ahead(width));
            let ahead: Vec<Job> = later_games.map(|later| self.program.job(later)).collect();
            let outcome = self.context.driver.run(self.program.job(&game), ahead, width).await?;
            let outcome = self.retry_if_flaky(game, outcome).await?;
            let run = self.program.read(game, &outcome);
            if self.is_first_failure_of_its_kind(&run) {
                self.confirm_alone(&run).await?;
            }
            self.log.push(run);
            if should_stop(&self.log) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Makes sure that the wrong answer which the report will show comes again when run alone.
    pub(in crate::check) async fn confirm_counterexample(&mut self) -> Result<(), EndOfPlay> {
        // The report shows the wrong answer that is easiest to follow.
        let Some(easiest) = self.log.easiest_wrong_answer() else { return Ok(()) };
        let gave_easiest = |run: &Run| run.answer() == Some(easiest);
        if self.repeated_alone.iter().any(gave_easiest) {
            return Ok(());
        }
        if let Some(run) = self.log.runs().iter().find(|run| gave_easiest(run)).cloned() {
            self.confirm_alone(&run).await?;
        }
        Ok(())
    }

    /// Whether `run` is the first wrong answer, the first crash, or the first output that is no
    /// number. Time-outs and silence are left to `retry_if_flaky`.
    fn is_first_failure_of_its_kind(&self, run: &Run) -> bool {
        let prints_no_number = matches!(run.result, Err(Failure::NoAnswer(Some(_))));
        let is_wrong_answer = run.result.is_ok() && !run.is_right();
        let is_same_kind = |earlier: &Run| {
            earlier.result.is_ok() == run.result.is_ok()
                && earlier.has_crashed() == run.has_crashed()
        };
        (is_wrong_answer || run.has_crashed() || prints_no_number)
            && !self.repeated_alone.iter().any(is_same_kind)
    }

    /// Runs the game of a `failed` run again, alone. If the answer is not the same, any of the runs
    /// so far may have been disturbed, so all the games begin again, one at a time.
    async fn confirm_alone(&mut self, failed: &Run) -> Result<(), EndOfPlay> {
        let ran_alone_already = self.context.options.jobs == 1 || self.program.must_run_alone;
        if ran_alone_already {
            return Ok(());
        }
        let game = failed.rolls;
        let alone =
            self.program.try_job(&self.context.driver, game, self.program.job(&game)).await?;
        if alone.answer() == failed.answer() {
            self.repeated_alone.push(failed.clone());
            return Ok(());
        }
        let mut program = self.program.clone();
        program.must_run_alone = true;
        program.warnings.push(Warning::DiffersAlone(game));
        Err(EndOfPlay::BeginAgain(Box::new(program)))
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
                    return Err(EndOfPlay::BeginAgain(Box::new(program)));
                }
                // `confirm_alone` runs the game of a first crash again, so it needs no retry here.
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
                let has_answered = self.program.read(game, &outcome).result.is_ok();
                if failure == FlakyFailure::PrintedNothing && has_answered {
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
pub(in crate::check) fn parallel_width(
    context: &Context,
    program: &Program,
    log: &RunLog,
) -> usize {
    if program.must_run_alone {
        return 1;
    }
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
pub(in crate::check) fn look_ahead(width: usize) -> usize {
    /// These are enough for a driver with one or two cores.
    const AT_LEAST: usize = 12;
    /// No driver runs more jobs than this at once, whatever the user asks for.
    const WIDEST: usize = 256;
    AT_LEAST + 2 * width.min(WIDEST)
}
