//! From a source file to a command that runs it, with the tools on PATH.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};

use super::process::{self, Ending};
use super::program::{Launcher, keep_temporary_files_in};
use super::{java, shown};
use crate::cli::interrupt;
use crate::input::decode_file;

const BUILD_TIME_LIMIT: Duration = Duration::from_secs(120);
const MESSAGE_LINES: usize = 40;
const LARGEST_SOURCE: u64 = 16 << 20;

/// On Windows `python3` is often a stub that opens the app store.
const PYTHONS: &[&str] =
    if cfg!(windows) { &["py", "python", "python3"] } else { &["python3", "python", "pypy3"] };

const SYNTAX_CHECK: &str = "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

pub(super) fn build(source: &Path, scratch: &Path, reads_a_file: bool) -> Result<Launcher> {
    let extension = source.extension().and_then(OsStr::to_str).unwrap_or_default().to_lowercase();
    let recipe: fn(&Build) -> Result<Launcher> = match extension.as_str() {
        "c" => |build| build.c_family(&["gcc", "cc", "clang"], ["-std=gnu11", "-xc"]),
        "cpp" | "cc" | "cxx" => {
            |build| build.c_family(&["g++", "c++", "clang++"], ["-std=gnu++17", "-xc++"])
        }
        "py" => |build| build.python(),
        "java" => |build| build.java(),
        "rs" => |build| build.rust(),
        _ => bail!(
            "cannot build {}: expected a .c, .cpp, .py, .java or .rs file. For anything else, use `yut check -- COMMAND`",
            source.display()
        ),
    };
    let read = || {
        ensure!(fs::metadata(source)?.len() <= LARGEST_SOURCE, "it is too large to be a solution");
        Ok(fs::read(source)?)
    };
    let bytes = read().with_context(|| format!("cannot read {}", source.display()))?;
    let folder = scratch.join("build");
    fs::create_dir(&folder).context("cannot write to the scratch folder")?;
    recipe(&Build {
        shown_as: source,
        source: path::absolute(source)?,
        bytes,
        folder,
        reads_a_file,
    })
}

struct Build<'a> {
    shown_as: &'a Path,
    source: PathBuf,
    bytes: Vec<u8>,
    folder: PathBuf,
    reads_a_file: bool,
}

impl Build<'_> {
    fn c_family(&self, compilers: &[&str], flags: [&str; 2]) -> Result<Launcher> {
        let mut command = Command::new(find(compilers)?);
        command.args(["-O2", "-w"]).args(flags).arg("-iquote").arg(self.source_folder());
        // As on the judge, where `#ifndef ONLINE_JUDGE` turns a program's own input file off.
        if !self.reads_a_file {
            command.args(["-DONLINE_JUDGE", "-DBOJ"]);
        }
        command.arg(self.utf8_source()?).arg("-lm");
        self.executable(command)
    }

    fn rust(&self) -> Result<Launcher> {
        let mut command = Command::new(find(&["rustc"])?);
        command
            .args(["-O", "--edition=2021", "--crate-name=solution", "-Awarnings"])
            .arg(self.utf8_source()?);
        self.executable(command)
    }

    fn python(&self) -> Result<Launcher> {
        let python = find(PYTHONS)?;
        // A file that declares its own encoding must stay in it.
        let text = decode_file(&self.bytes);
        let declares = |line: &str| {
            line.starts_with('#') && (line.contains("coding:") || line.contains("coding="))
        };
        let keeps_encoding =
            text.lines().take(2).any(|line| declares(line) && !line.to_lowercase().contains("utf"));
        let script = if keeps_encoding { self.source.clone() } else { self.utf8_source()? };
        let mut command = Command::new(&python);
        command.args(["-c", SYNTAX_CHECK]).arg(&script);
        self.compile(command)?;
        let mut launcher = Launcher::new(python, vec![script.into()]);
        launcher.search_also("PYTHONPATH", self.source_folder());
        Ok(launcher)
    }

    fn java(&self) -> Result<Launcher> {
        let (javac, java) = (find(&["javac"])?, find(&["java"])?);
        let text = decode_file(&self.bytes);
        let outline = java::outline(&text);
        let name = outline.public_class.unwrap_or_else(|| "Main".to_owned()) + ".java";
        let mut command = Command::new(javac);
        command
            .args(["-J-XX:-UsePerfData", "-nowarn", "-encoding", "UTF-8", "-d", "."])
            .arg(self.copy(name.as_ref(), &text)?);
        self.compile(command)?;
        let main = outline
            .main_class
            .with_context(|| format!("{} has no `main` method", self.shown_as.display()))?;
        let flags = ["-XX:-UsePerfData", "-XX:+UseSerialGC", "-cp"].map(OsString::from);
        Ok(Launcher::new(java, [&flags[..], &[self.folder.clone().into(), main.into()]].concat()))
    }

    fn source_folder(&self) -> &Path {
        self.source.parent().unwrap_or(&self.source)
    }

    /// The source itself, or a copy if a compiler would stumble on its encoding or byte-order mark.
    fn utf8_source(&self) -> Result<PathBuf> {
        let text = decode_file(&self.bytes);
        if text.as_bytes() == self.bytes {
            return Ok(self.source.clone());
        }
        self.copy(self.source.file_name().unwrap_or_default(), &text)
    }

    fn copy(&self, name: &OsStr, text: &str) -> Result<PathBuf> {
        let path = self.folder.join(name);
        fs::write(&path, text).context("cannot write to the scratch folder")?;
        Ok(path)
    }

    fn executable(&self, mut command: Command) -> Result<Launcher> {
        let executable =
            self.folder.join("solution").with_extension(std::env::consts::EXE_EXTENSION);
        command.arg("-o").arg(&executable);
        self.compile(command)?;
        Ok(Launcher::new(executable, Vec::new()))
    }

    fn compile(&self, mut command: Command) -> Result<()> {
        let tool = command.get_program().display().to_string();
        command.current_dir(&self.folder);
        keep_temporary_files_in(&mut command, &self.folder);
        let finished =
            process::run(command, b"", BUILD_TIME_LIMIT, &|| interrupt::check().is_err())
                .with_context(|| format!("cannot run {tool}"))?;
        interrupt::check()?;
        let name = self.shown_as.display();
        match finished.ending {
            Ending::Exited(status) if status.success() => return Ok(()),
            Ending::TimeLimit => {
                bail!("{tool} took over {} s to build {name}", BUILD_TIME_LIMIT.as_secs())
            }
            _ => {}
        }
        let lines = shown::lines(&[finished.stdout, finished.stderr].concat());
        let message = lines[..lines.len().min(MESSAGE_LINES)].join("\n");
        // The scratch folder will be gone by the time this is read.
        let scratch = format!("{}{}", self.folder.display(), path::MAIN_SEPARATOR);
        bail!(
            "{name} does not compile:\n{}",
            message
                .replace(&scratch, "")
                .replace(&self.source.display().to_string(), &name.to_string())
        )
    }
}

fn find(names: &[&str]) -> Result<PathBuf> {
    let found = names.iter().find_map(|name| which::which(name).ok()).with_context(|| {
        format!("cannot find {} on PATH: install it, or build the program yourself and use `yut check -- COMMAND`", names.join(" or "))
    })?;
    Ok(path::absolute(found)?)
}
