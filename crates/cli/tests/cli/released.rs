//! What has been released: every JSON field, flag and exit code. Fields may be added, and no more.

use std::fs;

use serde_json::{Value, json};

use crate::{Ran, assert_has, run, yut};

#[track_caller]
fn json_of(ran: &Ran, code: i32) -> Value {
    assert_eq!(ran.code, code, "{ran:?}");
    ran.json()
}

fn step(turn: u8, roll: u8, piece: u8, from: &str, to: &str, points: u8) -> Value {
    json!({ "turn": turn, "roll": roll, "piece": piece, "from": from, "to": to, "points": points })
}

#[test]
fn every_flag_is_still_offered() {
    for (command, flags) in [
        ("", "--json --help --version solve explain check mistakes cases board census"),
        ("solve", "--json --file --turns --solver --stats dfs memo pruned"),
        ("explain", "--json --file --turns --play --svg"),
        ("check", "--json --random --seed --jobs --time-limit --input-file --svg"),
        ("mistakes", "--json [ID]"),
        ("cases", "--json --out --force"),
        ("board", "--json --table --svg"),
        ("census", "--json --out"),
    ] {
        let help = run(yut(command).arg("--help"));
        for flag in flags.split(' ') {
            help.says(0, flag);
        }
        assert_eq!(run(yut(command).arg("--no-such-flag")).code, 2);
    }
}

#[test]
fn solve_and_explain() {
    let ask =
        |words: &str, code| json_of(&run(&mut yut(&format!("{words} --json --turns 2"))), code);
    let (first, second) =
        (step(1, 5, 1, "start", "outer-10", 10), step(2, 1, 1, "outer-10", "inner-13", 13));
    assert_eq!(ask("solve 5 1", 0), json!({ "rolls": [5, 1], "score": 23 }));
    assert_has(
        &ask("explain 5 1", 0),
        &json!({ "rolls": [5, 1], "score": 23, "moves": [first, second] }),
    );

    let review = ask("explain 5 1 --play 1,2", 0);
    assert_has(&review, &json!({ "moves": [first, step(2, 1, 2, "start", "outer-2", 2)] }));
    assert_has(
        &review,
        &json!({ "rolls": [5, 1], "score": 12, "best": 23, "illegal": null,
            "moves": [{ "best": 23, "better": null }, { "best": 12, "better": second }] }),
    );
    assert_has(
        &ask("explain 5 5 --play 1,2", 1),
        &json!({ "illegal": { "turn": 2, "piece": 2, "rule": "blocked", "cell": "outer-10", "by": 1 } }),
    );
}

/// The field holds words. What they say is not pinned, since a release may reword them.
#[track_caller]
fn assert_is_text(field: &Value) {
    assert!(field.as_str().is_some_and(|text| text.contains(' ')), "{field} is no sentence");
}

#[test]
#[cfg_attr(debug_assertions, ignore = "each mistake's entry takes a census")]
fn mistakes() {
    let entry = |id: &str| json_of(&run(yut("mistakes --json").arg(id)), 0)["mistakes"][0].clone();
    let split_40 = entry("split-40");
    assert_has(
        &split_40,
        &json!({
            "id": "split-40",
            "slip": null,
            "example": { "rolls": [1, 1, 1, 3, 2, 5, 5, 5, 4, 5], "expected": 168, "got": 180 },
            "games": 1_207_119,
        }),
    );
    for field in ["wrong_rule", "right_rule", "fix"] {
        assert_is_text(&split_40[field]);
    }
    assert!((split_40["share"].as_f64().unwrap() - 0.123_609).abs() < 1e-6);
    assert_is_text(&entry("wrong-landing")["slip"]);
}

#[test]
fn cases() {
    let cases = &json_of(&run(&mut yut("cases --json")), 0)["cases"];
    assert_has(&cases[1], &json!({ "name": "002-sample-2", "rolls": ([1; 10]), "score": 133 }));
}

/// Checks tests/programs/solution.rs with one edit.
fn check_rust(old: &str, new: &str, words: &str) -> Ran {
    let source = include_str!("../programs/solution.rs");
    assert!(source.contains(old), "{old}");
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.rs"), source.replace(old, new)).unwrap();
    run(yut(&format!("check a.rs {words}")).current_dir(&folder))
}

#[test]
#[cfg_attr(debug_assertions, ignore = "a diagnosis takes a census")]
fn a_pass_and_a_named_mistake() {
    let pass = json_of(&check_rust("OUT", "OUT", "--json --random 2 --seed 1 --jobs 2"), 0);
    let suite = run(&mut yut("cases")).stdout.lines().count();
    assert_has(
        &pass,
        &json!({ "verdict": "pass", "games": suite + 2, "counterexample": null, "diagnosis": [], "evidence": null, "stopped": null }),
    );

    let wrong = json_of(&check_rust(".filter(|&i| pieces[i] != OUT)", "", "--json --random 0"), 1);
    assert_has(
        &wrong,
        &json!({ "verdict": "wrong-answer", "stopped": null, "diagnosis": [{ "mistakes": ["finished-piece-wastes-roll"] }] }),
    );
    let (example, moves) =
        (&wrong["counterexample"], wrong["evidence"]["moves"].as_array().unwrap());
    let field = |name: &str| moves.iter().map(|played| played[name].clone()).collect::<Vec<_>>();
    assert_eq!(example["rolls"], json!(field("roll")));
    assert_eq!(
        example["got"],
        field("points").iter().map(|points| points.as_u64().unwrap()).sum::<u64>()
    );
    let rolls = example["rolls"].to_string();
    assert_eq!(example["expected"], run(yut("solve --json").arg(rolls)).json()["score"]);
    let wasted = moves.iter().find(|played| played["from"] == "goal").unwrap();
    assert_eq!(wrong["evidence"]["marks"][0]["turn"], wasted["turn"]);
    assert_is_text(&wrong["evidence"]["marks"][0]["text"]);
}

#[test]
#[cfg_attr(debug_assertions, ignore = "a diagnosis takes a census")]
fn each_kind_of_slip() {
    for (old, new, slip) in [
        (
            "if to != OUT && pieces",
            "let to = if pieces[i] == 4 && die == 3 { 14 } else { to }; if to != OUT && pieces",
            json!({ "id": "wrong-landing", "cell": "outer-4", "roll": 3, "value": "outer-14" }),
        ),
        (
            "pieces.contains(&to)",
            "(0..4).any(|j| j != i && (pieces[j] == to || [pieces[j].min(to), pieces[j].max(to)] == [18, 116]))",
            json!({ "id": "merged-cells", "cell": "outer-18", "value": "inner-16" }),
        ),
        (
            "to != OUT && pieces",
            "to != OUT && to != 125 && pieces",
            json!({ "id": "unguarded-cell", "cell": "inner-25" }),
        ),
        (
            "{ to % 100 }",
            "if to == 127 { 72 } else { to % 100 }",
            json!({ "id": "wrong-points", "cell": "inner-27", "value": 72 }),
        ),
    ] {
        assert_has(
            &json_of(&check_rust(old, new, "--json --random 0"), 1)["diagnosis"][0]["parts"][0],
            &slip,
        );
    }
}

#[cfg(unix)]
#[test]
fn each_way_to_stop() {
    let rolls = [1, 2, 3, 4, 1, 2, 3, 4, 1, 2];
    for (script, verdict, status, stderr) in [
        ("echo oops >&2; exit 3", "crash", json!("exit status: 3"), "oops"),
        ("echo none", "no-answer", Value::Null, ""),
        ("yes", "output-limit", Value::Null, ""),
        ("sleep 600", "time-limit", Value::Null, ""),
    ] {
        let limit = if verdict == "time-limit" { "0.2" } else { "60" };
        let report = json_of(
            &run(yut("check --json --time-limit").args([limit, "--", "sh", "-c", script])),
            1,
        );
        assert_has(
            &report,
            &json!({
                "verdict": verdict,
                "counterexample": { "rolls": rolls, "expected": 190, "got": null },
                "diagnosis": [],
                "evidence": { "marks": [] },
                "stopped": { "rolls": rolls, "status": status, "stderr": stderr },
            }),
        );
        assert_eq!(report["evidence"]["moves"].as_array().unwrap().len(), 10);
    }
}
