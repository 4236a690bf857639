//! From the best score to a play that earns it.

use crate::game::{PIECES, Play, Roll};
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
    Advisor::new(rolls).finished(Play::default())
}

/// Says what a play of one game can still reach, and how.
#[derive(Clone, Debug)]
pub struct Advisor<'a> {
    rolls: &'a [Roll],
    memo: Memo<'a>,
}

impl<'a> Advisor<'a> {
    /// For a game of these rolls.
    #[must_use]
    pub fn new(rolls: &'a [Roll]) -> Self {
        Self { rolls, memo: Memo::new(rolls) }
    }

    /// The best total of any play that begins with `play`.
    pub fn reachable(&mut self, play: &Play) -> u32 {
        play.score() + self.memo.best_remaining(play.placement(), play.moves().len())
    }

    /// `play`, taken to the end of the game in the best way.
    pub fn finished(&mut self, mut play: Play) -> Play {
        while let Some(longer) = self.best_continuation(&play) {
            play = longer;
        }
        play
    }

    /// `play` with one more move that loses nothing, unless the game is over.
    pub fn best_continuation(&mut self, play: &Play) -> Option<Play> {
        let &roll = self.rolls.get(play.moves().len())?;
        let best = self.reachable(play);
        (0..PIECES).find_map(|index| {
            let mut next = play.clone();
            next.push(index, roll).ok()?;
            (self.reachable(&next) == best).then_some(next)
        })
    }
}
