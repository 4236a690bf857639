//! The memoized solver, called as a user of the library would: `cargo test --test memo`.

mod common;
#[path = "../examples/unknown_rolls.rs"]
#[expect(dead_code, reason = "its `main` only prints")]
mod unknown_rolls;

use std::collections::HashSet;

use common::{game, known_cases, random_games};
use dice_yut::memo::{self, Memo};
use dice_yut::{Cell, Placement, Roll, best_play, dfs};

/// Plain DFS over labelled pieces, from any cells. It knows no placement, key or cache.
fn plain_dfs(cells: [Cell; 4], rolls: &[Roll]) -> u32 {
    let Some((&roll, later)) = rolls.split_first() else { return 0 };
    let scores = (0..4).filter_map(|piece| {
        let (mut next, to) = (cells, cells[piece].landing(roll));
        next[piece] = to;
        let is_legal = cells[piece] != Cell::GOAL && (to == Cell::GOAL || !cells.contains(&to));
        is_legal.then(|| to.points() + plain_dfs(next, later))
    });
    scores.max().unwrap_or(0)
}

fn after(layer: &HashSet<Placement>, rolls: &[Roll]) -> HashSet<Placement> {
    let moves =
        |from: &Placement| rolls.iter().flat_map(|&roll| from.moves(roll)).collect::<Vec<_>>();
    layer.iter().flat_map(moves).map(|step| step.after()).collect()
}

#[test]
fn the_samples() {
    for (rolls, answer) in [
        ("1 2 3 4 1 2 3 4 1 2", 190),
        ("1 1 1 1 1 1 1 1 1 1", 133),
        ("5 1 2 3 4 5 5 3 2 4", 214),
        ("5 5 5 5 5 5 5 5 5 5", 130),
    ] {
        assert_eq!(memo::solve(&game(rolls)).score(), answer);
    }
}

#[test]
fn it_agrees_with_plain_dfs_from_the_start() {
    for rolls in random_games(200, 10) {
        assert_eq!(memo::solve(&rolls).score(), dfs::solve(&rolls).unwrap().score(), "{rolls:?}");
    }
}

#[test]
fn it_agrees_with_plain_dfs_in_mid_game_with_a_new_cache_or_a_kept_one() {
    let mut rng = fastrand::Rng::with_seed(1);
    for rolls in random_games(60, 16) {
        let (mut kept, mut placement) = (Memo::new(&rolls), Placement::START);
        for (turn, &roll) in rolls.iter().enumerate() {
            if turn >= 8 {
                let best = plain_dfs(placement.cells(), &rolls[turn..]);
                assert_eq!(memo::solve_from(placement, &rolls[turn..]).score(), best);
                assert_eq!(kept.best_remaining(placement, turn), best);
                let by_best_move = kept.best_move(placement, turn).map(|step| {
                    step.points() + plain_dfs(step.after().cells(), &rolls[turn + 1..])
                });
                assert_eq!(by_best_move.unwrap_or(0), best);
            }
            let steps: Vec<_> = placement.moves(roll).collect();
            placement = rng.choice(steps).map_or(placement, |step| step.after());
        }
    }
}

#[test]
fn every_order_of_the_pieces_has_one_key() {
    let cells = ["start", "outer-22", "inner-22", "goal"].map(|name| name.parse::<Cell>().unwrap());
    let orders = (0..256).map(|code| [0, 2, 4, 6].map(|shift| cells[code >> shift & 3]));
    let keys: Vec<u32> = orders
        .filter(|order| cells.iter().all(|cell| order.contains(cell)))
        .map(|order| Placement::new(order).unwrap().key())
        .collect();
    assert_eq!(keys, [u32::from_le_bytes([0, 11, 24, 32]); 24]);
    assert!(Placement::new([cells[1], cells[0], cells[1], cells[3]]).is_err());
}

#[test]
fn the_cache_holds_true_values_under_those_keys() {
    let rolls = game("5 1 2 3 4 5 5 3 2 4");
    let mut memo = Memo::new(&rolls);
    memo.best_remaining(Placement::START, 0);
    assert_eq!(memo.entries().count() as u64, memo::solve(&rolls).nodes());
    let states: HashSet<_> = memo.entries().map(|(it, turn, _)| (it.key(), turn)).collect();
    assert_eq!(states.len(), memo.entries().count());
    for (placement, turn, best) in memo.entries() {
        assert_eq!(best, plain_dfs(placement.cells(), &rolls[turn..]));
    }
}

#[test]
fn a_kept_cache_tells_all_turns_of_a_long_game_apart() {
    let rolls = [vec![Roll::ALL[0]; 256], vec![Roll::ALL[4]; 30]].concat();
    let mut memo = Memo::new(&rolls);
    let best = [0, 256, 286, usize::MAX].map(|turn| memo.best_remaining(Placement::START, turn));
    assert_eq!(best, [832, 160, 0, 0]);
    assert_eq!(memo.best_move(Placement::START, usize::MAX), None);
}

#[test]
fn moves_reach_the_known_numbers_of_placements() {
    let start = HashSet::from([Placement::START]);
    let (mut layer, mut seen, mut sizes) = (start.clone(), HashSet::new(), Vec::new());
    while !layer.is_empty() {
        sizes.push(layer.len());
        seen.extend(layer.iter().copied());
        layer = after(&layer, &Roll::ALL);
    }
    assert_eq!(sizes[..10], [1, 5, 23, 85, 261, 719, 1776, 3841, 7322, 12300]);
    assert_eq!((sizes.len(), seen.len()), (85, 41_979), "the longest game has 84 moves");
    for ((rolls, _), finals) in known_cases().iter().zip([414, 10, 1195, 1]) {
        let layer = rolls.iter().fold(start.clone(), |layer, &roll| after(&layer, &[roll]));
        assert_eq!(layer.len(), finals);
    }
}

#[test]
fn a_play_prints_and_its_cells_parse() {
    let play = best_play(&Roll::from_slice(&[5, 1]).unwrap());
    assert_eq!(
        play.to_string(),
        "1. piece 1 takes 5: start -> outer-10, +10\n\
         2. piece 1 takes 1: outer-10 -> inner-13, +13\n\
         total 23"
    );
    assert!(play.moves().iter().all(|it| it.to().to_string().parse() == Ok(it.to())));
}

#[test]
fn the_example_with_unknown_rolls_gives_the_known_sums() {
    let mut cache = rustc_hash::FxHashMap::default();
    let sums = (1..=10).map(|turns| unknown_rolls::total(Placement::START, turns, &mut cache));
    assert_eq!(
        sums.collect::<Vec<_>>(),
        [
            30,
            473,
            4_796,
            38_519,
            268_641,
            1_713_042,
            10_345_013,
            60_646_257,
            349_361_881,
            1_983_515_910
        ]
    );
    let report = unknown_rolls::report();
    assert!(report.contains("203.112") && report.contains("worth 11.70"), "{report}");
}
