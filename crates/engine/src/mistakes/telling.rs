//! Chooses the games that best tell some hypotheses apart.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::Game;
use super::hypothesis::Hypothesis;

/// A rival that is rarer than the likeliest by more than this weighs no less.
const WIDEST_RARITY: u32 = 12;

/// All of `games`. Each is the one that parts most of the rivals that have answered alike so far,
/// weighed by their likelihood. Those that part none keep their order.
pub(crate) fn most_telling_first(
    games: Vec<Game>,
    rivals: impl IntoIterator<Item = Hypothesis>,
) -> impl Iterator<Item = Game> {
    let (rules, rarities): (Vec<_>, Vec<_>) =
        rivals.into_iter().map(|it| (it.rules(), it.rarity())).unzip();
    let lightest = rarities.iter().min().unwrap_or(&0) + WIDEST_RARITY;
    let weights: Vec<u64> = rarities.iter().map(|&it| 1 << lightest.saturating_sub(it)).collect();
    let answers: Vec<Vec<i64>> =
        games.par_iter().map(|game| rules.iter().map(|it| it.answer(game)).collect()).collect();

    // A game's gain can only fall, so it is worked out again only when it comes to the top.
    let mut open: BinaryHeap<_> = (0..games.len()).map(|game| (u64::MAX, Reverse(game))).collect();
    let mut classes = vec![0; rules.len()];
    std::iter::from_fn(move || {
        loop {
            let (_, Reverse(game)) = open.pop()?;
            let parted = split(&classes, &answers[game]);
            let gain =
                (confusion(&classes, &weights) - confusion(&parted, &weights), Reverse(game));
            if open.peek() < Some(&gain) {
                classes = parted;
                return Some(games[game]);
            }
            open.push(gain);
        }
    })
}

/// A class is known by its first member.
fn split(classes: &[usize], answers: &[i64]) -> Vec<usize> {
    let mut first = FxHashMap::default();
    let members = classes.iter().zip(answers).enumerate();
    members.map(|(index, key)| *first.entry(key).or_insert(index)).collect()
}

/// In proportion to the chance that two rivals, drawn by weight, are still in one class.
fn confusion(classes: &[usize], weights: &[u64]) -> u64 {
    let mut totals = vec![0; classes.len()];
    classes.iter().zip(weights).for_each(|(&class, weight)| totals[class] += weight);
    totals.iter().map(|total| total * total).sum()
}
