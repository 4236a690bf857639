//! A command line that runs the program.

use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::{env, fs};

use super::Result;
use dice_yut_engine::check::Options;
use dice_yut_engine::source::servable;

#[derive(Clone)]
pub(super) struct Launcher {
    pub program: OsString,
    pub args: Vec<OsString>,
    pub env: Vec<(&'static str, OsString)>,
    /// Whether it runs in a job's scratch folder, and not in the user's own.
    pub in_scratch: bool,
    /// What must be copied there, and under which relative path.
    pub copies: Vec<(PathBuf, PathBuf)>,
}

impl Launcher {
    pub(super) fn new(program: impl Into<OsString>) -> Self {
        let (args, env, copies) = Default::default();
        Self { program: program.into(), args, env, in_scratch: true, copies }
    }

    /// The user's own command. With a file to serve it moves to scratch, so its paths become absolute.
    pub(super) fn from_command(words: &[OsString], options: &Options) -> Result<Option<Self>> {
        let Some((name, args)) = words.split_first() else { return Ok(None) };
        let program = which::which(name).ok().and_then(|found| path::absolute(found).ok());
        let program = program.ok_or_else(|| msg!("no-such-program", name = Path::new(name)))?;
        let mut launcher = Self { args: args.to_vec(), ..Self::new(program) };
        let served = [&options.input_file, &options.output_file];
        launcher.in_scratch = served.iter().any(|file| file.is_some());
        if !launcher.in_scratch {
            return Ok(Some(launcher));
        }
        let is_served = |path: &Path| {
            let name = path.to_str().and_then(servable);
            name.is_some() && served.contains(&&name)
        };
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
                let named = arg
                    .to_str()
                    .unwrap_or_default()
                    .split_whitespace()
                    .filter_map(servable)
                    .map(PathBuf::from);
                let files = named
                    .filter(|path| path.is_file() && !path.starts_with("..") && !is_served(path));
                launcher.copies.extend(files.map(|path| (path.clone(), path)));
            }
        }
        // `java Main` and `python3 -m sol` look in the working folder without naming it.
        for variable in ["CLASSPATH", "PYTHONPATH"] {
            launcher.search_also(variable, &env::current_dir().unwrap_or_default());
        }
        Ok(Some(launcher))
    }

    /// Adds `folder` to the end of a search path.
    pub(super) fn search_also(&mut self, variable: &'static str, folder: &Path) {
        let inherited = env::var_os(variable);
        let folders = inherited.iter().flat_map(env::split_paths).chain([folder.to_owned()]);
        self.env.extend(env::join_paths(folders).ok().map(|joined| (variable, joined)));
    }
}
