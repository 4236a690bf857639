//! Builds someone's program, and drives a check by running it.

mod build;
mod drive;
mod follow_up;
pub(crate) mod interrupt;
pub(crate) mod languages;
mod launcher;
mod process;
mod program;
mod schedule;
mod usage;

use std::collections::VecDeque;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io, path};

use build::Build;
use interrupt::Interrupted;
use launcher::Launcher;
use program::Program;
pub(crate) use program::servable;

use crate::check::{Findings, Options, Run, Warning};
use crate::report::Message;

pub(crate) enum Error {
    Failed(Message),
    /// With the compiler's own words.
    Compile(Vec<String>),
    Interrupted(Interrupted),
}

type Result<T, E = Error> = std::result::Result<T, E>;

impl From<Message> for Error {
    fn from(message: Message) -> Self {
        Self::Failed(message)
    }
}

impl From<Interrupted> for Error {
    fn from(interrupted: Interrupted) -> Self {
        Self::Interrupted(interrupted)
    }
}

fn no_scratch(error: impl std::borrow::Borrow<io::Error>) -> Error {
    msg!("no-scratch", error = error.borrow()).into()
}

#[derive(Clone, Copy)]
pub(crate) enum Target<'a> {
    Source(&'a Path),
    Command(&'a [OsString]),
}

pub(crate) struct Settings {
    pub options: Options,
    pub jobs: usize,
    /// `None` leaves it to the language.
    pub time_limit: Option<Duration>,
    pub input_file: Option<PathBuf>,
    pub output_file: Option<PathBuf>,
}

#[derive(Clone, Copy)]
pub(crate) enum Progress<'a> {
    /// The language has several interpreters, and the games are about to run on this one.
    Using(&'a str),
    Ran {
        run: &'a Run,
        planned: usize,
    },
    /// A game that ran out of time is run again, alone.
    Retrying,
}

/// The findings, and the name of the tool that built or ran the program.
pub(crate) fn check(
    target: Target,
    settings: &Settings,
    observe: &mut dyn FnMut(Progress),
) -> Result<(Findings, String)> {
    interrupt::defer()?;
    process::allow_a_judges_stack();
    let scratch = scratch_folder().map_err(no_scratch)?;
    let folder = path::absolute(scratch.path()).map_err(no_scratch)?;
    let (build, language, mut launchers) = match target {
        Target::Source(source) => {
            let mut build = Build::new(source, &folder, settings)?;
            let launchers = (build.language.build)(&mut build)?;
            let language = Some(build.language);
            (Some(build), language, VecDeque::from(launchers))
        }
        Target::Command(words) => {
            (None, languages::of_command(words), [Launcher::from_command(words, settings)?].into())
        }
    };
    let allowed_seconds = language.map(|it| it.allowed_seconds);
    let pauses = build.as_ref().is_some_and(Build::pauses);
    let options = Options { allowed_seconds, pauses, ..settings.options };
    // Generous, since this machine may be slower than the judge.
    let default_limit =
        Duration::from_secs(allowed_seconds.map_or(0, |it| 3 * u64::from(it)).max(10));

    let mut program = Program {
        launcher: launchers.pop_front().ok_or_else(|| msg!("no-command"))?,
        scratch: folder,
        input_file: settings.input_file.clone(),
        output_file: settings.output_file.clone(),
        time_limit: settings.time_limit.unwrap_or(default_limit),
    };
    let check = loop {
        if program.launcher.announces_tool {
            observe(Progress::Using(&program.launcher.tool));
        }
        match drive::drive(&program, &mut launchers, options, settings.jobs, observe)? {
            Ok(check) => break check,
            Err(better) => program.launcher = better,
        }
    };

    let mut findings = check.findings();
    follow_up::add_clues(&mut findings, &program, build.as_ref())?;
    findings.warnings.extend(program.launcher.warning.clone());
    findings.warnings.extend(pauses.then_some(Warning::Pauses));
    if !build.as_ref().is_some_and(Build::knows_the_judge) {
        let name = |path: &PathBuf| path.display().to_string();
        findings.warnings.extend(settings.input_file.as_ref().map(name).map(Warning::InputFile));
        findings.warnings.extend(settings.output_file.as_ref().map(name).map(Warning::OutputFile));
    }
    interrupt::check()?;
    Ok((findings, program.launcher.tool))
}

/// MinGW cannot use a `TEMP` with a Korean name, as a Korean user's has, so a shared folder stands in.
fn scratch_folder() -> io::Result<tempfile::TempDir> {
    let make = |parent: &Path| tempfile::Builder::new().prefix("yut-").tempdir_in(parent);
    let usual = std::env::temp_dir();
    let is_usable = !cfg!(windows) || usual.as_os_str().is_ascii();
    let shared =
        ["PUBLIC", "ProgramData"].into_iter().filter(|_| !is_usable).filter_map(std::env::var_os);
    shared
        .filter(|parent| parent.is_ascii())
        .find_map(|parent| make(parent.as_ref()).ok())
        .map_or_else(|| make(&usual), Ok)
}

/// Writes a file, and the folders above it.
fn place(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    path.parent()
        .map_or(Ok(()), fs::create_dir_all)
        .and_then(|()| fs::write(path, bytes))
        .map_err(no_scratch)
}
