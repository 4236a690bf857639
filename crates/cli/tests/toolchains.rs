//! `yut check` with real compilers: `cargo test --profile ci --workspace --test toolchains`.
//!
//! It needs gcc, g++, clang++ with libc++, python3, pypy3, a JDK, kotlinc and node, and fails without
//! them. Wrong programs are the right ones in tests/programs, edited.

mod common;

mod toolchains {
    mod diagnoses;
    mod faults;
    mod judge;
    mod kinds;
    mod seeded_bugs;
    mod shorten;
    mod warnings;
}

use std::fs;

use common::*;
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
