//! Real programs through `yut check`. Wrong ones are the right ones in tests/programs, edited.

use std::fs;

use serde_json::json;
use tempfile::TempDir;

use crate::{Ran, entries, run, yut};

const WASTES_ROLL: (&str, &str) = ("if (here == END) continue;", "");

fn source(extension: &str, edits: &[(&str, &str)]) -> String {
    let mut text = fs::read_to_string(format!("tests/programs/solution.{extension}")).unwrap();
    for (old, new) in edits {
        assert!(text.contains(old), "{old}");
        text = text.replace(old, new);
    }
    text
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

/// The right program passes, though it has a CP949 comment; the wrong one is named, despite a BOM.
fn right_and_wrong(extension: &str, comment: &str, edit: (&str, &str), mistake: &str) {
    let name = format!("my 17825.{extension}");
    let right =
        [comment.as_bytes(), b" \xC1\xA4\xB4\xE4\n", source(extension, &[]).as_bytes()].concat();
    check_file(&name, right, "--random 2").says(0, "It is not a proof");

    let ran =
        check_file(&name, format!("\u{FEFF}{}", source(extension, &[edit])), "--json --random 0");
    let report = ran.says(1, "wrong-answer").json();
    assert_eq!(report["diagnosis"][0], json!({ "mistakes": [mistake] }));
    assert_ne!(report["counterexample"]["got"], report["counterexample"]["expected"]);
    assert_ne!(report["evidence"]["marks"], json!([]));
}

#[test]
fn c() {
    right_and_wrong("c", "//", WASTES_ROLL, "finished-piece-wastes-roll");
}

#[test]
fn cpp() {
    right_and_wrong(
        "cpp",
        "//",
        ("if (a.value() == 40 && b.value() == 40) return true;", ""),
        "split-40",
    );
}

#[test]
fn python() {
    right_and_wrong(
        "py",
        "#",
        ("side == \"ring\" and number in INWARD", "number in INWARD"),
        "inner-30-is-shortcut",
    );
}

#[test]
fn java() {
    right_and_wrong(
        "java",
        "//",
        ("pieces[j] == to", "pieces[j].score == to.score"),
        "same-number-same-cell",
    );
}

#[test]
fn rust() {
    right_and_wrong(
        "rs",
        "//",
        ("to != OUT && pieces.contains", "pieces.contains"),
        "goal-holds-one",
    );
}

#[test]
fn a_pair_of_mistakes_is_named() {
    let two_30s = (
        "taken[there]) continue",
        "(taken[there] || (there == 15 && taken[26]) || (there == 26 && taken[15] && here != 15))) continue",
    );
    let report = check("c", &[WASTES_ROLL, two_30s], "--json").json();
    assert_eq!(
        report["diagnosis"],
        json!([{ "mistakes": ["finished-piece-wastes-roll", "two-30s"] }])
    );
}

#[test]
fn a_slip_is_named_with_its_cell_and_value() {
    for (edit, slip) in [
        (
            ("/* table ready */", "jump[28][5] = 0;"),
            json!({ "mistakes": ["wrong-landing"], "cell": "inner-22", "roll": 5, "value": "start" }),
        ),
        (
            ("28, 27, 26}", "28, 72, 26}"),
            json!({ "mistakes": ["wrong-points"], "cell": "inner-27", "value": 72 }),
        ),
        (
            ("there != END &&", "there != END && there != 25 &&"),
            json!({ "mistakes": ["unguarded-cell"], "cell": "inner-25" }),
        ),
    ] {
        let start_holds_many = ("taken[there]) continue", "there && taken[there]) continue");
        let report = check("c", &[edit, start_holds_many], "--json").json();
        assert!(report["diagnosis"].as_array().unwrap().contains(&slip), "{report}");
    }
}

#[test]
fn a_low_answer_shows_the_lost_move_the_same_way_whatever_the_jobs() {
    let refused = (
        "if (here == END) continue;",
        "if (here == END || (here == 15 && dice[depth] == 3)) continue;",
    );
    let (one, many) = (check("c", &[refused], "--jobs 1"), check("c", &[refused], "--jobs 5"));
    one.says(1, "A 3 from outer-30 is refused").says(1, "lost: your program refuses");
    assert_eq!((one.stdout, one.stderr), (many.stdout, many.stderr));
}

#[test]
fn nothing_is_guessed_when_one_game_does_not_fit() {
    let off_on_one_game = ("printf(\"%d\", answer)", "printf(\"%d\", answer + (answer == 133))");
    let ran = check("c", &[WASTES_ROLL, off_on_one_game], "--json");
    assert_eq!((ran.code, &ran.json()["diagnosis"]), (1, &json!([])));
}

#[test]
fn the_evidence_can_be_drawn() {
    let folder = folder_with("a.c", source("c", &[WASTES_ROLL]));
    run(yut("check a.c --svg why.svg").current_dir(&folder)).says(1, "illegal: piece");
    let picture = fs::read_to_string(folder.path().join("why.svg")).unwrap();
    roxmltree::Document::parse(&picture).unwrap();
    assert!(picture.contains("is already on goal"));
}

#[test]
fn what_cannot_be_built_or_started_exits_2() {
    for name in ["a.c", "a.cpp", "a.py", "a.java", "a.rs"] {
        check_file(name, "not a program {", "").says(2, &format!("{name} does not compile"));
    }
    check_file("a.go", "", "").says(2, "yut check -- COMMAND");
    run(&mut yut("check absent.c")).says(2, "cannot read absent.c");
    run(&mut yut("check -- no-such-program")).says(2, "cannot run no-such-program");
    run(yut("check docs/wrong.cpp").env("PATH", "")).says(2, "cannot find g++");
    run(&mut yut("check")).says(2, "required");
    run(&mut yut("check docs/wrong.cpp --time-limit nan")).says(2, "seconds above 0");
}

#[test]
fn a_program_that_reads_a_file_is_served_without_touching_the_users() {
    let reads_a_file = ("/* table ready */", "freopen(\"input/17825.txt\", \"r\", stdin);");
    check("c", &[reads_a_file], "").says(1, "--input-file");
    check("c", &[reads_a_file], "--input-file input/17825.txt").says(0, "Pass");
    for outside in ["../input.txt", "/input.txt", "."] {
        check("c", &[], &format!("--input-file {outside}")).says(2, "expected a relative path");
    }

    let folder = folder_with("sol.py", source("py", &[("input()", "open('input.txt').read()")]));
    let python = if cfg!(windows) { "python" } else { "python3" };
    run(yut("check sol.py").current_dir(&folder)).says(1, "cannot open a file");
    fs::write(folder.path().join("input.txt"), "mine").unwrap();
    run(yut("check --random 0 --input-file input.txt --")
        .args([python, "sol.py"])
        .current_dir(&folder))
    .says(0, "Pass");
    assert_eq!(entries(folder.path()), ["input.txt", "sol.py"]);
    assert_eq!(fs::read_to_string(folder.path().join("input.txt")).unwrap(), "mine");
}
