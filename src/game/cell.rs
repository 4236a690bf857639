//! A cell of the board, by name.

use std::fmt;

use super::board::{self, GOAL, OUTER_40, Position, START};

/// One of the board's 33 cells.
///
/// It displays as `start`, `outer-2` … `outer-40`, `inner-13` … `inner-35` or `goal`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(Position);

impl Cell {
    #[cfg(feature = "engine")]
    pub(crate) const START: Self = Self(START);
    pub(crate) const GOAL: Self = Self(GOAL);

    pub(crate) const fn at(position: Position) -> Self {
        debug_assert!(position <= GOAL);
        Self(position)
    }

    #[cfg(feature = "engine")]
    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        (START..=GOAL).map(Self)
    }

    /// The 31 cells that score and that hold one piece: all but start and goal.
    pub(crate) fn scoring() -> impl Iterator<Item = Self> {
        (START + 1..GOAL).map(Self)
    }

    pub(crate) const fn position(self) -> Position {
        self.0
    }

    /// Where `roll` takes a piece from here, other pieces aside.
    #[cfg(feature = "engine")]
    pub(crate) fn landing(self, roll: super::Roll) -> Self {
        Self(board::landing(self.0, roll))
    }

    #[cfg(feature = "engine")]
    pub(crate) fn onward(self) -> Self {
        Self(board::onward(self.0))
    }

    #[cfg(feature = "engine")]
    pub(crate) fn shortcut(self) -> Option<Self> {
        board::shortcut(self.0).map(Self)
    }

    /// The number on the cell; 0 for start and goal.
    #[must_use]
    pub fn points(self) -> u32 {
        board::points(self.0).into()
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            START => f.pad("start"),
            GOAL => f.pad("goal"),
            1..=OUTER_40 => f.pad(&format!("outer-{}", self.points())),
            _ => f.pad(&format!("inner-{}", self.points())),
        }
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
