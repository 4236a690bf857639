//! One source file on its way to a command, and the steps that languages share.

use std::ffi::OsStr;
use std::fs;
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use super::languages::{self, Language};
use super::{Error, Result, Settings, interrupt, no_scratch, place, process};
use crate::check::{Clue, Ending, desk};
use crate::input::decode;

const BUILD_TIME_LIMIT: Duration = Duration::from_secs(300);
const MESSAGE_LINES: usize = 40;
const LARGEST_SOURCE: u64 = 16 << 20;

pub(super) struct Build {
    pub language: &'static Language,
    /// The file as the user named it, and the name of its copy, which tools and traces use.
    pub shown_as: String,
    pub name: String,
    pub source_folder: PathBuf,
    pub bytes: Vec<u8>,
    pub text: String,
    pub folder: PathBuf,
    /// Whether `ONLINE_JUDGE` is set. It is not when the program is to use its own files.
    pub as_judge: bool,
    /// What the compiler warned of.
    pub warnings: Vec<Clue>,
    /// For C and C++: the compiler and the flags that worked.
    pub recipe: Option<(PathBuf, Vec<&'static str>)>,
}

impl Build {
    pub(super) fn new(source: &Path, scratch: &Path, settings: &Settings) -> Result<Self> {
        let unreadable = |error| msg!("cannot-read", name = source, error = &error);
        let size = fs::metadata(source).map_err(unreadable)?.len();
        let language = languages::of_file(source).ok_or_else(|| languages::unknown(source))?;
        if size > LARGEST_SOURCE {
            return Err(msg!("source-too-large", name = source).into());
        }
        let bytes = fs::read(source).map_err(unreadable)?;
        let folder = scratch.join("build");
        fs::create_dir(&folder).map_err(no_scratch)?;
        Ok(Self {
            language,
            shown_as: source.display().to_string(),
            name: source.file_name().unwrap_or_default().display().to_string(),
            source_folder: path::absolute(source).map_err(unreadable)?.with_file_name(""),
            text: decode::file(&bytes).map_err(unreadable)?,
            bytes,
            folder,
            as_judge: settings.input_file.is_none() && settings.output_file.is_none(),
            warnings: Vec::new(),
            recipe: None,
        })
    }

    /// Puts the source in the build folder as UTF-8, under a name that its tools will take.
    pub(super) fn copy_as(&mut self, name: &str) -> Result<()> {
        name.clone_into(&mut self.name);
        place(&self.folder.join(name), &self.text)
    }

    /// What a tool said of the copy, as if it had said it of the user's file.
    pub(super) fn with_own_name(&self, said: &str) -> String {
        said.replace(&self.name, &self.shown_as)
    }

    pub(super) fn code(&self) -> impl Iterator<Item = &str> {
        desk::code(&self.text, self.language.comment)
    }

    pub(super) fn pauses(&self) -> bool {
        desk::pauses(self.code())
    }

    /// Whether it asks where it is running, and so may leave its own files alone on a judge.
    pub(super) fn knows_the_judge(&self) -> bool {
        self.code().any(|line| {
            ["ONLINE_JUDGE", "def BOJ", "\"BOJ\"", "process.platform"]
                .iter()
                .any(|sign| line.contains(sign))
        })
    }

    /// The first of `names` on the path that works. Windows and macOS put stubs there that do not.
    pub(super) fn find(&self, names: &[&str], version_flag: &str) -> Result<PathBuf> {
        let works = |tool: &PathBuf| {
            self.run(tool, [version_flag]).is_ok_and(|said| !said.starts_with("Python 2"))
        };
        let found = names.iter().filter_map(|name| which::which_all(name).ok()).flatten();
        let tool = found.filter_map(|tool| path::absolute(tool).ok()).find(works);
        interrupt::check()?;
        Ok(tool.ok_or_else(|| {
            msg!("no-tool", names = names.join(", "), install = msg!(self.language.install))
        })?)
    }

    /// Runs a tool in the build folder, and returns what it said.
    pub(super) fn run(
        &self,
        tool: &Path,
        args: impl IntoIterator<Item = impl AsRef<OsStr>>,
    ) -> Result<String> {
        let mut command = Command::new(tool);
        // Its warnings are recognised by their English.
        command.args(args).current_dir(&self.folder).env("LANGUAGE", "en");
        let outcome = process::run(command, b"", &self.folder, BUILD_TIME_LIMIT, &|| {
            interrupt::check().is_err()
        })
        .map_err(|error| msg!("cannot-run", name = tool, error = &error))?;
        interrupt::check()?;
        let Some(outcome) = outcome else { return Err(Error::Compile(Vec::new())) };
        let said = outcome.stdout + &outcome.stderr;
        match outcome.ending {
            Ending::Exited => Ok(said),
            Ending::TimeLimit(seconds) => {
                Err(msg!("build-too-slow", tool = tool, seconds = seconds).into())
            }
            // It failed before it had anything to say of the source.
            _ if !said.contains(&self.name) && !said.to_lowercase().contains("error") => {
                Err(msg!("tool-failed", tool = tool, said = said.trim()).into())
            }
            _ => Err(Error::Compile(
                self.with_own_name(&said).lines().take(MESSAGE_LINES).map(str::to_owned).collect(),
            )),
        }
    }
}
