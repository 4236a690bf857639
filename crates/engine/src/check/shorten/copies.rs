//! Makes copies of the program that play fewer turns, and plays short games on them.

use std::sync::Arc;

use crate::check::build::Program;
use crate::check::driver::{Context, Stopped};
use crate::check::play::player::{look_ahead, parallel_width};
use crate::check::protocol::{Job, Recipe};
use crate::check::runs::Run;
use crate::check::runs::RunLog;
use crate::mistakes::Game;
use crate::source::{Source, TurnLimit};
use dice_yut::Roll;

/// An edited copy still reads ten rolls, so a short game is filled up with 5s.
pub(super) const USUAL_FILLER: Roll = Roll::ALL[4];
/// A failure is verified with 1s as the filler, to show that the filler plays no part in it.
pub(super) const OTHER_FILLER: Roll = Roll::ALL[0];

/// The places in the source to change so that the program plays fewer turns. A *turn limit* is
/// such a place: the 10 in `if (turn == 10)`, for example.
#[derive(Clone, Default)]
pub(super) struct TurnEdit {
    /// The limits that must be lowered. There are none if the program counts the rolls in its input.
    pub limits: Vec<TurnLimit>,
    /// A limit that is lowered only to save time. A program that lists all 4¹⁰ orders of the pieces
    /// is right once its playing loop is lowered, but is fast only once its listing loop is too.
    pub for_speed: Option<TurnLimit>,
}

impl TurnEdit {
    pub(super) fn of(limits: &[TurnLimit]) -> Self {
        Self { limits: limits.to_vec(), for_speed: None }
    }
}

/// The program, edited to play some number of turns.
pub(super) struct EditedCopy {
    /// A job of this copy, with no input yet.
    blank_job: Job,
    reads_ten_rolls: bool,
}

impl EditedCopy {
    pub(super) fn job(&self, game: &Game) -> Job {
        self.job_with_filler(game, USUAL_FILLER)
    }

    pub(super) fn job_with_filler(&self, game: &Game, filler: Roll) -> Job {
        let rolls = if self.reads_ten_rolls { game.filled_with(filler) } else { *game };
        Job { input: Job::line(&rolls), ..self.blank_job.clone() }
    }
}

/// Makes and runs the copies of one program.
pub(super) struct Copier<'a> {
    pub context: &'a Context,
    pub program: &'a Program,
    pub source: &'a Source,
    /// The runs of the unedited program.
    pub ten_roll_log: &'a RunLog,
}

impl Copier<'_> {
    pub(super) fn copy(&self, edit: &TurnEdit, turns: usize) -> EditedCopy {
        let blank_job = Job {
            recipe: self.recipe(edit, turns),
            most_seconds: Some(self.time_limit()),
            ..self.program.job(&[])
        };
        EditedCopy { blank_job, reads_ten_rolls: !edit.limits.is_empty() }
    }

    pub(super) fn recipe(&self, edit: &TurnEdit, turns: usize) -> Option<Arc<Recipe>> {
        let mut limits = edit.limits.clone();
        limits.extend(edit.for_speed.clone());
        let unedited = self.program.recipe.as_deref()?;
        Some(Arc::new(Recipe { text: self.source.lowered(&limits, turns), ..unedited.clone() }))
    }

    /// The seconds that a copy gets for one game. A wrong edit may leave the search with no end, so
    /// a copy gets little more time than the unedited program has needed for ten rolls.
    pub(super) fn time_limit(&self) -> f64 {
        (1.0 + 2.0 * self.ten_roll_log.slowest_seconds()).ceil()
    }

    /// Runs `job` alone, and reads its outcome as an answer to `game`.
    pub(super) async fn try_job(&self, game: Game, job: Job) -> Result<Run, Stopped> {
        self.program.try_job(&self.context.driver, game, job).await
    }

    /// Plays `game` on `copy`. The driver may begin the jobs in `ahead` meanwhile.
    pub(super) async fn play_one(
        &self,
        copy: &EditedCopy,
        game: Game,
        ahead: impl Iterator<Item = Job>,
    ) -> Result<Run, Stopped> {
        let width = parallel_width(self.context, self.program, self.ten_roll_log);
        let ahead = ahead.take(look_ahead(width)).collect();
        let outcome = self.context.driver.run(copy.job(&game), ahead, width).await?;
        Ok(self.program.read(game, &outcome))
    }

    /// Plays on `copy` those of `games` that are not in `log` yet, and adds their runs to `log`.
    /// It stops after the first run for which `should_stop` is true, and returns that run.
    ///
    /// `next_job` is a job of the copy that will be needed next, which the driver can build meanwhile.
    pub(super) async fn play_until(
        &self,
        copy: &EditedCopy,
        games: &[Game],
        next_job: Option<Job>,
        log: &mut RunLog,
        should_stop: impl Fn(&Run) -> bool,
    ) -> Result<Option<Run>, Stopped> {
        let mut games = games.to_vec();
        let mut seen = log.games().clone();
        games.retain(|&game| seen.insert(game));
        for (index, &game) in games.iter().enumerate() {
            let later_jobs = games[index + 1..].iter().map(|later| copy.job(later));
            let run = self.play_one(copy, game, next_job.iter().cloned().chain(later_jobs)).await?;
            log.push(run.clone());
            if should_stop(&run) {
                return Ok(Some(run));
            }
        }
        Ok(None)
    }

    /// Returns a function that says whether the runs from now on have taken more than `seconds`.
    pub(super) fn timer(&self, seconds: f64) -> impl Fn() -> bool {
        let deadline = self.context.driver.seconds_spent() + seconds;
        move || self.context.driver.seconds_spent() > deadline
    }
}
