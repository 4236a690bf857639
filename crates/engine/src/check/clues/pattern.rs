//! Finds a move or a cell that the failing games have in common, and that the right ones lack.

use rayon::prelude::*;

use super::Clue;
use crate::mistakes::fit::Answer;
use crate::mistakes::hypothesis::{Hypothesis, Part};
use crate::mistakes::slip::Slip;
use dice_yut::{Cell, Roll};

/// The failing games, and the right games, that a comparison needs. There are over 200 features,
/// and one of them would fit fewer games than this by chance.
const FEWEST_COMPARED: usize = 12;
/// The most games of each kind that are compared. More would take time and add nothing.
const MOST_COMPARED: usize = 300;

/// Something that a game's best score may depend on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    /// Every best play makes this move.
    Move(Cell, Roll),
    /// Every best play ends a move on this cell.
    Visit(Cell),
    /// The score would be higher if a piece on this cell did not block the others.
    Blocking(Cell),
}

impl Feature {
    pub(in crate::check) fn all() -> Vec<Self> {
        let mut features = Vec::new();
        for cell in Cell::scoring() {
            features.push(Self::Visit(cell));
            features.push(Self::Blocking(cell));
        }
        for from in Cell::all().filter(|&cell| cell != Cell::GOAL) {
            for roll in Roll::ALL {
                features.push(Self::Move(from, roll));
            }
        }
        features
    }

    /// A typo in the board that changes a game's answer if, and only if, the game has this feature.
    /// For example, if a cell scores one point less, the answer falls only if every best play visits it.
    pub(in crate::check) fn test(self) -> Hypothesis {
        let slip = match self {
            Self::Move(from, roll) => Slip::WrongLanding { from, roll, to: None },
            Self::Visit(cell) => Slip::WrongPoints {
                cell,
                route: None,
                points: i16::try_from(cell.points()).unwrap_or(0) - 1,
            },
            Self::Blocking(cell) => Slip::UnguardedCell(cell),
        };
        Part::Slip(slip).into()
    }
}

/// How many of the failing games, and how many of the right ones, have a feature.
struct Tally {
    feature: Feature,
    failing: usize,
    right: usize,
}

/// The feature that best separates the failing games from the right ones, if one does so well.
pub(in crate::check) fn in_common(answers: &[Answer]) -> Option<Clue> {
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
