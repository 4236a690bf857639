//! The games that `yut check` runs, most telling first.
//!
//! `games.tsv` holds their names and rolls, and no answers. To choose them again:
//!
//! ```text
//! cargo test --release --lib regenerate_the_suite -- --ignored
//! ```

#[cfg(test)]
mod generate;

use super::catalogue;
use crate::solver::census::Game;

pub(crate) struct Case {
    pub name: &'static str,
    pub rolls: Game,
}

pub(crate) fn cases() -> Vec<Case> {
    let case = |line: &'static str| {
        let (name, digits) = line.split_once('\t')?;
        Some(Case { name, rolls: catalogue::game(digits.as_bytes().try_into().ok()?) })
    };
    include_str!("games.tsv").lines().filter_map(case).collect()
}

#[cfg(test)]
mod tests {
    use rayon::prelude::*;

    use super::super::catalogue::CATALOGUE;
    use super::super::hypothesis::Hypothesis;
    use super::super::rules::MistakenRules;
    use super::super::slip::Slip;
    use super::*;
    use crate::testing::SAMPLES;
    use crate::{Census, Roll};

    fn exposes(cases: &[Case], truth: &Census, rules: &MistakenRules) -> bool {
        cases.iter().any(|case| {
            Some(crate::mistakes::search::answer(rules, &case.rolls)) != truth.score(&case.rolls)
        })
    }

    #[test]
    fn the_suite_is_short_and_begins_with_the_samples() {
        let cases = cases();
        assert_eq!(cases.len(), include_str!("games.tsv").lines().count());
        assert!(cases.len() <= 160);
        let first: Vec<_> = cases[..4].iter().map(|case| case.rolls.map(Roll::get)).collect();
        assert_eq!(first, SAMPLES);
    }

    #[test]
    fn the_sixteen_games_after_the_samples_expose_every_named_mistake() {
        let (cases, truth) = (cases(), Census::new());
        for mistake in &CATALOGUE {
            assert!(exposes(&cases[4..20], &truth, &mistake.rules()), "{}", mistake.id);
        }
    }

    #[test]
    fn the_suite_exposes_every_pair_of_named_mistakes() {
        let (cases, truth) = (cases(), Census::new());
        for pair in Hypothesis::pairs() {
            assert!(exposes(&cases, &truth, &pair.rules()), "{:?}", pair.ids());
        }
    }

    #[test]
    fn the_slips_that_the_suite_misses_change_no_game() {
        let (cases, truth) = (cases(), Census::new());
        let missed: Vec<Slip> = Slip::all()
            .into_par_iter()
            .filter(|slip| !exposes(&cases, &truth, &slip.rules()))
            .collect();
        assert_eq!(missed.len(), 50);
        for slip in missed {
            assert!(Census::under(&slip.rules()).agrees_with(&truth), "{slip}");
        }
    }
}
