//! The shortened game: it is found, it is real, and a wrong edit never makes one up.

use serde_json::{Value, json};

use crate::{WASTES_ROLL, assert_has, check, check_file, folder_with, run, source, yut};

/// `text` with the report's edits, made as a person would.
fn edited(text: &str, shortened: &Value) -> String {
    let mut lines: Vec<String> = text.lines().map(str::to_owned).collect();
    for edit in shortened["edits"].as_array().unwrap() {
        let [from, to] = ["from", "to"].map(|field| edit[field].as_str().unwrap());
        let line = &mut lines[usize::try_from(edit["line"].as_u64().unwrap()).unwrap() - 1];
        assert_eq!(line.matches(from).count(), 1, "{edit}");
        *line = line.replace(from, to);
    }
    lines.join("\n")
}

/// What `text` prints for the short game, edited, built and run as a person would.
pub(crate) fn answer_by_hand(name: &str, text: &str, short: &Value) -> String {
    let command = match name.rsplit('.').next().unwrap() {
        "c" => "gcc -O2 $0 && ./a.out",
        "cpp" => "g++ -O2 $0 && ./a.out",
        "rs" => "rustc -O $0 -o a.out && ./a.out",
        "java" => "cp $0 Yut17825.java && javac -d . Yut17825.java && java boj.gold.Yut17825",
        "js" => "node $0",
        _ => "python3 $0",
    };
    let folder = folder_with(name, edited(text, short));
    std::fs::write(folder.path().join("game"), short["input"].as_str().unwrap()).unwrap();
    let script = format!("exec < game; {command}");
    run(std::process::Command::new("sh").args(["-c", &script, name]).current_dir(&folder))
        .stdout
        .trim()
        .to_owned()
}

#[test]
fn each_style_is_shortened_to_a_game_that_fails_by_hand_too_and_only_with_its_bug() {
    for (extension, bug, turns) in [
        ("c", ("horse[h] = there;", "(void)0;"), 2),
        ("cpp", ("{moved.index / 5, 0}", "{moved.index / 5, moved.index / 10}"), 3),
        ("queue.cpp", ("cell = 113", "cell = 116"), 2),
        ("counted.py", ("16: 119", "16: 125"), 2),
        ("py", ("20: 22", "20: 24"), 4),
        ("js", ("10: 113", "10: 116"), 2),
        ("rs", ("=> 113", "=> 116"), 2),
        ("java", ("13, 16, 19", "13, 19, 16"), 2),
    ] {
        let (name, text) = (format!("a.{extension}"), source(extension, &[bug]));
        let short = &check_file(&name, &text, "--json --random 0").json()["shortened"];
        let rolls = short["rolls"].as_array().unwrap_or_else(|| panic!("{name}"));
        assert!(rolls.len() <= turns && short["got"] != short["expected"], "{name}: {short}");
        assert_eq!(answer_by_hand(&name, &text, short), short["got"].to_string(), "{name}");
        assert_eq!(
            answer_by_hand(&name, &source(extension, &[]), short),
            short["expected"].to_string(),
            "{name}"
        );
    }
}

/// These leave a program right, but for scores that no short game reaches.
const SPOILS_A_PRINTF: (&str, &str) = ("\", answer", "\", answer + (answer > 210)");
const SPOILS_A_PRINT: (&str, &str) = ("print(", "(lambda n: print(n + (n > 210)))(");

fn assert_is_not_shortened(extension: &str, edits: &[(&str, &str)]) {
    let report = check(extension, edits, "--json --random 0").says(1, "wrong-answer").json();
    assert_eq!(report["shortened"], Value::Null, "{extension}: {edits:?}");
}

#[test]
fn no_edit_makes_a_right_search_fail() {
    let only_the_reader_is_a_ten = ("depth == 10", "depth == 5 + 5");
    assert_is_not_shortened("c", &[SPOILS_A_PRINTF]);
    assert_is_not_shortened("c", &[SPOILS_A_PRINTF, only_the_reader_is_a_ten]);
}

#[test]
fn no_edit_makes_a_right_search_fail_in_other_styles() {
    let only_the_board_is_a_ten = ("from.step > N - 1", "from.step / N");
    assert_is_not_shortened("queue.cpp", &[SPOILS_A_PRINTF]);
    assert_is_not_shortened("queue.cpp", &[SPOILS_A_PRINTF, only_the_board_is_a_ten]);
    let counts_a_padded_list = ("split()))\n", "split()))\ndice = (dice + [0] * 10)[:10]\n");
    assert_is_not_shortened("counted.py", &[SPOILS_A_PRINT, counts_a_padded_list]);
    assert_is_not_shortened("counted.py", &[SPOILS_A_PRINT]);
    assert_is_not_shortened("orders.py", &[SPOILS_A_PRINT]);
    assert_is_not_shortened("java", &[("(search(0))", "(search(0) > 210 ? 0 : search(0))")]);
}

#[test]
fn a_slow_list_of_all_orders_shows_its_short_game_before_ctrl_c() {
    use std::io::{BufRead, BufReader};
    use std::process::Stdio;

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
    crate::press_ctrl_c(&child);
    let ran = crate::Ran::from(child.wait_with_output().unwrap());
    assert!(news.contains("line 15: change `TURNS` to `2`"), "{news}");
    assert_has(
        &ran.says(130, "wrong-answer").json()["shortened"],
        &json!({ "rolls": [5, 1], "expected": 23, "got": 26 }),
    );
}

#[test]
fn one_mistake_of_several_is_named_from_short_games() {
    let unnamed = ("\", answer", "\", answer + answer / 150 * (dice[3] % 3)");
    let ran = check("c", &[("0, 13, 16, 19", "0, 13, 61, 19"), unnamed], "--random 0");
    ran.says(1, "Diagnosis: wrong-points")
        .says(1, "inner-16 scores 61")
        .says(1, "first mistake found");
}

#[test]
fn a_bug_that_spoils_some_games_of_one_roll_is_shortened_too() {
    let ran = check("c", &[("die <= 5", "die < 5")], "--random 0");
    // Nearly all of its wrong answers are 0, as those of a program with one piece are.
    assert!(!ran.says(1, "only one roll").stdout.contains("Partial fit"), "{ran:?}");
}

#[test]
fn a_bug_that_spoils_every_game_of_one_roll_is_shortened_by_the_true_limit() {
    let begins_at_nine = ("play(0, 0)", "play(0, 9)");
    let report = check("c", &[begins_at_nine], "--json --random 0").json();
    let short = &report["shortened"];
    assert_eq!(short["rolls"].as_array().map(Vec::len), Some(1), "{report}");
    assert_eq!(answer_by_hand("a.c", &source("c", &[]), short), short["expected"].to_string());
}

/// Each is wrong on nearly every game, and its true limit is hidden from the lexer.
#[test]
fn a_wrong_program_is_not_shortened_by_a_wrong_edit() {
    let (hidden, spoilt) = (("depth == 10", "depth == 5 + 5"), ("play(0, 0)", "play(0, 9)"));
    for decoy in [
        // Lowered, these give an answer that later rolls change; one that nothing does; and the
        // program's own.
        ("\", answer", "\", 2 < 10 ? answer : answer % 40"),
        ("\", answer", "\", 2 < 10 ? answer : 0"),
        ("\", answer", "\", answer < 10 ? 0 : 2 * dice[0]"),
    ] {
        let report = check("c", &[hidden, spoilt, decoy], "--json --random 0");
        assert_eq!(report.says(1, "wrong-answer").json()["shortened"], Value::Null, "{decoy:?}");
    }
}

#[test]
fn a_wrong_answer_with_no_name_is_given_its_meaning() {
    let copied = ("next[i] = moved;", "");
    check("cpp", &[copied], "--random 0")
        .says(1, "only 2 rolls")
        .says(1, "Every legal play that scores more");
}

#[test]
fn markdown_has_each_programs_full_report_and_a_fix_in_its_language() {
    let folder = folder_with("a_*b*.c", source("c", &[WASTES_ROLL]));
    std::fs::write(folder.path().join("b.py"), source("py", &[("target == GOAL or ", "")]))
        .unwrap();
    run(yut("check . --markdown --random 0").current_dir(&folder))
        .says(1, "| wrong-answer | goal-holds-one | 5 5 5 5 5 5 5 5 5 5 | 130 | 90 |")
        .says(1, r"## ./a\_\*b\*.c")
        .says(1, "`if (pos[i] == GOAL) continue;`")
        .says(1, "`if to != GOAL and occupied[to]: continue`");
}

#[test]
fn rare_slips_of_state_do_not_pass() {
    let seen = "static int seen[33][33][33][33]; int s[4] = {horse[0], horse[1], horse[2], horse[3]};
        for (int a = 0; a < 4; a++) for (int b = 0; b < a; b++) if (s[a] < s[b]) { int t = s[a]; s[a] = s[b]; s[b] = t; }
        if (seen[s[0]][s[1]][s[2]][s[3]] == sum + 1) return;
        seen[s[0]][s[1]][s[2]][s[3]] = sum + 1;
        for (int h = 0;";
    check("c", &[("for (int h = 0;", seen)], "--random 0").says(1, "Wrong answer");
    // No game of the plan has this score, and the next hundred do. A busy machine gets through those.
    let rare = ("\", answer", "\", answer - (answer == 255)");
    check("c", &[rare], "--random 40").says(0, "40 random");
    check("c", &[rare], "").says(1, "Right answer: 255 Your answer: 254");
}
