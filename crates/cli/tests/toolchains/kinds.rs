//! Programs that each stand for a kind which has misled the checker. They are in tests/programs/kinds.

use std::process::Command;

use serde_json::{Value, json};

use crate::{ROOT, Ran, assert_has, check_file, folder_with, run, source, yut};

fn text(name: &str) -> Vec<u8> {
    std::fs::read(format!("{ROOT}/crates/cli/tests/programs/kinds/{name}")).unwrap()
}

fn check(name: &str, words: &str) -> Ran {
    check_file(name, text(name), words)
}

#[test]
fn the_turn_limit_is_found_however_it_is_written() {
    for name in [
        "strict-equals.js",
        "named-input.cpp",
        "ArrayLength.java",
        "typed-constant.rs",
        "limit-in-main.py",
    ] {
        let report = check(name, "--json --random 0").json();
        assert_eq!(report["shortened"]["rolls"].as_array().map(Vec::len), Some(3), "{name}");
    }
}

#[test]
fn a_leaf_that_sums_ten_moves_gets_a_true_short_game() {
    let report = check("leaf-sum.cpp", "--json --random 0").says(1, "wrong-answer").json();
    let short = &report["shortened"];
    let right = String::from_utf8(text("leaf-sum-right.cpp")).unwrap();
    assert_ne!(*short, Value::Null, "leaf-sum.cpp has lost its short game");
    assert_eq!(
        super::shorten::answer_by_hand("a.cpp", &right, short),
        short["expected"].to_string(),
        "the edit spoils the program without its bug too, so the short game is false: {short}"
    );
}

#[test]
fn a_program_that_is_wrong_from_the_first_roll_gets_a_game_of_one_roll() {
    check("scores-the-index.cpp", "--random 0")
        .says(1, "only one roll")
        .says(1, "line 13: change `10` to `1`")
        .says(1, "How the edit was tested");
}

#[test]
fn a_running_total_that_is_never_taken_back_is_named_and_gets_a_game_of_one_roll() {
    let report = check("running-total.cpp", "--json --random 0").json();
    assert_has(&report["stated"], &json!([{ "id": "score-not-undone" }]));
    assert_eq!(report["shortened"]["rolls"].as_array().map(Vec::len), Some(1), "{report}");
}

#[test]
fn a_score_that_is_kept_in_a_byte_fails_the_suite_alone() {
    check("byte-score.cpp", "--random 0").says(1, "Wrong answer");
}

#[test]
fn a_mistake_that_the_ten_roll_answers_refute_is_only_said_to_hold_on_short_games() {
    let ran = check("early-goal.cpp", "--json --random 0");
    let report = ran.json();
    assert_has(&report, &json!({ "verdict": "wrong-answer", "diagnosis": [], "likely": [] }));
    assert_eq!(report["shortened"]["first_mistake"], json!([]));
    assert!(ran.ids("clues").contains(&"only-on-short-games".to_owned()), "{report}");
}

#[test]
fn a_right_program_whose_runs_share_a_file_passes() {
    let folder = folder_with("right.c", source("c", &[]));
    assert!(
        Command::new("gcc")
            .args(["-O2", "right.c"])
            .current_dir(&folder)
            .status()
            .unwrap()
            .success()
    );
    // The pause lets the other job overwrite the file, as it otherwise does only now and then.
    let script = "cat > in.txt; sleep 0.02; ./a.out < in.txt";
    let mut command = yut("check --json --random 0 --jobs 2 -- sh -c");
    run(command.arg(script).current_dir(&folder)).says(0, r#""verdict":"pass""#);
}

#[test]
fn no_cause_is_claimed_or_advised_that_was_not_tested() {
    for (name, claim) in [
        ("Stale40.java", "never moves again"),
        ("scores-every-step.c", "past the end"),
        ("sum-as-key.cpp", "lands on"),
    ] {
        let said = check(name, "--random 0")
            .says(1, "Wrong answer")
            .stdout
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ");
        assert!(!said.contains(claim), "{said}");
    }
    check("sum-as-key.cpp", "--random 0").says(1, "turn that off");
}

#[test]
fn the_mistakes_of_a_cache_are_named_where_the_pieces_are_sorted_first() {
    let no_turn = String::from_utf8(text("no-turn-sorted-first.cpp")).unwrap();
    let last_turn_uncached = no_turn
        .replace("if (memo.count", "if (turn < 9 && memo.count")
        .replace("return memo[pos] = best", "return turn < 9 ? memo[pos] = best : best");
    let score_in_value = no_turn
        .replace("map<array<int, 4>, int> memo;", "map<array<int, 4>, int> memos[10];")
        .replace("4> pos) {", "4> pos, int sum = 0) {")
        .replace("return 0;", "return sum; auto &memo = memos[turn];")
        .replace("score[to] + dp(turn + 1, next)", "dp(turn + 1, next, sum + score[to])");
    for (source, id) in [
        (no_turn, "turn-not-in-key"),
        (last_turn_uncached, "turn-not-in-key"),
        (score_in_value, "visited-ignores-score"),
    ] {
        assert_has(
            &check_file("a.cpp", source, "--json --random 0").json()["stated"],
            &json!([{ "id": id }]),
        );
    }
}

#[test]
fn a_bound_that_is_too_low_fails_the_suite_alone() {
    check("low-bound.c", "--random 0 --jobs 8").says(1, "Wrong answer");
}

#[test]
fn work_on_a_second_thread_is_counted_and_waiting_for_a_core_is_not() {
    let report = check("second-thread.c", "--json --random 0 --jobs 16").says(0, "pass").json();
    assert!(
        report["warnings"] == json!([]) && report["slowest"]["seconds"].as_f64() >= Some(0.5),
        "{report}"
    );
}

#[test]
fn a_program_that_fills_memory_or_a_file_is_stopped() {
    check("endless-queue.cpp", "--json --jobs 1").says(1, r#""verdict":"memory-limit""#);
    for words in ["--json --output-file output.txt", "--json"] {
        check("endless-file.c", words).says(1, r#""verdict":"output-limit""#);
    }
}

#[test]
fn a_pass_says_what_it_rests_on() {
    assert_eq!(
        check("ToList.java", "--json --random 0").says(0, "Java 15").ids("warnings"),
        ["standard"]
    );
    check("only-pypy.py", "--random 0").says(0, "submit it as PyPy3").says(0, "--random 10000");
}

#[test]
fn a_crash_has_its_line_and_no_talk_of_a_pass() {
    for line_end in [&b"\n"[..], b"\r\n", b"\r"] {
        let saved =
            text("cookie.py").split(|&byte| byte == b'\n').collect::<Vec<_>>().join(line_end);
        check_file("cookie.py", saved, "--random 0").says(1, "At `cookie.py:26`");
    }
    assert!(!check("crashes-at-once.py", "").says(1, "Crash").stderr.contains("pass"));
}
