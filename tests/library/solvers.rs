//! Every solver, against known answers and the reference.

use dice_yut::{Roll, SolveError, Solver, dfs, memo, pruned, rolls};
use dice_yut_testing::{game, games, known_cases, numbers, reference, seeded};
use proptest::prelude::*;

const SOLVERS: [Solver; 3] = [Solver::Dfs, Solver::Memo, Solver::Pruned];

#[track_caller]
fn assert_solves(solver: Solver, game: &[Roll], answer: u32) {
    let score = solver.solve(game).unwrap().score();
    assert!(
        score == answer,
        "On the game {game:?}, {solver} gives {score}, but the right answer is {answer}.\n\
         If the other solvers fail too, look in src/game. For memo, `cargo test --test memo` says more."
    );
}

#[test]
fn every_solver_and_the_reference_give_the_known_answers() {
    let mut cases = known_cases();
    cases.extend([(game("1 1 1 1 1 1 1 1 1 5"), 113), (game("4 5 3 1 1 2 1 1 1 1"), 284)]);
    for (game, answer) in cases {
        assert_eq!(reference::best_score(&numbers(&game)), answer, "the reference, on {game:?}");
        for solver in SOLVERS {
            assert_solves(solver, &game, answer);
        }
    }
}

#[test]
fn the_solvers_have_names_and_the_fastest_is_the_default() {
    assert_eq!(SOLVERS.map(|solver| solver.to_string()), ["dfs", "memo", "pruned"]);
    assert_eq!(Solver::default(), Solver::Pruned);
}

#[test]
fn a_long_game_ends_when_every_piece_is_on_goal() {
    for (roll, turns, answer) in [(5, 30, 160), (1, 100, 832), (1, 1_000_000, 832)] {
        let game = rolls(vec![roll; turns]).unwrap();
        assert_eq!(memo::solve(&game).score(), answer, "memo, on {turns} rolls of {roll}");
        assert_eq!(pruned::solve(&game).score(), answer, "pruned, on {turns} rolls of {roll}");
    }
}

#[test]
fn dfs_visits_every_labelled_play() {
    for (game, _) in &known_cases()[..4] {
        let nodes = |turns| dfs::solve(&game[..turns]).unwrap().nodes();
        assert_eq!(
            nodes(10) - nodes(9),
            reference::count_plays(Default::default(), &numbers(game)),
            "dfs does not count each whole play of {game:?} once, so it is not the plain baseline"
        );
    }
}

#[test]
fn dfs_takes_fourteen_rolls_and_refuses_fifteen() {
    assert_solves(Solver::Dfs, &rolls([5; 14]).unwrap(), 160);
    let error = Solver::Dfs.solve(&rolls([5; 15]).unwrap()).unwrap_err();
    assert!(matches!(error, SolveError::TooManyRolls { rolls: 15, limit: 14, .. }));
    assert_eq!(
        error.to_string(),
        "dfs takes at most 14 rolls and this game has 15: use memo or pruned"
    );
}

proptest! {
    #![proptest_config(seeded(if cfg!(debug_assertions) { 20 } else { 200 }))]

    #[test]
    fn every_solver_agrees_with_the_reference(game in prop_oneof![games(0..=11), games(10..=10)]) {
        let answer = reference::best_score(&numbers(&game));
        for solver in SOLVERS {
            assert_solves(solver, &game, answer);
        }
    }

    #[test]
    #[cfg_attr(debug_assertions, ignore = "solves long games: run with --release")]
    fn pruned_agrees_with_memo_on_long_games(game in games(11..=90)) {
        prop_assert_eq!(
            pruned::solve(&game).score(),
            memo::solve(&game).score(),
            "pruned (left) and memo (right) differ. If `cargo test --test memo` passes, suspect pruned"
        );
    }
}

proptest! {
    #![proptest_config(seeded(10))]

    #[test]
    #[cfg_attr(debug_assertions, ignore = "solves long games: run with --release")]
    fn memo_agrees_with_the_reference_on_long_games(game in games(12..=60)) {
        assert_solves(Solver::Memo, &game, reference::best_score(&numbers(&game)));
    }
}
