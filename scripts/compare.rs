//! The program that `scripts/compare` builds. It depends on two copies of the library: `old` is a
//! commit, and `new` is the working tree.

use std::hint::black_box;
use std::time::{Duration, Instant};

use dice_yut_testing::random_games;
use dice_yut_testing::timing::Race;

/// The least change that can be believed. Two copies of the same code differ by up to a few per
/// cent, because they lie at different addresses.
const LEAST_CHANGE: f64 = 0.05;

/// How long each figure is measured for.
const MEASURING_TIME: Duration = Duration::from_secs(1);

/// A length at which `pruned` uses its search for long games, and `memo` has a large cache.
const LONG_GAME: usize = 20;

#[cfg(not(feature = "fast"))]
fn main() {
    println!("Believe only a change of more than {}%.\n", LEAST_CHANGE * 100.0);
    compare(
        "memo",
        &[10, LONG_GAME],
        |game| old::memo::solve(game).score(),
        |game| new::memo::solve(game).score(),
    );
    compare(
        "dfs",
        &[10],
        |game| old::dfs::solve(game).unwrap().score(),
        |game| new::dfs::solve(game).unwrap().score(),
    );
}

#[cfg(feature = "fast")]
fn main() {
    compare(
        "pruned",
        &[10, LONG_GAME],
        |game| old::pruned::solve(game).score(),
        |game| new::pruned::solve(game).score(),
    );

    let (old_census, new_census) = (old::Census::new(), new::Census::new());
    for ((game, old_score), (_, new_score)) in old_census.iter().zip(new_census.iter()) {
        check_answers("census", &game, old_score, new_score);
    }
    let ratio =
        time(1, |_| drop(black_box(old::Census::new())), |_| drop(black_box(new::Census::new())));
    println!("census  {}", describe(ratio, "all games"));
}

/// Prints one solver's line, which has a figure for each of `lengths`.
fn compare(
    name: &str,
    lengths: &[usize],
    old: impl Fn(&[old::Roll]) -> u32,
    new: impl Fn(&[new::Roll]) -> u32,
) {
    let mut figures = Vec::new();
    for &turns in lengths {
        let count = if turns < LONG_GAME { 300 } else { 100 };
        // Each copy of the library has a type of its own for a roll.
        let (old_games, new_games) = (random_games(count, turns), random_games(count, turns));
        for (old_game, new_game) in old_games.iter().zip(&new_games) {
            check_answers(name, old_game, old(old_game), new(new_game));
        }
        let ratio = time(
            count,
            |index| _ = black_box(old(black_box(&old_games[index]))),
            |index| _ = black_box(new(black_box(&new_games[index]))),
        );
        figures.push(describe(ratio, &format!("{turns} rolls")));
    }
    println!("{name:<7} {}", figures.join(", "));
}

fn check_answers(name: &str, game: &[old::Roll], old_score: u32, new_score: u32) {
    if old_score != new_score {
        eprintln!(
            "The answers differ. For {game:?}, the commit's {name} gives {old_score}, and the \
             working tree's gives {new_score}."
        );
        std::process::exit(1);
    }
}

/// The time of `new` divided by the time of `old`, over a list of `game_count` games.
fn time(game_count: usize, old: impl Fn(usize), new: impl Fn(usize)) -> f64 {
    let mut race = Race::new(game_count);
    let started = Instant::now();
    // On a busy machine the time may pass before there are enough slices for a steady median.
    while started.elapsed() < MEASURING_TIME || race.slices() < 30 {
        race.run(&[&old, &new], game_count as u64);
    }
    race.ratio(1, 0)
}

fn describe(ratio: f64, games: &str) -> String {
    let verdict = if ratio > 1.0 + LEAST_CHANGE {
        "slower"
    } else if ratio < 1.0 - LEAST_CHANGE {
        "faster"
    } else {
        "no clear change"
    };
    format!("{ratio:.3} on {games} ({verdict})")
}
