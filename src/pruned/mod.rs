//! The tuned solver: it skips every state whose upper bound cannot beat a known play.
//!
//! The bound puts a price on each turn and lets every piece play alone, buying the turns that
//! pay. Several price lists are tried, and the lowest bound counts. Two searches use it:
//!
//! - The beam advances a vector full of ten-roll plays at once.
//! - The sweep goes turn by turn and merges equal states. It takes games of other lengths, and
//!   games full of ties.

#![expect(clippy::inline_always, reason = "vector code must inline into the dispatched function")]

mod beam;
mod bound;
mod byte_bound;
mod lanes;
mod layer;
mod plays;
mod sweep;

use fearless_simd::{Level, dispatch, prelude::*, u8x32, u8x64};

use crate::Solution;
use crate::game::Roll;
use lanes::Lanes;

/// Finds the highest score of a game of any length.
///
/// ```
/// let game = dice_yut::rolls([1; 100])?;
/// assert_eq!(dice_yut::pruned::solve(&game).score(), 832);
/// # Ok::<(), dice_yut::InvalidRoll>(())
/// ```
#[must_use]
pub fn solve(rolls: &[Roll]) -> Solution {
    dispatch!(Level::new(), simd => solve_on(simd, rolls))
}

#[inline(always)]
fn solve_on<S: Simd>(simd: S, rolls: &[Roll]) -> Solution {
    if is_wide(simd) {
        search::<S, u8x64<S>>(simd, rolls)
    } else {
        search::<S, u8x32<S>>(simd, rolls)
    }
}

#[inline(always)]
fn is_wide<S: Simd>(_: S) -> bool {
    S::u8s::LEN == 64
}

#[inline(always)]
fn search<S: Simd, V: Lanes<S>>(simd: S, rolls: &[Roll]) -> Solution {
    match rolls.try_into() {
        Ok(game) if !is_full_of_ties(rolls) => beam::solve::<S, V>(simd, game),
        _ => sweep::solve(simd, rolls),
    }
}

/// When one roll keeps coming, many plays lead to few states, and only merging them helps.
#[inline(always)]
fn is_full_of_ties(rolls: &[Roll]) -> bool {
    let counts = rolls.iter().fold(0_u64, |counts, roll| counts + (1 << (8 * roll.index())));
    counts.to_le_bytes().into_iter().any(|count| count >= 7)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use rayon::prelude::*;

    use super::*;
    use crate::testing::{games, seeded};
    use crate::{Census, memo};

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn the_baseline_instruction_set_agrees_with_memo(game in prop_oneof![games(0..=14), games(10..=10)]) {
            let solution = dispatch!(Level::baseline(), simd => solve_on(simd, &game));
            prop_assert_eq!(solution.score(), memo::solve(&game).score());
        }
    }

    /// The beam squeezes scores into bytes and seldom goes back, so a sample is not enough.
    #[test]
    fn the_narrow_beam_and_this_processor_s_agree_with_the_census_on_every_game() {
        let level = Level::new();
        assert_exact(1, |game| dispatch!(level, simd => search::<_, u8x32<_>>(simd, game)));
        // Without AVX-512 the wide one is emulated, and takes a minute.
        let is_native = dispatch!(level, simd => is_wide(simd));
        assert_exact(
            if is_native { 1 } else { 31 },
            |game| dispatch!(level, simd => search::<_, u8x64<_>>(simd, game)),
        );
    }

    fn assert_exact(stride: usize, solve: impl Fn(&[Roll]) -> Solution + Sync) {
        let census = Census::new();
        let games = (0..Census::GAMES).into_par_iter().step_by(stride).map(Census::game_at);
        assert_eq!(games.find_first(|game| Some(solve(game).score()) != census.score(game)), None);
    }
}
