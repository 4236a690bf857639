//! The games that every check runs. `games.txt` holds their rolls, and no answers.
//!
//! The tool `regenerate-suite`, in `crates/tools`, writes that file. The tests there show what its
//! games expose.

use crate::Game;

/// The official samples come first.
pub const SAMPLES: usize = 4;

pub fn games() -> impl Iterator<Item = Game> {
    let digits =
        include_str!("games.txt").lines().filter_map(|line| line.as_bytes().try_into().ok());
    digits.map(Game::of_digits)
}
