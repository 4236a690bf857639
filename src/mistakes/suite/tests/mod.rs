mod generate;

use rayon::prelude::*;

use super::cases;
use crate::mistakes::hypothesis::{Hypothesis, Part};
use crate::mistakes::rules::MistakenRules;
use crate::mistakes::slip::Slip;
use crate::solver::census::Game;
use crate::{Census, Roll};

/// The games of the first release: the samples, one for each of 16 mistakes, and a cover of slips.
const RELEASED: usize = 113;

fn exposes(game: &Game, rules: &MistakenRules, truth: &Census) -> bool {
    !rules.gives(game, truth.score_of(game).into())
}

/// Every mistake and slip, with each number one up and one down, and every pair of named mistakes.
fn everything() -> Vec<Hypothesis> {
    let numbers = Slip::numbered_places().flat_map(|(cell, route)| {
        let right = i16::try_from(cell.points()).unwrap();
        [right - 1, right + 1].map(|points| Slip::WrongPoints { cell, route, points })
    });
    let slips =
        Slip::all().into_iter().chain(numbers).map(|slip| Hypothesis::from(Part::Slip(slip)));
    let pairs = Part::named().flat_map(|first| {
        Part::named()
            .filter(move |&second| second < first)
            .map(move |second| Hypothesis::from(first).with(second))
    });
    Part::common()
        .iter()
        .flat_map(|&part| Hypothesis::from(part).variants())
        .chain(slips)
        .chain(pairs)
        .collect()
}

#[test]
fn the_suite_is_short_and_begins_with_the_samples() {
    let cases = cases();
    assert_eq!(cases.len(), include_str!("../games.tsv").lines().count());
    assert!(cases.len() <= 160);
    let first: Vec<_> =
        cases[..super::SAMPLES].iter().map(|case| case.rolls.map(Roll::get)).collect();
    assert_eq!(first, crate::testing::SAMPLES);
}

#[test]
fn whatever_the_suite_misses_changes_no_game() {
    let (cases, truth) = (cases(), Census::new());
    let is_missed =
        |it: &Hypothesis| !cases.iter().any(|case| exposes(&case.rolls, &it.rules(), &truth));
    let missed: Vec<Hypothesis> = everything().into_par_iter().filter(is_missed).collect();
    for hypothesis in missed {
        let census = hypothesis.rules().census();
        assert!(
            census.is_some_and(|census| truth.differences(&census).next().is_none()),
            "{hypothesis:?}"
        );
    }
}
