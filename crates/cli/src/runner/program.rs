//! The programs of one check, each built once, and how to give one of them a job.

use std::fs::{self, File};
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use super::build::{Builder, Built};
use super::launcher::Launcher;
use super::process::{self, Limits, OUTPUT_LIMIT};
use super::{Result, no_scratch, place};
use dice_yut_engine::check::protocol::{Job, Recipe, Reply};
use dice_yut_engine::source::SERVED_DEPTH;

/// What a program may write in its folder besides its answer, as for a log.
const FILES_LIMIT: u64 = 256 << 20;

type Slot = Arc<Mutex<Option<Built>>>;

pub(super) struct Programs {
    pub scratch: PathBuf,
    pub source_folder: PathBuf,
    /// For jobs with no recipe.
    pub command: Option<Launcher>,
    pub output_file: Option<String>,
    pub time_limit: Duration,
    pub megabytes: u32,
    pub built: Mutex<Vec<(Arc<Recipe>, Slot)>>,
}

impl Programs {
    /// A program's number, which names its folders, and the place for its build.
    fn slot(&self, recipe: &Arc<Recipe>) -> (usize, Slot) {
        let mut built = self.built.lock().unwrap_or_else(PoisonError::into_inner);
        let number = built.iter().position(|(known, _)| known == recipe).unwrap_or(built.len());
        if number == built.len() {
            built.push((Arc::clone(recipe), Slot::default()));
        }
        (number, Arc::clone(&built[number].1))
    }

    fn folder(&self, program: usize) -> PathBuf {
        self.scratch.join(format!("program-{program}"))
    }

    pub(super) fn build(
        &self,
        recipe: &Arc<Recipe>,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Result<Built> {
        let (number, slot) = self.slot(recipe);
        let mut slot = slot.lock().unwrap_or_else(PoisonError::into_inner);
        let builder = Builder {
            recipe,
            folder: self.folder(number),
            source_folder: &self.source_folder,
            is_cancelled,
        };
        let built = slot.take().map_or_else(|| builder.build(), Ok)?;
        *slot = Some(built.clone()).filter(|(reply, _)| !matches!(reply, Reply::Stop));
        Ok(built)
    }

    /// [`Reply::Stop`] if it was cancelled. Each `thread` has folders of its own.
    pub(super) fn run(
        &self,
        job: &Job,
        thread: usize,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Result<Reply> {
        let (home, launcher) = match &job.recipe {
            None => (self.folder(0), self.command.clone().ok_or_else(|| msg!("no-command"))?),
            Some(recipe) => match self.build(recipe, is_cancelled)? {
                (_, Some(launcher)) => (self.folder(self.slot(recipe).0), launcher),
                (reply, None) => return Ok(reply),
            },
        };
        let Launcher { program, args, env, in_scratch, copies } = &launcher;
        let temporary = home.join(format!("job-{thread}"));
        let folder = temporary.join(PathBuf::from_iter(["in"; SERVED_DEPTH]));
        fs::create_dir_all(&folder).map_err(no_scratch)?;
        for (source, name) in copies.iter().filter(|(_, name)| !folder.join(name).exists()) {
            place(&folder.join(name), "")?;
            fs::copy(source, folder.join(name)).map_err(no_scratch)?;
        }
        let [input_file, output_file] =
            [&job.input_file, &self.output_file].map(|name| Some(folder.join(name.as_ref()?)));
        output_file.iter().try_for_each(|path| place(path, ""))?;
        input_file.iter().try_for_each(|path| place(path, &job.input))?;

        let mut command = Command::new(program);
        command.args(args).envs(env.iter().cloned()).env("PYTHONDONTWRITEBYTECODE", "1");
        if *in_scratch {
            command.current_dir(&folder);
        }
        let is_sanitized = job.recipe.as_ref().is_some_and(|recipe| recipe.is_sanitized);
        // A sanitizer needs more of both.
        let factor = if is_sanitized { 3 } else { 1 };
        let most_seconds = job.most_seconds.map_or(Duration::MAX, Duration::from_secs_f64);
        let files = || folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
        let size = |path: &Path| fs::metadata(path).map_or(0, |it| it.len());
        let limits = Limits {
            time: most_seconds.min(self.time_limit * factor),
            megabytes: self.megabytes * factor,
            has_written_too_much: &|| {
                output_file.as_deref().map_or(0, size) > OUTPUT_LIMIT
                    || files().map(|it| size(&it)).sum::<u64>() > FILES_LIMIT
            },
            is_cancelled,
        };
        let outcome = process::run(command, job.input.as_bytes(), &temporary, limits)?;
        let Some(mut outcome) = outcome else { return Ok(Reply::Stop) };

        let tail = |path: &Path, most| process::last_text(&mut File::open(path).ok()?, most).ok();
        let answer = output_file.and_then(|path| tail(&path, OUTPUT_LIMIT));
        outcome.stdout = answer.filter(|text| !text.trim().is_empty()).unwrap_or(outcome.stdout);
        // A later job must not find this one's files.
        drop(input_file.map(fs::remove_file));
        for path in files().filter(|path| {
            path.is_file() && !copies.iter().any(|(_, name)| folder.join(name) == *path)
        }) {
            let name = path.file_name().unwrap_or_default().display().to_string();
            outcome.written.extend(tail(&path, 64).map(|text| (name, text)));
            drop(fs::remove_file(path));
        }
        // The scratch folder will be gone by the time this is read.
        for gone in [&folder, &home] {
            outcome.stderr =
                outcome.stderr.replace(&format!("{}{MAIN_SEPARATOR}", gone.display()), "");
        }
        Ok(Reply::Ran { outcome })
    }
}
