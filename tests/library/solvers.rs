use dice_yut::{Roll, Solver, dfs, memo, pruned, rolls};
use proptest::prelude::*;

use crate::common::{game, known_cases, numbers};
use crate::{games, reference, seeded};

const SOLVERS: [Solver; 3] = [Solver::Dfs, Solver::Memo, Solver::Pruned];

#[test]
fn every_solver_and_the_reference_give_the_known_answers() {
    let mut cases = known_cases();
    assert_eq!(cases.len(), 21);
    cases.extend([(game("1 1 1 1 1 1 1 1 1 5"), 113), (game("4 5 3 1 1 2 1 1 1 1"), 284)]);
    for (game, answer) in cases {
        assert_eq!(memo::solve(&game).score(), answer, "{game:?}");
        assert_eq!(reference::best_score(&numbers(&game)), answer, "{game:?}");
        for solver in SOLVERS {
            assert_eq!(solver.solve(&game).unwrap().score(), answer, "{solver} on {game:?}");
        }
    }
}

#[test]
fn a_long_game_ends_when_every_piece_is_on_goal() {
    for (roll, turns, answer) in [(5, 30, 160), (1, 100, 832), (1, 1_000_000, 832)] {
        let game = rolls(vec![roll; turns]).unwrap();
        assert_eq!(memo::solve(&game).score(), answer);
        assert_eq!(pruned::solve(&game).score(), answer);
    }
}

#[test]
fn dfs_visits_every_labelled_play() {
    for ((game, _), plays) in known_cases().iter().zip([167_124, 8_032, 347_952, 192]) {
        let nodes = |turns| dfs::solve(&game[..turns]).unwrap().nodes();
        assert_eq!(nodes(10) - nodes(9), plays);
        assert_eq!(reference::count_plays(Default::default(), &numbers(game)), plays);
    }
}

#[test]
fn dfs_takes_fourteen_rolls_and_refuses_fifteen() {
    assert_eq!(dfs::solve(&rolls([5; 14]).unwrap()).unwrap().score(), 160);
    let error = Solver::Dfs.solve(&rolls([5; 15]).unwrap()).unwrap_err();
    assert_eq!(
        error.to_string(),
        "dfs takes at most 14 rolls and this game has 15: use memo or pruned"
    );
}

#[test]
fn memo_counts_its_states_and_cache_hits() {
    // In steps from start, the states before each turn are {}; {1}; {3} {1 2}; {4} {1 3}.
    // The last is reached from both states of the turn before. The fifth turn is not cached.
    // Each piece on start makes the same move: all but the first hit the cache, 3, 2 and 2 times.
    let solution = memo::solve(&game("1 2 1 1 1"));
    assert_eq!((solution.nodes(), solution.cache_hits()), (6, 1 + 3 + 2 + 2));
}

#[test]
fn only_one_to_five_are_rolls() {
    let valid: Vec<u8> =
        (0..=u8::MAX).filter_map(|n| Roll::try_from(n).ok()).map(Roll::get).collect();
    assert_eq!(valid, [1, 2, 3, 4, 5]);
    assert_eq!(rolls([1, 6]).unwrap_err().to_string(), "6 is not a roll: rolls are 1 to 5");
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_solver_agrees_with_the_reference(game in prop_oneof![games(0..=11), games(10..=10)]) {
        let answer = reference::best_score(&numbers(&game));
        for solver in SOLVERS {
            prop_assert_eq!(solver.solve(&game).unwrap().score(), answer, "{}", solver);
        }
    }

    #[test]
    fn pruned_agrees_with_memo_on_long_games(game in games(11..=90)) {
        prop_assert_eq!(pruned::solve(&game).score(), memo::solve(&game).score());
    }
}

proptest! {
    #![proptest_config(seeded(10))]

    #[test]
    fn memo_agrees_with_the_reference_on_long_games(game in games(12..=60)) {
        prop_assert_eq!(memo::solve(&game).score(), reference::best_score(&numbers(&game)));
    }
}
