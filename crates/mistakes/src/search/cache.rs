//! Searches that memoize wrongly, and what a report can learn from their caches.

use dice_yut::board::START;
use dice_yut::{Cell, JUDGE_TURNS, PIECES, Roll};
use rustc_hash::FxHashMap;

use super::Search;
use super::continuation::{Continuation, Links};
use super::record::{self, Choice, Outcome, Window};
use crate::position_set::PositionSet;
use crate::rules::{MistakenRules, Score, Table};
use crate::transcript::Transcript;
use crate::wide_board::{Pieces, true_position};

/// What a program with a cache sorts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Keying {
    /// The key has the pieces' cells in the order of the pieces.
    Labelled,
    /// The key has the cells sorted.
    SortedKey,
    /// The key has the cells sorted, and the program tries the pieces in that order too.
    SortedPieces,
    /// As `SortedPieces`, and the last turn is not cached, as in [`dice_yut::memo`].
    LikeMemo,
}

/// The two faults that a cache can have.
#[derive(Clone, Copy)]
enum Fault {
    /// The key has no turn, and a hit returns what was stored, on whichever turn.
    TurnNotInKey,
    /// The cache is a visited set. A hit returns no play, because the program assumes that it has
    /// already counted the plays from this state.
    VisitedIgnoresScore,
}

/// The answer's play may have moves that were found on other turns, and more moves than rolls.
pub(super) fn turn_not_in_key(
    table: &Table,
    rolls: &[Roll],
    window: Window,
    keying: Keying,
) -> Outcome {
    CachedSearch::new(table, rolls, window, keying, Fault::TurnNotInKey).run()
}

pub(super) fn visited_ignores_score(
    table: &Table,
    rolls: &[Roll],
    window: Window,
    keying: Keying,
) -> Outcome {
    CachedSearch::new(table, rolls, window, keying, Fault::VisitedIgnoresScore).run()
}

/// The key under which the program caches a state.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Key {
    /// The pieces' cells on the true board, a byte each.
    cells: u32,
    /// It is always 0 for a program that leaves the turn out of its key.
    turn: usize,
}

struct CachedSearch<'a> {
    table: &'a Table,
    rolls: &'a [Roll],
    ceiling: Score,
    keying: Keying,
    fault: Fault,
    /// What each call has returned. That is `None` if the call finished no play.
    cache: FxHashMap<Key, Option<Continuation>>,
    links: Links,
    /// By turn, the moves of the play that is being tried.
    path: [Choice; JUDGE_TURNS],
    /// For each entry of the cache, the play that filled it. It is recorded only for a report.
    fillers: Option<FxHashMap<Key, Vec<Choice>>>,
}

impl<'a> CachedSearch<'a> {
    fn new(
        table: &'a Table,
        rolls: &'a [Roll],
        window: Window,
        keying: Keying,
        fault: Fault,
    ) -> Self {
        Self {
            table,
            rolls,
            ceiling: window.ceiling,
            keying,
            fault,
            cache: FxHashMap::default(),
            links: Links::default(),
            path: [Choice::NONE; JUDGE_TURNS],
            fillers: None,
        }
    }

    fn run(&mut self) -> Outcome {
        let best = self.visit([START; PIECES], 0, 0);
        let mut outcome = self.links.outcome(best.unwrap_or(Continuation::EMPTY));
        self.relabel(&mut outcome.play);
        outcome
    }

    /// One call of the program's search, after moves that have scored `score`.
    fn visit(&mut self, pieces: Pieces, turn: usize, score: Score) -> Option<Continuation> {
        if turn == self.rolls.len() {
            return Some(Continuation::EMPTY);
        }
        let Some(key) = self.key(pieces, turn) else {
            return self.try_each_piece(pieces, turn, score);
        };
        if let Some(&stored) = self.cache.get(&key) {
            return match self.fault {
                Fault::TurnNotInKey => stored,
                Fault::VisitedIgnoresScore => None,
            };
        }
        let best = self.try_each_piece(pieces, turn, score);
        self.cache.insert(key, best);
        if let Some(fillers) = &mut self.fillers {
            fillers.insert(key, self.path[..turn].to_vec());
        }
        best
    }

    fn try_each_piece(
        &mut self,
        pieces: Pieces,
        turn: usize,
        score: Score,
    ) -> Option<Continuation> {
        let roll = self.rolls[turn];
        let taken = PositionSet::of(&pieces);
        let mut order = [0, 1, 2, 3];
        if matches!(self.keying, Keying::SortedPieces | Keying::LikeMemo) {
            order.sort_by_key(|&piece| true_position(pieces[piece]));
        }
        let mut best = match self.fault {
            // A memoized search begins with `best = 0`, and so counts a play that gets stuck.
            Fault::TurnNotInKey => Some(Continuation::EMPTY),
            Fault::VisitedIgnoresScore => None,
        };
        let mut is_stuck = true;
        for piece in order {
            let Ok(step) = self.table.step(taken, pieces[piece], roll) else { continue };
            let choice = Choice::new(pieces, piece, roll, step);
            is_stuck = false;
            self.path[turn] = choice;
            let rest = self.visit(choice.applied_to(pieces), turn + 1, score + choice.points);
            let Some(rest) = rest else { continue };
            best = Some(self.links.better(best, choice, rest));
            if score + choice.points + rest.score > self.ceiling {
                break;
            }
        }
        if is_stuck && self.table.stuck_play_counts { Some(Continuation::EMPTY) } else { best }
    }

    /// The key of a state, or `None` if the program does not cache it.
    fn key(&self, pieces: Pieces, turn: usize) -> Option<Key> {
        if self.keying == Keying::LikeMemo && turn + 1 == self.rolls.len() {
            return None;
        }
        let mut cells = pieces.map(true_position);
        if self.keying != Keying::Labelled {
            cells.sort_unstable();
        }
        let turn = match self.fault {
            Fault::TurnNotInKey => 0,
            Fault::VisitedIgnoresScore => turn,
        };
        Some(Key { cells: u32::from_le_bytes(cells), turn })
    }

    /// Gives each move of `play` to the piece that stands on its cell. Under a sorted key, a cached
    /// move may have been found with the pieces in another order.
    fn relabel(&self, play: &mut [Choice]) {
        if self.keying == Keying::Labelled {
            return;
        }
        let mut cells = [START; PIECES];
        for choice in play {
            let from = true_position(choice.from);
            choice.piece = cells.iter().position(|&cell| cell == from).unwrap_or(choice.piece);
            cells[choice.piece] = true_position(choice.to);
        }
    }
}

/// A program's cache, as it stands when the search of one game has ended.
pub(crate) struct FilledCache<'a>(CachedSearch<'a>);

/// What a look-up in a program's cache finds.
pub(crate) struct CacheEntry {
    /// The play, from start, that came to this state first and stored the entry.
    pub filled_by: Transcript,
    /// The score that the search found for the remaining turns. `None` if it finished no play.
    pub remaining_score: Option<Score>,
}

impl<'a> FilledCache<'a> {
    /// The program's cache after this game, or `None` if the program has no faulty cache.
    pub(crate) fn after(rules: &'a MistakenRules, rolls: &'a [Roll]) -> Option<Self> {
        let (keying, fault) = match rules.search {
            Search::TurnNotInKey(keying) => (keying, Fault::TurnNotInKey),
            Search::VisitedIgnoresScore(keying) => (keying, Fault::VisitedIgnoresScore),
            _ => return None,
        };
        let mut search = CachedSearch::new(&rules.table, rolls, Window::ALL, keying, fault);
        search.fillers = Some(FxHashMap::default());
        search.run();
        Some(Self(search))
    }

    /// What the program finds when its pieces stand on `cells` after `turns_played` turns.
    pub(crate) fn entry(&self, cells: [Cell; PIECES], turns_played: usize) -> Option<CacheEntry> {
        let search = &self.0;
        let key = search.key(cells.map(Cell::position), turns_played)?;
        let mut filler = search.fillers.as_ref()?.get(&key)?.clone();
        search.relabel(&mut filler);
        Some(CacheEntry {
            filled_by: record::transcript(&filler),
            remaining_score: search.cache.get(&key)?.map(|best| best.score),
        })
    }
}
