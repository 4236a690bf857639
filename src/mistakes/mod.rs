//! The mistakes that real programs make, the games that expose them, and diagnosis.

pub(crate) mod catalogue;
#[cfg(feature = "cli")]
pub(crate) mod diagnosis;
#[cfg(feature = "cli")]
pub(crate) mod evidence;
#[cfg(feature = "cli")]
pub(crate) mod hypothesis;
pub(crate) mod rules;
pub(crate) mod search;
#[cfg(feature = "cli")]
pub(crate) mod slip;
#[cfg(feature = "cli")]
pub(crate) mod suite;
mod wide_board;

use crate::solver::census::Census;

/// The error for an id that names no mistake.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no mistake is named {0:?}")]
pub struct UnknownMistake(String);

impl Census {
    /// The answers that a program with one named mistake gives. `yut mistakes` lists the ids.
    ///
    /// ```
    /// use dice_yut::Census;
    ///
    /// let wrong = Census::with_mistake("finished-piece-wastes-roll")?;
    /// assert_eq!(Census::new().differences(&wrong).count(), 127);
    /// # Ok::<(), dice_yut::UnknownMistake>(())
    /// ```
    ///
    /// # Errors
    /// If `id` is not one of the named mistakes. The kinds of single slip are not accepted.
    pub fn with_mistake(id: &str) -> Result<Self, UnknownMistake> {
        let mistake = catalogue::find(id).ok_or_else(|| UnknownMistake(id.to_owned()))?;
        Ok(Self::under(&mistake.rules()))
    }
}
