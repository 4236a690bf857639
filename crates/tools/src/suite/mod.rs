//! What the suite must expose, and the tests that it does. `generate` chooses its games.

mod extremes;
mod generate;
mod low_bounds;
mod state_slips;

use std::sync::LazyLock;

use extremes::Extreme;
use low_bounds::LowBound;
use rayon::prelude::*;
use rustc_hash::FxHashMap;
use state_slips::StateSlip;

use super::games;
use crate::Game;
use crate::contrast::{game_rich_in_fives, random_game};
use crate::hypothesis::{Hypothesis, Part};
use crate::slip::Slip;
use dice_yut::{Census, JUDGE_TURNS, pruned};

/// The most games that the suite may have. Every check runs them all, so each costs every learner time.
const MOST_GAMES: usize = 125;

/// A wrong program that the suite must expose, if any game does.
#[derive(Clone, Debug)]
enum Target {
    Rules(Hypothesis),
    Bound(LowBound),
    State(StateSlip),
    /// A program that fails only at this extreme.
    Extreme(Extreme),
}

impl Target {
    fn fails(&self, game: &Game) -> bool {
        let right = right_answer(game);
        match self {
            Self::Rules(hypothesis) => !hypothesis.rules().gives(game, right.into()),
            Self::Bound(bound) => bound.answer(game) != right,
            Self::State(slip) => slip.answer(game) != right,
            Self::Extreme(extreme) => extreme.games.contains(game),
        }
    }

    fn fails_any(&self, games: &[Game]) -> bool {
        games.iter().any(|game| self.fails(game))
    }
}

/// The right answer to `game`. Every target is tried on the suite, so its games are solved only once.
fn right_answer(game: &Game) -> u32 {
    static SUITE_ANSWERS: LazyLock<FxHashMap<Game, u32>> =
        LazyLock::new(|| games().map(|game| (game, pruned::solve(&game).score())).collect());
    match SUITE_ANSWERS.get(game) {
        Some(&answer) => answer,
        None => pruned::solve(game).score(),
    }
}

/// Where slips of state are looked for: half are rich in 5s.
fn sample(count: usize) -> Vec<Game> {
    let mut rng = fastrand::Rng::with_seed(5);
    (0..count / 2)
        .flat_map(|_| [random_game(JUDGE_TURNS, &mut rng), game_rich_in_fives(&mut rng)])
        .collect()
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
            .filter(move |&second| second < first && Hypothesis::from(first).can_take(second))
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
    assert_eq!(games().count(), include_str!("../games.txt").lines().count());
    assert!(games().count() <= MOST_GAMES);
    let numbers = |game: Game| -> Vec<u8> { game.iter().map(|roll| roll.get()).collect() };
    let first: Vec<_> = games().take(super::SAMPLES).map(numbers).collect();
    assert_eq!(
        first,
        [[1, 2, 3, 4, 1, 2, 3, 4, 1, 2], [1; 10], [5, 1, 2, 3, 4, 5, 5, 3, 2, 4], [5; 10]]
    );
}

#[test]
#[ignore = "takes minutes with unoptimised solvers: run it with --profile ci"]
fn exhaustive_whatever_the_suite_misses_changes_no_game() {
    let (suite, truth) = (games().collect::<Vec<_>>(), Census::new());
    let is_missed = |it: &Hypothesis| !Target::Rules(it.clone()).fails_any(&suite);
    for hypothesis in everything().into_par_iter().filter(is_missed).collect::<Vec<_>>() {
        let census = hypothesis.rules().census();
        assert!(
            census.is_some_and(|it| truth.differences(&it).next().is_none()),
            "No game of the suite exposes {hypothesis:?}. Run `regenerate_the_suite`."
        );
    }
}

#[test]
fn the_suite_exposes_the_slips_of_state_and_the_low_bounds_that_a_sample_does() {
    // The cheapest games first.
    let mut suite = games().collect::<Vec<_>>();
    suite.sort_by_cached_key(|game| dice_yut::memo::solve(game).nodes());
    assert!(Target::State(StateSlip::PrunesEqualScore).fails_any(&suite));
    assert_eq!(StateSlip::PrunesEqualScore.answer(&Game::of_digits(b"1323143141")), 191);

    let slips = state_slips::all().into_iter().step_by(3).map(|it| (Target::State(it), 20));
    let targets: Vec<_> =
        slips.chain(low_bounds::all().map(|it| (Target::Bound(it), 300))).collect();
    let missed = targets
        .par_iter()
        .find_any(|(it, games)| !it.fails_any(&suite) && it.fails_any(&sample(*games)));
    assert!(missed.is_none(), "The suite misses {missed:?}. Run `regenerate_the_suite`.");
}

#[test]
#[ignore = "takes minutes with unoptimised solvers: run it with --profile ci"]
fn exhaustive_the_suite_has_a_game_at_every_extreme() {
    let extremes = extremes::all(&Census::new());
    let is_missed = |extreme: &&Extreme| !games().any(|game| extreme.games.contains(&game));
    let missed: Vec<&Extreme> = extremes.iter().filter(is_missed).collect();
    assert!(missed.is_empty(), "No game of the suite has {missed:?}. Run `regenerate_the_suite`.");

    let scores = || games().map(|game| right_answer(&game));
    assert_eq!((scores().min(), scores().max()), (Some(113), Some(284)));
}
