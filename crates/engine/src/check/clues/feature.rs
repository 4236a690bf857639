//! The moves and cells that a game's best score may depend on.

use crate::mistakes::hypothesis::{Hypothesis, Part};
use crate::mistakes::slip::Slip;
use dice_yut::{Cell, Roll};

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
