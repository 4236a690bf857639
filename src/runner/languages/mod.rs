//! The languages that can be checked from source, one to a row.

pub(super) mod c_family;
mod java_outline;
mod jvm;
mod scripts;

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::Path;

use super::Result;
use super::build::Build;
use super::launcher::Launcher;
use super::process::STACK_BYTES;
use crate::report::{Message, join};

pub(crate) struct Language {
    extensions: &'static [&'static str],
    /// What a `-- COMMAND` in this language begins with.
    commands: &'static [&'static str],
    /// The judge's time limit.
    pub(super) allowed_seconds: u32,
    pub(super) comment: &'static str,
    /// The id of the message that says what to install.
    pub(super) install: &'static str,
    /// Gives the ways to run the program, best first.
    pub(super) build: fn(&mut Build) -> Result<Vec<Launcher>>,
}

#[rustfmt::skip]
static LANGUAGES: [Language; 7] = [
    Language { extensions: &["c"], commands: &[], allowed_seconds: 2, comment: "//", install: "install-c", build: c_family::c },
    Language { extensions: &["cpp", "cc", "cxx"], commands: &[], allowed_seconds: 2, comment: "//", install: "install-c", build: c_family::cpp },
    Language { extensions: &["py"], commands: &["py", "python", "pypy"], allowed_seconds: 8, comment: "#", install: "install-python", build: scripts::python },
    Language { extensions: &["java"], commands: &["java"], allowed_seconds: 5, comment: "//", install: "install-java", build: jvm::java },
    Language { extensions: &["kt"], commands: &["kotlin"], allowed_seconds: 5, comment: "//", install: "install-kotlin", build: jvm::kotlin },
    Language { extensions: &["js", "cjs", "mjs"], commands: &["node"], allowed_seconds: 8, comment: "//", install: "install-node", build: scripts::javascript },
    Language { extensions: &["rs"], commands: &[], allowed_seconds: 2, comment: "//", install: "install-rust", build: rust },
];

pub(crate) fn of_file(path: &Path) -> Option<&'static Language> {
    let extension = path.extension()?.to_str()?.to_lowercase();
    LANGUAGES.iter().find(|language| language.extensions.contains(&extension.as_str()))
}

pub(super) fn of_command(words: &[OsString]) -> Option<&'static Language> {
    let name = Path::new(words.first()?).file_stem()?.to_str()?;
    let name = name.trim_end_matches(|c: char| c.is_ascii_digit());
    LANGUAGES.iter().find(|language| language.commands.contains(&name))
}

pub(crate) fn extensions() -> String {
    join(LANGUAGES.iter().map(|language| format!(".{}", language.extensions[0])), " ")
}

pub(super) fn unknown(source: &Path) -> Message {
    let run_by = |command: &str| format!("{command}{}", source.display());
    let example = match source.extension().and_then(|it| it.to_str()) {
        Some("go") => run_by("go run "),
        Some("rb") => run_by("ruby "),
        Some("swift") => run_by("swift "),
        Some("cs") => run_by("dotnet run "),
        None | Some("exe" | "out") => run_by(if source.is_relative() { "./" } else { "" }),
        Some(_) => "ruby solution.rb".to_owned(),
    };
    msg!("unknown-language", name = source, extensions = extensions(), example = example)
}

/// The linker's flag for a judge's stack, where no limit is inherited.
fn stack_flag(is_msvc: bool) -> Option<String> {
    if cfg!(windows) {
        Some(if is_msvc {
            format!("/STACK:{STACK_BYTES}")
        } else {
            format!("-Wl,--stack,{STACK_BYTES}")
        })
    } else {
        cfg!(target_os = "macos").then(|| format!("-Wl,-stack_size,{STACK_BYTES:#x}"))
    }
}

fn rust(build: &mut Build) -> Result<Vec<Launcher>> {
    let rustc = build.find(&["rustc"], "--version")?;
    build.copy_as("solution.rs")?;
    let is_msvc = cfg!(windows) && build.run(&rustc, ["-vV"])?.contains("-msvc");
    let executable = format!("solution{EXE_SUFFIX}");
    let compile = |edition: &str| {
        let args = ["-O", "--edition", edition, "-Awarnings", "solution.rs", "-o", &executable]
            .map(str::to_owned);
        build.run(
            &rustc,
            args.into_iter().chain(stack_flag(is_msvc).map(|flag| format!("-Clink-arg={flag}"))),
        )
    };
    compile("2021")
        .or_else(|error| compile("2024").or_else(|_| compile("2018")).map_err(|_| error))?;
    Ok(vec![Launcher::new(build.folder.join(executable), Vec::new(), &rustc)])
}
