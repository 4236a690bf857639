//! From the best score to a play that earns it.

use crate::game::{Play, Roll};
use crate::memo::Memo;

/// A play with the highest score.
///
/// Pieces are numbered in the order they enter. Where several moves are equally good, the
/// lowest-numbered piece takes the roll, so a game always gives the same play.
///
/// ```
/// let play = dice_yut::best_play(&dice_yut::rolls([5, 1, 2, 3, 4, 5, 5, 3, 2, 4])?);
/// assert_eq!(play.score(), 214);
/// assert_eq!(play.moves()[0].to().to_string(), "outer-10");
/// # Ok::<(), dice_yut::InvalidRoll>(())
/// ```
#[must_use]
pub fn best_play(rolls: &[Roll]) -> Play {
    Memo::new(rolls).best_finish(Play::default())
}
