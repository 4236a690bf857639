//! A set of positions of the [wide board](crate::wide_board).

use std::ops::{BitAnd, BitOr, Sub};

use dice_yut::board::Position;

use crate::wide_board::POSITIONS;

/// A set of positions, with one bit for each. `|` is the union, `&` the intersection and `-` the
/// difference.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PositionSet(u64);

impl PositionSet {
    pub(crate) const EMPTY: Self = Self(0);
    pub(crate) const ALL: Self = Self((1 << POSITIONS) - 1);

    #[inline]
    pub(crate) fn only(position: Position) -> Self {
        Self(1 << position)
    }

    #[inline]
    pub(crate) fn of(positions: &[Position]) -> Self {
        let mut set = Self::EMPTY;
        for &position in positions {
            set = set.with(position);
        }
        set
    }

    #[inline]
    pub(crate) fn with(self, position: Position) -> Self {
        self | Self::only(position)
    }

    #[inline]
    pub(crate) fn without(self, position: Position) -> Self {
        self - Self::only(position)
    }

    #[inline]
    pub(crate) fn contains(self, position: Position) -> bool {
        self & Self::only(position) != Self::EMPTY
    }

    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "a bit's number is below 64")]
    pub(crate) fn lowest(self) -> Option<Position> {
        if self == Self::EMPTY { None } else { Some(self.0.trailing_zeros() as Position) }
    }

    /// The positions, lowest first.
    #[inline]
    pub(crate) fn iter(mut self) -> impl Iterator<Item = Position> {
        std::iter::from_fn(move || {
            let lowest = self.lowest()?;
            // This clears the lowest bit.
            self.0 &= self.0 - 1;
            Some(lowest)
        })
    }
}

impl FromIterator<Position> for PositionSet {
    fn from_iter<I: IntoIterator<Item = Position>>(positions: I) -> Self {
        positions.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl BitOr for PositionSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for PositionSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for PositionSet {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
