//! What the tests and the benchmarks of every package share: games, a reference solver, and timing.
//!
//! This crate does not depend on `dice-yut`, so an edit to a solver never rebuilds it, and the
//! library's own unit tests can use it. Each function that makes a game is therefore generic over
//! the type of a roll, `R`, which is `dice_yut::Roll` or a plain `u8`.

#![expect(
    clippy::missing_panics_doc,
    clippy::must_use_candidate,
    reason = "only tests and benchmarks call it"
)]

#[cfg(feature = "proptest")]
mod properties;
pub mod reference;
mod timed_games;
pub mod timing;

use std::fmt::Display;

#[cfg(feature = "proptest")]
pub use properties::{games, seeded};
pub use timed_games::Games;

/// The seed of everything random: the puzzle's number on Baekjoon.
const SEED: u64 = 17825;

fn roll<R: TryFrom<u8>>(number: u8) -> R {
    R::try_from(number).unwrap_or_else(|_| panic!("{number} is not a roll"))
}

/// A game from its rolls, written with spaces.
pub fn game<R: TryFrom<u8>>(text: &str) -> Vec<R> {
    text.split(' ').map(|word| roll(word.parse().unwrap())).collect()
}

/// A game as plain numbers.
pub fn numbers<R: Copy + Into<u8>>(game: &[R]) -> Vec<u8> {
    game.iter().map(|&roll| roll.into()).collect()
}

/// A game as the judge sends it.
pub fn line<R: Display>(game: &[R]) -> String {
    game.iter().map(R::to_string).collect::<Vec<_>>().join(" ") + "\n"
}

/// Games with known answers. The first four are the official samples.
pub fn known_cases<R: TryFrom<u8>>() -> Vec<(Vec<R>, u32)> {
    let mut cases = Vec::new();
    for row in include_str!("../../../tests/data/cases.tsv").lines().skip(1) {
        let fields: Vec<&str> = row.split('\t').collect();
        cases.push((game(fields[0]), fields[1].parse().unwrap()));
    }
    cases
}

/// `count` games of `turns` rolls, the same on every run.
pub fn random_games<R: TryFrom<u8>>(count: usize, turns: usize) -> Vec<Vec<R>> {
    let mut rng = fastrand::Rng::with_seed(SEED);
    (0..count).map(|_| (0..turns).map(|_| roll(rng.u8(1..=5))).collect()).collect()
}
