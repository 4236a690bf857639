//! Real programs with named mistakes, and what their reports show.

use std::fs;

use serde_json::{Value, json};

use crate::{
    ROOT, SUITE_ONLY, WASTES_ROLL, assert_edits_the_limit, assert_has, audited, check, check_file,
    check_without_pypy, folder_with, kind, run, source, yut,
};

const NO_BLOCKING: (&str, &str) = ("if (there != END && taken[there]) continue;", "");

/// The report must name `mistake`. Its evidence must be a play with the higher of the two answers,
/// whose first marked move has the fields of `wrong_move`.
#[track_caller]
fn assert_names(report: &Value, mistake: &str, wrong_move: &Value) {
    assert_has(
        &report["diagnosis"][0],
        &json!({ "mistakes": [mistake], "parts": [{ "id": mistake }] }),
    );
    let number = |field: &Value| field.as_u64().unwrap();
    let example = &report["counterexample"];
    let moves = report["evidence"]["moves"].as_array().unwrap();
    let total: u64 = moves.iter().map(|played| number(&played["points"])).sum();
    assert_eq!(total, number(&example["got"]).max(number(&example["expected"])));

    let marked_turn = &report["evidence"]["marks"][0]["turn"];
    assert_has(moves.iter().find(|played| played["turn"] == *marked_turn).unwrap(), wrong_move);
}

/// The audited report on `solution.EXTENSION` with `bug`. Its short game must edit `turn_limit`.
#[track_caller]
fn shortened(extension: &str, bug: (&str, &str), turn_limit: &str) -> Value {
    let right = source(extension, &[]);
    let report = audited(&format!("my 17825.{extension}"), &right, &source(extension, &[bug]));
    assert_edits_the_limit(&report, &right, turn_limit);
    report
}

#[test]
fn c() {
    let report = shortened("c", WASTES_ROLL, "depth == 10");
    assert_names(&report, "finished-piece-wastes-roll", &json!({ "from": "goal" }));
}

#[test]
fn cpp() {
    let bug = ("if (a.value() == 40 && b.value() == 40) return true;", "");
    assert_names(&shortened("cpp", bug, "turn < 10"), "split-40", &json!({ "to": "outer-40" }));
}

#[test]
fn python() {
    let report = shortened("py", ("20: 22", "20: 24"), "turn < 10");
    assert_names(&report, "wrong-shortcut", &json!({ "from": "outer-20" }));
}

#[test]
fn java() {
    let report = shortened("java", ("j != i && to != goal", "j != i"), "depth < 10");
    assert_names(&report, "goal-holds-one", &json!({ "to": "goal" }));
}

#[test]
fn rust() {
    let bug = ("to != OUT && pieces.contains", "pieces.contains");
    let report = audited("my 17825.rs", &source("rs", &[]), &source("rs", &[bug]));
    assert_names(&report, "goal-holds-one", &json!({ "to": "goal" }));
    // It plays as many turns as it is given rolls.
    assert_has(&report["shortened"], &json!({ "edits": [] }));
}

#[test]
fn javascript() {
    let wrong = kind("strict-equals.js");
    let report = audited("my 17825.js", &wrong.replace(", 130: 128", ""), &wrong);
    assert_edits_the_limit(&report, &wrong, "depth === 10");
    assert_names(&report, "inner-30-is-shortcut", &json!({ "from": "inner-30" }));
}

#[test]
fn kotlin() {
    let bug = ("to != GOAL && to in", "to in");
    let report = check("kt", &[bug], SUITE_ONLY).report("wrong-answer");
    assert_names(&report, "goal-holds-one", &json!({ "to": "goal" }));
}

#[test]
fn a_comment_in_cp949_is_no_obstacle() {
    let saved = [b"// \xC1\xA4\xB4\xE4\n", source("c", &[]).as_bytes()].concat();
    check_file("a.c", saved, "--json --random 2").report("pass");
}

#[test]
fn slips_of_the_hand_are_found_by_the_suite_alone() {
    for (edit, id) in [
        (("taken[there]) continue", "taken[there]) return"), "blocked-piece-ends-loop"),
        (("depth == 10", "depth == 9"), "last-roll-unused"),
        (("if (sum > answer) answer", "answer"), "last-play-not-best"),
        (("h < 4", "h < 3"), "too-few-pieces"),
    ] {
        assert_eq!(check("c", &[edit], SUITE_ONLY).ids("stated"), [id]);
    }
}

#[test]
fn rare_bugs_do_not_pass() {
    let seen = "static int seen[33][33][33][33]; int s[4] = {horse[0], horse[1], horse[2], horse[3]};
        for (int a = 0; a < 4; a++) for (int b = 0; b < a; b++) if (s[a] < s[b]) { int t = s[a]; s[a] = s[b]; s[b] = t; }
        if (seen[s[0]][s[1]][s[2]][s[3]] == sum + 1) return;
        seen[s[0]][s[1]][s[2]][s[3]] = sum + 1;
        for (int h = 0;";
    check("c", &[("for (int h = 0;", seen)], SUITE_ONLY).report("wrong-answer");

    // No game of the plan has this score, and the next hundred do. A busy machine gets through those.
    let rare = ("\", answer", "\", answer - (answer == 255)");
    check("c", &[rare], "--json --random 40").report("pass");
    let report = check("c", &[rare], "--json").report("wrong-answer");
    assert_has(&report["counterexample"], &json!({ "expected": 255, "got": 254 }));
}

#[test]
fn several_files_make_one_table_and_a_broken_one_stops_nothing() {
    let folder = folder_with("a.c", "broken {");
    fs::create_dir(folder.path().join("민수")).unwrap();
    fs::write(folder.path().join("민수/b.c"), source("c", &[NO_BLOCKING])).unwrap();
    fs::write(folder.path().join("z.c"), source("c", &[])).unwrap();
    fs::write(folder.path().join("notes.txt"), "").unwrap();
    let ask = |words: &str| run(yut(words).current_dir(&folder));
    ask("check . --random 0")
        .says(1, "./a.c compile-error line 1:")
        .says(1, "./민수/b.c wrong-answer no-blocking (")
        .says(1, "1 of 3");
    assert_has(
        &ask("check --json --random 0 a.c notes.txt z.c").says(1, "programs").json(),
        &json!({ "programs": [
            { "source": "a.c", "verdict": "compile-error" },
            { "source": "notes.txt", "verdict": "error" },
            { "source": "z.c", "verdict": "pass" },
        ] }),
    );
    ask("check z.c z.c --random 0").says(0, "2 of 2");
}

#[test]
fn markdown_has_each_programs_grounds_and_a_fix_in_its_language() {
    let folder = folder_with("a_*b*.c", source("c", &[WASTES_ROLL]));
    fs::write(folder.path().join("b.py"), source("py", &[("target == GOAL or ", "")])).unwrap();
    run(yut("check . --markdown --random 0").current_dir(&folder))
        .says(1, "| wrong-answer | goal-holds-one (")
        .says(1, ") | 5 5 5 5 5 5 5 5 5 5 | 130 | 90 |")
        .says(1, r"## ./a\_\*b\*.c")
        .says(1, "- Changes:")
        .says(1, "`if (pos[i] == GOAL) continue;`")
        .says(1, "`if to != GOAL and occupied[to]: continue`");
}

#[test]
fn a_pair_of_mistakes_is_named() {
    let two_30s = (
        "taken[there]) continue",
        "(taken[there] || (there == 15 && taken[26]) || (there == 26 && taken[15] && here != 15))) continue",
    );
    let report = check("c", &[WASTES_ROLL, two_30s], SUITE_ONLY).report("wrong-answer");
    assert_has(
        &report["diagnosis"],
        &json!([{ "mistakes": ["finished-piece-wastes-roll", "two-30s"] }]),
    );
}

#[test]
fn a_low_answer_shows_the_lost_move_the_same_way_whatever_the_jobs() {
    let refused = (
        "if (here == END) continue;",
        "if (here == END || (here == 15 && dice[depth] == 3)) continue;",
    );
    let (one, many) = (check("c", &[refused], "--jobs 1"), check("c", &[refused], "--jobs 5"));
    one.says(1, "3 from outer-30").says(1, "^ lost:");
    assert_eq!((one.stdout, one.stderr), (many.stdout, many.stderr));
}

/// The report of a common mistake has no note that the mistake is rare, and no further grounds.
#[test]
fn a_report_has_these_parts_in_this_order_and_no_others() {
    let english = "Wrong answer, Diagnosis, Cause, Right rule, Fix, Basis, Also, \
        Short game, Test edit, Input, Right answer, Your answer, Best play, Evidence, \
        On ten rolls, Rolls, Right answer, Your answer";
    let text = check("c", &[NO_BLOCKING], "--random 0").stdout;
    let mut headings = Vec::new();
    for line in text.lines() {
        // A heading begins a line, or is indented by two spaces. Wrapped text is indented further.
        let line = line.strip_prefix("  ").unwrap_or(line);
        if let Some((heading, _)) = line.split_once(':')
            && heading.starts_with(char::is_uppercase)
            && heading.split(' ').count() <= 3
        {
            headings.push(heading);
        }
    }
    // A short game may need several edits.
    headings.dedup();
    assert_eq!(headings.join(", "), english, "{text}");

    let korean = ["틀렸습니다:", "진단:", "고치는 법:", "짧은 반례:", "눈 10개짜리 반례:"];
    let text = check("c", &[NO_BLOCKING], "--random 0 --lang ko").stdout;
    let places = korean.map(|heading| text.find(heading));
    assert!(places[0] == Some(0) && places.is_sorted(), "{korean:?} are not in order:\n{text}");
}

#[test]
fn a_rare_mistake_is_said_to_be_rare_and_its_evidence_can_be_drawn() {
    let folder = folder_with("a.c", source("c", &[WASTES_ROLL]));
    // A judge's tests would seldom meet this mistake, so it may not be why the program failed there.
    run(yut("check a.c --random 0 --svg why.svg").current_dir(&folder))
        .says(1, "Note: This mistake changes the answer to only 127")
        .says(1, "is already on goal");
    let picture = fs::read_to_string(folder.path().join("why.svg")).unwrap();
    roxmltree::Document::parse(&picture).unwrap();
    assert!(picture.contains("is already on goal"));
}

#[test]
fn a_cached_total_is_marked_at_its_bad_hit_with_the_play_that_filled_the_entry() {
    check_without_pypy(kind("total-in-cache.py"), "--random 0")
        .says(1, "(1 2 1 2 5)")
        .says(1, "3 1 2 outer-4 outer-6 6 12 ^ bad cache hit")
        .says(1, "Earlier play:")
        .says(1, "2 2 1 outer-2 outer-6 6 8 3 1 2 start outer-2 2 10 ^");
}

#[test]
fn the_picture_of_a_bad_hit_is_the_play_that_has_it() {
    let folder = folder_with("a.cpp", kind("no-turn-sorted-first.cpp"));
    let ran = run(yut("check a.cpp --json --random 0 --svg why.svg").current_dir(&folder));
    assert_eq!(ran.ids("stated"), ["turn-not-in-key"]);
    let picture = fs::read_to_string(folder.path().join("why.svg")).unwrap();
    assert!(picture.contains("bad cache hit"), "the earlier play was drawn in its place");
}

#[test]
fn what_cannot_be_built_or_started_exits_2() {
    for name in ["a.c", "a.cpp", "a.py", "a.java", "a.rs", "a.js"] {
        check_file(name, "not a program {", "").says(2, &format!("{name} does not compile"));
    }
    check_file("a.go", "", "").says(2, "yut check -- go run a.go");
    assert_eq!(
        check_file("a.c", "{", "--json").says(2, "a.c:1").json()["verdict"],
        "compile-error"
    );
    run(&mut yut("check absent.c")).says(2, "cannot read absent.c");
    run(&mut yut("check -- no-such-program")).says(2, "cannot run no-such-program");
    run(yut("check docs/wrong.cpp").current_dir(ROOT).env("PATH", ""))
        .says(2, "cannot find g++")
        .says(2, "Install GCC or Clang");
    run(&mut yut("check")).says(2, "required");
    run(&mut yut("check docs/wrong.cpp --time-limit nan")).says(2, "seconds above 0");
}
