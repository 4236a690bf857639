//! Finds a move or a cell that the failing games have in common, and that the right ones lack.

use rayon::prelude::*;

use super::{Clue, Feature};
use crate::mistakes::fit::Answer;

/// The failing games, and the right games, that a comparison needs. There are over 200 features,
/// and one of them would fit fewer games than this by chance.
const FEWEST_COMPARED: usize = 12;
/// The most games of each kind that are compared. More would take time and add nothing.
const MOST_COMPARED: usize = 300;

/// How many of the failing games, and how many of the right ones, have a feature.
struct Tally {
    feature: Feature,
    failing: usize,
    right: usize,
}

/// The feature that best separates the failing games from the right ones, if one does so well.
pub(super) fn in_common(answers: &[Answer]) -> Option<Clue> {
    let (mut failing, mut right): (Vec<&Answer>, Vec<&Answer>) =
        answers.iter().partition(|answer| answer.is_wrong());
    failing.truncate(MOST_COMPARED);
    right.truncate(MOST_COMPARED);
    if failing.len() < FEWEST_COMPARED || right.len() < FEWEST_COMPARED {
        return None;
    }
    let features = Feature::all().into_par_iter();
    let tallies: Vec<Tally> =
        features.filter_map(|feature| tally(feature, &failing, &right)).collect();
    // The best feature is in the most failing games and, among those that tie, in the fewest right ones.
    let best = tallies.iter().min_by_key(|tally| (failing.len() - tally.failing, tally.right))?;
    Some(Clue::InCommon {
        feature: best.feature,
        failing: (best.failing, failing.len()),
        right: (best.right, right.len()),
    })
}

/// Counts the games that have `feature`. Returns `None` unless nine in ten of the `failing` games
/// have it, and at most a third of the `right` ones do.
fn tally(feature: Feature, failing: &[&Answer], right: &[&Answer]) -> Option<Tally> {
    let rules = feature.test().rules();
    let has_feature = |answer: &Answer| !rules.gives(&answer.rolls, answer.expected.into());
    let in_failing = failing.iter().filter(|answer| has_feature(answer)).count();
    if 10 * in_failing < 9 * failing.len() {
        return None;
    }
    let in_right = right.iter().filter(|answer| has_feature(answer)).count();
    if 3 * in_right > right.len() {
        return None;
    }
    Some(Tally { feature, failing: in_failing, right: in_right })
}
