//! The move or cell that the failing games have in common.

use rayon::prelude::*;

use super::Clue;
use crate::mistakes::fit::Answer;
use crate::mistakes::hypothesis::{Hypothesis, Part};
use crate::mistakes::slip::Slip;
use dice_yut::{Cell, Roll};

/// Among 222 features, one would fit fewer games than this by chance.
const FEWEST_FAILING: usize = 12;
const MOST_COMPARED: usize = 300;

/// Something that a game's best score may depend on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    /// Every best play makes this move.
    Move(Cell, Roll),
    /// Every best play ends a move here.
    Visit(Cell),
    /// The score would be higher if this cell did not block.
    Blocking(Cell),
}

impl Feature {
    pub(super) fn all() -> Vec<Self> {
        let cells = Cell::scoring().flat_map(|cell| [Self::Visit(cell), Self::Blocking(cell)]);
        let moves = Cell::all()
            .filter(|&cell| cell != Cell::GOAL)
            .flat_map(|from| Roll::ALL.map(|roll| Self::Move(from, roll)));
        cells.chain(moves).collect()
    }

    /// The slip that changes a game's answer exactly if the game has this feature.
    pub(super) fn test(self) -> Hypothesis {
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

/// A feature of nine in ten failing games, and of at most a third of the right ones.
pub(super) fn in_common(answers: &[Answer]) -> Option<Clue> {
    let (mut failing, mut right): (Vec<&Answer>, Vec<&Answer>) =
        answers.iter().partition(|it| it.is_wrong());
    failing.truncate(MOST_COMPARED);
    right.truncate(MOST_COMPARED);
    if failing.len() < FEWEST_FAILING || right.len() < FEWEST_FAILING {
        return None;
    }
    let counted = Feature::all().into_par_iter().filter_map(|feature| {
        let rules = feature.test().rules();
        let count = |games: &[&Answer]| {
            games.iter().filter(|it| !rules.gives(&it.rolls, it.expected.into())).count()
        };
        let in_failing = Some(count(&failing)).filter(|count| 10 * count >= 9 * failing.len())?;
        let in_right = Some(count(&right)).filter(|count| 3 * count <= right.len())?;
        Some((feature, in_failing, in_right))
    });
    let counted: Vec<_> = counted.collect();
    let (feature, in_failing, in_right) = counted
        .into_iter()
        .min_by_key(|&(_, in_failing, in_right)| (failing.len() - in_failing, in_right))?;
    Some(Clue::InCommon {
        feature,
        failing: (in_failing, failing.len()),
        right: (in_right, right.len()),
    })
}
