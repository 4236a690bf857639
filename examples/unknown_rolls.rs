//! Plays when the rolls are not known ahead: `cargo run --release --example unknown_rolls`.
//!
//! Each roll is 1 to 5 with equal chance, and is seen before a piece is chosen. The state is
//! `memo`'s, a placement's key and the turn. Only the recurrence differs: it takes the best move
//! for each of the five rolls, and adds them up.

use dice_yut::{Census, Placement, Roll};
use rustc_hash::FxHashMap;

/// By key and turns left. Sums over all games, unlike means, are whole numbers.
type Cache = FxHashMap<(u32, u32), u64>;

/// The scores of all 5^`turns` games from `placement` under the best policy, added up.
fn total(placement: Placement, turns: u32, cache: &mut Cache) -> u64 {
    let Some(later) = turns.checked_sub(1) else { return 0 };
    let key = (placement.key(), turns);
    if let Some(&known) = cache.get(&key) {
        return known;
    }
    let mut sum = 0;
    for roll in Roll::ALL {
        // This move is made in every game that goes on from here.
        let totals = placement.moves(roll).map(|step| {
            u64::from(step.points()) * 5_u64.pow(later) + total(step.after(), later, cache)
        });
        sum += totals.max().unwrap_or(0);
    }
    cache.insert(key, sum);
    sum
}

/// What a ten-turn game scores on average, with its rolls unknown and known.
#[expect(clippy::cast_precision_loss, reason = "both numbers are far below 2^53")]
fn report() -> String {
    let unknown = total(Placement::START, 10, &mut Cache::default()) as f64 / Census::GAMES as f64;
    let known = Census::new().summary().mean();
    format!(
        "Expected score of ten turns\n\
         rolls unknown: {unknown:.3}\n\
         rolls known:   {known:.3}\n\
         Knowing the rolls is worth {:.3} points.",
        known - unknown
    )
}

fn main() {
    println!("{}", report());
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sums_over_all_games_are_the_known_ones() {
        let known_sums = [
            30,
            473,
            4_796,
            38_519,
            268_641,
            1_713_042,
            10_345_013,
            60_646_257,
            349_361_881,
            1_983_515_910,
        ];
        let mut cache = Cache::default();
        for (turns, sum) in (1..).zip(known_sums) {
            assert_eq!(total(Placement::START, turns, &mut cache), sum, "{turns} turns");
        }
    }

    #[test]
    #[cfg_attr(debug_assertions, ignore = "takes a census: run with --release")]
    fn the_report_says_what_knowing_the_rolls_is_worth() {
        let report = report();
        assert!(report.contains("203.112") && report.contains("worth 11.70"), "{report}");
    }
}
