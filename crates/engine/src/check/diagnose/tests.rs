use crate::check::Run;
use crate::check::budget::{BUDGET, DiagnoseBudget};
use crate::check::diagnose::{Inquiry, Round};
use crate::check::runs::RunLog;
use crate::check::tests::script::{first_games, log_of, prints, right_score};
use crate::mistakes::Game;
use crate::mistakes::catalogue::Mistake;
use crate::mistakes::hypothesis::{Hypothesis, Part};

/// The games that the program has played before the inquiry begins.
const GAMES_BEFORE: usize = 30;

/// Takes an inquiry through one round, on a program that gives the answers of `program`.
fn inquire(budget: DiagnoseBudget, program: impl Fn(&Game) -> i64) -> (Inquiry, RunLog) {
    let mut log = log_of(&first_games(GAMES_BEFORE), |game| prints(program(game)));
    let mut inquiry = Inquiry::new(budget);
    inquiry.begin_round(Round::Early { most_parts: 1 });
    while let Some(games) = inquiry.next_games(&log) {
        for game in games {
            assert!(!log.games().contains(&game), "{game:?} was asked for twice");
            log.push(Run::new(game, &prints(program(&game)), false));
        }
    }
    (inquiry, log)
}

#[test]
#[cfg_attr(debug_assertions, ignore = "it fits mistakes to many answers")]
fn a_mistake_is_named_only_after_it_has_predicted_new_wrong_answers() {
    let cause = Hypothesis::from(Part::Named(Mistake::NoBlocking));
    let rules = cause.rules();
    let (inquiry, log) = inquire(BUDGET.diagnose, |game| rules.answer(game));
    assert_eq!(inquiry.diagnosis(log.answers()).unwrap().likeliest(), &cause);
    let predicted = log.answers()[GAMES_BEFORE..].iter().filter(|answer| answer.is_wrong());
    assert!(predicted.count() >= BUDGET.diagnose.confirmations_of_a_named_mistake);
}

#[test]
fn a_mistake_that_fits_only_the_old_answers_is_dropped() {
    let rules = Hypothesis::from(Part::Named(Mistake::NoBlocking)).rules();
    let old_games = first_games(GAMES_BEFORE);
    let program =
        |game: &Game| if old_games.contains(game) { rules.answer(game) } else { right_score(game) };
    let (inquiry, log) = inquire(BUDGET.diagnose, program);
    assert!(log.runs().len() > GAMES_BEFORE, "the fit was never put to the test");
    assert!(inquiry.diagnosis(log.answers()).is_none());
    assert!(inquiry.best_guess(log.answers()).is_none());
}

#[test]
fn no_game_is_asked_for_when_nothing_fits() {
    let (inquiry, log) = inquire(BUDGET.diagnose, |game| right_score(game) + 1000);
    assert_eq!(log.runs().len(), GAMES_BEFORE);
    assert!(inquiry.diagnosis(log.answers()).is_none());
}

#[test]
fn a_fit_stays_a_guess_when_the_round_runs_out_of_games() {
    let cause = Hypothesis::from(Part::Named(Mistake::NoBlocking));
    let rules = cause.rules();
    let budget = DiagnoseBudget { games_per_part: 1, ..BUDGET.diagnose };
    let (inquiry, log) = inquire(budget, |game| rules.answer(game));
    assert_eq!(log.runs().len(), GAMES_BEFORE + 1);
    assert!(inquiry.diagnosis(log.answers()).is_none());
    assert_eq!(inquiry.best_guess(log.answers()), Some(cause));
}

#[test]
fn nothing_is_fitted_once_the_budget_for_fitting_is_spent() {
    let rules = Hypothesis::from(Part::Named(Mistake::NoBlocking)).rules();
    let budget = DiagnoseBudget { fitting_cost: 0, ..BUDGET.diagnose };
    let (inquiry, log) = inquire(budget, |game| rules.answer(game));
    assert!(inquiry.best_guess(log.answers()).is_none());
}
