//! Chooses the games that best tell some hypotheses apart.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::Game;
use super::hypothesis::Hypothesis;
use super::rules::MistakenRules;

/// The most steps of rarity by which two rivals' weights differ. It keeps the weights' squares
/// small, and gives even the rarest rival some say.
const WIDEST_RARITY: u32 = 12;

/// Orders `games` so that their answers tell `rivals` apart as early as they can.
///
/// Rivals that have answered alike on all the games so far form a *class*. The next game is the one
/// that splits the classes best, where a likelier rival weighs more. Games that split no class keep
/// their order.
pub fn most_telling_first(
    games: Vec<Game>,
    rivals: impl IntoIterator<Item = Hypothesis>,
) -> impl Iterator<Item = Game> {
    let rivals: Vec<Hypothesis> = rivals.into_iter().collect();
    let weights = weights(&rivals);
    let rules: Vec<MistakenRules> = rivals.iter().map(Hypothesis::rules).collect();
    let answers_to = |game: &Game| rules.iter().map(|rules| rules.answer(game)).collect();
    let answers: Vec<Vec<i64>> = games.par_iter().map(answers_to).collect();

    // The queue has each game's gain when it was last worked out. A gain can only fall, so it is
    // worked out again only when the game comes to the top.
    let mut queue: BinaryHeap<_> = (0..games.len()).map(|game| (u64::MAX, Reverse(game))).collect();
    let mut classes = vec![0; rivals.len()];
    std::iter::from_fn(move || {
        loop {
            let (_, Reverse(game)) = queue.pop()?;
            let classes_after = split(&classes, &answers[game]);
            let gain = confusion(&classes, &weights) - confusion(&classes_after, &weights);
            let updated = (gain, Reverse(game));
            if queue.peek() < Some(&updated) {
                classes = classes_after;
                return Some(games[game]);
            }
            queue.push(updated);
        }
    })
}

/// Each rival's weight, which halves with each step of rarity.
fn weights(rivals: &[Hypothesis]) -> Vec<u64> {
    let likeliest = rivals.iter().map(Hypothesis::rarity).min().unwrap_or(0);
    let lightest = likeliest + WIDEST_RARITY;
    rivals.iter().map(|rival| 1 << lightest.saturating_sub(rival.rarity())).collect()
}

/// Each rival's class, once one more game has had these `answers`. A class is known by the index of
/// its first member.
fn split(classes: &[usize], answers: &[i64]) -> Vec<usize> {
    let mut first_members = FxHashMap::default();
    let rivals = classes.iter().zip(answers).enumerate();
    rivals.map(|(rival, key)| *first_members.entry(key).or_insert(rival)).collect()
}

/// A number in proportion to the chance that two rivals, drawn by weight, are in one class.
fn confusion(classes: &[usize], weights: &[u64]) -> u64 {
    let mut totals = vec![0; classes.len()];
    for (&class, weight) in classes.iter().zip(weights) {
        totals[class] += weight;
    }
    totals.iter().map(|total| total * total).sum()
}
