mod generate;
mod state_slips;

use rayon::prelude::*;

use state_slips::StateSlip;

use super::cases;
use crate::mistakes::Game;
use crate::mistakes::contrast::{game_rich_in_fives, random_game};
use crate::mistakes::hypothesis::{Hypothesis, Part};
use crate::mistakes::rules::MistakenRules;
use crate::mistakes::slip::Slip;
use dice_yut::Census;
use dice_yut::JUDGE_TURNS;

/// These keep their names and their rolls.
const RELEASED: usize = 115;

fn exposes(game: &Game, rules: &MistakenRules, truth: &Census) -> bool {
    !rules.gives(game, truth.score(game).map_or(0, i64::from))
}

/// Where slips of state are looked for: half are rich in 5s.
fn sample(count: usize) -> Vec<Game> {
    let mut rng = fastrand::Rng::with_seed(5);
    (0..count / 2)
        .flat_map(|_| [random_game(JUDGE_TURNS, &mut rng), game_rich_in_fives(&mut rng)])
        .collect()
}

fn shows(slip: StateSlip, game: &Game) -> bool {
    slip.answer(game) != dice_yut::pruned::solve(game).score()
}

/// Every mistake and slip, with each number one up and one down, and every pair of named mistakes.
fn everything() -> Vec<Hypothesis> {
    let numbers = Slip::numbered_places().flat_map(|(cell, route)| {
        let right = i16::try_from(cell.points()).unwrap();
        [right - 1, right + 1].map(|points| Slip::WrongPoints { cell, route, points })
    });
    let slips =
        Slip::all().into_iter().chain(numbers).map(|slip| Hypothesis::from(Part::Slip(slip)));
    let pairs = Part::named().flat_map(|first| {
        Part::named()
            .filter(move |&second| second < first)
            .map(move |second| Hypothesis::from(first).with(second))
    });
    Part::common()
        .iter()
        .flat_map(|&part| Hypothesis::from(part).variants())
        .chain(slips)
        .chain(pairs)
        .collect()
}

#[test]
fn the_suite_is_short_and_begins_with_the_samples() {
    let cases = cases();
    assert_eq!(cases.len(), include_str!("../games.tsv").lines().count());
    assert!(cases.len() <= 175);
    let first: Vec<_> =
        cases[..super::SAMPLES].iter().map(|case| crate::report::numbers(&case.rolls)).collect();
    assert_eq!(
        first,
        [[1, 2, 3, 4, 1, 2, 3, 4, 1, 2], [1; 10], [5, 1, 2, 3, 4, 5, 5, 3, 2, 4], [5; 10]]
    );
}

#[test]
fn whatever_the_suite_misses_changes_no_game() {
    let (cases, truth) = (cases(), Census::new());
    let is_missed =
        |it: &Hypothesis| !cases.iter().any(|case| exposes(&case.rolls, &it.rules(), &truth));
    let missed: Vec<Hypothesis> = everything().into_par_iter().filter(is_missed).collect();
    for hypothesis in missed {
        let census = hypothesis.rules().census();
        assert!(
            census.is_some_and(|census| truth.differences(&census).next().is_none()),
            "{hypothesis:?}"
        );
    }
}

#[test]
fn the_suite_exposes_the_slips_of_state_that_a_sample_does() {
    // The cheapest games first.
    let mut suite: Vec<Game> = cases().iter().map(|case| case.rolls).collect();
    suite.sort_by_cached_key(|game| dice_yut::memo::solve(game).nodes());
    let (slips, sample) = (state_slips::all(), sample(20));
    let shown = |slip: StateSlip, games: &[Game]| games.iter().any(|game| shows(slip, game));
    assert!(shown(StateSlip::PrunesEqualScore, &suite));
    let missed =
        slips.par_iter().step_by(3).find_any(|&&slip| !shown(slip, &suite) && shown(slip, &sample));
    assert!(missed.is_none(), "{missed:?}");
    assert_eq!(StateSlip::PrunesEqualScore.answer(&Game::of_digits(b"1323143141")), 191);
}
