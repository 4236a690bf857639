//! Programs that each stand for a kind which has misled the checker. They are in tests/programs/kinds.

use std::fs;
use std::process::Command;

use dice_yut_survey::program::Program;
use serde_json::json;

use crate::{
    ROOT, SUITE_ONLY, assert_edits_the_limit, assert_has, audited, check_file, check_kind,
    folder_with, kind, looks_up, run, short_game_length, source, yut,
};

/// Each source is saved with a byte-order mark, as some editors on Windows save it. The test
/// `javascript` in `diagnoses` has a limit that follows `===`.
#[test]
fn the_turn_limit_is_found_however_it_is_written() {
    for (name, turn_limit) in [
        ("named-input.cpp", "depth == 10"),
        ("ArrayLength.java", "new int[10]"),
        ("typed-constant.rs", "depth == TURNS"),
        ("limit-in-main.py", "turn == N"),
    ] {
        let text = kind(name);
        let report = check_file(name, format!("\u{FEFF}{text}"), SUITE_ONLY).report("wrong-answer");
        assert_eq!(short_game_length(&report), 3, "{name}");
        assert_edits_the_limit(&report, &text, turn_limit);
    }
}

#[test]
fn a_leaf_that_sums_ten_moves_gets_a_true_short_game() {
    let report = audited("a.cpp", &kind("leaf-sum-right.cpp"), &kind("leaf-sum.cpp"));
    assert!(short_game_length(&report) < 10);
}

#[test]
fn a_program_that_is_wrong_from_the_first_roll_is_told_how_its_edit_was_tested() {
    check_kind("scores-the-index.cpp", "--random 0")
        .says(1, "only one roll")
        .says(1, "line 13: change `10` to `1`")
        .says(1, "How the edit was tested");
}

#[test]
fn a_running_total_that_is_never_taken_back_is_named_and_gets_a_game_of_one_roll() {
    let ran = check_kind("running-total.cpp", SUITE_ONLY);
    assert_eq!(ran.ids("stated"), ["score-not-undone"]);
    assert_eq!(short_game_length(&ran.report("wrong-answer")), 1);
}

/// These programs are wrong on so few games that random games would seldom catch them.
#[test]
fn the_suite_alone_fails_a_score_in_a_byte_a_low_bound_and_five_pieces() {
    let suite = run(&mut yut("cases")).stdout;
    for name in ["byte-score.cpp", "low-bound.c", "five-pieces.c"] {
        let program = Program::build(name, &kind(name)).unwrap();
        let is_failed = |case: &str| {
            let (game, rest) = case.split_once(" -> ").unwrap();
            let expected: i64 = rest.split(' ').next().unwrap().parse().unwrap();
            program.answer(game).unwrap().expect("it printed no number") != expected
        };
        assert!(suite.lines().any(is_failed), "no game of the suite catches {name}");
    }
}

#[test]
fn a_right_program_whose_runs_share_a_file_passes() {
    let folder = folder_with("right.c", source("c", &[]));
    assert_eq!(run(Command::new("gcc").args(["-O2", "right.c"]).current_dir(&folder)).code, 0);
    // The pause lets the other job overwrite the file, as it otherwise does only now and then.
    let script = "cat > in.txt; sleep 0.02; ./a.out < in.txt";
    let mut command = yut("check --json --random 0 --jobs 2 -- sh -c");
    run(command.arg(script).current_dir(&folder)).report("pass");
}

/// The program as it stands is checked by the test of the picture of a bad cache hit.
#[test]
fn the_mistakes_of_a_cache_are_named_where_the_pieces_are_sorted_first() {
    let no_turn = kind("no-turn-sorted-first.cpp");
    let last_turn_uncached = no_turn
        .replace("if (memo.count", "if (turn < 9 && memo.count")
        .replace("return memo[pos] = best", "return turn < 9 ? memo[pos] = best : best");
    let score_in_value = no_turn
        .replace("map<array<int, 4>, int> memo;", "map<array<int, 4>, int> memos[10];")
        .replace("4> pos) {", "4> pos, int sum = 0) {")
        .replace("return 0;", "return sum; auto &memo = memos[turn];")
        .replace("score[to] + dp(turn + 1, next)", "dp(turn + 1, next, sum + score[to])");
    for (source, id) in
        [(last_turn_uncached, "turn-not-in-key"), (score_in_value, "visited-ignores-score")]
    {
        assert_eq!(check_file("a.cpp", source, SUITE_ONLY).ids("stated"), [id]);
    }
}

#[test]
fn work_on_a_second_thread_is_counted_and_waiting_for_a_core_is_not() {
    let report = check_kind("second-thread.c", "--json --random 0 --jobs 16").report("pass");
    assert_eq!(report["warnings"], json!([]));
    assert!(report["slowest"]["seconds"].as_f64().unwrap() >= 0.5, "{report:#}");
}

#[test]
fn a_program_that_fills_memory_or_a_file_is_stopped() {
    check_kind("endless-queue.cpp", "--json --jobs 1").report("memory-limit");
    for words in ["--json --output-file output.txt", "--json"] {
        check_kind("endless-file.c", words).report("output-limit");
    }
}

#[test]
fn a_pass_says_what_it_rests_on() {
    let ran = check_kind("ToList.java", SUITE_ONLY);
    assert_eq!(ran.says(0, "Java 15").ids("warnings"), ["standard"]);
    check_file("a.py", looks_up("print(TABLE[input()])"), "--random 0")
        .says(0, "A pass is not a proof")
        .says(0, "submit it as PyPy3")
        .says(0, "--random 10000");
}

#[test]
fn a_crash_has_its_line_whatever_ends_the_lines() {
    // The file is in CP949, so it is read as bytes.
    let bytes = fs::read(format!("{ROOT}/crates/cli/tests/programs/kinds/cookie.py")).unwrap();
    let lines: Vec<&[u8]> = bytes.split(|&byte| byte == b'\n').collect();
    for line_end in [&b"\n"[..], b"\r\n", b"\r"] {
        let report = check_file("cookie.py", lines.join(line_end), SUITE_ONLY).report("crash");
        let clues = report["clues"].as_array().unwrap();
        let fault = clues.iter().find(|clue| clue["id"] == "fault").expect("no line is named");
        assert_has(fault, &json!({ "line": 26 }));
    }
}

#[test]
fn a_program_that_crashes_at_once_is_not_told_how_long_a_pass_would_take() {
    let ran = check_kind("crashes-at-once.py", "--json");
    ran.report("crash");
    assert!(!ran.stderr.contains("pass"), "{}", ran.stderr);
}
