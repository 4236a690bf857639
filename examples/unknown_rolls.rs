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
pub(crate) fn total(placement: Placement, turns: u32, cache: &mut Cache) -> u64 {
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
#[must_use]
#[expect(clippy::cast_precision_loss, reason = "both numbers are far below 2^53")]
pub(crate) fn report() -> String {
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
