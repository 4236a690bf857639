//! Finds the compilers and interpreters on this machine, and runs them for a build.

use std::ffi::{OsStr, OsString};
use std::io;
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use super::process::{self, Limits};
use super::{IsCancelled, scratch};
use dice_yut_engine::check::protocol::{Ending, Recipe};
use dice_yut_engine::report::Message;
use dice_yut_engine::source::Language;

/// The most processor time for one run of a tool. It is there only to end a compiler that hangs, so
/// it is far more than the slowest, Kotlin's, needs.
const TIME_LIMIT: Duration = Duration::from_secs(300);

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
        let version_flag = if self.is_for_the_jvm() { "-version" } else { "--version" };
        for name in names {
            let Ok(candidates) = which::which_all(name) else { continue };
            for candidate in candidates {
                let Ok(tool) = path::absolute(candidate) else { continue };
                match self.run(&tool, [version_flag]) {
                    Ok(version) if !version.starts_with("Python 2") => return Ok(tool),
                    Err(BuildError::Cancelled) => return Err(BuildError::Cancelled),
                    _ => {}
                }
            }
        }
        Err(BuildError::NoTool)
    }

    /// Runs a tool, and returns what it said if it succeeded.
    pub(super) fn run(
        &self,
        tool: &Path,
        args: impl IntoIterator<Item = impl AsRef<OsStr>>,
    ) -> Result<String, BuildError> {
        let mut command = Command::new(tool);
        command.args(args).current_dir(self.folder).envs(self.environment());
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
        if cfg!(target_os = "linux") && self.is_for_the_jvm() {
            variables.push(("LC_ALL", "C.UTF-8".into()));
        }
        variables
    }

    fn is_for_the_jvm(&self) -> bool {
        matches!(self.recipe.language, Language::Java | Language::Kotlin)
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
