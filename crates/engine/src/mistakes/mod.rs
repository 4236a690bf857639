//! The mistakes that real programs make, as data: the games that expose them, and fitting them to
//! a program's answers.

pub(crate) mod catalogue;
mod game;
pub(crate) mod rules;
mod wide_board;

#[cfg(feature = "engine")]
pub(crate) mod contrast;
#[cfg(feature = "engine")]
pub(crate) mod evidence;
#[cfg(feature = "engine")]
pub(crate) mod fit;
#[cfg(feature = "engine")]
pub(crate) mod hypothesis;
#[cfg(feature = "cli")]
pub(crate) mod listing;
#[cfg(feature = "engine")]
pub(crate) mod meaning;
#[cfg(feature = "engine")]
pub(crate) mod search;
#[cfg(feature = "engine")]
pub(crate) mod slip;
#[cfg(feature = "engine")]
pub(crate) mod suite;
#[cfg(feature = "engine")]
pub(crate) mod suspects;
#[cfg(feature = "engine")]
pub(crate) mod transcript;

pub(crate) use game::Game;
use rules::MistakenRules;

use crate::solver::census::Census;

/// The error for an id that names no mistake in the rules.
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
    /// If `id` does not name one mistake in the rules. Kinds of slip, and mistakes in the search
    /// such as `last-roll-unused`, are not accepted.
    pub fn with_mistake(id: &str) -> Result<Self, UnknownMistake> {
        let rules = catalogue::find(id).map(|mistake| MistakenRules::edited(mistake.edit));
        rules.and_then(|rules| rules.census()).ok_or_else(|| UnknownMistake(id.to_owned()))
    }
}
