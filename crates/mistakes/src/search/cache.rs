//! The cache of a program that memoizes wrongly: its key, and what a report can learn from it.

use super::backtrack::Backtracking;
use crate::Game;
use crate::rules::{Keying, MistakenRules, Score, SearchStyle};
use crate::transcript::Transcript;
use crate::wide_board::cell_at;
use dice_yut::board::Position;
use dice_yut::{Cell, PIECES, Roll};

/// The key under which the program caches a state.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct CacheKey {
    /// The pieces' cells on the true board, a byte each.
    cells: u32,
    /// It is always 0 for a program that leaves the turn out of its key.
    turn: usize,
}

impl CacheKey {
    /// The key of a state in a game of `turns` turns, or `None` if the program does not cache it.
    pub(super) fn new(
        style: &SearchStyle,
        pieces: [Position; PIECES],
        turn: usize,
        turns: usize,
    ) -> Option<Self> {
        let is_last_turn = turn + 1 == turns;
        if !style.has_a_cache() || (style.keying == Keying::LikeMemo && is_last_turn) {
            return None;
        }
        let mut cells = pieces.map(|position| cell_at(position).position());
        if style.keying != Keying::Labelled {
            cells.sort_unstable();
        }
        let turn = if style.omits_turn_from_key { 0 } else { turn };
        Some(Self { cells: u32::from_le_bytes(cells), turn })
    }
}

/// A program's cache, as it stands when the search of one game has ended.
pub struct FilledCache<'a> {
    rules: &'a MistakenRules,
    rolls: &'a [Roll],
    search: Backtracking<'a>,
}

/// What a look-up in a program's cache finds.
pub struct CacheEntry {
    /// The play, from start, that came to this state first and stored the entry.
    pub filled_by: Transcript,
    /// The score that the search found for the remaining turns. `None` if it finished no play.
    pub remaining_score: Option<Score>,
}

impl FilledCache<'_> {
    /// What the program finds when its pieces stand on `cells` after `turns_played` turns.
    pub fn entry(&self, cells: [Cell; PIECES], turns_played: usize) -> Option<CacheEntry> {
        let pieces = cells.map(Cell::position);
        let key = CacheKey::new(&self.rules.search, pieces, turns_played, self.rolls.len())?;
        let filler = self.search.fillers.as_ref()?.get(&key)?;
        Some(CacheEntry {
            filled_by: self.rules.transcript(self.rolls, filler),
            remaining_score: self.search.cache.get(&key)?.map(|best| best.score),
        })
    }
}

impl MistakenRules {
    /// The program's cache after this game. It is empty if the program has no cache.
    pub fn cache_after<'a>(&'a self, rolls: &'a Game) -> FilledCache<'a> {
        let rolls = match self.rolls_in_reach(rolls) {
            Some(rolls) if self.search.has_a_cache() => rolls,
            _ => &[],
        };
        FilledCache { rules: self, rolls, search: Backtracking::run_with_fillers(self, rolls) }
    }
}
