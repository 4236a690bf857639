//! The short game: it is found, it is real, and a wrong edit never makes one up. The tests of each
//! language, in `diagnoses`, try its short game too.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::{
    Ran, SUITE_ONLY, assert_edits_the_limit, assert_has, audited, check, check_without_pypy,
    folder_with, press_ctrl_c, short_game_length, source, yut,
};

/// The audited report on `solution.EXTENSION` with one bug.
#[track_caller]
fn audited_with(extension: &str, bug: (&str, &str)) -> Value {
    audited(&format!("a.{extension}"), &source(extension, &[]), &source(extension, &[bug]))
}

#[test]
fn a_bug_with_no_name_is_shortened_by_a_blind_search() {
    let report =
        audited_with("cpp", ("{moved.index / 5, 0}", "{moved.index / 5, moved.index / 10}"));
    assert!(short_game_length(&report) <= 3, "{report:#}");
}

#[test]
fn a_limit_that_is_a_named_constant_is_lowered() {
    let report = audited_with("queue.cpp", ("cell = 113", "cell = 116"));
    assert_eq!(short_game_length(&report), 2);
    assert_edits_the_limit(&report, &source("queue.cpp", &[]), "from.step > N - 1");
}

#[test]
fn a_program_that_counts_its_rolls_needs_no_edit() {
    let report = audited_with("counted.py", ("16: 119", "16: 125"));
    assert_eq!(short_game_length(&report), 2);
    assert_eq!(report["shortened"]["edits"], json!([]));
}

/// These leave a program right, but for scores that no short game reaches.
const SPOILS_A_PRINTF: (&str, &str) = ("\", answer", "\", answer + (answer > 210)");
const SPOILS_A_PRINT: (&str, &str) = ("print(", "(lambda n: print(n + (n > 210)))(");

#[track_caller]
fn assert_is_not_shortened(ran: &Ran) {
    assert_has(&ran.report("wrong-answer"), &json!({ "shortened": null }));
}

#[test]
fn the_true_edit_does_not_make_a_right_search_fail() {
    assert_is_not_shortened(&check("c", &[SPOILS_A_PRINTF], SUITE_ONLY));
}

/// The true limit is hidden in each, so the only 10s left to try mean something else.
#[test]
fn no_other_edit_makes_a_right_search_fail() {
    let only_the_reader_is_a_ten = ("depth == 10", "depth == 5 + 5");
    assert_is_not_shortened(&check("c", &[SPOILS_A_PRINTF, only_the_reader_is_a_ten], SUITE_ONLY));

    let only_the_board_is_a_ten = ("from.step > N - 1", "from.step / N");
    let edits = [SPOILS_A_PRINTF, only_the_board_is_a_ten];
    assert_is_not_shortened(&check("queue.cpp", &edits, SUITE_ONLY));

    let counts_a_padded_list = ("split()))\n", "split()))\ndice = (dice + [0] * 10)[:10]\n");
    let script = source("counted.py", &[SPOILS_A_PRINT, counts_a_padded_list]);
    assert_is_not_shortened(&check_without_pypy(script, SUITE_ONLY));
}

#[test]
fn a_slow_list_of_all_orders_shows_its_short_game_before_ctrl_c() {
    let slow = (
        "print(max",
        "while dice[-1] == 2 and __import__('time').process_time() < 1: pass\nprint(max",
    );
    let folder = folder_with("a.py", source("orders.py", &[("10, 13, 16", "10, 16, 13"), slow]));
    let mut command = yut("check a.py --json");
    let mut child =
        command.current_dir(&folder).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut said = BufReader::new(child.stderr.take().unwrap()).lines().map(Result::unwrap);
    let news = said.find(|line| line.contains("A short game")).unwrap();
    press_ctrl_c(&child);
    let ran = Ran::from(child.wait_with_output().unwrap());
    assert!(news.contains("line 15: change `TURNS` to `2`"), "{news}");
    assert_eq!(ran.code, 130);
    assert_has(
        &ran.json(),
        &json!({
            "verdict": "wrong-answer",
            "shortened": { "rolls": [5, 1], "expected": 23, "got": 26 },
        }),
    );
}

/// A program with this bug is wrong on every game.
const BEGINS_AT_NINE: (&str, &str) = ("play(0, 0)", "play(0, 9)");

#[test]
fn a_bug_that_spoils_every_game_of_one_roll_is_shortened_by_the_true_limit() {
    assert_eq!(short_game_length(&audited_with("c", BEGINS_AT_NINE)), 1);
}

#[test]
fn a_program_that_is_always_wrong_is_not_shortened_by_a_wrong_edit() {
    let hidden_limit = ("depth == 10", "depth == 5 + 5");
    for decoy in [
        // With its 10 lowered, this gives an answer that the later rolls change.
        ("\", answer", "\", 2 < 10 ? answer : answer % 40"),
        // This gives an answer that no roll changes.
        ("\", answer", "\", 2 < 10 ? answer : 0"),
        // This gives the same answer as the unedited program.
        ("\", answer", "\", answer < 10 ? 0 : 2 * dice[0]"),
    ] {
        assert_is_not_shortened(&check("c", &[hidden_limit, BEGINS_AT_NINE, decoy], SUITE_ONLY));
    }
}

#[test]
fn a_low_answer_with_no_name_is_told_the_move_that_it_lacks() {
    check("c", &[("horse[h] = there;", "(void)0;")], "--random 0")
        .says(1, "only 2 rolls")
        .says(1, "Every legal play that scores more");
}
