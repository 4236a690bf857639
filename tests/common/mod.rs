//! What the integration tests and the benchmarks share.

#![allow(dead_code, reason = "each target uses its own part")]

use dice_yut::Roll;

/// A game from its rolls, written with spaces.
pub(crate) fn game(text: &str) -> Vec<Roll> {
    dice_yut::rolls(text.split(' ').map(|roll| roll.parse().unwrap())).unwrap()
}

pub(crate) fn numbers(game: &[Roll]) -> Vec<u8> {
    game.iter().map(|roll| roll.get()).collect()
}

/// A game as the judge sends it.
pub(crate) fn line(game: &[Roll]) -> String {
    game.iter().map(Roll::to_string).collect::<Vec<_>>().join(" ") + "\n"
}

/// Games with known answers. The first four are the official samples.
pub(crate) fn known_cases() -> Vec<(Vec<Roll>, u32)> {
    let rows = include_str!("../data/cases.tsv").lines().skip(1);
    rows.map(|row| row.split('\t').collect::<Vec<_>>())
        .map(|fields| (game(fields[0]), fields[1].parse().unwrap()))
        .collect()
}

/// The same games on every run.
pub(crate) fn random_games(count: usize, turns: usize) -> Vec<Vec<Roll>> {
    let mut rng = fastrand::Rng::with_seed(17825);
    (0..count).map(|_| dice_yut::rolls((0..turns).map(|_| rng.u8(1..=5))).unwrap()).collect()
}
