//! A roll of the die, validated once.

use std::error::Error;
use std::fmt;

/// A roll of the five-sided die.
///
/// ```
/// use dice_yut::Roll;
///
/// assert_eq!(Roll::new(5).map(Roll::get), Ok(5));
/// assert!(Roll::new(6).is_err());
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Roll(Face);

/// An enum, so the compiler knows the range and drops bounds checks on tables indexed by roll.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Face {
    One,
    Two,
    Three,
    Four,
    Five,
}

/// The error for a number outside 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InvalidRoll(u8);

impl fmt::Display for InvalidRoll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} is not a roll: rolls are 1 to 5", self.0)
    }
}

impl Error for InvalidRoll {}

impl Roll {
    /// How many different rolls there are.
    pub const FACES: usize = 5;

    /// The five rolls, lowest first.
    ///
    /// ```
    /// assert_eq!(dice_yut::Roll::ALL.map(dice_yut::Roll::get), [1, 2, 3, 4, 5]);
    /// ```
    pub const ALL: [Self; 5] =
        [Self(Face::One), Self(Face::Two), Self(Face::Three), Self(Face::Four), Self(Face::Five)];

    /// The roll that moves a piece `steps` cells.
    ///
    /// # Errors
    /// If `steps` is outside 1 to 5.
    #[inline]
    pub const fn new(steps: u8) -> Result<Self, InvalidRoll> {
        match steps {
            1..=5 => Ok(Self::ALL[steps as usize - 1]),
            _ => Err(InvalidRoll(steps)),
        }
    }

    /// [`rolls`], for numbers that are borrowed.
    ///
    /// ```
    /// let numbers = vec![5, 1, 2, 3];
    /// assert_eq!(dice_yut::Roll::from_slice(&numbers[..2]), dice_yut::rolls([5, 1]));
    /// ```
    ///
    /// # Errors
    /// At the first number outside 1 to 5.
    pub fn from_slice(numbers: &[u8]) -> Result<Vec<Self>, InvalidRoll> {
        rolls(numbers.iter().copied())
    }

    /// The number rolled, 1 to 5.
    #[must_use]
    #[inline]
    pub const fn get(self) -> u8 {
        self.0 as u8 + 1
    }

    /// The roll's column in a table, 0 to 4.
    #[must_use]
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl TryFrom<u8> for Roll {
    type Error = InvalidRoll;

    fn try_from(steps: u8) -> Result<Self, InvalidRoll> {
        Self::new(steps)
    }
}

impl From<Roll> for u8 {
    fn from(roll: Roll) -> Self {
        roll.get()
    }
}

impl fmt::Display for Roll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.get().fmt(f)
    }
}

impl fmt::Debug for Roll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Turns plain numbers into a game.
///
/// # Errors
/// At the first number outside 1 to 5.
pub fn rolls(numbers: impl IntoIterator<Item = u8>) -> Result<Vec<Roll>, InvalidRoll> {
    numbers.into_iter().map(Roll::new).collect()
}
