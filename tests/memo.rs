//! The memoized solver, called as a user of the library would: `cargo test --test memo`.
//!
//! The tests in `the_cache` each catch one usual mistake, and name it. The others catch any wrong
//! answer.

use std::collections::HashSet;

use dice_yut::memo::{self, Memo};
use dice_yut::{Cell, Placement, Roll, dfs};
use dice_yut_testing::{game, known_cases, random_games};

/// What a wrong answer probably means.
const HINT: &str = "If a test in `the_cache` fails too, that test names the cause. If none does, \
                    look at which moves the solver allows, and at how it scores the last turn.";

/// Plain DFS over labelled pieces, from any cells. It knows no placement, key or cache.
fn plain_dfs(cells: [Cell; 4], rolls: &[Roll]) -> u32 {
    let Some((&roll, later)) = rolls.split_first() else { return 0 };
    let mut best = 0;
    for (piece, from) in cells.into_iter().enumerate() {
        let to = from.landing(roll);
        let is_free = to == Cell::GOAL || !cells.contains(&to);
        if from != Cell::GOAL && is_free {
            let mut next = cells;
            next[piece] = to;
            best = best.max(to.points() + plain_dfs(next, later));
        }
    }
    best
}

/// Fails unless `got` is the most that `rolls` can score from `placement`, which is `right`.
#[track_caller]
fn assert_score(placement: Placement, rolls: &[Roll], got: u32, right: u32) {
    assert!(
        got == right,
        "With the pieces on {placement:?} and the rolls {rolls:?}, memo gives {got}, \
         but the right answer is {right}.\n{HINT}"
    );
}

#[test]
fn it_gives_the_known_answers() {
    for (rolls, answer) in known_cases() {
        assert_score(Placement::START, &rolls, memo::solve(&rolls).score(), answer);
    }
}

#[test]
fn it_agrees_with_plain_dfs_from_the_start() {
    for rolls in random_games(50, 10) {
        let right = dfs::solve(&rolls).unwrap().score();
        assert_score(Placement::START, &rolls, memo::solve(&rolls).score(), right);
    }
}

#[test]
fn it_agrees_with_plain_dfs_in_mid_game_with_a_new_cache_or_a_kept_one() {
    let mut rng = fastrand::Rng::with_seed(1);
    for rolls in random_games(40, 16) {
        let mut kept = Memo::new(&rolls);
        let mut placement = Placement::START;
        for (turn, &roll) in rolls.iter().enumerate() {
            // Plain DFS is quick enough only once few rolls are left.
            if turn >= 9 {
                let left = &rolls[turn..];
                let right = plain_dfs(placement.cells(), left);
                assert_score(placement, left, memo::solve_from(placement, left).score(), right);
                assert_score(placement, left, kept.best_remaining(placement, turn), right);
                let by_best_move = match kept.best_move(placement, turn) {
                    Some(step) => step.points() + plain_dfs(step.after().cells(), &left[1..]),
                    None => 0,
                };
                assert_score(placement, left, by_best_move, right);
            }
            let steps: Vec<_> = placement.moves(roll).collect();
            if let Some(step) = rng.choice(steps) {
                placement = step.after();
            }
        }
    }
}

#[test]
fn every_cached_value_is_right() {
    let rolls = game("5 1 2 3 4 5 5 3 2 4");
    let mut memo = Memo::new(&rolls);
    memo.best_remaining(Placement::START, 0);
    assert!(memo.entries().count() > 0, "The game {rolls:?} left nothing in the cache.");
    for (placement, turn, cached) in memo.entries() {
        let left = &rolls[turn..];
        assert_score(placement, left, cached, plain_dfs(placement.cells(), left));
    }
}

#[test]
fn nothing_is_left_to_score_after_the_last_turn() {
    let rolls = game("5 1 2");
    let mut memo = Memo::new(&rolls);
    for turn in [3, 4, usize::MAX] {
        assert_score(Placement::START, &[], memo.best_remaining(Placement::START, turn), 0);
        assert_eq!(memo.best_move(Placement::START, turn), None, "{rolls:?} has no turn {turn}.");
    }
}

#[test]
fn it_counts_its_states_and_cache_hits() {
    // In steps from start, the states before each turn are {}; {1}; {3} {1 2}; {4} {1 3}.
    // The last is reached from both states of the turn before. The fifth turn is not cached.
    // Each piece on start makes the same move: all but the first hit the cache, 3, 2 and 2 times.
    let solution = memo::solve(&game("1 2 1 1 1"));
    assert_eq!(
        (solution.nodes(), solution.cache_hits()),
        (6, 1 + 3 + 2 + 2),
        "On the game 1 2 1 1 1, memo has other numbers of states and cache hits than expected. \
         More states probably mean that the pieces are not sorted, or that the last turn is cached."
    );
}

mod the_cache {
    use super::*;

    #[test]
    fn has_the_turn_in_its_key() {
        let rolls = game("5 1 2");
        let mut memo = Memo::new(&rolls);
        let on_turn_0 = memo.best_remaining(Placement::START, 0);
        let on_turn_1 = memo.best_remaining(Placement::START, 1);
        assert!(
            on_turn_1 != on_turn_0,
            "In the game {rolls:?}, four pieces on start get {on_turn_0} both on turn 0 and on \
             turn 1, though other rolls are left.\nThe turn is probably missing from the key."
        );
    }

    #[test]
    fn has_room_in_its_key_for_every_turn() {
        let rolls = [vec![Roll::ALL[0]; 256], vec![Roll::ALL[4]; 30]].concat();
        let mut memo = Memo::new(&rolls);
        let on_turn_256 = memo.best_remaining(Placement::START, 256);
        let on_turn_0 = memo.best_remaining(Placement::START, 0);
        assert!(
            on_turn_0 != on_turn_256,
            "In a game of 256 ones and then 30 fives, four pieces on start get {on_turn_0} both on \
             turn 0 and on turn 256.\nThe key probably has only a byte for the turn, or no turn."
        );
    }

    #[test]
    fn holds_the_remaining_score_and_not_the_total() {
        let rolls = game("5 1 2");
        let first = Placement::START.moves(rolls[0]).next().unwrap();
        let remaining = plain_dfs(first.after().cells(), &rolls[1..]);

        let mut memo = Memo::new(&rolls);
        memo.best_remaining(Placement::START, 0);
        let cached = memo.best_remaining(first.after(), 1);
        assert!(
            cached != first.points() + remaining,
            "In the game {rolls:?}, {remaining} points are left after the first move, but the cache \
             has {cached}, which includes that move's {}.\nThe cache probably holds the total. \
             It must hold only what the remaining rolls can score.",
            first.points()
        );
    }

    #[test]
    fn has_one_key_for_every_order_of_the_pieces() {
        // A sort that is only partly right shows on some orders alone, so many games are tried.
        for rolls in random_games(50, 10) {
            let mut memo = Memo::new(&rolls);
            memo.best_remaining(Placement::START, 0);
            assert!(memo.states() > 0, "The game {rolls:?} left nothing in the cache.");
            let mut seen = HashSet::new();
            for (placement, turn, _) in memo.entries() {
                assert!(
                    seen.insert((placement, turn)),
                    "In the game {rolls:?}, the cache has several keys for the pieces on \
                     {placement:?} on turn {turn}, where one is enough.\nThe pieces are probably \
                     not fully sorted before they are packed. That leaves the answers right, but \
                     makes the solver slower."
                );
            }
        }
    }
}
