//! The census of the puzzle's own rules, and its summary.

use std::collections::BTreeMap;

use dice_yut::{Census, Summary, memo};
use dice_yut_testing::{game, known_cases, random_games};

#[test]
#[cfg_attr(debug_assertions, ignore = "takes a census: run with --release")]
fn it_has_the_known_answers_and_only_games_of_ten_rolls() {
    let census = Census::default();
    for (rolls, answer) in known_cases() {
        assert_eq!(census.score(&rolls), Some(answer), "the census is wrong on {rolls:?}");
        assert_eq!(u32::from(census.scores_of(&[rolls.try_into().unwrap()])[0]), answer);
    }
    assert_eq!(census.score(&game("1 2 3")), None);
    assert_eq!(census.score(&game("1 2 3 4 5 1 2 3 4 5 1")), None);
}

#[test]
fn games_are_numbered_in_lexicographic_order() {
    assert_eq!(Census::game_at(1), *game("1 1 1 1 1 1 1 1 1 2"));
    assert_eq!(Census::game_at(Census::GAMES - 1), *game("5 5 5 5 5 5 5 5 5 5"));
    assert_eq!(Census::game_at(Census::GAMES), Census::game_at(0));
}

#[test]
#[cfg_attr(debug_assertions, ignore = "exhaustive: run with --release")]
fn the_totals_are_the_known_ones() {
    let summary = Census::new().summary();
    assert_eq!((summary.games(), summary.sum()), (9_765_625, 2_097_858_958));
    assert_eq!(format!("{:.3}", summary.mean()), "214.821");
    assert_eq!((summary.lowest(), summary.highest()), (113, 284));
    assert_eq!(summary.lowest_games().concat(), game("1 1 1 1 1 1 1 1 1 5"));
    assert_eq!(summary.highest_games().concat(), game("4 5 3 1 1 2 1 1 1 1"));
    assert_eq!(Summary::without_a_table(), summary);
}

#[test]
#[cfg_attr(debug_assertions, ignore = "exhaustive: run with --release")]
fn iteration_is_lexicographic_and_matches_the_summary() {
    let census = Census::new();
    assert!(census.iter().map(|(game, _)| game).is_sorted_by(|a, b| a < b));
    let mut scores: Vec<u32> = census.iter().map(|(_, score)| score).collect();
    assert_eq!(scores.len(), Census::GAMES);
    assert!(census.runs().flatten().map(|&score| u32::from(score)).eq(scores.iter().copied()));

    let mut games_by_score = BTreeMap::new();
    for &score in &scores {
        *games_by_score.entry(score).or_insert(0) += 1;
    }
    let summary = census.summary();
    assert!(summary.histogram().eq(games_by_score), "the histogram miscounts the scores");
    assert_eq!(summary.median(), *scores.select_nth_unstable(Census::GAMES / 2).1);
}

#[test]
#[cfg_attr(debug_assertions, ignore = "solves thousands of games: run with --release")]
fn memo_agrees_on_a_sample_and_at_both_ends() {
    let census = Census::new();
    let mut games = random_games(3000, 10);
    for index in (0..700).chain(Census::GAMES - 700..Census::GAMES) {
        games.push(Census::game_at(index).to_vec());
    }
    for rolls in games {
        assert_eq!(
            census.score(&rolls),
            Some(memo::solve(&rolls).score()),
            "the census (left) and memo (right) differ on {rolls:?}. \
             If `cargo test --test memo` passes, the fault is in the census"
        );
    }
}

#[test]
#[cfg_attr(debug_assertions, ignore = "takes two censuses: run with --release")]
fn one_thread_and_two_give_the_same_table() {
    let on = |threads| {
        rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(Census::new)
    };
    assert_eq!(on(1).differences(&on(2)).next(), None);
}
