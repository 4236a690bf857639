//! The games that a check runs.
//!
//! `games.tsv` holds their names and rolls, and no answers. Released games keep their names, since
//! people have exported them. To choose the later ones again:
//!
//! ```text
//! cargo test -p dice-yut-engine --lib regenerate_the_suite -- --ignored
//! ```

#[cfg(test)]
mod tests;

use crate::mistakes::Game;

/// The official samples come first.
pub(crate) const SAMPLES: usize = 4;

pub struct Case {
    pub name: &'static str,
    pub rolls: Game,
}

pub fn cases() -> Vec<Case> {
    let case = |line: &'static str| {
        let (name, digits) = line.split_once('\t')?;
        Some(Case { name, rolls: Game::of_digits(digits.as_bytes().try_into().ok()?) })
    };
    include_str!("games.tsv").lines().filter_map(case).collect()
}
