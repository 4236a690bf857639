//! A report claims only what the answers show: a fact, a cause that gives every answer, or a
//! resemblance. The programs are in tests/programs/kinds.

use dice_yut_engine::mistakes::catalogue::Mistake;
use serde_json::{Value, json};

use crate::{
    SUITE_ONLY, assert_edits_the_limit, assert_has, assert_has_no_cause, check, check_kind,
    check_without_pypy, clue_text, kind, short_game_length,
};

/// The clue that states a resemblance.
const RESEMBLANCE: &str = "partial-fit";

#[track_caller]
fn wrong_answer(name: &str) -> Value {
    check_kind(name, SUITE_ONLY).report("wrong-answer")
}

/// The fix of the one mistake that the report states, which must have this id.
#[track_caller]
fn stated_fix<'a>(report: &'a Value, id: &str) -> &'a str {
    assert_has(&report["stated"], &json!([{ "id": id }]));
    report["stated"][0]["fix"].as_str().unwrap()
}

/// The report must have no cause, and a resemblance to the mistake `id`, with its counts.
#[track_caller]
fn assert_only_resembles(report: &Value, id: &str) {
    assert_has_no_cause(report);
    let text = clue_text(report, RESEMBLANCE);
    let of_all_games = format!("of {} ten-roll games", report["games"]);
    assert!(text.contains(id) && text.contains(&of_all_games), "{text}");
}

/// On ten rolls it answers as if it had one piece, but on three rolls it moves several.
#[test]
fn a_cause_that_a_short_game_refutes_is_not_stated() {
    let report = wrong_answer("pieces-not-reset.c");
    assert_has_no_cause(&report);
    assert!(short_game_length(&report) <= 4, "{report:#}");
}

#[test]
fn a_mistake_that_gives_only_the_short_games_answers_is_a_resemblance() {
    assert_only_resembles(&wrong_answer("marks-not-cleared.c"), "greedy-choice");
}

/// It refuses a move to goal during its first seven turns.
#[test]
fn a_mistake_that_right_ten_roll_answers_refute_is_not_the_first_mistake() {
    let report = wrong_answer("early-goal.cpp");
    assert_only_resembles(&report, "goal-refused");
    assert_eq!(report["shortened"]["first_mistake"], json!([]));
}

#[test]
fn a_typo_beside_a_bug_with_no_name_is_a_resemblance_and_the_first_mistake() {
    let typo = ("0, 13, 16, 19", "0, 13, 61, 19");
    let unnamed = ("\", answer", "\", answer + answer / 150 * (dice[3] % 3)");
    let report = check("c", &[typo, unnamed], SUITE_ONLY).report("wrong-answer");
    assert_only_resembles(&report, "wrong-points");
    assert_has(
        &report["shortened"]["first_mistake"],
        &json!([{ "id": "wrong-points", "cell": "inner-16", "value": 61 }]),
    );
}

/// Its bound of 40 points a turn is sound but for the typo, 52 for 25.
#[test]
fn a_typo_that_spoils_a_bound_is_a_resemblance_with_no_advice() {
    let ran = check_kind("typo-with-sound-prune.c", SUITE_ONLY);
    assert_only_resembles(&ran.report("wrong-answer"), "wrong-points");
    let facts = ["too-high", "impossible-score", "in-common"];
    for id in ran.ids("clues") {
        assert!(id == RESEMBLANCE || facts.contains(&id.as_str()), "the clue {id} is advice");
    }
}

#[test]
fn a_match_by_chance_is_no_resemblance() {
    for (ran, short_game) in [
        // Two absurd typos give a few of its answers.
        (check_kind("assign-not-add.c", SUITE_ONLY), 2),
        // Nearly all of its wrong answers are 0, as those of a program with one piece are.
        (check("c", &[("die <= 5", "die < 5")], SUITE_ONLY), 1),
    ] {
        let report = ran.report("wrong-answer");
        assert_has_no_cause(&report);
        assert!(!ran.ids("clues").contains(&RESEMBLANCE.to_owned()), "{report:#}");
        assert_eq!(short_game_length(&report), short_game);
    }
}

#[test]
fn a_bug_that_is_not_in_the_catalogue_is_not_given_a_similar_name() {
    let stale_mark = wrong_answer("stale-40.c").to_string();
    assert!(!stale_mark.contains(Mistake::StuckOn40.id()), "{stale_mark}");

    for name in ["scores-every-step.c", "sum-as-key.cpp"] {
        let ran = check_kind(name, SUITE_ONLY);
        assert_has_no_cause(&ran.report("wrong-answer"));
        let clues = ran.ids("clues");
        assert!(!clues.contains(&RESEMBLANCE.to_owned()), "{name}: {ran:?}");
        assert_eq!(clues.contains(&"has-a-cache".to_owned()), name == "sum-as-key.cpp", "{name}");
    }
}

#[test]
fn one_answer_that_does_not_fit_rules_out_a_cause() {
    let no_blocking = ("if (there != END && taken[there]) continue;", "");
    let off_on_one_game = ("\", answer", "\", answer + (answer == 133)");
    let report = check("c", &[no_blocking, off_on_one_game], SUITE_ONLY).report("wrong-answer");
    assert_only_resembles(&report, "no-blocking");
}

/// Both programs already do what the mistake's name asks for. Their bug is in the undo.
#[test]
fn a_symptoms_fix_begins_with_the_state_that_is_not_put_back() {
    let undo_to_start = check_without_pypy(kind("undo-to-start.py"), SUITE_ONLY);
    for (report, symptom, advice) in [
        (undo_to_start.report("wrong-answer"), "last-play-not-best", "put the piece back"),
        (wrong_answer("old-cell-not-marked.c"), "no-blocking", "mark the old cell again"),
    ] {
        let (first_reason, _) = stated_fix(&report, symptom).split_once("(2)").unwrap();
        assert!(first_reason.contains(advice), "{first_reason}");
        assert!(report["summary"].as_str().unwrap().contains("symptom"), "{report:#}");
    }
}

#[test]
fn the_fix_for_an_unused_last_roll_speaks_of_the_first_index_too() {
    let report = wrong_answer("reads-from-1-plays-from-0.c");
    let fix = stated_fix(&report, "last-roll-unused");
    assert!(fix.contains("first index"), "{fix}");
}

#[test]
fn a_program_that_needs_a_number_in_front_is_told_both_readings() {
    let report = check_without_pypy(kind("not-a-count.py"), SUITE_ONLY).report("crash");
    let text = clue_text(&report, "reads-a-count");
    assert!(text.contains("reads a count") && text.contains("skips the first number"), "{text}");
}

/// Its unread rolls are played as 1s, so an edit of its reading loop looks like a shorter game.
#[test]
fn an_edit_of_the_reading_loop_is_not_taken_for_a_shorter_game() {
    let report = wrong_answer("minus-one.cpp");
    if !report["shortened"].is_null() {
        assert_edits_the_limit(&report, &kind("minus-one.cpp"), "t == 10");
    }
}

/// Two forms of `split-cell` give the same answers.
#[test]
fn what_tied_hypotheses_share_is_stated_with_its_fix() {
    let report = wrong_answer("three-25s.c");
    assert!(!stated_fix(&report, "split-cell").is_empty());
    assert_eq!(report["stated"][0]["cell"], "inner-25");
}

#[test]
fn right_numbers_after_a_prompt_do_not_pass() {
    let ran = check_kind("prompt.c", SUITE_ONLY);
    assert_has_no_cause(&ran.report("wrong-output"));
    assert_eq!(ran.ids("warnings"), ["extra-output"]);
}

#[test]
fn the_answers_of_a_program_that_then_crashes_are_diagnosed() {
    let ran = check_without_pypy(kind("answers-then-reads-on.py"), SUITE_ONLY);
    let report = ran.report("crash");
    assert!(report["stopped"]["stderr"].as_str().unwrap().contains("EOFError"), "{report:#}");
    assert_eq!(ran.ids("stated"), ["same-number-same-cell"]);
}

#[test]
fn a_program_that_answers_and_then_loops_is_told_so() {
    let ran = check_kind("spins-after-answer.c", "--json --random 0 --time-limit 0.5");
    let report = ran.report("time-limit");
    assert_has(&report["counterexample"], &json!({ "expected": 190, "got": 190 }));
    assert_eq!(ran.ids("clues"), ["right-number"]);
}

/// Its source mentions `ONLINE_JUDGE`, but not to guard the line that opens the file.
#[test]
fn a_program_that_fails_without_its_input_file_is_warned() {
    let ran = check_kind("file-template.c", "--json --random 0 --input-file input.txt");
    ran.report("pass");
    assert_eq!(ran.ids("warnings"), ["input-file"]);
}
