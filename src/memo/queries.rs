//! What a caller can ask of a cache that it keeps.

use super::Memo;
use crate::game::{Placement, Step};

impl Memo<'_> {
    /// The most that the rolls from `turn` on can score, where turns count from 0.
    ///
    /// ```
    /// use dice_yut::{Placement, memo::Memo, rolls};
    ///
    /// let game = rolls([5, 1, 2])?;
    /// let mut memo = Memo::new(&game);
    /// assert_eq!(memo.best_remaining(Placement::START, 0), 42);
    /// assert_eq!(memo.best_remaining(Placement::START, 3), 0);
    /// # Ok::<(), dice_yut::InvalidRoll>(())
    /// ```
    pub fn best_remaining(&mut self, placement: Placement, turn: usize) -> u32 {
        self.best(placement.positions(), turn.min(self.rolls.len()))
    }

    /// A move with the roll of `turn` that loses nothing, unless the game is over.
    ///
    /// ```
    /// use dice_yut::{Placement, memo::Memo, rolls};
    ///
    /// let game = rolls([5, 1, 2])?;
    /// let (mut memo, mut placement, mut cells) = (Memo::new(&game), Placement::START, Vec::new());
    /// while let Some(step) = memo.best_move(placement, cells.len()) {
    ///     cells.push(step.to().to_string());
    ///     placement = step.after();
    /// }
    /// assert_eq!(cells, ["outer-10", "inner-13", "inner-19"]);
    /// # Ok::<(), dice_yut::InvalidRoll>(())
    /// ```
    pub fn best_move(&mut self, placement: Placement, turn: usize) -> Option<Step> {
        let steps = placement.moves(*self.rolls.get(turn)?);
        steps.max_by_key(|step| step.points() + self.best_remaining(step.after(), turn + 1))
    }

    /// What the cache holds, in no order: each placement and turn, with its best remaining score.
    /// The last turn is never cached.
    ///
    /// ```
    /// use dice_yut::{Placement, memo::Memo, rolls};
    ///
    /// let game = rolls([5, 1, 2])?;
    /// let mut memo = Memo::new(&game);
    /// memo.best_remaining(Placement::START, 0);
    /// assert_eq!(memo.entries().count(), 2);
    /// assert!(memo.entries().any(|entry| entry == (Placement::START, 0, 42)));
    /// # Ok::<(), dice_yut::InvalidRoll>(())
    /// ```
    pub fn entries(&self) -> impl Iterator<Item = (Placement, usize, u32)> {
        let entries = self.cache.iter();
        entries.map(|(&(key, turn), &best)| (Placement::of(key.to_le_bytes()), turn as usize, best))
    }
}
