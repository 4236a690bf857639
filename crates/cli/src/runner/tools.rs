//! Finds the compilers and interpreters on this machine, and runs them for a build.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::io;
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use super::process::{self, Limits};
use super::{IsCancelled, scratch};
use dice_yut_engine::check::protocol::{Ending, Recipe};
use dice_yut_engine::report::Message;
use dice_yut_engine::source::Language;

/// The most processor time for one run of a tool. It is there only to end a compiler that hangs, so
/// it is far more than the slowest, Kotlin's, needs.
const TIME_LIMIT: Duration = Duration::from_secs(300);

/// Python 2 fails on these arguments, as it has no `-I`.
const PYTHON_PRINTS_ITS_PATH: &[&str] =
    &["-I", "-S", "-Xutf8", "-c", "import sys; print(sys.executable)"];

/// The environment variables that add options to a compiler or a runtime. A judge has none of them,
/// and they can clash with our options: a JVM does not start with two garbage collectors. Python's
/// variables are not here, since its flag `-I` ignores them.
const OPTION_VARIABLES: [&str; 6] = [
    "CLASSPATH",
    "JAVA_TOOL_OPTIONS",
    "JDK_JAVA_OPTIONS",
    "JDK_JAVAC_OPTIONS",
    "_JAVA_OPTIONS",
    "NODE_OPTIONS",
];

/// Keeps the options in the user's environment from `command`.
pub(super) fn remove_users_options(command: &mut Command) {
    for variable in OPTION_VARIABLES {
        command.env_remove(variable);
    }
}

/// Why a build ended with no program.
pub(super) enum BuildError {
    /// The tool found fault with the source or the flags, in these words.
    Refused { said: String },
    /// None of the recipe's tools is installed and works.
    NoTool,
    /// The build is no longer wanted.
    Cancelled,
    /// Something failed that another recipe would not mend, such as the disk. The check ends.
    Fatal(Message),
}

/// Runs tools in the folder of one build.
pub(super) struct Tools<'a> {
    pub recipe: &'a Recipe,
    pub folder: &'a Path,
    pub is_cancelled: IsCancelled<'a>,
}

impl Tools<'_> {
    /// The first of `names` that is on the `PATH` and works. Windows and macOS put stubs there
    /// for tools that are not installed.
    pub(super) fn find(&self, names: &[&str]) -> Result<PathBuf, BuildError> {
        let args = match self.recipe.language {
            Language::Java | Language::Kotlin => &["-version"],
            Language::Python => PYTHON_PRINTS_ITS_PATH,
            _ => &["--version"],
        };
        for name in names {
            let Ok(candidates) = which::which_all(name) else { continue };
            for candidate in candidates {
                let Ok(tool) = path::absolute(candidate) else { continue };
                match self.try_out(&tool, args) {
                    Ok(_) => return Ok(tool),
                    Err(BuildError::Cancelled) => return Err(BuildError::Cancelled),
                    Err(_) => {}
                }
            }
        }
        Err(BuildError::NoTool)
    }

    /// The interpreter that `python` starts. That command is often a launcher, such as pyenv's
    /// script, which takes five times as long as a quick program's game.
    pub(super) fn python_behind(&self, python: &Path) -> Result<PathBuf, BuildError> {
        let said = self.try_out(python, PYTHON_PRINTS_ITS_PATH)?;
        let interpreter = Path::new(said.lines().next().unwrap_or_default());
        match self.try_out(interpreter, PYTHON_PRINTS_ITS_PATH) {
            Ok(_) => Ok(interpreter.to_owned()),
            Err(BuildError::Cancelled) => Err(BuildError::Cancelled),
            // This interpreter needs something that its launcher sets up.
            Err(_) => Ok(python.to_owned()),
        }
    }

    /// Ends the check if `runtime` fails with `args`, which must run none of the user's code. Every
    /// game would fail in that way, and look like a crash of the program.
    pub(super) fn require_start(&self, runtime: &Path, args: &[&str]) -> Result<(), BuildError> {
        match self.try_out(runtime, args) {
            Err(BuildError::Refused { said }) => {
                Err(BuildError::Fatal(msg!("cannot-start", tool = runtime, said = said.trim())))
            }
            Err(other) => Err(other),
            Ok(_) => Ok(()),
        }
    }

    /// Like [`Self::run`], for a command line that does not depend on the source. A success is
    /// remembered, since a check makes up to 20 builds and some tools take a second to start.
    fn try_out(&self, tool: &Path, args: &[&str]) -> Result<String, BuildError> {
        static SUCCESSES: Mutex<BTreeMap<(PathBuf, String), String>> = Mutex::new(BTreeMap::new());
        let successes = || SUCCESSES.lock().unwrap_or_else(PoisonError::into_inner);
        let command_line = (tool.to_owned(), args.join(" "));
        if let Some(said) = successes().get(&command_line) {
            return Ok(said.clone());
        }
        let said = self.run(tool, args)?;
        successes().insert(command_line, said.clone());
        Ok(said)
    }

    /// Runs a tool, and returns what it said if it succeeded.
    pub(super) fn run(
        &self,
        tool: &Path,
        args: impl IntoIterator<Item = impl AsRef<OsStr>>,
    ) -> Result<String, BuildError> {
        let mut command = Command::new(tool);
        command.args(args).current_dir(self.folder).envs(self.environment());
        remove_users_options(&mut command);
        let limits =
            Limits { time: TIME_LIMIT, megabytes: u32::MAX, files: None, ends_at_answer: false };
        let outcome = process::run(command, b"", self.folder, limits, self.is_cancelled)
            .map_err(BuildError::Fatal)?
            .ok_or(BuildError::Cancelled)?;
        let said = scratch::without_folder(&(outcome.stdout + &outcome.stderr), self.folder);

        if outcome.ending == Ending::Exited {
            Ok(said)
        } else if let Ending::TimeLimit { seconds } = outcome.ending {
            Err(BuildError::Fatal(msg!("build-too-slow", tool = tool, seconds = seconds)))
        } else if said.contains("No space left on device") {
            // The tool has removed what it could not finish, so the disk may no longer look full.
            Err(BuildError::Fatal(scratch::cannot_write(io::ErrorKind::StorageFull.into())))
        } else if self.blames_the_source_or_flags(&said) {
            Err(BuildError::Refused { said })
        } else {
            Err(BuildError::Fatal(msg!("tool-failed", tool = tool, said = said.trim())))
        }
    }

    fn blames_the_source_or_flags(&self, said: &str) -> bool {
        let lowercase = said.to_lowercase();
        said.contains(&self.recipe.file)
            || lowercase.contains("error")
            || lowercase.contains("usage:")
    }

    /// The environment variables that the recipe's tools need.
    pub(super) fn environment(&self) -> Vec<(&'static str, OsString)> {
        // The engine recognises a tool's messages only if they are in English.
        let mut variables = vec![("LANGUAGE", "en".into())];
        // On Linux, the locale decides which file names a JVM can spell.
        let is_for_the_jvm = matches!(self.recipe.language, Language::Java | Language::Kotlin);
        if cfg!(target_os = "linux") && is_for_the_jvm {
            variables.push(("LC_ALL", "C.UTF-8".into()));
        }
        variables
    }
}

/// The message for a language that has none of its tools on this machine.
pub(super) fn how_to_install(language: Language) -> Message {
    let install = match language {
        Language::C | Language::Cpp => msg!("install-c"),
        Language::Python => msg!("install-python"),
        Language::Java => msg!("install-java"),
        Language::Kotlin => msg!("install-kotlin"),
        Language::JavaScript => msg!("install-node"),
        Language::Rust => msg!("install-rust"),
    };
    let names = language.facts().ways.last().map(|way| way.tools.join(", "));
    msg!("no-tool", names = names.unwrap_or_default(), install = install)
}
