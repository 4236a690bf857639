//! The games that every check runs. `games.txt` holds their rolls, and no answers.
//!
//! This command adds games for whatever the suite misses, and drops those that it can spare. To
//! choose all the games afresh, first cut `games.txt` down to its first four lines, the samples.
//!
//! ```text
//! cargo test -p dice-yut-engine --lib regenerate_the_suite -- --ignored
//! ```

#[cfg(test)]
mod tests;

use crate::Game;

/// The official samples come first.
pub const SAMPLES: usize = 4;

pub fn games() -> impl Iterator<Item = Game> {
    let digits =
        include_str!("games.txt").lines().filter_map(|line| line.as_bytes().try_into().ok());
    digits.map(Game::of_digits)
}
