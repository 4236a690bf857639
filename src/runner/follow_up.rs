//! Experiments on a program that has failed, for clues that its answers cannot give.

use std::collections::VecDeque;
use std::fs::File;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use super::build::Build;
use super::languages::c_family;
use super::launcher::Launcher;
use super::program::{Program, servable};
use super::{Result, process};
use crate::check::{Clue, Failure, Findings, Outcome, Run, trace};
use crate::solver::census::Game;

const LIKE_A_SCORE: RangeInclusive<i64> = 100..=400;
const OPENERS: [&str; 6] = ["open", "stream", "File", "Path", "join", "read"];
const MISSING_FILE: [&str; 5] =
    ["No such file", "FileNotFound", "NoSuchFile", "ENOENT", "cannot find the"];

/// The first of `others` that answers a game on which the program crashed.
pub(super) fn launcher_that_answers(
    program: &Program,
    others: &mut VecDeque<Launcher>,
    game: &Game,
    crash: &Outcome,
) -> Result<Option<Launcher>> {
    while let Some(launcher) = others.pop_front() {
        if crash.stderr.contains(launcher.cures) {
            let other = Program { launcher, ..program.clone() };
            if Run::new(*game, &other.run_alone(game)?, true).result.is_ok() {
                return Ok(Some(other.launcher));
            }
        }
    }
    Ok(None)
}

pub(super) fn add_clues(
    findings: &mut Findings,
    program: &Program,
    build: Option<&Build>,
) -> Result<()> {
    let Some(game) = findings.game_to_trace() else { return Ok(()) };
    let failure = findings.stop.as_ref().and_then(|(_, run)| run.result.clone().err());
    let crashed = matches!(failure, Some(Failure::Crash(_)));
    let may_rerun = !matches!(failure, Some(Failure::TimeLimit(_) | Failure::OutputLimit));

    let ignores_input = findings.answers == 0
        || findings.clues.iter().any(|clue| matches!(clue, Clue::SameAnswer(_)));
    let mut rerun = None;
    if ignores_input && may_rerun {
        let outcome = rerun.insert(program.run_alone(&game)?);
        if let Some(clue) = about_files(program, build, &game, outcome)? {
            findings.clues.insert(0, clue);
            return Ok(());
        }
    }
    let Some(build) = build else { return Ok(()) };
    if let Some(launcher) = may_rerun.then(|| c_family::sanitized(build)).flatten() {
        let checked = Program { launcher, time_limit: 3 * program.time_limit, ..program.clone() };
        rerun = Some(checked.run_alone(&game)?);
    } else if crashed && rerun.is_none() {
        rerun = Some(program.run_alone(&game)?);
    }
    let stderr = rerun.map(|outcome| build.with_own_name(&outcome.stderr));
    findings.clues.extend(stderr.and_then(|stderr| trace::fault(&stderr, &build.shown_as)));
    findings.clues.extend(build.warnings.iter().cloned());
    Ok(())
}

/// Evidence that the program reads or writes a file in place of its streams, given the
/// `outcome` of the run just before.
fn about_files(
    program: &Program,
    build: Option<&Build>,
    game: &Game,
    outcome: &Outcome,
) -> Result<Option<Clue>> {
    let before = Run::new(*game, outcome, true);
    if program.output_file.is_none()
        && before.result.is_err()
        && let Some(name) = file_with_a_score(program)
    {
        return Ok(Some(Clue::WritesFile(name)));
    }
    if program.input_file.is_some() {
        return Ok(None);
    }
    for name in build.into_iter().flat_map(opened_names).take(3) {
        let served = Program { input_file: Some(name.clone()), ..program.clone() };
        let after = Run::new(*game, &served.run_alone(game)?, true).result;
        let is_a_score =
            after != before.result && after.is_ok_and(|got| LIKE_A_SCORE.contains(&got));
        let also_writes = before.result.is_err() && file_with_a_score(&served).is_some();
        if is_a_score || also_writes {
            return Ok(Some(Clue::ReadsFile(Some(name.display().to_string()))));
        }
    }
    // A shell or an interpreter that misses the program itself says "can't open file", or "not found".
    let misses_a_file = |line: &str| {
        MISSING_FILE.iter().any(|sign| line.contains(sign)) && !line.contains("can't open file")
    };
    Ok(outcome
        .stderr
        .lines()
        .chain(outcome.stdout.lines())
        .any(misses_a_file)
        .then_some(Clue::ReadsFile(None)))
}

/// The relative paths that the source quotes where it seems to open something.
fn opened_names(build: &Build) -> impl Iterator<Item = PathBuf> {
    let lines = build.code().filter(|line| {
        OPENERS.iter().any(|opener| line.contains(opener)) && !line.contains("#include")
    });
    let quoted = lines
        .flat_map(|line| line.split(['"', '\'']).skip(1).step_by(2).map(move |text| (line, text)));
    // As in `__dirname + "/input.txt"`.
    let relative = quoted
        .map(|(line, text)| if line.contains("__") { text.trim_start_matches('/') } else { text });
    relative.filter_map(servable).filter(|path| {
        path.as_os_str().len() > 2
            && path != Path::new(&build.name)
            && !path.starts_with("utf8")
            && !path.starts_with("utf-8")
    })
}

/// A file that the last run left in its folder, and that ends in what could be a score.
fn file_with_a_score(program: &Program) -> Option<String> {
    program.folder(0).read_dir().ok()?.flatten().find_map(|entry| {
        let is_ours =
            program.launcher.copies.iter().any(|(_, name)| name.as_os_str() == entry.file_name());
        let text = process::last_text(&mut File::open(entry.path()).ok()?, 64).ok()?;
        let score: i64 = text.split_whitespace().next_back()?.parse().ok()?;
        (!is_ours && LIKE_A_SCORE.contains(&score)).then(|| entry.file_name().display().to_string())
    })
}
