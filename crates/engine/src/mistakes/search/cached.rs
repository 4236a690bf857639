//! Searches that remember positions wrongly. What they answer depends on the order of their visits.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Choice, Search};
use crate::mistakes::rules::Score;
use crate::mistakes::transcript::Transcript;
use crate::mistakes::wide_board::cell_at;
use dice_yut::board::Position;
use dice_yut::{Cell, PIECES};

/// What a placement was found to be worth, and how.
pub(super) struct Entry {
    best: Score,
    turn: usize,
    /// The best move, and the entry that it leads to unless the rolls run out.
    next: Option<(Choice, Option<usize>)>,
}

#[derive(Default)]
pub(super) struct CacheWithoutTurn {
    entries: Vec<Entry>,
    by_key: FxHashMap<u32, usize>,
}

impl Search<'_> {
    pub(super) fn key(&self, pieces: [Position; PIECES]) -> u32 {
        let mut cells = pieces.map(|position| cell_at(position).position());
        if self.rules.search.sorts_key {
            cells.sort_unstable();
        }
        u32::from_le_bytes(cells)
    }

    #[inline]
    fn listed_choices(
        &self,
        pieces: [Position; PIECES],
        trail: u64,
        turn: usize,
    ) -> impl Iterator<Item = Choice> + use<> {
        let mut choices = [None; PIECES];
        self.choices(pieces, trail, turn, |choice| choices[choice.piece] = Some(choice));
        choices.into_iter().flatten()
    }

    /// The entry that the program takes for these pieces on this turn.
    pub(super) fn caching_without_turn(
        &self,
        cache: &mut CacheWithoutTurn,
        pieces: [Position; PIECES],
        trail: u64,
        turn: usize,
    ) -> Option<usize> {
        self.rolls.get(turn)?;
        let key = self.key(pieces);
        if let Some(&known) = cache.by_key.get(&key) {
            return Some(known);
        }
        let mut entry = Entry { best: 0, turn, next: None };
        for choice in self.listed_choices(pieces, trail, turn) {
            let rest = self.caching_without_turn(
                cache,
                choice.applied(pieces),
                trail | 1 << choice.from,
                turn + 1,
            );
            let total = choice.step.points + cache.score(rest);
            if total > entry.best {
                entry = Entry { best: total, turn, next: Some((choice, rest)) };
            }
        }
        cache.by_key.insert(key, cache.entries.len());
        cache.entries.push(entry);
        Some(cache.entries.len() - 1)
    }

    /// Backtracking that turns back from positions that it has seen on this turn.
    pub(super) fn skipping_the_visited(
        &mut self,
        visited: &mut FxHashSet<(u32, usize)>,
        pieces: [Position; PIECES],
        trail: u64,
        turn: usize,
        score: Score,
    ) {
        if turn == self.rolls.len() {
            self.reach(turn, score);
        } else if self.best <= self.enough && visited.insert((self.key(pieces), turn)) {
            let mut is_stuck = true;
            for choice in self.listed_choices(pieces, trail, turn) {
                (self.path[turn], is_stuck) = (choice, false);
                let (next, trail) = (choice.applied(pieces), trail | 1 << choice.from);
                self.skipping_the_visited(
                    visited,
                    next,
                    trail,
                    turn + 1,
                    score + choice.step.points,
                );
            }
            if is_stuck {
                self.reach(turn, score);
            }
        }
    }
}

impl CacheWithoutTurn {
    pub(super) fn score(&self, entry: Option<usize>) -> Score {
        entry.map_or(0, |entry| self.entries[entry].best)
    }

    /// The moves that add up to the last entry's score. Each has the roll of the turn that it was
    /// cached on, so there may be more of them than the game has turns.
    pub(super) fn transcript(&self, rolls: &[dice_yut::Roll]) -> Transcript {
        let (mut play, mut cells) = (Transcript::default(), [Cell::START; PIECES]);
        let mut entry = self.entries.last();
        while let Some(&Entry { turn, next: Some((choice, rest)), .. }) = entry {
            let (from, to) = (cell_at(choice.from), cell_at(choice.step.to));
            // A sorted key may have been cached with the pieces in another order.
            let piece = cells.iter().position(|&cell| cell == from).unwrap_or(choice.piece);
            cells[piece] = to;
            play.push(piece, rolls[turn], from, to, choice.step.points);
            entry = rest.map(|rest| &self.entries[rest]);
        }
        play
    }

    /// The turn, from 1, on which the entry for `key` was made, and its score.
    pub(super) fn entry(&self, key: u32) -> Option<(usize, Score)> {
        self.by_key.get(&key).map(|&entry| (self.entries[entry].turn + 1, self.entries[entry].best))
    }

    /// The first of those moves that was cached on another turn, and that turn. Both count from 1.
    pub(super) fn first_borrowed(&self) -> Option<(usize, usize)> {
        let chain =
            std::iter::successors(self.entries.last(), |entry| Some(&self.entries[entry.next?.1?]));
        (1..).zip(chain.map(|entry| entry.turn + 1)).find(|(turn, cached_on)| turn != cached_on)
    }
}
