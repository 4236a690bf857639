//! What the property tests share.

use std::fmt::Debug;
use std::ops::RangeInclusive;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{SEED, roll};

/// The settings of a property test that tries the same `cases` cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(SEED);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// The games of a property test. Their number of rolls is in `turns`.
pub fn games<R: TryFrom<u8> + Debug>(
    turns: RangeInclusive<usize>,
) -> impl Strategy<Value = Vec<R>> {
    prop::collection::vec((1..=5_u8).prop_map(roll), turns)
}
