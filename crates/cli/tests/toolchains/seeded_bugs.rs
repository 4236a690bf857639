//! A sample of the survey of seeded bugs, which is the tool in crates/survey.

use dice_yut_survey::audit::{FalseStatement, false_statements};
use dice_yut_survey::{SeededBug, state_bugs};
use serde_json::json;

use crate::{audited, short_game_length};

fn state_bug(name: &str) -> SeededBug {
    state_bugs::all().into_iter().find(|bug| bug.name == name).unwrap()
}

#[test]
fn a_bug_of_state_gets_a_short_game_and_is_told_nothing_false() {
    for name in [
        "no-reset-after-an-illegal-order.orders.c",
        "route-not-restored.routes.cpp",
        "shallow-copy.copies.py",
    ] {
        let bug = state_bug(name);
        assert!(short_game_length(&audited(name, &bug.right, &bug.wrong)) <= 5, "{name}");
    }
}

#[test]
fn the_audit_notices_each_kind_of_false_statement() {
    // Every statement of this report is made up, and its edit does not shorten the game.
    let bug = state_bug("no-undo.positions.c");
    let line = bug.right.lines().position(|line| line.contains("scanf")).unwrap() + 1;
    let ten_rolls = vec![1, 2, 3, 4, 1, 2, 3, 4, 1, 2];
    let report = json!({
        "verdict": "wrong-answer",
        "counterexample": { "rolls": ten_rolls, "expected": 191, "got": 224 },
        "shortened": {
            "rolls": [5], "expected": 10, "got": 160, "input": "5 5 5 5 5 5 5 5 5 5",
            "edits": [{ "line": line, "from": "i < 10", "to": "i <= 9" }],
        },
        "diagnosis": [],
        "likely": [{ "mistakes": ["split-40"], "parts": [{ "id": "split-40", "fix": "" }] }],
        "clues": [{ "id": "too-low" }],
    });
    assert_eq!(
        false_statements(&bug, &serde_json::from_value(report).unwrap()).unwrap(),
        [
            FalseStatement::RightAnswer { rolls: ten_rolls.clone(), solved: 190 },
            FalseStatement::ProgramsAnswer { rolls: ten_rolls, printed: Some(225) },
            FalseStatement::Clue { id: "too-low" },
            FalseStatement::ProgramsAnswer { rolls: vec![5], printed: Some(150) },
            FalseStatement::SpoilingEdit { printed: Some(130) },
            FalseStatement::Cause { mistakes: vec!["split-40".to_owned()] },
        ]
    );
}
