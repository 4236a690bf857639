//! The tuned solver: it skips every state whose upper bound cannot beat a known play.
//!
//! The bound puts a price on each turn and lets every piece play alone, buying the turns that
//! pay. Several price lists are tried, and the lowest bound counts. Three searches use it:
//!
//! - With AVX-512, a ten-roll game advances 64 plays at once and then proves that it dropped
//!   nothing better. The proof fails on under one game in a hundred, which goes to the next search.
//! - Games of up to ten rolls are searched depth first, most promising move first, with no cache.
//! - Longer games meet the same state too often for that, and are swept turn by turn.

#![expect(clippy::inline_always, reason = "vector code must inline into the dispatched function")]

#[cfg(any(test, target_arch = "x86", target_arch = "x86_64"))]
mod beam;
mod bound;
#[cfg(any(test, target_arch = "x86", target_arch = "x86_64"))]
mod byte_bound;
mod dive;
mod layer;
mod sweep;

use fearless_simd::{Level, dispatch};

use super::Solution;
use crate::game::Roll;

/// Finds the highest score of a game of any length.
///
/// ```
/// let game = dice_yut::rolls([1; 100])?;
/// assert_eq!(dice_yut::pruned::solve(&game).score(), 832);
/// # Ok::<(), dice_yut::InvalidRoll>(())
/// ```
#[must_use]
pub fn solve(rolls: &[Roll]) -> Solution {
    solve_at(Level::new(), rolls)
}

fn solve_at(level: Level, rolls: &[Roll]) -> Solution {
    // Elsewhere the beam's 64-byte shuffles are emulated, and the dive is faster.
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    if let Some(simd) = level.as_avx512() {
        use fearless_simd::Simd;

        if let Some(solution) = simd.vectorize(
            #[inline(always)]
            || beam::solve(simd, rolls),
        ) {
            return solution;
        }
    }
    if dive::TURNS.contains(&rolls.len()) {
        dispatch!(level, simd => dive::solve(simd, rolls))
    } else {
        dispatch!(level, simd => sweep::solve(simd, rolls))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::solver::census::game_at;
    use crate::testing::{games, seeded};
    use crate::{Census, memo};

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn the_baseline_instruction_set_agrees_with_memo(game in games(0..=14)) {
            prop_assert_eq!(solve_at(Level::baseline(), &game).score(), memo::solve(&game).score());
        }
    }

    #[test]
    fn the_beam_is_exact_and_seldom_gives_up_on_any_processor() {
        let mut proved = 0;
        for game in (0..Census::GAMES).step_by(4883).map(game_at) {
            if let Some(answer) = dispatch!(Level::new(), simd => beam::solve(simd, &game)) {
                assert_eq!(answer.score(), memo::solve(&game).score(), "{game:?}");
                proved += 1;
            }
        }
        assert!(proved > 1980, "{proved} of 2000");
    }
}
