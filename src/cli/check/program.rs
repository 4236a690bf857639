//! The program under test: how to give it one game, and what came of that.

use std::ffi::OsString;
use std::fs;
use std::path::{self, Component, Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::time::Duration;

use anyhow::{Context, Result};

use super::process::{self, Ending};
use super::shown;
use crate::input::decode_line;
use crate::render::text::spaced;
use crate::solver::census::Game;

const STDERR_LINES: usize = 12;

/// A command line that runs the program.
pub(super) struct Launcher {
    pub program: OsString,
    pub args: Vec<OsString>,
    pub env: Vec<(&'static str, OsString)>,
    /// Whether it runs in a job's scratch folder, and not in the user's own.
    pub in_scratch: bool,
    /// The user's files that must be copied there, by their relative paths.
    pub copies: Vec<PathBuf>,
}

impl Launcher {
    pub(super) fn new(program: impl Into<OsString>, args: Vec<OsString>) -> Self {
        Self {
            program: program.into(),
            args,
            env: Vec::new(),
            in_scratch: true,
            copies: Vec::new(),
        }
    }

    /// The user's own command. With an input file it moves to scratch, so its paths become absolute.
    pub(super) fn from_command(words: &[OsString], input_file: Option<&Path>) -> Result<Self> {
        let (name, args) = words.split_first().context("no command follows `--`")?;
        let program = which::which(name).ok().with_context(|| {
            format!("cannot run {}: no such program, or it is not executable", name.display())
        })?;
        let mut launcher = Self::new(path::absolute(program)?, args.to_vec());
        launcher.in_scratch = input_file.is_some();
        if let Some(input_file) = input_file {
            for arg in &mut launcher.args {
                let path = Path::new(arg);
                if path.exists() && inside_folder(path).as_deref() != Some(input_file) {
                    *arg = path::absolute(path)?.into();
                } else {
                    // A shell line, as in `sh -c "python3 sol.py"`, cannot be rewritten safely.
                    let words = arg.to_str().unwrap_or_default().split_whitespace();
                    launcher.copies.extend(
                        words
                            .filter_map(inside_folder)
                            .filter(|path| path.is_file() && path != input_file),
                    );
                }
            }
            // `java Main` and `python3 -m sol` look in the working folder without naming it.
            for variable in ["CLASSPATH", "PYTHONPATH"] {
                launcher.search_also(variable, &std::env::current_dir()?);
            }
        }
        Ok(launcher)
    }

    /// Adds `folder` to the end of a search path.
    pub(super) fn search_also(&mut self, variable: &'static str, folder: &Path) {
        let inherited = std::env::var_os(variable);
        let folders = inherited.iter().flat_map(std::env::split_paths).chain([folder.to_owned()]);
        self.env.extend(std::env::join_paths(folders).ok().map(|joined| (variable, joined)));
    }
}

pub(super) struct Program {
    pub launcher: Launcher,
    pub scratch: PathBuf,
    pub input_file: Option<PathBuf>,
    pub time_limit: Duration,
}

/// Why a run gave no answer. Any of these stops the check.
pub(super) enum Failure {
    TimeLimit(Duration),
    OutputLimit,
    Crash(ExitStatus),
    /// With the last thing that it did print.
    NoAnswer(Option<String>),
}

pub(super) struct Run {
    pub answer: Result<i64, Failure>,
    pub printed_more: bool,
    /// The last lines, escaped. Kept only when there is no answer.
    pub stderr: Vec<String>,
    pub misses_a_file: bool,
    pub elapsed: Duration,
}

impl Program {
    /// Runs one game in the folder of `job`. `None` if it was cancelled.
    pub(super) fn run(
        &self,
        job: usize,
        game: &Game,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Option<Run>> {
        let input = spaced(game) + "\n";
        let folder = self.scratch.join(format!("job-{job}"));
        let temporary = self.scratch.join(format!("tmp-{job}"));
        let prepare = || {
            fs::create_dir_all(&folder)?;
            fs::create_dir_all(&temporary)?;
            let place = |name: &Path| {
                let path = folder.join(name);
                fs::create_dir_all(path.parent().unwrap_or(&folder)).map(|()| path)
            };
            for name in &self.launcher.copies {
                if !folder.join(name).exists() {
                    fs::copy(name, place(name)?)?;
                }
            }
            self.input_file.iter().try_for_each(|name| fs::write(place(name)?, &input))
        };
        prepare().context("cannot write to the scratch folder")?;

        let Launcher { program, args, env, in_scratch, .. } = &self.launcher;
        let mut command = Command::new(program);
        command.args(args).envs(env.iter().cloned()).env("PYTHONDONTWRITEBYTECODE", "1");
        keep_temporary_files_in(&mut command, &temporary);
        if *in_scratch {
            command.current_dir(&folder);
        }
        let finished = process::run(command, input.as_bytes(), self.time_limit, cancelled)
            .with_context(|| format!("cannot run {}", program.display()))?;

        // Stray bytes that look like UTF-16's mark must not change how the answer is read.
        let stdout = decode_line(&finished.stdout);
        let mut tokens = stdout.trim_start_matches('\u{FEFF}').split_whitespace();
        let last = tokens.next_back();
        let answer = match finished.ending {
            Ending::Cancelled => return Ok(None),
            Ending::TimeLimit => Err(Failure::TimeLimit(self.time_limit)),
            Ending::OutputLimit => Err(Failure::OutputLimit),
            Ending::Exited(status) if !status.success() => Err(Failure::Crash(status)),
            Ending::Exited(_) => last
                .and_then(|token| token.parse().ok())
                .ok_or_else(|| Failure::NoAnswer(last.map(shown::escaped))),
        };
        let mut stderr = if answer.is_ok() { Vec::new() } else { shown::lines(&finished.stderr) };
        stderr.drain(..stderr.len().saturating_sub(STDERR_LINES));
        let misses_a_file = misses_a_file(&finished.stderr) || misses_a_file(&finished.stdout);
        Ok(Some(Run {
            answer,
            printed_more: tokens.next().is_some(),
            stderr,
            misses_a_file,
            elapsed: finished.elapsed,
        }))
    }
}

/// `path` without its `.` parts, if it names something below the working folder, wherever that is.
pub(super) fn inside_folder(path: impl AsRef<Path>) -> Option<PathBuf> {
    let path: PathBuf =
        path.as_ref().components().filter(|part| *part != Component::CurDir).collect();
    let stays_inside = path.components().all(|part| matches!(part, Component::Normal(_)));
    (stays_inside && path.file_name().is_some()).then_some(path)
}

/// A killed process cannot remove its temporary files, so they go where ours do.
pub(super) fn keep_temporary_files_in(command: &mut Command, folder: &Path) {
    command.envs(["TMPDIR", "TMP", "TEMP"].map(|variable| (variable, folder)));
}

fn misses_a_file(output: &[u8]) -> bool {
    let output = String::from_utf8_lossy(output).to_lowercase();
    let signs = [
        "no such file",
        "filenotfound",
        "nosuchfile",
        "cannot find the",
        "cannot open",
        "can't open",
        "enoent",
    ];
    signs.iter().any(|sign| output.contains(sign))
}
