use super::*;
use crate::check::Verdict;
use crate::mistakes::hypothesis::Part;
use crate::mistakes::slip::Slip;
use dice_yut::Cell;

/// Runs the next batch on a program with `hypothesis`, and pastes the answers.
fn paste(saved: &mut Saved, hypothesis: &Hypothesis) -> Replay {
    let rules = hypothesis.rules();
    for digits in next_batch(saved, false).games {
        let game = read_game(&digits).unwrap();
        saved.outcomes.insert(game, printed(rules.answer(&game)));
    }
    saved.replay()
}

/// Slips of every kind, but only such as change an answer.
fn sample_of_slips(of_each_kind: usize) -> Vec<Part> {
    let mut rng = fastrand::Rng::with_seed(17825);
    let mut slips = Slip::all();
    for cell in Cell::scoring() {
        slips.push(Slip::WrongPoints { cell, route: None, points: rng.i16(1..=45) });
    }
    // No check names a slip that puts a finishing piece back on the board.
    slips.retain(|slip| match *slip {
        Slip::WrongLanding { from, roll, .. } => from.landing(roll) != Cell::GOAL,
        _ => true,
    });
    rng.shuffle(&mut slips);
    let mut sample: Vec<Part> = Vec::new();
    for part in slips.into_iter().map(Part::Slip) {
        if sample.iter().filter(|other| other.id() == part.id()).count() == of_each_kind {
            continue;
        }
        let rules = Hypothesis::from(part).rules();
        let is_right = |game: &Game| !Answer::new(*game, rules.answer(game)).is_wrong();
        if !GAMES_FOR_A_PASS.iter().all(is_right) {
            sample.push(part);
        }
    }
    sample
}

/// Whether the two give the same answer to every ten-roll game.
fn are_twins(one: &Hypothesis, other: &Hypothesis) -> bool {
    match (one.rules().census(), other.rules().census()) {
        (Some(one), Some(other)) => one.differing_indices(&other).next().is_none(),
        _ => false,
    }
}

/// A program with one mistake must get a stated diagnosis that includes that mistake.
fn assert_diagnosed(part: Part) {
    let hypothesis = Hypothesis::from(part);
    let mut saved = Saved::default();
    let first = paste(&mut saved, &hypothesis);
    assert!(first.findings.diagnosis.is_none(), "{part:?} was diagnosed with no new game");
    let second = paste(&mut saved, &hypothesis);
    assert!(second.unanswered.is_none(), "{part:?}: the follow-up batch lacked a game");

    let diagnosis = second.findings.diagnosis.unwrap_or_else(|| panic!("{part:?}: no diagnosis"));
    assert!(diagnosis.is_stated, "{part:?}: the diagnosis is only a likely cause");
    let is_the_cause = |found: &Hypothesis| found.parts == [part] || are_twins(found, &hypothesis);
    assert!(
        diagnosis.hypotheses.iter().any(is_the_cause),
        "{part:?} was taken for {:?}",
        diagnosis.hypotheses
    );
}

#[test]
fn a_right_program_passes_after_one_paste() {
    let replay = paste(&mut Saved::default(), &Hypothesis::default());
    assert!(
        replay.findings.verdict == Verdict::Pass,
        "the first batch lacks a game that a pass needs"
    );
}

#[test]
#[ignore = "takes minutes with unoptimised solvers: run it with --profile ci"]
fn exhaustive_each_named_mistake_is_diagnosed_after_one_more_paste() {
    Part::named().for_each(assert_diagnosed);
}

#[test]
#[ignore = "takes minutes with unoptimised solvers: run it with --profile ci"]
fn exhaustive_a_slip_of_each_kind_is_diagnosed_after_one_more_paste() {
    sample_of_slips(1).into_iter().for_each(assert_diagnosed);
}

#[test]
fn an_answer_that_the_check_did_not_ask_for_can_still_refute_its_diagnosis() {
    let hypothesis = Hypothesis::from(Part::named().next().unwrap());
    let mut saved = Saved::default();
    paste(&mut saved, &hypothesis);
    paste(&mut saved, &hypothesis);
    let unasked = Game::of_digits(b"2121212121");
    let predicted = hypothesis.rules().answer(&unasked);

    saved.outcomes.insert(unasked, printed(predicted));
    assert!(
        saved.replay().findings.diagnosis.is_some(),
        "an answer that agrees undid the diagnosis"
    );
    saved.outcomes.insert(unasked, printed(predicted + 1));
    assert!(saved.replay().findings.diagnosis.is_none(), "an answer that disagrees was ignored");
}
