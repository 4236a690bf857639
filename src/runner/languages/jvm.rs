//! Java and Kotlin.

use std::ffi::OsString;
use std::path::Path;

use super::java_outline;
use crate::runner::Result;
use crate::runner::build::Build;
use crate::runner::launcher::Launcher;

pub(super) fn java(build: &mut Build) -> Result<Vec<Launcher>> {
    let javac = build.find(&["javac"], "-version")?;
    let outline = java_outline::outline(&build.text);
    build.copy_as(&(outline.public_class.unwrap_or_else(|| "Main".to_owned()) + ".java"))?;
    build.run(
        &javac,
        ["-J-XX:-UsePerfData", "-nowarn", "-encoding", "UTF-8", "-d", ".", &build.name],
    )?;
    let main = outline.main_class.ok_or_else(|| msg!("no-main", name = &build.shown_as))?;
    launch(build, &javac, &["-cp".into(), build.folder.clone().into(), main.into()])
}

pub(super) fn kotlin(build: &mut Build) -> Result<Vec<Launcher>> {
    let kotlinc = build.find(&["kotlinc", "kotlinc-jvm"], "-version")?;
    build.copy_as("Main.kt")?;
    build.run(
        &kotlinc,
        ["-J-XX:-UsePerfData", "-nowarn", "-include-runtime", "-d", "main.jar", "Main.kt"],
    )?;
    launch(build, &kotlinc, &["-jar".into(), build.folder.join("main.jar").into()])
}

fn launch(build: &Build, compiler: &Path, main: &[OsString]) -> Result<Vec<Launcher>> {
    // An older `java` may come first on the path, and could not load what this compiler writes.
    let beside = which::which(compiler.with_file_name("java")).ok();
    let java = beside.map_or_else(|| build.find(&["java"], "-version"), Ok)?;
    // A small heap to begin with, so that garbage does not count as memory that the program needs.
    let flags = ["-XX:-UsePerfData", "-XX:+UseSerialGC", "-Xms64m", "-Dfile.encoding=UTF-8"];
    let with_stack = |stack: &str| {
        let properties = ["-DONLINE_JUDGE=1", "-DBOJ=1"].into_iter().filter(|_| build.as_judge);
        let args = flags.into_iter().chain([stack]).chain(properties).map(OsString::from);
        Launcher::new(&java, args.chain(main.iter().cloned()).collect(), compiler)
    };
    // Endless recursion takes so long to fill the judge's stack that it would pass for a time-out.
    Ok(vec![
        with_stack("-Xss16m"),
        Launcher { cures: "StackOverflowError", ..with_stack("-Xss512m") },
    ])
}
