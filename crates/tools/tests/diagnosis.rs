//! The diagnosis, of programs played by a stand-in that shares no code with the engine.

use dice_yut::Roll;
use dice_yut_engine::check::Pace;
use dice_yut_mistakes::catalogue::Mistake;
use dice_yut_mistakes::hypothesis::{Hypothesis, Part};
use dice_yut_mistakes::suite;
use dice_yut_mistakes::suspects::Suspects;
use dice_yut_tools::driver::{QUICK, SLOW, assert_named, check, check_function};
use dice_yut_tools::mixes;
use dice_yut_tools::stand_in::{Bug, StandIn};
use serde_json::{Value, json};

type Program<'a> = &'a dyn Fn(&[u8; 10]) -> i64;

fn check_with(seconds: f64, program: impl Fn(&[u8; 10]) -> Option<i64>) -> Value {
    check_function(&|game| program(&game.map(Roll::get)), seconds, Pace::Usual)
}

fn clue_ids(report: &Value) -> Vec<&str> {
    report["clues"].as_array().unwrap().iter().map(|clue| clue["id"].as_str().unwrap()).collect()
}

#[test]
#[cfg_attr(debug_assertions, ignore = "needs optimised solvers")]
fn a_slow_program_with_one_named_mistake_is_suspected_early_and_diagnosed_after_the_suite() {
    let seen = [
        Bug::UnguardedBy(130, 30),
        Bug::NoShortcut(30),
        Bug::Shifted(30),
        Bug::Pieces(2),
        Bug::Pieces(3),
    ];
    for bug in Mistake::ALL.map(Bug::Named).into_iter().chain(seen) {
        let report = check(&[bug], SLOW);
        assert_named(&report, &[bug]);
        assert!(
            report["suspected_at"].as_u64().unwrap() <= 30,
            "{bug:?}: {}",
            report["suspected_at"]
        );
        assert!(report["games"].as_u64() >= suite::games().count().try_into().ok(), "{bug:?}");
    }
}

#[test]
#[cfg_attr(debug_assertions, ignore = "needs optimised solvers")]
fn a_mistake_is_not_stated_if_the_last_games_of_the_suite_go_against_it() {
    let program = StandIn::new(&[Bug::Named(Mistake::Split40)]);
    for odd in suite::games().skip(40).step_by(25) {
        let answer = |game: &[Roll; 10]| {
            Some(program.answer(&game.map(Roll::get)) - 99 * i64::from(*game == *odd))
        };
        assert_eq!(check_function(&answer, SLOW, Pace::Usual)["diagnosis"], json!([]));
    }
}

#[test]
#[cfg_attr(debug_assertions, ignore = "needs optimised solvers")]
fn a_diagnosis_says_how_many_games_it_changes() {
    assert_eq!(check(&[Bug::Named(Mistake::FinishedPieceWastesRoll)], QUICK)["changes"], 127);
}

#[test]
#[cfg_attr(debug_assertions, ignore = "needs optimised solvers")]
fn by_hand_a_cause_is_confirmed_without_the_whole_suite() {
    for bug in [Bug::Points(126, 29), Bug::Landing(30, 3, None)] {
        let program = StandIn::new(&[bug]);
        let typed = |game: &[Roll; 10]| Some(program.answer(&game.map(Roll::get)));
        let report = check_function(&typed, QUICK, Pace::ByHand);
        assert!(bug.is(&report["likely"][0]["parts"][0]), "{bug:?}: {report}");
    }
}

#[test]
#[cfg_attr(debug_assertions, ignore = "needs optimised solvers")]
fn a_slow_program_passes_only_after_every_game() {
    let (slow, quick) = (check(&[], SLOW), check(&[], QUICK));
    assert_eq!(
        (&slow["verdict"], &slow["skipped"], &slow["games"]),
        (&json!("pass"), &json!(0), &quick["games"])
    );
}

#[test]
#[cfg_attr(debug_assertions, ignore = "needs optimised solvers")]
fn the_mixes_seen_in_real_programs_are_named() {
    let (overshoot, unhandled) =
        (Bug::Named(Mistake::SameOvershootCollides), Bug::Landing(30, 3, None));
    for bugs in [
        &[overshoot, unhandled][..],
        &[Bug::Named(Mistake::Split40), overshoot, unhandled],
        &[Bug::Points(128, 26), Bug::Points(126, 28)],
        &[Bug::Arrow(30, 128)],
        &[Bug::Split(125, 0)],
    ] {
        assert_named(&check(bugs, QUICK), bugs);
    }
}

#[test]
#[cfg_attr(debug_assertions, ignore = "needs optimised solvers")]
fn a_loop_that_also_ends_at_a_finished_piece_is_the_same_mistake() {
    let bug = Bug::Named(Mistake::BlockedPieceEndsLoop);
    assert_named(&check(&[bug, Bug::FinishedPieceEndsLoop], QUICK), &[bug]);
}

#[test]
#[cfg_attr(debug_assertions, ignore = "needs optimised solvers")]
fn a_total_that_is_not_taken_back_is_recognised_however_it_is_kept() {
    use Bug::{AddsBeforeBlockingTest, GlobalTotal, SubtractsAfterCall};
    let mistake = Bug::Named(Mistake::ScoreNotUndone);
    let part = Part::Named(Mistake::ScoreNotUndone);
    for habits in [
        &[AddsBeforeBlockingTest][..],
        &[AddsBeforeBlockingTest, SubtractsAfterCall],
        &[GlobalTotal],
        &[GlobalTotal, AddsBeforeBlockingTest],
        &[GlobalTotal, AddsBeforeBlockingTest, SubtractsAfterCall],
    ] {
        let program = StandIn::new(&[&[mistake], habits].concat());
        for game in suite::games().take(2) {
            let rolls: Vec<u8> = game.iter().map(|roll| roll.get()).collect();
            let suspects = Suspects::new(game, program.answer(&rolls)).common;
            let is_suspected = |suspect: &Hypothesis| suspect.parts == [part];
            assert!(
                suspects.iter().any(is_suspected),
                "The engine does not imitate {habits:?} on {rolls:?}."
            );
        }
    }
}

#[test]
#[cfg_attr(debug_assertions, ignore = "needs optimised solvers")]
fn a_tie_is_stated_as_what_the_candidates_share() {
    let report = check(&[Bug::Landing(122, 5, Some(0))], QUICK);
    assert_eq!(report["summary"], "In your program, a 5 from inner-22 does not land on outer-40.");
    let hypotheses = report["diagnosis"].as_array().unwrap();
    assert!(hypotheses.iter().any(|hypothesis| hypothesis["parts"][0]["value"] == "start"));
    assert!(
        report["evidence"]["marks"][0]["text"].as_str().unwrap().contains("does not take piece")
    );
}

#[test]
#[cfg_attr(debug_assertions, ignore = "needs optimised solvers")]
fn a_program_that_crashes_on_some_games_is_diagnosed_from_the_others() {
    let (bugs, program) =
        ([Bug::Named(Mistake::Split40)], StandIn::new(&[Bug::Named(Mistake::Split40)]));
    let report = check_with(QUICK, |game| (game[0] != 1).then(|| program.answer(game)));
    assert_eq!(report["verdict"], "crash");
    assert_named(&report, &bugs);
}

#[test]
#[cfg_attr(debug_assertions, ignore = "needs optimised solvers")]
fn what_no_mistake_explains_gets_clues_and_no_diagnosis() {
    let (right, split) = (StandIn::new(&[]), StandIn::new(&[Bug::Named(Mistake::Split25To40)]));
    let needs_the_move = StandIn::new(&[Bug::Landing(30, 3, None)]);
    let noise =
        |game: &[u8; 10]| game.iter().fold(7, |sum, &roll| (sum * 31 + i64::from(roll)) % 1009);
    let programs: [(Program, &[&str]); 7] = [
        (&|_| 0, &["same-answer"]),
        (&|_| i64::MIN, &["same-answer"]),
        (&|game| right.answer(game) + 1, &["too-high", "same-error"]),
        (
            &|game| right.answer(game) + if game == &[5; 10] { 4058 } else { 0 },
            &["too-high", "impossible-score"],
        ),
        (&|game| right.answer(game) - i64::from(noise(game) % 40 == 0), &["too-low"]),
        (
            &|game| split.answer(game) - i64::from(noise(game) % 20 == 0),
            &["high-and-low", "partial-fit", "in-common"],
        ),
        (
            &|game| {
                right.answer(game)
                    - if needs_the_move.answer(game) < right.answer(game) {
                        50 + noise(game) % 9
                    } else {
                        0
                    }
            },
            &["too-low", "in-common"],
        ),
    ];
    let reports = programs.map(|(program, _)| check_with(QUICK, |game| Some(program(game))));
    for report in &reports {
        assert_eq!(report["diagnosis"], json!([]), "{report}");
    }
    assert_eq!(reports.each_ref().map(clue_ids), programs.map(|(_, clues)| clues));
}

#[track_caller]
fn assert_never_named_wrongly(size: usize, programs: usize, seconds: f64) {
    let tally = mixes::survey(size, programs, seconds, 17825);
    assert!(tally.wrongly + tally.missed == 0 && 4 * tally.rightly >= 3 * programs, "{tally:?}");
}

#[test]
#[cfg_attr(debug_assertions, ignore = "needs optimised solvers")]
fn random_bugs_are_never_named_wrongly() {
    assert_never_named_wrongly(1, 8, QUICK);
}

#[test]
#[cfg_attr(debug_assertions, ignore = "needs optimised solvers")]
fn random_pairs_are_never_named_wrongly() {
    assert_never_named_wrongly(2, 4, QUICK);
    assert_never_named_wrongly(2, 4, SLOW);
}

#[test]
#[cfg_attr(debug_assertions, ignore = "needs optimised solvers")]
fn a_common_mistake_is_not_hidden_by_another() {
    let [wastes, loops, skips] = [
        Mistake::FinishedPieceWastesRoll,
        Mistake::Inner30IsShortcut,
        Mistake::BlockedMoveSkipsTurn,
    ]
    .map(Bug::Named);
    assert_named(&check(&[wastes, loops, Bug::BlocksItself], SLOW), &[wastes, loops]);
    // These two give every answer that the second gives alone, so the report can only say so.
    let report = check(&[wastes, skips], SLOW);
    assert_named(&report, &[skips]);
    assert_eq!(report["could_hide"], "finished-piece-wastes-roll");
}

#[test]
#[cfg_attr(debug_assertions, ignore = "needs optimised solvers")]
fn the_simpler_cause_leads() {
    let keeps_its_score =
        StandIn::new(&[Bug::Pieces(1), Bug::Named(Mistake::FinishedPieceWastesRoll)]);
    for report in [
        check(&[Bug::Pieces(1)], QUICK),
        check_with(QUICK, |game| Some(keeps_its_score.answer(game))),
    ] {
        assert_named(&report, &[Bug::Pieces(1)]);
    }
    assert_named(&check(&[Bug::FinishBlocks(30)], QUICK), &[Bug::FinishBlocks(30)]);
}

#[test]
#[cfg_attr(debug_assertions, ignore = "needs optimised solvers")]
fn a_finished_piece_is_never_said_to_land_on_start() {
    let report = check(&[Bug::Named(Mistake::Split40), Bug::Landing(40, 3, Some(0))], QUICK);
    assert!(
        report["verdict"] == "wrong-answer" && !report["diagnosis"].to_string().contains("start")
    );
}
