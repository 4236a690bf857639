use crate::check::budget::BUDGET;
use crate::check::play::plan::Plan;
use crate::check::tests::script::{first_games, right_score};
use crate::check::{Options, Pace};
use crate::mistakes::catalogue::Mistake;
use crate::mistakes::hypothesis::{Hypothesis, Part};
use crate::mistakes::suite;

fn usual_plan() -> Plan {
    Plan::new(&Options::new(None, Pace::Usual), BUDGET.plan)
}

/// The plan is ordered without the mistakes that are slow to imitate, since playing those on the whole
/// suite would slow every check. One of them, `visited-ignores-score`, may show only on a later game.
#[test]
fn the_opening_games_expose_every_common_mistake_but_one() {
    let opening = usual_plan().take_batch(false);
    assert_eq!(opening.len(), BUDGET.plan.opening_games);
    let mut unexposed = Vec::new();
    for &part in Part::common() {
        let rules = Hypothesis::from(part).rules();
        if opening.iter().all(|game| rules.gives(game, right_score(game))) {
            unexposed.push(part);
        }
    }
    unexposed.retain(|&part| part != Part::Named(Mistake::VisitedIgnoresScore));
    assert!(
        unexposed.is_empty(),
        "a program with one of these mistakes passes the opening games, so `opening_games` in \
         budget.rs is too low for the suite: {unexposed:?}"
    );
}

#[test]
fn the_batches_are_the_samples_the_rest_of_the_suite_and_the_random_games() {
    for is_hurried in [false, true] {
        let mut plan = usual_plan();
        let mut games = Vec::new();
        while !plan.is_finished() {
            games.extend(plan.take_batch(is_hurried));
        }
        let (suite_games, random_games) = games.split_at(suite::games().count());
        assert_eq!(games[..suite::SAMPLES], first_games(suite::SAMPLES));
        assert!(suite::games().all(|game| suite_games.contains(&game)));
        assert_eq!(random_games.len(), BUDGET.plan.random_games as usize);
    }
}

#[test]
fn games_that_the_caller_brought_are_the_opening_batch_and_are_planned_once() {
    let usual_games = usual_plan().take_up_to(usize::MAX);
    let mut options = Options::new(None, Pace::Usual);
    options.first_games = usual_games[1..].to_vec();
    let mut plan = Plan::new(&options, BUDGET.plan);
    assert_eq!(plan.take_batch(false), options.first_games);
    assert_eq!(plan.take_batch(false), usual_games[..1]);
    assert!(plan.is_finished());
}

#[test]
fn a_quicker_program_gets_more_further_games() {
    for (seconds_per_game, count) in [(0.001, 4000), (0.005, 1000), (0.02, 250), (0.05, 0)] {
        assert_eq!(usual_plan().add_further_games(seconds_per_game).len(), count);
    }
}
