//! C and C++, with the judge's flags and whichever of its standards the source needs.
//!
//! The compiler gets a copy with a plain name, since MinGW cannot open a Korean one.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::Path;

use super::stack_flag;
use crate::check::{Warning, desk, trace};
use crate::runner::build::Build;
use crate::runner::launcher::Launcher;
use crate::runner::{Error, Result, place};

/// Searched last, so only by a compiler that lacks them.
const HEADERS: [(&str, &str); 2] = [
    ("bits/stdc++.h", include_str!("../include/bits/stdc++.h")),
    ("visual-studio.h", include_str!("../include/visual-studio.h")),
];

/// What the judge's GCC only warns of, and newer compilers refuse.
const LENIENT_C: [&str; 4] = [
    "-Wno-error=implicit-function-declaration",
    "-Wno-error=implicit-int",
    "-Wno-error=int-conversion",
    "-Wno-error=incompatible-pointer-types",
];

pub(super) fn c(build: &mut Build) -> Result<Vec<Launcher>> {
    build.copy_as("solution.c")?;
    compile(build, &["gcc", "cc", "clang"], &["-std=gnu11", "-std=gnu2x", "-std=gnu90"], &LENIENT_C)
}

pub(super) fn cpp(build: &mut Build) -> Result<Vec<Launcher>> {
    build.copy_as("solution.cpp")?;
    // The drafts' names are the ones that old and new compilers both know.
    let standards =
        ["-std=gnu++1z", "-std=gnu++2a", "-std=gnu++14", "-std=gnu++2b", "-std=gnu++98"];
    // Clang refuses a narrowing that GCC lets pass.
    compile(build, &["g++", "c++", "clang++"], &standards, &["-Wno-narrowing"])
}

fn compile(
    build: &mut Build,
    compilers: &[&str],
    standards: &[&'static str],
    lenient: &[&'static str],
) -> Result<Vec<Launcher>> {
    let compiler = build.find(compilers, "--version")?;
    HEADERS
        .iter()
        .try_for_each(|(name, text)| place(&build.folder.join("include").join(name), text))?;
    desk::HEADERS.iter().try_for_each(|name| place(&build.folder.join("desk").join(name), ""))?;
    let desk_name = desk::visual_studio_name(build.code());

    let as_at_a_desk: &[&str] = &["-idirafter", "desk", "-include", "include/visual-studio.h"];
    let mut refusals = Vec::new();
    for desk_flags in [Some(&[][..]), desk_name.map(|_| as_at_a_desk)].into_iter().flatten() {
        for &standard in standards {
            let flags = [&[standard], lenient, desk_flags].concat();
            match link(build, &compiler, &[&flags[..], &["-O2", "-Wall"]].concat(), "solution") {
                Ok((mut launcher, said)) => {
                    // On Windows it compiles as it is, which says nothing of the judge.
                    let is_guarded = build.text.contains("_MSC_VER")
                        || build.text.contains("_WIN32")
                        || build.text.contains("define scanf_s");
                    let needs_a_desk = !desk_flags.is_empty() || (cfg!(windows) && !is_guarded);
                    launcher.warning = desk_name
                        .filter(|_| needs_a_desk)
                        .map(|name| Warning::VisualStudio(name.to_owned()));
                    build.warnings =
                        trace::compiler_warnings(&build.with_own_name(&said), &build.shown_as);
                    build.recipe = Some((compiler, flags));
                    return Ok(vec![launcher]);
                }
                Err(Error::Compile(lines)) => refusals.push(lines),
                Err(error) => return Err(error),
            }
        }
    }
    // The standard with the fewest errors in the source is likely the one that it was written for.
    let errors = |lines: &Vec<String>| lines.iter().filter(|line| line.contains("error")).count();
    let knows_the_standard =
        |lines: &Vec<String>| !lines.iter().take(1).any(|line| line.contains("-std="));
    let fewest =
        refusals.iter().filter(|lines| knows_the_standard(lines)).min_by_key(|lines| errors(lines));
    Err(Error::Compile(fewest.or(refusals.first()).cloned().unwrap_or_default()))
}

fn link(build: &Build, compiler: &Path, flags: &[&str], name: &str) -> Result<(Launcher, String)> {
    let executable = format!("{name}{EXE_SUFFIX}");
    let mut args: Vec<OsString> = flags.iter().map(OsString::from).collect();
    args.extend(["-iquote".into(), build.source_folder.clone().into()]);
    // As on the judge, where `#ifndef ONLINE_JUDGE` turns a program's own input file off.
    let defines = ["-DONLINE_JUDGE", "-DBOJ"].into_iter().filter(|_| build.as_judge);
    args.extend(
        defines
            .chain(["-idirafter", "include", &build.name, "-o", &executable, "-lm"])
            .map(OsString::from),
    );
    // Linked statically, it needs no DLL of MinGW's on the path.
    args.extend(cfg!(windows).then(|| "-static".into()));
    args.extend(stack_flag(false).map(OsString::from));
    let said = build.run(compiler, args)?;
    Ok((Launcher::new(build.folder.join(executable), Vec::new(), compiler), said))
}

/// The program built to stop at its first bad step, with as many checks as the compiler has.
pub(in crate::runner) fn sanitized(build: &Build) -> Option<Launcher> {
    let (compiler, flags) = build.recipe.as_ref()?;
    let checks = [
        "-g",
        "-w",
        "-D_GLIBCXX_ASSERTIONS",
        "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE",
    ];
    let sanitizers: [&[&str]; 3] = [
        &["-fsanitize=address,undefined", "-fno-sanitize-recover=all"],
        &["-fsanitize=undefined", "-fno-sanitize-recover=all"],
        &[],
    ];
    let attempt = |sanitizers: &&[&str]| {
        link(build, compiler, &[flags, &checks[..], sanitizers].concat(), "checked").ok()
    };
    let (mut launcher, _) = sanitizers.iter().find_map(attempt)?;
    launcher.env.push((
        "ASAN_OPTIONS",
        "detect_leaks=0:handle_abort=1:handle_sigill=1:handle_sigtrap=1".into(),
    ));
    launcher.env.push(("UBSAN_OPTIONS", "print_stacktrace=1".into()));
    Some(launcher)
}
