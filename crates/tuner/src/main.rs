//! Tunes the price lists of `pruned`'s sweep, and writes them to `src/pruned/prices.rs`:
//! `cargo run --release -p dice-yut-tuner`.
//!
//! The sweep expands a state only if every price list bounds it above the game's answer. So a set
//! of lists is as good as the number of states that survive all of them is low. The tuner counts
//! those survivors in a sample of states, and improves one list at a time by small random changes.
//! It is seeded, so it writes the same prices on every run.

mod sample;

use std::fmt::Write;
use std::ops::Range;

use dice_yut::Roll;
use fastrand::Rng;
use sample::Sample;

/// How many price lists a set has: one for each lane of the sweep's vectors.
const LISTS: usize = 16;

/// The price of a turn, by its roll and then by list.
type Prices = [[i16; LISTS]; Roll::FACES];

/// The games that each set is tuned on, by the sum of their rolls. The first set also serves
/// shorter games. The sweep ignores the rolls after 103 steps, so every long game ends near there.
const STEPS: [Range<usize>; 5] = [34..48, 48..62, 62..77, 77..94, 94..104];

/// How many games each set is tuned on.
const GAMES: usize = 400;

/// How many times each list is improved, and how many batches of changes it tries each time.
const ROUNDS: usize = 12;
const BATCHES: usize = 12;

const OUTPUT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../src/pruned/prices.rs");

fn main() -> std::io::Result<()> {
    // The benchmarks and the tests use another seed, so they measure games that were not tuned to.
    let mut rng = Rng::with_seed(1);
    let mut sets = String::new();
    for (set, steps) in STEPS.into_iter().enumerate() {
        println!("Tuning the prices for games of {} to {} steps.", steps.start, steps.end - 1);
        let samples: Vec<_> = (0..GAMES).map(|_| Sample::random(steps.clone(), &mut rng)).collect();
        let mut prices = first_guess();
        for _ in 0..ROUNDS {
            for list in 0..LISTS {
                improve(&mut prices, list, &samples, &mut rng);
            }
        }

        let least_steps = if set == 0 { 0 } else { steps.start };
        let _ = writeln!(sets, "    ({least_steps}, [");
        for row in prices {
            let _ = writeln!(sets, "        {row:3?},");
        }
        sets += "    ]),\n";
    }
    std::fs::write(OUTPUT, source(&sets))
}

/// Lists that spread from those in which high rolls cost the most to those in which they cost least.
fn first_guess() -> Prices {
    let mut prices = [[0; LISTS]; Roll::FACES];
    for roll in Roll::ALL {
        for (slope, price) in (-12..).zip(&mut prices[roll.index()]) {
            *price = 25 + slope * (i16::from(roll.get()) - 1) / 2;
        }
    }
    prices
}

/// Changes the list `list` of `prices` so that it prunes more of what the other lists miss.
fn improve(prices: &mut Prices, list: usize, samples: &[Sample], rng: &mut Rng) {
    let missed: Vec<_> = samples.iter().map(|sample| sample.survivors(prices, list)).collect();
    for _ in 0..BATCHES {
        // The candidates are tried side by side, as a set. The first is the list as it stands.
        let mut candidates = prices.map(|row| [row[list]; LISTS]);
        for candidate in 1..LISTS {
            let (shift, tilt) = (rng.i16(-2..=2), rng.i16(-2..=2));
            for (face, row) in (-2..).zip(&mut candidates) {
                row[candidate] += shift + tilt * face / 2 + rng.i16(-1..=1);
            }
        }

        let mut survivors = [0; LISTS];
        for sample in &missed {
            sample.count_survivors(&candidates, &mut survivors);
        }
        let best = (0..LISTS).min_by_key(|&candidate| survivors[candidate]).unwrap();
        for (row, candidate_row) in prices.iter_mut().zip(candidates) {
            row[list] = candidate_row[best];
        }
    }
}

fn source(sets: &str) -> String {
    format!(
        "\
//! The sweep's price lists. `cargo run --release -p dice-yut-tuner` writes this file.

use super::bound::Prices;

/// Each set of price lists, with the least sum of rolls that it is for. A row is a roll, from 1 to
/// 5, and a column is a list. The more steps a game has, the more it costs to bring a piece to goal
/// early, so the less a high roll is worth.
#[rustfmt::skip]
pub(super) static PRICES_BY_STEPS: [(usize, Prices); {}] = [
{sets}];
",
        STEPS.len()
    )
}
