//! The public API, against known values and an independent reference.

mod best_play;
mod census;
#[path = "../common/mod.rs"]
mod common;
mod reference;
mod solvers;

use dice_yut::Roll;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(cases)
    }
}

fn games(turns: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = Vec<Roll>> {
    prop::collection::vec(1..=5u8, turns).prop_map(|numbers| dice_yut::rolls(numbers).unwrap())
}
