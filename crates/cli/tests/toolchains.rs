//! `yut check` with real compilers: `cargo test --profile ci --workspace --test toolchains`.
//!
//! It needs gcc, g++, clang++ with libc++, python3, pypy3, a JDK, kotlinc and node, and fails without
//! them. Wrong programs are the right ones in tests/programs, edited.

mod common;

mod toolchains {
    mod claims;
    mod diagnoses;
    mod faults;
    mod judge;
    mod kinds;
    mod seeded_bugs;
    mod shorten;
    mod warnings;
}

use std::fs;
use std::path::Path;
use std::process::Command;

use common::*;
use dice_yut_survey::SeededBug;
use dice_yut_survey::audit::false_statements;
use serde_json::{Value, json};
use tempfile::TempDir;

const WASTES_ROLL: (&str, &str) = ("if (here == END) continue;", "");

fn source(extension: &str, edits: &[(&str, &str)]) -> String {
    let mut text =
        fs::read_to_string(format!("{ROOT}/crates/cli/tests/programs/solution.{extension}"))
            .unwrap();
    for (old, new) in edits {
        assert!(text.contains(old), "{old}");
        text = text.replace(old, new);
    }
    text
}

/// A script that is right on the suite and searches nothing, for tests of how a program is run.
/// `script` says how `TABLE`, a literal in Python and JavaScript alike, is asked for a game's line.
fn looks_up(script: &str) -> String {
    let entry = |case: &str| {
        let (game, rest) = case.split_once(" -> ").unwrap();
        format!("{game:?}: {}", rest.split(' ').next().unwrap())
    };
    let entries: Vec<String> = run(&mut yut("cases")).stdout.lines().map(entry).collect();
    script.replace("TABLE", &format!("{{{}}}", entries.join(", ")))
}

fn folder_with(name: &str, bytes: impl AsRef<[u8]>) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), bytes).unwrap();
    folder
}

fn check_file(name: &str, bytes: impl AsRef<[u8]>, words: &str) -> Ran {
    let folder = folder_with(name, bytes);
    let ran = run(yut("check").arg(name).args(words.split_whitespace()).current_dir(&folder));
    assert_eq!(entries(folder.path()), [name]);
    ran
}

fn check(extension: &str, edits: &[(&str, &str)], words: &str) -> Ran {
    check_file(&format!("my 17825.{extension}"), source(extension, edits), words)
}

/// The text of a program in tests/programs/kinds.
fn kind(name: &str) -> String {
    fs::read_to_string(format!("{ROOT}/crates/cli/tests/programs/kinds/{name}")).unwrap()
}

fn check_kind(name: &str, words: &str) -> Ran {
    check_file(name, kind(name), words)
}

/// Checks a script under `python3` alone. A quick script takes a third of the time there, because
/// the check prefers `pypy3`, which is slow to start.
fn check_without_pypy(text: impl AsRef<[u8]>, words: &str) -> Ran {
    let python = run(Command::new("python3").args(["-c", "import sys; print(sys.executable)"]));
    let folder = folder_with("a.py", text);
    std::os::unix::fs::symlink(python.stdout.trim(), folder.path().join("python3")).unwrap();
    run(yut(&format!("check a.py {words}")).current_dir(&folder).env("PATH", folder.path()))
}

/// The options of most checks here. The suite is enough to show a bug and to diagnose it.
const SUITE_ONLY: &str = "--json --random 0";

/// Checks a wrong program, and then tests each statement of the report by running that program and
/// the `right` one by hand. Returns the report.
#[track_caller]
fn audited(name: &str, right: &str, wrong: &str) -> Value {
    let ran = match Path::new(name).extension() {
        Some(extension) if extension == "py" => check_without_pypy(wrong, SUITE_ONLY),
        _ => check_file(name, wrong, SUITE_ONLY),
    };
    let report = ran.report("wrong-answer");
    let bug = SeededBug { name: name.to_owned(), right: right.to_owned(), wrong: wrong.to_owned() };
    let falsehoods = false_statements(&bug, &serde_json::from_str(&ran.stdout).unwrap()).unwrap();
    assert_eq!(falsehoods, [], "{name} was told something false: {report:#}");
    report
}

/// The number of rolls in the report's short game, which it must have.
#[track_caller]
fn short_game_length(report: &Value) -> usize {
    match report["shortened"]["rolls"].as_array() {
        Some(rolls) => rolls.len(),
        None => panic!("there is no short game: {report:#}"),
    }
}

/// One of the short game's edits must be on the line of `text` that has `turn_limit`.
#[track_caller]
fn assert_edits_the_limit(report: &Value, text: &str, turn_limit: &str) {
    let line = text.lines().position(|line| line.contains(turn_limit)).unwrap() + 1;
    let edits = report["shortened"]["edits"].as_array().expect("there is no short game");
    assert!(edits.iter().any(|edit| edit["line"] == line), "line {line} is not in {edits:?}");
}

#[track_caller]
fn assert_has_no_cause(report: &Value) {
    assert_has(report, &json!({ "diagnosis": [], "stated": [], "likely": [] }));
}

/// The text of the report's clue with this id, which it must have.
#[track_caller]
fn clue_text<'a>(report: &'a Value, id: &str) -> &'a str {
    match report["clues"].as_array().unwrap().iter().find(|clue| clue["id"] == id) {
        Some(clue) => clue["text"].as_str().unwrap(),
        None => panic!("there is no clue {id}: {report:#}"),
    }
}

#[test]
fn the_readme_is_current() {
    let readme = fs::read_to_string(format!("{ROOT}/README.md")).unwrap();
    let (_, rest) = readme.split_once("`yut check docs/wrong.cpp` has these lines:").unwrap();
    let (_, rest) = rest.split_once("```text\n").unwrap();
    let (shown, _) = rest.split_once("```").unwrap();

    let ran = run(yut("check docs/wrong.cpp").current_dir(ROOT));
    for part in shown.split("...\n") {
        assert!(
            ran.stdout.contains(part),
            "the README shows\n{part}\nbut yut says\n{}",
            ran.stdout
        );
    }
}
