//! A command line that runs the program under test.

use std::ffi::{OsStr, OsString};
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use super::Result;
use dice_yut_engine::check::Options;
use dice_yut_engine::source::servable;

#[derive(Clone)]
pub(super) struct Launcher {
    pub program: PathBuf,
    pub args: Vec<OsString>,
    pub env: Vec<(&'static str, OsString)>,
    /// Whether it runs in the job's folder, and not in the user's current folder.
    pub runs_in_job_folder: bool,
    /// The files that it needs in the job's folder.
    pub copies: Vec<FileCopy>,
    /// The files in the job's folder that must hold the job's input.
    pub input_files: Vec<String>,
}

/// A file to copy into each job's folder.
#[derive(Clone)]
pub(super) struct FileCopy {
    pub original: PathBuf,
    /// The copy's path, relative to the folder that the program runs in.
    pub name: PathBuf,
}

impl Launcher {
    pub(super) fn new(program: impl Into<PathBuf>, args: Vec<OsString>) -> Self {
        let program = program.into();
        Self {
            program,
            args,
            env: Vec::new(),
            runs_in_job_folder: true,
            copies: Vec::new(),
            input_files: Vec::new(),
        }
    }

    /// The launcher for `yut check -- COMMAND`, or `None` if `words` is empty.
    ///
    /// The command runs in the user's current folder, unless it has an input or output file. Jobs
    /// cannot share such a file, so the command then moves to the job's folder.
    pub(super) fn from_command(words: &[OsString], options: &Options) -> Result<Option<Self>> {
        let Some((name, args)) = words.split_first() else { return Ok(None) };
        let Some(program) = which::which(name).ok().and_then(|found| path::absolute(found).ok())
        else {
            return Err(msg!("no-such-program", name = Path::new(name)));
        };
        let job_files: Vec<&String> =
            options.input_file.iter().chain(&options.output_file).collect();
        if job_files.is_empty() {
            return Ok(Some(Self {
                runs_in_job_folder: false,
                ..Self::new(program, args.to_vec())
            }));
        }

        let mut launcher = Self::new(program, Vec::new());
        for arg in args {
            launcher.push_moved_arg(arg, &job_files);
        }
        // `java Main` and `python3 -m sol` look in the current folder without naming it.
        for variable in ["CLASSPATH", "PYTHONPATH"] {
            launcher.add_to_search_path(variable, &env::current_dir().unwrap_or_default());
        }
        Ok(Some(launcher))
    }

    /// Adds an argument, in such a way that any file it names is still found from the job's folder.
    /// `job_files` are the input and output files, which each job gets afresh.
    fn push_moved_arg(&mut self, arg: &OsStr, job_files: &[&String]) {
        let is_a_job_file = |path: &Path| {
            let name = path.to_str().and_then(servable);
            name.is_some_and(|name| job_files.contains(&&name))
        };
        let path = Path::new(arg);
        if !path.exists() || is_a_job_file(path) {
            // A shell line, as in `sh -c "python3 sol.py"`, cannot be rewritten safely. The files
            // that it names are copied instead.
            for word in arg.to_str().unwrap_or_default().split_whitespace() {
                let Some(name) = servable(word).map(PathBuf::from) else { continue };
                if name.is_file() && !name.starts_with("..") && !is_a_job_file(&name) {
                    self.copies.push(FileCopy { original: name.clone(), name });
                }
            }
            self.args.push(arg.to_owned());
        } else if path.is_file() && looks_for_files_beside_itself(path) {
            let name = path.file_name().unwrap_or_default();
            self.copies.push(FileCopy { original: path.to_owned(), name: name.into() });
            self.args.push(name.to_owned());
        } else {
            let absolute = path::absolute(path).unwrap_or_else(|_| path.to_owned());
            self.args.push(absolute.into());
        }
    }

    /// Adds `folder` to the end of the list of folders in an environment variable.
    pub(super) fn add_to_search_path(&mut self, variable: &'static str, folder: &Path) {
        let mut folders = Vec::new();
        if let Some(inherited) = env::var_os(variable) {
            folders.extend(env::split_paths(&inherited));
        }
        folders.push(folder.to_owned());
        if let Ok(joined) = env::join_paths(folders) {
            self.env.push((variable, joined));
        }
    }

    /// The command for a job whose folder is `job_folder`.
    pub(super) fn command(&self, job_folder: &Path) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.args).envs(self.env.iter().cloned());
        // Python would otherwise leave a `__pycache__` beside the user's modules.
        command.env("PYTHONDONTWRITEBYTECODE", "1");
        if self.runs_in_job_folder {
            command.current_dir(job_folder);
        }
        command
    }
}

/// Whether a Python or JavaScript file uses its own path, and so must be in its input file's folder.
fn looks_for_files_beside_itself(script: &Path) -> bool {
    let text = fs::read_to_string(script).unwrap_or_default();
    text.contains("__file__") || text.contains("__dirname")
}
