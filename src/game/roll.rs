//! A roll of the die, validated once.

use std::borrow::Borrow;
use std::error::Error;
use std::fmt;
use std::str::FromStr;

/// A roll of the five-sided die.
///
/// ```
/// use dice_yut::Roll;
///
/// assert_eq!(Roll::new(5).map(Roll::get), Ok(5));
/// assert!(Roll::new(6).is_err());
/// assert_eq!("5".parse().map(Roll::get), Ok(5));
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
pub struct InvalidRoll(i128);

impl fmt::Display for InvalidRoll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} is not a roll: rolls are 1 to 5", self.0)
    }
}

impl Error for InvalidRoll {}

/// The error for text that is not a number from 1 to 5.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseRollError(String);

impl fmt::Display for ParseRollError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} is not a roll: rolls are 1 to 5", self.0)
    }
}

impl Error for ParseRollError {}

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
            _ => Err(InvalidRoll(steps as i128)),
        }
    }

    /// The same as [`rolls`], for a slice of `u8`s.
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

impl FromStr for Roll {
    type Err = ParseRollError;

    fn from_str(text: &str) -> Result<Self, ParseRollError> {
        let roll = text.parse().ok().and_then(|steps| Self::new(steps).ok());
        roll.ok_or_else(|| ParseRollError(text.to_owned()))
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

/// Turns plain numbers into a game. They are either `u8`s, or a borrowed list of any integers.
///
/// ```
/// use dice_yut::rolls;
///
/// let numbers: Vec<usize> = vec![5, 1, 2];
/// assert_eq!(rolls(&numbers)?, rolls([5, 1, 2])?);
/// # Ok::<(), dice_yut::InvalidRoll>(())
/// ```
///
/// # Errors
/// At the first number outside 1 to 5.
pub fn rolls<Kind>(numbers: impl Numbers<Kind>) -> Result<Vec<Roll>, InvalidRoll> {
    numbers.into_rolls()
}

/// What [`rolls`] takes: anything that yields `u8`s, or a reference to a vector, slice or array of
/// any integers. `Kind` only keeps those two cases apart, and the compiler infers it.
///
/// An iterator can yield no other type, so that `rolls(words.map(|word| word.parse().unwrap()))`
/// needs no annotation.
pub trait Numbers<Kind> {
    /// Does the work of [`rolls`].
    ///
    /// # Errors
    /// At the first number outside 1 to 5.
    fn into_rolls(self) -> Result<Vec<Roll>, InvalidRoll>;
}

impl<I: IntoIterator<Item = u8>> Numbers<u8> for I {
    fn into_rolls(self) -> Result<Vec<Roll>, InvalidRoll> {
        self.into_iter().map(Roll::new).collect()
    }
}

impl<List: Borrow<[N]> + ?Sized, N: Copy + TryInto<i128>> Numbers<&[N]> for &List {
    fn into_rolls(self) -> Result<Vec<Roll>, InvalidRoll> {
        let mut rolls = Vec::new();
        for &number in List::borrow(self) {
            let number = number.try_into().unwrap_or(i128::MAX);
            let steps = u8::try_from(number).map_err(|_| InvalidRoll(number))?;
            rolls.push(Roll::new(steps)?);
        }
        Ok(rolls)
    }
}
