//! Backtracking as a faulty program does it. Its answer is not the best of its plays, or depends on
//! the order of its visits, so no bound applies.

use rustc_hash::FxHashMap;

use super::{Choice, Search};
use crate::mistakes::rules::{Keying, Score};
use crate::mistakes::wide_board::cell_at;
use dice_yut::PIECES;
use dice_yut::board::Position;

/// With no cache, and beside other mistakes, it may visit every play. It is cut off here.
const MOST_CALLS: u32 = 20_000;

/// What a call on some turn returns: a score, its first move, and the line after that move.
#[derive(Clone, Copy)]
pub(super) struct Line {
    pub score: Score,
    pub turn: usize,
    next: Option<(Choice, usize)>,
}

#[derive(Default)]
pub(super) struct Lines {
    /// Each line that a call has chosen to go on with.
    chosen: Vec<Line>,
    pub cache: FxHashMap<(u32, usize), Option<Line>>,
    pub whole: Option<Line>,
    calls: u32,
}

impl Lines {
    /// The answer's moves, each with the turn that it was found on. With no turn in the cache's
    /// key, there may be more of them than the game has turns.
    pub(super) fn moves(&self) -> impl Iterator<Item = (Choice, usize)> {
        std::iter::successors(self.whole, |line| Some(self.chosen[line.next?.1]))
            .filter_map(|line| Some((line.next?.0, line.turn)))
    }
}

impl Search<'_> {
    /// `None` if the program does not cache this state.
    pub(super) fn key(&self, pieces: [Position; PIECES], turn: usize) -> Option<(u32, usize)> {
        let style = &self.rules.search;
        let is_left_out = style.keying == Keying::LikeMemo && turn + 1 == self.rolls.len();
        (style.has_a_cache() && !is_left_out).then(|| {
            let mut cells = pieces.map(|position| cell_at(position).position());
            if style.keying != Keying::Labelled {
                cells.sort_unstable();
            }
            (u32::from_le_bytes(cells), if style.omits_turn_from_key { 0 } else { turn })
        })
    }

    /// `marks` is a `visited[]` array. The program may leave it, or `pieces`, changed.
    pub(super) fn backtrack(
        &mut self,
        pieces: &mut [Position; PIECES],
        marks: &mut u64,
        turn: usize,
    ) -> Option<Line> {
        let (style, empty) = (self.rules.search, Line { score: 0, turn, next: None });
        let Some(&roll) = self.rolls.get(turn) else { return Some(empty) };
        let key = self.key(*pieces, turn);
        if let Some(known) = key.and_then(|key| self.lines.cache.get(&key)) {
            // What a visited state can give has been counted already.
            return known.filter(|_| style.omits_turn_from_key);
        }
        self.lines.calls += u32::from(!style.has_a_cache());

        let trusts_marks = style.leaves_cells_marked
            || (style.leaves_pieces_moved
                && (style.never_frees_a_cell || self.rules.blocks_itself));
        let (mut best, mut is_stuck) = (style.omits_turn_from_key.then_some(empty), true);
        for piece in self.order(*pieces, *marks, turn).into_iter().flatten() {
            let from = pieces[piece];
            let taken = if trusts_marks { *marks } else { self.rules.taken(*pieces, *marks) };
            let step = match self.rules.step_among(taken, from, roll) {
                Ok(step) => step,
                Err(refusal) if self.rules.ends_loop(refusal) => break,
                Err(_) => continue,
            };
            let (left, entered) = (u64::from(!style.never_frees_a_cell) << from, 1 << step.to);
            (pieces[piece], *marks, is_stuck) = (step.to, *marks & !left | entered, false);
            let rest = self.backtrack(pieces, marks, turn + 1);
            *marks = if style.leaves_cells_marked { *marks } else { *marks & !entered } | left;
            if !style.leaves_pieces_moved {
                pieces[piece] = from;
            }

            let Some(rest) = rest else { continue };
            let score = step.points + rest.score;
            if best.is_none_or(|best| score > best.score) {
                let next = Some((Choice { piece, from, step }, self.lines.chosen.len()));
                self.lines.chosen.push(rest);
                best = Some(Line { score, turn, next });
            }
            if style.keeps_last_play {
                break;
            }
        }
        let best = best.or((is_stuck && self.rules.may_stop_early).then_some(empty));
        self.lines.cache.extend(key.map(|key| (key, best)));
        best
    }

    /// The pieces to try, in order.
    fn order(
        &self,
        pieces: [Position; PIECES],
        trail: u64,
        turn: usize,
    ) -> [Option<usize>; PIECES] {
        let style = &self.rules.search;
        let mut order = std::array::from_fn(|piece| (piece < style.pieces).then_some(piece));
        if self.lines.calls > MOST_CALLS {
            order.fill(None);
        } else if style.is_greedy || style.keeps_last_play {
            // The last play in the program's order is the first in reverse.
            let mut choices = [None; PIECES];
            self.choices(pieces, trail, turn, |it| choices[PIECES - 1 - it.piece] = Some(it));
            let greedy =
                choices.iter().flatten().max_by_key(|it| it.step.points).map(|it| it.piece);
            order = choices
                .map(|it| Some(it?.piece).filter(|&it| !style.is_greedy || greedy == Some(it)));
        } else if style.keying >= Keying::SortedPieces {
            order.sort_by_key(|piece| piece.map(|piece| cell_at(pieces[piece]).position()));
        }
        order
    }
}
