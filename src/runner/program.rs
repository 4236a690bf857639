//! The program under test, and how to give it one game.

use std::fs::{self, File};
use std::path::{Component, MAIN_SEPARATOR, Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use super::launcher::Launcher;
use super::process::{self, OUTPUT_LIMIT};
use super::{Result, interrupt, no_scratch, place};
use crate::check::Outcome;
use crate::report::spaced;
use crate::solver::census::Game;

/// How far above its own folder a program may look for a file. It runs this deep in scratch.
const DEPTH: usize = 4;

#[derive(Clone)]
pub(super) struct Program {
    pub launcher: Launcher,
    pub scratch: PathBuf,
    pub input_file: Option<PathBuf>,
    pub output_file: Option<PathBuf>,
    pub time_limit: Duration,
}

impl Program {
    pub(super) fn folder(&self, job: usize) -> PathBuf {
        self.scratch.join(format!("job-{job}")).join(PathBuf::from_iter(["in"; DEPTH]))
    }

    pub(super) fn run_alone(&self, game: &Game) -> Result<Outcome> {
        loop {
            let outcome = self.run(0, game, &|| interrupt::check().is_err())?;
            interrupt::check()?;
            if let Some(outcome) = outcome {
                return Ok(outcome);
            }
        }
    }

    /// Runs one game in the folder of `job`. `None` if it was cancelled.
    pub(super) fn run(
        &self,
        job: usize,
        game: &Game,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Option<Outcome>> {
        let Launcher { program, args, env, in_scratch, copies, .. } = &self.launcher;
        let (input, folder) = (spaced(game) + "\n", self.folder(job));
        let temporary = self.scratch.join(format!("tmp-{job}"));
        fs::create_dir_all(&folder)
            .and_then(|()| fs::create_dir_all(&temporary))
            .map_err(no_scratch)?;
        for (source, name) in copies.iter().filter(|(_, name)| !folder.join(name).exists()) {
            place(&folder.join(name), "")?;
            fs::copy(source, folder.join(name)).map_err(no_scratch)?;
        }
        let output_file = self.output_file.as_ref().map(|name| folder.join(name));
        output_file.iter().try_for_each(|path| place(path, ""))?;
        self.input_file.iter().try_for_each(|name| place(&folder.join(name), &input))?;

        let mut command = Command::new(program);
        command.args(args).envs(env.iter().cloned()).env("PYTHONDONTWRITEBYTECODE", "1");
        if *in_scratch {
            command.current_dir(&folder);
        }
        let outcome =
            process::run(command, input.as_bytes(), &temporary, self.time_limit, cancelled)
                .map_err(|error| msg!("cannot-run", name = Path::new(program), error = &error))?;
        Ok(outcome.map(|mut outcome| {
            let written = output_file.and_then(|path| {
                process::last_text(&mut File::open(path).ok()?, OUTPUT_LIMIT).ok()
            });
            if let Some(text) = written.filter(|text| !text.trim().is_empty()) {
                outcome.stdout = text;
            }
            // The scratch folder will be gone by the time this is read.
            for gone in [&folder, &self.scratch.join("build")] {
                outcome.stderr =
                    outcome.stderr.replace(&format!("{}{MAIN_SEPARATOR}", gone.display()), "");
            }
            outcome
        }))
    }
}

/// `path` without its `.` parts, if it names a file that stays inside a job's scratch folder.
pub(crate) fn servable(path: impl AsRef<Path>) -> Option<PathBuf> {
    let path: PathBuf =
        path.as_ref().components().filter(|part| *part != Component::CurDir).collect();
    let ups = path.components().take_while(|part| *part == Component::ParentDir).count();
    let stays_inside = ups <= DEPTH
        && path.components().skip(ups).all(|part| matches!(part, Component::Normal(_)));
    (stays_inside && path.file_name().is_some()).then_some(path)
}
