//! What the property tests share: the unit tests here, and those that include this file by its path.

use std::ops::RangeInclusive;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::Roll;

pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(17825);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

pub(crate) fn games(turns: RangeInclusive<usize>) -> impl Strategy<Value = Vec<Roll>> {
    prop::collection::vec(prop::sample::select(&Roll::ALL), turns)
}
