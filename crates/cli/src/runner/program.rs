//! The programs of one check, each built once, and how to give one of them a job.
//!
//! A check has several programs: the user's own, and copies of it that are edited or sanitized.

use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use super::build::{self, Build};
use super::job_folder::JobFolder;
use super::launcher::Launcher;
use super::process::{self, Limits};
use super::{IsCancelled, Result, scratch, tools};
use dice_yut_engine::check::Options;
use dice_yut_engine::check::protocol::{Job, Recipe, Reply};
use dice_yut_engine::source::Language;

/// The default time limit, as a multiple of the judge's. This machine may be slower than the judge.
const TIME_FACTOR: u32 = 3;
/// The least default time limit, in seconds. A command of unknown language gets this much.
const LEAST_SECONDS: u32 = 10;
/// The memory limit, as a multiple of the judge's. A program that uses more than the judge allows,
/// but less than this limit, only gets a warning.
const MEMORY_FACTOR: u32 = 2;
/// Both limits are multiplied by this for a sanitized program, which is slower and larger.
const SANITIZER_FACTOR: u32 = 3;

pub(super) struct Programs<'a> {
    scratch: &'a Path,
    /// The folder of the user's source.
    source_folder: PathBuf,
    /// The user's own command, which runs the jobs that have no recipe.
    command: Option<Launcher>,
    /// The file that the user named with `--input-file`.
    input_file: Option<String>,
    time_limit: Duration,
    megabytes: u32,
    known: Mutex<Vec<Arc<Program>>>,
}

/// A recipe that the check has asked for.
struct Program {
    recipe: Arc<Recipe>,
    folder: PathBuf,
    /// Locked during the build, so that other threads wait for that build and do not repeat it.
    build: Mutex<Option<Build>>,
}

impl<'a> Programs<'a> {
    pub(super) fn new(
        scratch: &'a Path,
        options: &Options,
        command: &[OsString],
        time_limit: Option<Duration>,
    ) -> Result<Self> {
        let mut source_folder = PathBuf::new();
        if let Some(source) = &options.source
            && let Ok(path) = path::absolute(&source.name)
        {
            source_folder = path.with_file_name("");
        }
        let judge_seconds = options.language.map_or(0, |language| language.facts().seconds);
        let default_seconds = LEAST_SECONDS.max(TIME_FACTOR * judge_seconds);
        // A command of unknown language gets the most memory that the judge allows, Python's.
        let judge_megabytes = options.language.unwrap_or(Language::Python).facts().megabytes;
        Ok(Self {
            scratch,
            source_folder,
            command: Launcher::from_command(command, options)?,
            input_file: options.input_file.clone(),
            time_limit: time_limit.unwrap_or(Duration::from_secs(default_seconds.into())),
            megabytes: MEMORY_FACTOR * judge_megabytes,
            known: Mutex::default(),
        })
    }

    /// Builds `recipe`, or returns what came of building it before.
    pub(super) fn build(&self, recipe: &Arc<Recipe>, is_cancelled: IsCancelled) -> Result<Build> {
        let program = self.program(recipe);
        let mut kept = program.build.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(build) = &*kept {
            return Ok(build.clone());
        }
        let build = build::build(recipe, &program.folder, &self.source_folder, is_cancelled)?;
        let was_cancelled = matches!(build.reply, Reply::Stop);
        if !was_cancelled {
            *kept = Some(build.clone());
        }
        Ok(build)
    }

    /// The program of `recipe`, which gets a folder of its own when it is first seen.
    fn program(&self, recipe: &Arc<Recipe>) -> Arc<Program> {
        let mut known = self.known.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(program) = known.iter().find(|program| program.recipe == *recipe) {
            return Arc::clone(program);
        }
        let program = Arc::new(Program {
            recipe: Arc::clone(recipe),
            folder: self.scratch.join(format!("program-{}", known.len())),
            build: Mutex::default(),
        });
        known.push(Arc::clone(&program));
        program
    }

    /// Runs `job`, after building its program if need be. The reply is [`Reply::Stop`] if the job
    /// was cancelled, and the build's reply if the program does not build.
    pub(super) fn run(&self, job: &Job, is_cancelled: IsCancelled) -> Result<Reply> {
        let (launcher, program_folder) = if let Some(recipe) = &job.recipe {
            let build = self.build(recipe, is_cancelled)?;
            let Some(launcher) = build.launcher else { return Ok(build.reply) };
            (launcher, self.program(recipe).folder.clone())
        } else {
            let launcher = self.command.clone().ok_or_else(|| msg!("no-command"))?;
            (launcher, self.scratch.to_owned())
        };

        let folder = self.prepare_folder(job, &launcher)?;
        let mut command = launcher.command(folder.working_folder());
        // The user's own command may depend on such options, so it keeps them.
        if job.recipe.is_some() {
            tools::remove_users_options(&mut command);
        }
        let limits = self.limits(job, &folder);
        let input = job.input.as_bytes();
        let Some(mut outcome) = process::run(command, input, folder.root(), limits, is_cancelled)?
        else {
            return Ok(Reply::Stop);
        };

        if let Some(answer) = folder.answer() {
            outcome.stdout = answer;
        }
        outcome.written = folder.written_files();
        outcome.stderr = scratch::without_folder(&outcome.stderr, folder.working_folder());
        outcome.stderr = scratch::without_folder(&outcome.stderr, &program_folder);
        Ok(Reply::Ran { outcome })
    }

    fn prepare_folder(&self, job: &Job, launcher: &Launcher) -> Result<JobFolder> {
        let mut folder = JobFolder::inside(self.scratch)?;
        for copy in &launcher.copies {
            folder.add_copy(copy).map_err(scratch::cannot_write)?;
        }
        for name in &launcher.input_files {
            folder.add_input_file(name, &job.input).map_err(scratch::cannot_write)?;
        }
        if let Some(name) = &job.output_file {
            folder.add_output_file(name).map_err(scratch::cannot_write)?;
        }
        if let Some(name) = &job.input_file {
            let added = folder.add_input_file(name, &job.input);
            // The engine also guesses the input file's name, from the strings in the source. If no
            // file can have the guessed name, the guess is wrong, and the job runs without the file.
            let is_a_guess = job.input_file != self.input_file;
            if !is_a_guess {
                added.map_err(scratch::cannot_write)?;
            }
        }
        Ok(folder)
    }

    fn limits<'f>(&self, job: &Job, folder: &'f JobFolder) -> Limits<'f> {
        let is_sanitized = job.recipe.as_ref().is_some_and(|recipe| recipe.is_sanitized);
        let factor = if is_sanitized { SANITIZER_FACTOR } else { 1 };
        let mut time = self.time_limit * factor;
        if let Some(seconds) = job.most_seconds {
            time = time.min(Duration::from_secs_f64(seconds));
        }
        Limits {
            time,
            megabytes: self.megabytes * factor,
            files: Some(folder),
            ends_at_answer: job.ends_at_answer,
        }
    }
}
