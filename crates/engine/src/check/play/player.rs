//! Plays ten-roll games on a program, and logs their runs. A failure that may not be the program's
//! fault is run again before it is logged.

use super::retry::{FailureKind, OtherCause};
use super::time_out::after_a_time_out;
use crate::check::build::Program;
use crate::check::build::rebuild_after_crash;
use crate::check::build::warnings::Warning;
use crate::check::driver::News;
use crate::check::driver::{Context, Stopped};
use crate::check::protocol::{Job, Outcome};
use crate::check::runs::Run;
use crate::check::runs::RunLog;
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

/// Plays games on one program, and keeps their runs.
pub(in crate::check) struct Player<'a> {
    context: &'a Context,
    program: Program,
    log: RunLog,
    /// The first run of each kind of failure that has proved to be the program's own.
    confirmed_failures: Vec<Run>,
    was_silent_on: Option<Game>,
}

impl<'a> Player<'a> {
    pub(in crate::check) fn new(context: &'a Context, program: Program) -> Self {
        Self {
            context,
            program,
            log: RunLog::default(),
            confirmed_failures: Vec::new(),
            was_silent_on: None,
        }
    }

    pub(in crate::check) fn log(&self) -> &RunLog {
        &self.log
    }

    /// The program as it is now run, which changes after a time-out.
    pub(in crate::check) fn program(&self) -> &Program {
        &self.program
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
            let width = parallel_width(self.context, &self.program, &self.log);
            let later_games = games[index + 1..].iter().take(look_ahead(width));
            let ahead: Vec<Job> = later_games.map(|later| self.program.job(later)).collect();
            let outcome = self.context.driver.run(self.program.job(&game), ahead, width).await?;
            let run = self.run_that_counts(game, &outcome).await?;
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
        let was_confirmed = |run: &Run| run.rolls == easiest.rolls;
        if self.confirmed_failures.iter().any(was_confirmed) {
            return Ok(());
        }
        if let Some(run) = self.log.runs().iter().find(|run| gave_easiest(run)).cloned() {
            self.retry(run, FailureKind::WrongAnswer).await?;
        }
        Ok(())
    }

    /// Reads `outcome` as a run of `game`. If the run is the first failure of its kind, the game is
    /// run again before the failure counts.
    async fn run_that_counts(&mut self, game: Game, outcome: &Outcome) -> Result<Run, EndOfPlay> {
        let run = self.program.read(game, outcome);
        let Some(kind) = self.new_kind_of_failure(&run) else { return Ok(run) };
        if kind == FailureKind::Crashed
            && let Some(program) =
                rebuild_after_crash(self.context, &self.program, game, outcome).await?
        {
            return Err(EndOfPlay::BeginAgain(Box::new(program)));
        }
        let run = self.retry(run, kind).await?;
        if FailureKind::of(&run) != Some(FailureKind::TimedOut) {
            return Ok(run);
        }
        let (run, program) = after_a_time_out(self.context, &self.program, &self.log, run).await?;
        self.program = program;
        Ok(run)
    }

    /// The kind of failure that `run` is, unless the program is already known to fail in that way.
    fn new_kind_of_failure(&self, run: &Run) -> Option<FailureKind> {
        let kind = FailureKind::of(run)?;
        let is_same_kind = |earlier: &Run| FailureKind::of(earlier) == Some(kind);
        if self.confirmed_failures.iter().any(is_same_kind) { None } else { Some(kind) }
    }

    /// Runs the game of a `failed` run again, alone. Returns the run that counts for that game.
    async fn retry(&mut self, failed: Run, kind: FailureKind) -> Result<Run, EndOfPlay> {
        let driver = &self.context.driver;
        let game = failed.rolls;
        for _ in 0..kind.retries(self.context, &self.program, &failed) {
            if kind == FailureKind::TimedOut {
                driver.tell(News::Retrying);
            }
            let alone = self.program.try_job(driver, game, self.program.job(&game)).await?;
            match kind.other_cause() {
                OtherCause::BusyMachine if FailureKind::of(&alone) != Some(kind) => {
                    if kind == FailureKind::PrintedNothing && alone.failure.is_none() {
                        self.was_silent_on = Some(game);
                    }
                    return Ok(alone);
                }
                OtherCause::OtherGames if !is_the_same_failure(&failed, &alone) => {
                    let mut program = self.program.clone();
                    program.must_run_alone = true;
                    program.warnings.push(Warning::DiffersAlone(game));
                    return Err(EndOfPlay::BeginAgain(Box::new(program)));
                }
                OtherCause::BusyMachine | OtherCause::OtherGames => {}
            }
        }
        self.confirmed_failures.push(failed.clone());
        Ok(failed)
    }
}

/// Whether two runs of a game agree on the answer, and on whether the run ended normally with one.
fn is_the_same_failure(one: &Run, other: &Run) -> bool {
    one.got == other.got && one.failure.is_some() == other.failure.is_some()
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
    let may_need_much_memory = runs
        .iter()
        .any(|run| run.peak_bytes > budget.modest_bytes || run.has_crashed_before_answering());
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
