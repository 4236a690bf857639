//! Python and JavaScript. Each job runs its own copy of the script, so that a file which the script
//! looks for beside itself is the job's, and never the user's.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use crate::check::Warning;
use crate::runner::build::Build;
use crate::runner::launcher::Launcher;
use crate::runner::{Result, place};

const SYNTAX_CHECK: &str = "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

fn launcher(build: &Build, interpreter: &Path, flags: Vec<OsString>) -> Launcher {
    let script = Path::new(".").join(&build.name);
    let mut launcher =
        Launcher::new(interpreter, [flags, vec![script.into()]].concat(), interpreter);
    launcher.copies.push((build.folder.join(&build.name), PathBuf::from(&build.name)));
    launcher
}

/// `PyPy` first, for its speed. The judge offers both, so what crashes on one may run on the other.
pub(super) fn python(build: &mut Build) -> Result<Vec<Launcher>> {
    let cpython: &[&str] =
        if cfg!(windows) { &["py", "python", "python3"] } else { &["python3", "python"] };
    let found = [build.find(&["pypy3", "pypy"], "--version"), build.find(cpython, "--version")];

    // A file that declares its own encoding must stay in it.
    let declares = |line: &str| {
        line.starts_with('#') && (line.contains("coding:") || line.contains("coding="))
    };
    let keeps_encoding = build
        .text
        .lines()
        .take(2)
        .any(|line| declares(line) && !line.to_lowercase().contains("utf"));
    place(
        &build.folder.join(&build.name),
        if keeps_encoding { &build.bytes } else { build.text.as_bytes() },
    )?;
    let compiled = found.map(|python| {
        let python = python?;
        build.run(&python, ["-I", "-c", SYNTAX_CHECK, &build.name]).map(|_| python)
    });
    let pythons = match compiled {
        [Err(error @ crate::runner::Error::Compile(_)), Err(crate::runner::Error::Failed(_))]
        | [Err(_), Err(error)] => return Err(error),
        either => either.into_iter().flatten().collect::<Vec<_>>(),
    };

    // Isolated at first: a `copy.py` beside the script, or as its name, must not hide the real one.
    let flags = |isolation: &str| [isolation, "-B", "-Xutf8"].map(OsString::from).to_vec();
    let isolated = pythons.iter().map(|python| launcher(build, python, flags("-I")));
    let with_modules = pythons.iter().map(|python| {
        let mut launcher = launcher(build, python, flags("-B"));
        launcher.search_also("PYTHONPATH", &build.source_folder);
        Launcher { cures: "ModuleNotFoundError", warning: Some(Warning::LocalModule), ..launcher }
    });
    Ok(isolated.chain(with_modules).map(|it| Launcher { announces_tool: true, ..it }).collect())
}

pub(super) fn javascript(build: &mut Build) -> Result<Vec<Launcher>> {
    let node = build.find(&["node", "nodejs"], "--version")?;
    build.copy_as(&build.name.clone())?;
    build.run(&node, [Path::new("--check"), &Path::new(".").join(&build.name)])?;
    let mut flags: Vec<OsString> = Vec::new();
    // In KiB. Elsewhere node's own stack is smaller than that, and it would crash.
    flags.extend(cfg!(target_os = "linux").then(|| "--stack-size=65500".into()));
    if build.as_judge {
        let preload = build.folder.join("include").join("judge.cjs");
        place(&preload, include_str!("../include/judge.cjs"))?;
        flags.extend(["--require".into(), preload.into()]);
    }
    Ok(vec![launcher(build, &node, flags)])
}
