use dice_yut::{Census, Roll, Rules, board, memo};

use crate::common::{game, random_games};

#[test]
fn the_totals_are_the_known_ones() {
    let summary = Census::new().summary();
    assert_eq!((summary.games(), summary.sum()), (9_765_625, 2_097_858_958));
    assert_eq!((summary.lowest(), summary.highest()), (113, 284));
    assert_eq!(summary.lowest_games().concat(), game("1 1 1 1 1 1 1 1 1 5"));
    assert_eq!(summary.highest_games().concat(), game("4 5 3 1 1 2 1 1 1 1"));
    assert_eq!(summary.histogram().max_by_key(|&(_, games)| games), Some((222, 281_712)));
}

#[test]
fn iteration_is_lexicographic_and_matches_the_summary() {
    let census = Census::new();
    assert!(census.iter().map(|(game, _)| game).is_sorted_by(|a, b| a < b));
    let mut scores: Vec<u32> = census.iter().map(|(_, score)| score).collect();
    assert_eq!(scores.len(), Census::GAMES);
    assert_eq!(*scores.select_nth_unstable(Census::GAMES / 2).1, census.summary().median());
}

#[test]
fn memo_agrees_on_a_sample_and_at_both_ends() {
    let census = Census::new();
    for game in random_games(3000, 10) {
        assert_eq!(census.score(&game), Some(memo::solve(&game).score()), "{game:?}");
    }
    let (first, last) = (census.iter().take(700), census.iter().skip(Census::GAMES - 700));
    for (game, score) in first.chain(last) {
        assert_eq!(score, memo::solve(&game).score(), "{game:?}");
    }
}

#[test]
fn one_thread_and_two_give_the_same_table() {
    let on = |threads| {
        rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(Census::new)
    };
    assert_eq!(on(1).differences(&on(2)).next(), None);
}

#[test]
fn only_ten_roll_games_are_in_it() {
    let census = Census::new();
    assert_eq!(census.score(&game("1 2 3")), None);
    assert_eq!(census.score(&game("1 2 3 4 5 1 2 3 4 5 1")), None);
}

/// Inner 25 scores one point more.
struct Richer25;

impl Rules for Richer25 {
    fn step(&self, pieces: [u8; 4], from: u8, roll: Roll) -> Option<(u8, i16)> {
        let to = board::landing(from, roll);
        let is_legal = from != board::GOAL && (to == board::GOAL || !pieces.contains(&to));
        is_legal.then(|| (to, i16::from(board::points(to)) + i16::from(to == board::INNER_25)))
    }
}

#[test]
fn other_rules_differ_where_they_should_and_give_both_answers() {
    let (right, other) = (Census::new(), Census::under(&Richer25));
    assert!(right.differences(&other).all(|(_, ours, theirs)| (1..=4).contains(&(theirs - ours))));
    let visits = game("5 4 1 1 1 1 1 1 1 1");
    assert!(right.differences(&other).any(|(game, ..)| game == *visits));
    assert_eq!(other.score(&game("5 5 5 5 5 5 5 5 5 5")), Some(130));
}
