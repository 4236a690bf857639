use super::replay::printed;
use super::*;
use crate::check::Verdict;
use crate::mistakes::catalogue::Mistake;
use crate::mistakes::hypothesis::{Hypothesis, Part};
use crate::mistakes::slip::Slip;
use crate::report::check::text;
use crate::report::{Frontend, Lang, markdown};
use dice_yut::Cell;

const SPLIT_40: Part = Part::Named(Mistake::Split40);

/// What the page has saved after a program with `hypothesis` has answered the first batch.
fn after_the_first_batch(hypothesis: &Hypothesis) -> Saved {
    let mut saved = Saved { brought: GAMES_FOR_A_PASS.clone(), ..Saved::default() };
    paste(&mut saved, &Batch::new(&Saved::default(), false), hypothesis);
    saved
}

fn paste_the_follow_up(saved: &mut Saved, hypothesis: &Hypothesis) {
    let batch = Batch::new(saved, true);
    paste(saved, &batch, hypothesis);
}

fn paste(saved: &mut Saved, batch: &Batch, hypothesis: &Hypothesis) {
    let rules = hypothesis.rules();
    for digits in &batch.games {
        let game = game_in(digits).unwrap();
        saved.outcomes.insert(game, printed(rules.answer(&game)));
    }
}

/// The same as [`after_the_first_batch`], if the paste lacked the line of the game `lost`.
fn after_a_paste_without(lost: Game, hypothesis: &Hypothesis) -> Saved {
    let mut outcomes = after_the_first_batch(hypothesis).outcomes;
    outcomes.remove(&lost);
    Saved { outcomes, brought: Vec::new() }
}

/// Each of these slips changes an answer in the first batch.
fn one_slip_of_each_kind() -> Vec<Part> {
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
        if sample.iter().any(|other| other.id() == part.id()) {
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
fn are_equivalent(one: &Hypothesis, other: &Hypothesis) -> bool {
    match (one.rules().census(), other.rules().census()) {
        (Some(one), Some(other)) => one.differing_indices(&other).next().is_none(),
        _ => false,
    }
}

/// After its follow-up batch, a program with the one mistake `part` must get a stated diagnosis that
/// includes that mistake.
fn assert_diagnosed_by_the_follow_up(mut saved: Saved, part: Part) {
    let hypothesis = Hypothesis::from(part);
    paste_the_follow_up(&mut saved, &hypothesis);
    let replay = saved.replay();
    assert!(replay.unanswered.is_none(), "{part:?}: the follow-up batch lacked a game");

    let diagnosis = replay.findings.diagnosis.unwrap_or_else(|| panic!("{part:?}: no diagnosis"));
    assert!(diagnosis.is_stated, "{part:?}: the diagnosis is only a likely cause");
    let is_the_cause =
        |found: &Hypothesis| found.parts == [part] || are_equivalent(found, &hypothesis);
    assert!(
        diagnosis.hypotheses.iter().any(is_the_cause),
        "{part:?} was taken for {:?}",
        diagnosis.hypotheses
    );
}

#[test]
fn a_right_program_passes_after_one_paste() {
    let findings = after_the_first_batch(&Hypothesis::default()).replay().findings;
    assert_eq!(findings.verdict, Verdict::Pass, "the first batch lacks a game that a pass needs");
    assert_eq!(findings.games, GAMES_FOR_A_PASS.len());
}

#[test]
fn a_right_program_does_not_pass_while_a_game_is_missing() {
    let lost = GAMES_FOR_A_PASS[0];
    let view = HandView::new(after_a_paste_without(lost, &Hypothesis::default()));
    assert_eq!(view.asked, Some(digits(&lost)));
    assert!(!view.needs_follow_up, "there is no cause to test");
}

#[test]
fn a_complete_paste_gives_a_suspect_and_is_not_called_stopped() {
    let findings = after_the_first_batch(&SPLIT_40.into()).replay().findings;
    assert!(findings.diagnosis.is_none(), "a cause was stated before any new game had tested it");
    assert_eq!(findings.suspect.as_ref().unwrap().parts, [SPLIT_40]);
    let report = markdown::render(&text::full_doc(&findings, Frontend::Page, Lang::En));
    assert!(!report.contains(&t!(Lang::En, "interrupted")), "{report}");
}

#[test]
#[cfg_attr(debug_assertions, ignore = "runs several whole checks")]
fn a_paste_that_lacks_a_game_counts_only_real_answers_and_needs_no_extra_run() {
    for lost in [GAMES_FOR_A_PASS[0], GAMES_FOR_A_PASS[GAMES_FOR_A_PASS.len() - 1]] {
        let mut saved = after_a_paste_without(lost, &SPLIT_40.into());
        let findings = saved.replay().findings;
        assert_eq!(findings.games, GAMES_FOR_A_PASS.len() - 1, "without {lost:?}");
        assert_eq!(findings.suspect.unwrap().parts, [SPLIT_40], "without {lost:?}");
        assert_diagnosed_by_the_follow_up(saved, SPLIT_40);
    }
}

#[test]
#[cfg_attr(debug_assertions, ignore = "runs two whole checks for each mistake")]
fn each_named_mistake_is_diagnosed_after_one_more_paste() {
    for part in Part::named() {
        assert_diagnosed_by_the_follow_up(after_the_first_batch(&part.into()), part);
    }
}

#[test]
#[cfg_attr(debug_assertions, ignore = "runs two whole checks for each kind of slip")]
fn a_slip_of_each_kind_is_diagnosed_after_one_more_paste() {
    for part in one_slip_of_each_kind() {
        assert_diagnosed_by_the_follow_up(after_the_first_batch(&part.into()), part);
    }
}

#[test]
#[cfg_attr(debug_assertions, ignore = "runs several whole checks")]
fn an_answer_that_the_check_did_not_ask_for_can_still_refute_its_diagnosis() {
    let hypothesis = Hypothesis::from(SPLIT_40);
    let mut saved = after_the_first_batch(&hypothesis);
    paste_the_follow_up(&mut saved, &hypothesis);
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
