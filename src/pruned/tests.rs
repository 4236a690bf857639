//! Compares `pruned` with `memo` and the census, for each instruction set and each width of beam.

use dice_yut_testing::{games, random_games, seeded};
use proptest::prelude::*;
use rayon::prelude::*;

use super::*;
use crate::{Census, memo};

/// The end of every failure message that trusts `memo`.
pub(super) const OR_MEMO_IS_WRONG: &str =
    "If `cargo test --test memo` fails too, the fault is in memo.";

/// The best instruction set of this processor, and the one that every processor of its kind has.
/// AVX2 is named too, since a processor with AVX-512 would otherwise never run that code.
fn instruction_sets() -> Vec<Level> {
    let mut levels = vec![Level::new(), Level::baseline()];
    #[cfg(target_arch = "x86_64")]
    levels.extend(Level::new().as_avx2().map(Level::Avx2));
    levels
}

/// The beam with 32 lanes, whichever width [`solve`] would choose on this processor.
fn narrow_beam(game: &[Roll]) -> Option<u32> {
    let solution = dispatch!(Level::new(), simd => beam::solve::<_, u8x32<_>>(simd, game));
    solution.map(|solution| solution.score())
}

/// The beam with 64 lanes. Without AVX-512, `fearless_simd` builds each vector from narrower ones.
fn wide_beam(game: &[Roll]) -> Option<u32> {
    let solution = dispatch!(Level::new(), simd => beam::solve::<_, u8x64<_>>(simd, game));
    solution.map(|solution| solution.score())
}

proptest! {
    #![proptest_config(seeded(if cfg!(debug_assertions) { 40 } else { 2000 }))]

    #[test]
    fn every_instruction_set_agrees_with_memo(game in prop_oneof![games(0..=16), games(11..=13)]) {
        let answer = memo::solve(&game).score();
        for level in instruction_sets() {
            let score = solve_at(level, &game).score();
            prop_assert!(
                score == answer,
                "On {game:?}, pruned gives {score} with {level:?}, and memo gives {answer}. \
                 {OR_MEMO_IS_WRONG}"
            );
        }
    }

    #[test]
    fn both_widths_of_beam_agree_with_memo(game in games(2..=beam::MOST_TURNS)) {
        let answer = memo::solve(&game).score();
        for (lanes, score) in [(32, narrow_beam(&game)), (64, wide_beam(&game))] {
            match score {
                Some(score) => prop_assert!(
                    score == answer,
                    "On {game:?}, the beam of {lanes} lanes gives {score}, and memo gives {answer}. \
                     {OR_MEMO_IS_WRONG}"
                ),
                None => prop_assert!(
                    game.len() > 10,
                    "The beam of {lanes} lanes gave up on {game:?}, whose score should fit a byte."
                ),
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    #[cfg_attr(debug_assertions, ignore = "solves 300 long games: run it with --release")]
    fn the_sweep_agrees_with_memo_on_long_games(game in games(17..=45)) {
        let (score, answer) = (solve(&game).score(), memo::solve(&game).score());
        prop_assert!(
            score == answer,
            "On {game:?}, the sweep gives {score}, and memo gives {answer}. {OR_MEMO_IS_WRONG}"
        );
    }
}

/// Any prices give right answers, so only the work can show that the tuned prices do their job. The
/// tuner has not seen these games. There is one length for each set of prices, and each limit is
/// about 10% above the work that the tuned prices leave.
#[test]
#[cfg_attr(debug_assertions, ignore = "solves 500 long games: run it with --release")]
fn the_tuned_prices_prune_most_states() {
    for (turns, most_nodes) in [(13, 220), (18, 1350), (23, 6200), (28, 6700), (50, 5700)] {
        let games = random_games(100, turns);
        let nodes = games.iter().map(|game| solve(game).nodes()).sum::<u64>() / 100;
        assert!(
            nodes <= most_nodes,
            "The sweep expands {nodes} states in a game of {turns} rolls, and the limit is \
             {most_nodes}. Tune the prices again with `cargo run --release -p dice-yut-tuner`."
        );
    }
}

/// The sweep packs a score into 11 bits. With these rolls, each piece can step on nearly every cell
/// of the longest way to goal.
#[test]
#[cfg_attr(debug_assertions, ignore = "solves a game of 84 rolls: run it with --release")]
fn the_sweep_holds_the_highest_scores() {
    let one_piece = [&[1, 1, 1, 1, 2, 1, 1, 1, 2][..], &[1; 12]].concat();
    let game = crate::rolls(one_piece.repeat(4)).unwrap();
    let answer = memo::solve(&game).score();
    assert!(answer >= 4 * 421, "memo gives only {answer} for {game:?}. {OR_MEMO_IS_WRONG}");
    assert_eq!(
        solve(&game).score(),
        answer,
        "On {game:?}, a score may have outgrown its bits. {OR_MEMO_IS_WRONG}"
    );
}

/// The beam squeezes scores into bytes and seldom goes back, so a sample of games is not enough.
#[test]
#[cfg_attr(debug_assertions, ignore = "solves all 9,765,625 games: run it with --release")]
fn the_narrow_beam_agrees_with_the_census_on_every_game() {
    assert_agrees_with_the_census(narrow_beam, 1);
}

/// Without AVX-512 the wide beam takes a minute for all games, so every 31st game is solved there.
#[test]
#[cfg_attr(debug_assertions, ignore = "solves 315,000 games or more: run it with --release")]
fn the_wide_beam_agrees_with_the_census() {
    let has_wide_vectors = dispatch!(Level::new(), simd => has_64_lanes(simd));
    assert_agrees_with_the_census(wide_beam, if has_wide_vectors { 1 } else { 31 });
}

fn has_64_lanes<S: Simd>(_: S) -> bool {
    S::u8s::LEN == 64
}

fn assert_agrees_with_the_census(beam: fn(&[Roll]) -> Option<u32>, stride: usize) {
    let census = Census::new();
    let games = (0..Census::GAMES).into_par_iter().step_by(stride).map(Census::game_at);
    if let Some(game) = games.find_first(|game| beam(game) != census.score(game)) {
        panic!(
            "on {game:?} the beam gives {:?} and the census {:?}. A lower score from the beam means \
             that it dropped the best play, and a higher one that it allowed an illegal move",
            beam(&game),
            census.score(&game)
        );
    }
}

/// Adds rolls to the ten-roll games with the lowest and highest answers. That takes the scores in
/// the beam nearest to zero, and past the top of a byte.
#[test]
#[cfg_attr(debug_assertions, ignore = "takes a census: run it with --release")]
fn the_beam_is_exact_at_both_ends_of_its_range() {
    let census = Census::new();
    for (start, _) in census.iter().filter(|(_, score)| !(122..274).contains(score)) {
        for eleventh in Roll::ALL {
            for twelfth in Roll::ALL {
                let longest = [&start[..], &[eleventh, twelfth]].concat();
                for game in [&longest[..11], &longest] {
                    assert_eq!(
                        solve(game).score(),
                        memo::solve(game).score(),
                        "On {game:?}, a score may have left its byte. {OR_MEMO_IS_WRONG}"
                    );
                }
            }
        }
    }
}
