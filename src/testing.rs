//! What the unit tests share.

use std::ops::RangeInclusive;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::Roll;

pub const SAMPLES: [[u8; 10]; 4] =
    [[1, 2, 3, 4, 1, 2, 3, 4, 1, 2], [1; 10], [5, 1, 2, 3, 4, 5, 5, 3, 2, 4], [5; 10]];

pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(17825);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

pub fn games(turns: RangeInclusive<usize>) -> impl Strategy<Value = Vec<Roll>> {
    prop::collection::vec(prop::sample::select(&Roll::ALL), turns)
}
