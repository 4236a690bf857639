//! A program that is ready to run, and how to make a job of it.

use std::sync::Arc;

use super::warnings::Warning;
use crate::check::driver::{Driver, Stopped};
use crate::check::options::Options;
use crate::check::protocol::{Fault, Job, Outcome, Recipe};
use crate::check::runs::Run;
use crate::mistakes::Game;
use crate::source::{Language, Way};
use dice_yut::Roll;

/// What the build stage returns.
#[derive(Clone, Default)]
pub(in crate::check) struct Program {
    /// How the source was built. A command or a person has no recipe.
    pub recipe: Option<Arc<Recipe>>,
    /// The compiler or interpreter.
    pub tool: Option<String>,
    /// The file that the program reads in place of its standard input.
    pub input_file: Option<String>,
    /// The file that the program writes in place of its standard output.
    pub output_file: Option<String>,
    /// The program has answered a game and then not ended, so later runs are ended at their answer.
    pub ends_at_answer: bool,
    /// A time limit below the usual one, for a program that has already run out of time.
    pub most_seconds: Option<f64>,
    /// The program waits for a key at its end, so a prompt may follow its answer.
    pub pauses: bool,
    /// Runs of the program may disturb each other, so only one may run at a time.
    pub must_run_alone: bool,
    /// The compiler's warnings that could explain a failure.
    pub compiler_warnings: Vec<Fault>,
    /// What a judge would mind about the source, or about the way in which it had to be built.
    pub warnings: Vec<Warning>,
    /// The ways to build and run the source that are left to try if it crashes.
    pub untried_ways: &'static [Way],
}

impl Program {
    /// A program that the check does not build: a command, or a person who types the answers.
    pub(in crate::check) fn unbuilt(options: &Options) -> Self {
        Self {
            input_file: options.input_file.clone(),
            output_file: options.output_file.clone(),
            ..Self::default()
        }
    }

    /// The job that gives `game` to the program as the judge would.
    pub(in crate::check) fn job(&self, game: &[Roll]) -> Job {
        Job {
            recipe: self.recipe.clone(),
            input: Job::line(game),
            input_file: self.input_file.clone(),
            output_file: self.output_file.clone(),
            ends_at_answer: self.ends_at_answer,
            most_seconds: self.most_seconds,
        }
    }

    pub(in crate::check) fn uses_files(&self) -> bool {
        self.input_file.is_some() || self.output_file.is_some()
    }

    /// The same program as a judge runs it: with `ONLINE_JUDGE` defined, and with no files.
    pub(in crate::check) fn without_files(&self) -> Self {
        let mut program = self.with_recipe_changed(|recipe| {
            recipe.flags.extend(recipe.language.facts().judge_flags);
        });
        program.input_file = None;
        program.output_file = None;
        program
    }

    /// The same program with no buffer on its output, so that a run which is stopped still shows
    /// what it had printed. The other languages' usual ways to print hold nothing back.
    pub(in crate::check) fn unbuffered(&self) -> Self {
        self.with_recipe_changed(|recipe| {
            if recipe.language.is_c_family() {
                recipe.flags.extend(["-include", "unbuffered.h"]);
                let header = include_str!("support/unbuffered.h");
                recipe.support.push(("unbuffered.h".to_owned(), header));
            } else if recipe.language == Language::Python {
                recipe.flags.push("-u");
            }
        })
    }

    fn with_recipe_changed(&self, change: impl FnOnce(&mut Recipe)) -> Self {
        let mut program = self.clone();
        if let Some(recipe) = &mut program.recipe {
            change(Arc::make_mut(recipe));
        }
        program
    }

    /// Reads `outcome` as the program's answer to `game`.
    pub(in crate::check) fn read(&self, game: Game, outcome: &Outcome) -> Run {
        Run::new(game, outcome, self.pauses)
    }

    /// Runs `job` alone, and reads its outcome as an answer to `game`.
    pub(in crate::check) async fn try_job(
        &self,
        driver: &Driver,
        game: Game,
        job: Job,
    ) -> Result<Run, Stopped> {
        let outcome = driver.run_alone(job).await?;
        Ok(self.read(game, &outcome))
    }
}

/// The same job, built so that it stops at its first bad memory access or other undefined
/// behaviour. Only C and C++ have such a build.
pub(in crate::check) fn sanitized(job: &Job) -> Option<Job> {
    let recipe = job.recipe.as_deref()?;
    if !recipe.language.is_c_family() {
        return None;
    }
    let recipe = Recipe { is_sanitized: true, ..recipe.clone() };
    Some(Job { recipe: Some(Arc::new(recipe)), ..job.clone() })
}
