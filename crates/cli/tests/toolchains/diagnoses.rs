//! Real programs, right and wrong.

use std::fs;

use serde_json::json;

use crate::{
    ROOT, WASTES_ROLL, assert_has, check, check_file, check_kind, folder_with, run, source, yut,
};

/// The right program passes, though it has a CP949 comment; the wrong one is named, despite a BOM.
fn right_and_wrong(extension: &str, comment: &str, edit: (&str, &str), mistake: &str, mark: &str) {
    let name = format!("my 17825.{extension}");
    let right =
        [comment.as_bytes(), b" \xC1\xA4\xB4\xE4\n", source(extension, &[]).as_bytes()].concat();
    check_file(&name, right, "--random 2").says(0, "A pass is not a proof");

    let ran =
        check_file(&name, format!("\u{FEFF}{}", source(extension, &[edit])), "--json --random 0");
    let report = ran.says(1, "wrong-answer").json();
    assert_has(
        &report["diagnosis"][0],
        &json!({ "mistakes": [mistake], "parts": [{ "id": mistake }] }),
    );
    let example = &report["counterexample"];
    let (got, expected) = (example["got"].as_u64().unwrap(), example["expected"].as_u64().unwrap());
    let moves = report["evidence"]["moves"].as_array().unwrap();
    assert_eq!(
        moves.iter().map(|it| it["points"].as_u64().unwrap()).sum::<u64>(),
        got.max(expected)
    );
    let first = report["evidence"]["marks"][0]["text"].as_str().unwrap();
    assert!(got != expected && first.contains(mark), "{first}");
}

#[test]
fn c() {
    right_and_wrong("c", "//", WASTES_ROLL, "finished-piece-wastes-roll", "is already on goal");
}

#[test]
fn cpp() {
    right_and_wrong(
        "cpp",
        "//",
        ("if (a.value() == 40 && b.value() == 40) return true;", ""),
        "split-40",
        "on outer-40: a move may not end",
    );
}

#[test]
fn python() {
    right_and_wrong("py", "#", ("step == 0 and side", "side"), "shortcut-when-passing", "inner-1");
}

#[test]
fn java() {
    right_and_wrong(
        "java",
        "//",
        ("pieces[j] == to", "pieces[j].score == to.score"),
        "same-number-same-cell",
        "lost: your program thinks that piece",
    );
}

#[test]
fn rust() {
    right_and_wrong(
        "rs",
        "//",
        ("to != OUT && pieces.contains", "pieces.contains"),
        "goal-holds-one",
        "on goal blocks piece",
    );
}

#[test]
fn javascript() {
    right_and_wrong(
        "js",
        "//",
        ("if (from === GOAL) continue;", ""),
        "finished-piece-wastes-roll",
        "is already on goal",
    );
}

#[test]
fn kotlin() {
    right_and_wrong(
        "kt",
        "//",
        ("to != GOAL && to in", "to in"),
        "goal-holds-one",
        "on goal blocks piece",
    );
}

#[test]
fn slips_of_the_hand_are_found_by_the_suite_alone() {
    for (edit, id) in [
        (("taken[there]) continue", "taken[there]) return"), "blocked-piece-ends-loop"),
        (("depth == 10", "depth == 9"), "last-roll-unused"),
        (("if (sum > answer) answer", "answer"), "last-play-not-best"),
        (("h < 4", "h < 3"), "too-few-pieces"),
    ] {
        assert_eq!(
            check("c", &[edit], "--json --random 0").json()["diagnosis"][0]["mistakes"],
            json!([id])
        );
    }
}

#[test]
fn several_files_make_one_table_and_a_broken_one_stops_nothing() {
    let folder = folder_with("a.c", "broken {");
    fs::create_dir(folder.path().join("민수")).unwrap();
    fs::write(folder.path().join("민수/b.c"), source("c", &[WASTES_ROLL])).unwrap();
    fs::write(folder.path().join("z.c"), source("c", &[])).unwrap();
    fs::write(folder.path().join("notes.txt"), "").unwrap();
    let ask = |words: &str| run(yut(words).current_dir(&folder));
    ask("check . --random 0")
        .says(1, "./민수/b.c wrong-answer finished-piece-wastes-roll 5 5 5")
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
fn a_pair_of_mistakes_is_named() {
    let two_30s = (
        "taken[there]) continue",
        "(taken[there] || (there == 15 && taken[26]) || (there == 26 && taken[15] && here != 15))) continue",
    );
    let report = check("c", &[WASTES_ROLL, two_30s], "--json").json();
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
    one.says(1, "a 3 from outer-30").says(1, "lost: your program");
    assert_eq!((one.stdout, one.stderr), (many.stdout, many.stderr));
}

#[test]
fn nothing_is_guessed_when_one_game_does_not_fit() {
    let off_on_one_game = ("printf(\"%d\", answer)", "printf(\"%d\", answer + (answer == 133))");
    let ran = check("c", &[WASTES_ROLL, off_on_one_game], "--json");
    assert_eq!((ran.code, &ran.json()["diagnosis"]), (1, &json!([])));
}

#[test]
fn a_report_has_the_verdict_the_cause_and_the_fix_before_the_game() {
    let english =
        ["Wrong answer:", "Diagnosis:", "Fix:", "Short game:", "Evidence:", "On ten rolls:"];
    let korean = ["틀렸습니다:", "진단:", "고치는 법:", "짧은 반례:", "근거:", "눈 10개짜리 반례:"];
    for (lang, headings) in [("en", english), ("ko", korean)] {
        let report = check("c", &[WASTES_ROLL], &format!("--random 0 --lang {lang}")).stdout;
        let places = headings.map(|heading| report.find(heading));
        assert!(
            places[0] == Some(0) && places.is_sorted(),
            "the report should have {headings:?} in that order:\n{report}"
        );
    }
}

#[test]
fn the_text_has_only_the_grounds_that_limit_the_diagnosis_and_markdown_has_all() {
    let common = ("if (there != END && taken[there]) continue;", "");
    let text = check("c", &[common], "--random 0");
    text.says(1, "Diagnosis: no-blocking");
    for noise in ["Match:", "Changes:", "Given:", "Note:", "must wait"] {
        assert!(!text.stdout.contains(noise), "{noise} is noise to a learner:\n{}", text.stdout);
    }
    check("c", &[common], "--random 0 --markdown").says(1, "- Match:").says(1, "- Changes:");
    // A judge's tests would seldom meet this mistake, so it may not be why the program failed there.
    check("c", &[WASTES_ROLL], "--random 0")
        .says(1, "Note: This mistake changes the answer to only 127");
}

#[test]
fn a_cached_total_is_marked_at_its_bad_hit_with_the_play_that_filled_the_entry() {
    check_kind("total-in-cache.py", "--random 0")
        .says(1, "rolls played: 1 2 1 2 5")
        .says(1, "3 1 2 outer-4 outer-6 6 12 ^ bad cache hit")
        .says(1, "which is 2 lower")
        .says(1, "Earlier play:")
        .says(
            1,
            "2 2 1 outer-2 outer-6 6 8 3 1 2 start outer-2 2 10 ^ the entry is for this state",
        );
}

#[test]
fn the_picture_of_a_bad_hit_is_the_play_that_has_it() {
    let folder = tempfile::tempdir().unwrap();
    let program = format!("{ROOT}/crates/cli/tests/programs/kinds/no-turn-sorted-first.cpp");
    run(yut("check --random 0 --svg why.svg").arg(program).current_dir(&folder))
        .says(1, "Earlier play:");
    let picture = fs::read_to_string(folder.path().join("why.svg")).unwrap();
    assert!(picture.contains("bad cache hit"), "the earlier play was drawn in its place");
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
    run(yut("check docs/wrong.cpp").current_dir(crate::ROOT).env("PATH", ""))
        .says(2, "cannot find g++")
        .says(2, "Install GCC or Clang");
    run(&mut yut("check")).says(2, "required");
    run(&mut yut("check docs/wrong.cpp --time-limit nan")).says(2, "seconds above 0");
}
