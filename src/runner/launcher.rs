//! A command line that runs the program.

use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::{env, fs};

use super::program::servable;
use super::{Result, Settings};
use crate::check::Warning;

#[derive(Clone)]
pub(super) struct Launcher {
    pub program: OsString,
    pub args: Vec<OsString>,
    pub env: Vec<(&'static str, OsString)>,
    /// Whether it runs in a job's scratch folder, and not in the user's own.
    pub in_scratch: bool,
    /// What must be copied there, and under which relative path.
    pub copies: Vec<(PathBuf, PathBuf)>,
    /// The compiler or interpreter, by name.
    pub tool: String,
    /// The language has several, so the user is told which.
    pub announces_tool: bool,
    /// It is a second choice, worth trying only after a crash that says this.
    pub cures: &'static str,
    /// What needing it would mean on a judge.
    pub warning: Option<Warning>,
}

impl Launcher {
    pub(super) fn new(program: impl Into<OsString>, args: Vec<OsString>, tool: &Path) -> Self {
        Self {
            program: program.into(),
            args,
            env: Vec::new(),
            in_scratch: true,
            copies: Vec::new(),
            tool: tool.file_stem().unwrap_or_default().display().to_string(),
            announces_tool: false,
            cures: "",
            warning: None,
        }
    }

    /// The user's own command. With a file to serve it moves to scratch, so its paths become absolute.
    pub(super) fn from_command(words: &[OsString], settings: &Settings) -> Result<Self> {
        let (name, args) = words.split_first().ok_or_else(|| msg!("no-command"))?;
        let program = which::which(name).ok().and_then(|found| path::absolute(found).ok());
        let program = program.ok_or_else(|| msg!("no-such-program", name = Path::new(name)))?;
        let mut launcher = Self::new(&program, args.to_vec(), &program);
        let served = [&settings.input_file, &settings.output_file];
        launcher.in_scratch = served.iter().any(|file| file.is_some());
        if !launcher.in_scratch {
            return Ok(launcher);
        }
        let is_served = |path: &Path| servable(path).is_some() && served.contains(&&servable(path));
        for arg in &mut launcher.args {
            let path = Path::new(arg);
            let looks_beside_itself = || {
                let text = fs::read_to_string(path).unwrap_or_default();
                text.contains("__file__") || text.contains("__dirname")
            };
            if path.is_file() && !is_served(path) && looks_beside_itself() {
                let name = PathBuf::from(path.file_name().unwrap_or_default());
                launcher.copies.push((path.to_owned(), name.clone()));
                *arg = name.into();
            } else if path.exists() && !is_served(path) {
                *arg = path::absolute(path).unwrap_or_else(|_| path.to_owned()).into();
            } else {
                // A shell line, as in `sh -c "python3 sol.py"`, cannot be rewritten safely.
                let named =
                    arg.to_str().unwrap_or_default().split_whitespace().filter_map(servable);
                let files = named
                    .filter(|path| path.is_file() && !path.starts_with("..") && !is_served(path));
                launcher.copies.extend(files.map(|path| (path.clone(), path)));
            }
        }
        // `java Main` and `python3 -m sol` look in the working folder without naming it.
        for variable in ["CLASSPATH", "PYTHONPATH"] {
            launcher.search_also(variable, &env::current_dir().unwrap_or_default());
        }
        Ok(launcher)
    }

    /// Adds `folder` to the end of a search path.
    pub(super) fn search_also(&mut self, variable: &'static str, folder: &Path) {
        let inherited = env::var_os(variable);
        let folders = inherited.iter().flat_map(env::split_paths).chain([folder.to_owned()]);
        self.env.extend(env::join_paths(folders).ok().map(|joined| (variable, joined)));
    }
}
