//! What a caller can ask of a cache that it keeps.

use super::Memo;
use crate::game::{Piece, Placement, Play, Step};

impl Memo<'_> {
    /// The most that the rolls from `turn` on can score. `turn` is an index into the rolls, so the
    /// first turn is 0.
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

    /// A move with the roll at index `turn` that loses nothing, unless the game is over.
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

    /// The best total that `play` can still reach: its score so far, plus the most that this
    /// game's later rolls can add.
    ///
    /// ```
    /// use dice_yut::{Piece, Play, memo::Memo, rolls};
    ///
    /// let game = rolls([5, 1, 2])?;
    /// let mut memo = Memo::new(&game);
    /// let mut play = Play::default();
    /// play.push(Piece::ALL[0], game[0])?;
    /// assert_eq!(memo.best_total(&play), 42);
    ///
    /// // Entering a second piece, rather than taking the shortcut, gives up 14 points.
    /// play.push(Piece::ALL[1], game[1])?;
    /// assert_eq!(memo.best_total(&play), 28);
    /// assert_eq!(memo.best_finish(play).score(), 28);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn best_total(&mut self, play: &Play) -> u32 {
        play.score() + self.best_remaining(play.placement(), play.moves().len())
    }

    /// `play` with one more move that loses nothing, unless the game is over. Where several moves
    /// are equally good, the lowest-numbered piece takes the roll.
    pub fn best_continuation(&mut self, play: &Play) -> Option<Play> {
        let &roll = self.rolls.get(play.moves().len())?;
        let best = self.best_total(play);
        for piece in Piece::ALL {
            let mut longer = play.clone();
            if longer.push(piece, roll).is_ok() && self.best_total(&longer) == best {
                return Some(longer);
            }
        }
        None
    }

    /// `play`, taken to the end of the game in the best way.
    pub fn best_finish(&mut self, mut play: Play) -> Play {
        while let Some(longer) = self.best_continuation(&play) {
            play = longer;
        }
        play
    }

    /// How many states the cache holds.
    ///
    /// ```
    /// use dice_yut::{Placement, memo::Memo, rolls};
    ///
    /// let game = rolls([5, 1, 2])?;
    /// let mut memo = Memo::new(&game);
    /// memo.best_remaining(Placement::START, 0);
    /// // All four pieces can make the first move, and the last three find its result in the cache.
    /// assert_eq!((memo.states(), memo.cache_hits()), (2, 3));
    /// # Ok::<(), dice_yut::InvalidRoll>(())
    /// ```
    #[must_use]
    pub fn states(&self) -> usize {
        self.cache.len()
    }

    /// How many look-ups have found their state in the cache, over all the questions so far.
    #[must_use]
    pub fn cache_hits(&self) -> u64 {
        self.hits
    }

    /// What the cache holds, in no order: each placement and turn index, with its best remaining
    /// score. The last turn is never cached.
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
