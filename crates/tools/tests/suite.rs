//! The suite exposes every target.

use dice_yut::Census;
use dice_yut_mistakes::Game;
use dice_yut_mistakes::suite::{SAMPLES, games};
use dice_yut_testing::{known_cases, numbers};
use dice_yut_tools::suite::extremes::{self, Extreme};
use dice_yut_tools::suite::state_slips::{self, StateSlip};
use dice_yut_tools::suite::{
    MOST_GAMES, Target, everything, low_bounds, missed, more_pieces, right_answer, sample,
};
use rayon::prelude::*;

const REGENERATE: &str = "Run `cargo run --profile ci -p dice-yut-tools --bin regenerate-suite`.";

#[test]
fn the_suite_is_within_its_cap() {
    let count = games().count();
    assert!(
        count <= MOST_GAMES,
        "The suite has {count} games, and its cap is {MOST_GAMES}. Every check runs them all. See \
         \"When the suite has to grow\" in CONTRIBUTING.md."
    );
}

#[test]
fn each_line_of_the_suite_is_a_game_and_the_samples_come_first() {
    let lines = include_str!("../../mistakes/src/suite/games.txt").lines().count();
    assert_eq!(games().count(), lines, "A line of games.txt does not have ten digits.");
    for (game, (sample, _)) in games().zip(known_cases::<u8>()).take(SAMPLES) {
        assert_eq!(numbers(&game), sample, "The suite must begin with the official samples.");
    }
}

#[test]
#[cfg_attr(debug_assertions, ignore = "takes a census of each slip that changes no game")]
fn whatever_mistake_the_suite_misses_changes_no_game() {
    let missed = missed(everything());
    assert!(missed.is_empty(), "No game of the suite exposes {missed:?}. {REGENERATE}");
}

#[test]
#[cfg_attr(debug_assertions, ignore = "runs hundreds of searches on the suite")]
fn the_suite_exposes_the_slips_of_state_and_the_low_bounds_that_a_sample_does() {
    // The cheapest games go first.
    let mut suite: Vec<Game> = games().collect();
    suite.sort_by_cached_key(|game| dice_yut::memo::solve(game).nodes());
    assert!(Target::State(StateSlip::PrunesEqualScore).fails_any(&suite));
    assert_eq!(StateSlip::PrunesEqualScore.answer(&Game::of_digits(b"1323143141")), 191);

    // Each target has the size of its sample.
    let slips = state_slips::all().into_iter().step_by(3).map(|slip| (Target::State(slip), 20));
    let bounds = low_bounds::all().map(|bound| (Target::Bound(bound), 300));
    let targets: Vec<(Target, usize)> = slips.chain(bounds).collect();
    let missed = targets
        .par_iter()
        .find_any(|(target, count)| !target.fails_any(&suite) && target.fails_any(&sample(*count)));
    assert!(missed.is_none(), "The suite misses {missed:?}. {REGENERATE}");
}

#[test]
#[cfg_attr(debug_assertions, ignore = "tries every play of the suite's games")]
fn the_suite_exposes_a_program_with_more_than_four_pieces() {
    // A real program with five pieces prints 185 for this game.
    let seen = Game::of_digits(b"5445555554");
    assert_eq!((more_pieces::answer(4, &seen), more_pieces::answer(5, &seen)), (177, 185));

    let suite: Vec<Game> = games().collect();
    for count in more_pieces::COUNTS {
        let is_exposed = Target::MorePieces(count).fails_any(&suite);
        assert!(is_exposed, "A program with {count} pieces passes the suite. {REGENERATE}");
    }
}

#[test]
#[cfg_attr(debug_assertions, ignore = "counts the states of every game")]
fn the_suite_has_a_game_at_every_extreme() {
    let extremes = extremes::all(&Census::new());
    let is_missed = |extreme: &&Extreme| !games().any(|game| extreme.games.contains(&game));
    let missed: Vec<&Extreme> = extremes.iter().filter(is_missed).collect();
    assert!(missed.is_empty(), "No game of the suite has {missed:?}. {REGENERATE}");

    let scores = || games().map(|game| right_answer(&game));
    assert_eq!((scores().min(), scores().max()), (Some(113), Some(284)));
}
