//! What the findings may claim: a cause gives every answer, and all else is at most a resemblance.

use super::script::{USUAL_SOURCE, findings_in, interpret, right_score, source_context};
use crate::check::{Claim, Clue, Diagnosis, Findings, Resemblance};
use crate::mistakes::Game;
use crate::mistakes::catalogue::Mistake;
use crate::mistakes::hypothesis::{Hypothesis, Part};
use crate::mistakes::slip::{Route, Slip};
use crate::source::Language;
use dice_yut::{Cell, JUDGE_TURNS};

/// Checks a program that answers ten-roll games by `on_ten_rolls`, and others by `on_short_games`.
fn findings_of(
    on_ten_rolls: impl Fn(&Game) -> i64,
    on_short_games: impl Fn(&Game) -> i64,
) -> Findings {
    let score = |game: &Game| {
        if game.len() == JUDGE_TURNS { on_ten_rolls(game) } else { on_short_games(game) }
    };
    let mut context = source_context(Language::Python, USUAL_SOURCE);
    context.budget.shorten.most_rolls_unguided = 5;
    context.budget.diagnose.most_parts = 1;
    findings_in(context, |job| interpret(job, &score))
}

fn no_blocking(game: &Game) -> i64 {
    Hypothesis::from(Part::Named(Mistake::NoBlocking)).rules().answer(game)
}

#[track_caller]
fn only_a_resemblance(findings: &Findings) -> &Resemblance {
    assert!(findings.diagnosis.is_none(), "a cause was stated that misses some answers");
    for clue in &findings.clues {
        if let Clue::Resemblance(resemblance) = clue {
            assert_eq!(resemblance.hypothesis.parts, [Part::Named(Mistake::NoBlocking)]);
            return resemblance;
        }
    }
    panic!("there is no resemblance among {:?}", findings.clues);
}

#[test]
#[cfg_attr(debug_assertions, ignore = "it fits mistakes to many answers")]
fn a_mistake_that_gives_every_answer_is_the_cause() {
    let findings = findings_of(no_blocking, no_blocking);
    let cause = findings.diagnosis.unwrap();
    assert_eq!(cause.likeliest().parts, [Part::Named(Mistake::NoBlocking)]);
    assert!(cause.short_games > 0, "the short games should count among its answers");
}

#[test]
#[cfg_attr(debug_assertions, ignore = "it fits mistakes to many answers")]
fn a_mistake_that_misses_the_answer_of_the_short_game_is_only_a_resemblance() {
    let findings = findings_of(no_blocking, |game| no_blocking(game) + i64::from(game.len() > 1));
    let Resemblance { ten_rolls, short_games, .. } = only_a_resemblance(&findings);
    assert_eq!((ten_rolls.answers_given, short_games.answers_given), (findings.games, 0));
    assert!(findings.shortened.is_some(), "the short game is a fact, and must stay");
}

#[test]
#[cfg_attr(debug_assertions, ignore = "it fits mistakes to many answers")]
fn a_mistake_that_would_fail_short_games_which_the_program_passes_is_only_a_resemblance() {
    let findings = findings_of(no_blocking, |game| right_score(game));
    only_a_resemblance(&findings);
}

#[test]
#[cfg_attr(debug_assertions, ignore = "it fits mistakes to many answers")]
fn a_mistake_that_gives_only_the_short_answers_is_only_a_resemblance() {
    let findings = findings_of(|game| no_blocking(game) + 2000, no_blocking);
    let Resemblance { ten_rolls, short_games, .. } = only_a_resemblance(&findings);
    assert_eq!((ten_rolls.answers_given, short_games.answers_given), (0, short_games.answers));
}

#[test]
fn tied_typos_are_claimed_only_as_far_as_they_agree() {
    let cell = |name: &str| name.parse::<Cell>().unwrap();
    let split = |name, route| Part::Slip(Slip::SplitCell { cell: cell(name), route });
    let first = split("inner-25", None);
    for (rival, claim) in [
        (split("inner-25", Some(Route::Ten)), Claim::KindOf(first, Some(cell("inner-25")))),
        (split("inner-30", None), Claim::KindOf(first, None)),
        (Part::Slip(Slip::UnguardedCell(cell("inner-25"))), Claim::Open),
    ] {
        let tie = Diagnosis {
            hypotheses: vec![first.into(), rival.into()],
            are_equivalent: false,
            ten_roll_games: 0,
            short_games: 0,
            is_stated: true,
            changes: None,
            hides: None,
            extra_games: 0,
        };
        assert_eq!(tie.claims(), [claim]);
    }
}
