//! The tuned solver: it skips every state whose upper bound cannot beat a known play.
//!
//! The bound puts a price on each turn and lets every piece play alone, buying the turns that
//! pay. Several price lists are tried, and the lowest bound counts. Two searches use it:
//!
//! - The beam advances a vector full of plays at once. It takes games of up to twelve rolls.
//! - The sweep goes turn by turn and merges equal states. It takes longer games.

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

/// The one place where the vector code is compiled for each instruction set.
#[inline(never)]
fn solve_at(level: Level, rolls: &[Roll]) -> Solution {
    let is_short = (2..=beam::MOST_TURNS).contains(&rolls.len());
    let by_beam = is_short.then(|| dispatch!(level, simd => widest_beam(simd, rolls)));
    by_beam.flatten().unwrap_or_else(|| dispatch!(level, simd => sweep::solve(simd, rolls)))
}

#[inline(always)]
fn widest_beam<S: Simd>(simd: S, rolls: &[Roll]) -> Option<Solution> {
    if const { S::u8s::LEN == 64 } {
        beam::solve::<S, u8x64<S>>(simd, rolls)
    } else {
        beam::solve::<S, u8x32<S>>(simd, rolls)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use rayon::prelude::*;

    use super::*;
    use crate::testing::{games, seeded};
    use crate::{Census, memo};

    /// This processor's instructions, and with AVX-512 those of the narrow beam too.
    fn levels() -> Vec<Level> {
        let narrow = Level::baseline();
        #[cfg(target_arch = "x86_64")]
        let narrow = Level::new().as_avx2().map_or(narrow, Level::Avx2);
        vec![Level::new(), narrow]
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn every_instruction_set_agrees_with_memo(game in prop_oneof![games(0..=14), games(11..=12)]) {
            let answer = memo::solve(&game).score();
            for level in levels().into_iter().chain([Level::baseline()]) {
                prop_assert_eq!(solve_at(level, &game).score(), answer);
            }
        }
    }

    /// The beam squeezes scores into bytes and seldom goes back, so a sample is not enough.
    #[test]
    fn both_widths_of_beam_agree_with_the_census_on_every_game() {
        let census = Census::new();
        for level in levels() {
            let is_wrong =
                |game: &[Roll; 10]| Some(solve_at(level, game).score()) != census.score(game);
            assert_eq!(
                (0..Census::GAMES).into_par_iter().map(Census::game_at).find_first(is_wrong),
                None
            );
        }
    }

    /// Two more rolls take the lowest plays nearest to zero, and the highest past a byte.
    #[test]
    fn the_beam_is_exact_at_both_ends_of_its_range() {
        let census = Census::new();
        for (start, _) in census.iter().filter(|(_, score)| !(122..274).contains(score)) {
            for code in 0..Roll::FACES * Roll::FACES {
                let game = [&start[..], &Census::game_at(code)[8..]].concat();
                for game in [&game[..11], &game] {
                    assert_eq!(solve(game).score(), memo::solve(game).score(), "{game:?}");
                }
            }
        }
    }
}
