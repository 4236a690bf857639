//! The order of the suite: first the games that best split the common mistakes.

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use crate::mistakes::Game;
use crate::mistakes::hypothesis::{Hypothesis, Part};
use crate::mistakes::suite::{self, SAMPLES};

/// The suite in order, and how many games it takes to expose every common mistake.
pub(super) fn most_telling_first() -> (Vec<Game>, usize) {
    // The first candidate is a right program, the likeliest of all.
    let hypotheses: Vec<Hypothesis> = std::iter::once(Hypothesis::default())
        .chain(Part::common().iter().filter(|part| !part.is_costly()).map(|&part| part.into()))
        .collect();
    let weights: Vec<u64> =
        hypotheses.iter().map(|hypothesis| 1 << (10 - hypothesis.rarity())).collect();
    let rules: Vec<_> = hypotheses.iter().map(Hypothesis::rules).collect();
    let answered =
        |case: suite::Case| (case.rolls, rules.iter().map(|it| it.answer(&case.rolls)).collect());
    let mut games: Vec<(Game, Vec<i64>)> = suite::cases().into_par_iter().map(answered).collect();

    // Candidates that have answered alike so far share a class.
    let mut classes = vec![0; hypotheses.len()];
    let mut chosen = 0;
    let shows =
        |candidate: usize| games.iter().any(|(_, answers)| answers[candidate] != answers[0]);
    let showing: Vec<usize> = (0..hypotheses.len()).filter(|&candidate| shows(candidate)).collect();
    while chosen < games.len()
        && (chosen < SAMPLES || showing.iter().any(|&it| classes[it] == classes[0]))
    {
        if chosen >= SAMPLES {
            let best = (chosen..games.len())
                .min_by_key(|&game| confusion(&split(&classes, &games[game].1), &weights));
            games[chosen..=best.unwrap_or(chosen)].rotate_right(1);
        }
        classes = split(&classes, &games[chosen].1);
        chosen += 1;
    }
    (games.into_iter().map(|(game, _)| game).collect(), chosen)
}

fn split(classes: &[usize], answers: &[i64]) -> Vec<usize> {
    let mut first = FxHashMap::default();
    classes
        .iter()
        .zip(answers)
        .enumerate()
        .map(|(index, key)| *first.entry(key).or_insert(index))
        .collect()
}

/// In proportion to the chance that two candidates, drawn by weight, are still in one class.
fn confusion(classes: &[usize], weights: &[u64]) -> u64 {
    let mut totals = vec![0; classes.len()];
    classes.iter().zip(weights).for_each(|(&class, weight)| totals[class] += weight);
    totals.iter().map(|total| total * total).sum()
}
