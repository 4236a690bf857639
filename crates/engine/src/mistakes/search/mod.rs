//! What a program with given mistakes answers.
//!
//! Fitting asks this a million times, so it is a branch and bound, with the bound of
//! [`dice_yut::pruned`] worked out for the mistaken board. Pieces have labels, since some mistakes
//! depend on the order in which they are tried.

mod backtrack;

use std::array;
use std::cmp::Reverse;

use backtrack::Lines;

use super::rules::{MistakenRules, Refusal, Score, Step, occupied};
use super::transcript::{Transcript, Turn};
use super::wide_board::{self, MAX_POSITIONS};
use crate::mistakes::Game;
use dice_yut::board::{GOAL, Position, START};
use dice_yut::{Cell, JUDGE_TURNS, PIECES};

/// One value for each price list.
type Lanes = [i16; 8];

/// A turn costs `base + slope * roll`.
const BASES: Lanes = [14, 22, 30, 12, 17, 22, 9, 15];
const SLOPES: Lanes = [0, 0, 0, 1, 1, 1, 3, 3];

impl MistakenRules {
    /// It is 0 if no play can be finished.
    pub fn answer(&self, rolls: &Game) -> i64 {
        Search::run(self, rolls, 0, Score::MAX).best.into()
    }

    /// Whether the answer is `got`. Faster than working it out.
    pub fn gives(&self, rolls: &Game, got: i64) -> bool {
        let got = Score::try_from(got).ok().filter(|&got| got >= 0);
        got.is_some_and(|got| Search::run(self, rolls, (got - 1).max(0), got).best == got)
    }

    /// The turn of [`Self::play`] on which a cache with no turn in its key answers for another, and that other.
    pub(crate) fn first_borrowed(&self, rolls: &Game) -> Option<(usize, usize)> {
        let search = Search::run(self, rolls, 0, Score::MAX);
        let found_on = search.lines.moves().map(|(_, turn)| turn + 1);
        (1 + search.best_turns..).zip(found_on).find(|(turn, found_on)| turn != found_on)
    }

    /// The first move of `play` after which such a cache answers for another turn: that turn, and its answer.
    pub(crate) fn first_cut_short(
        &self,
        rolls: &Game,
        play: &Transcript,
    ) -> Option<(Turn, usize, Score)> {
        let search = Search::run(self, rolls, 0, Score::MAX);
        play.0.iter().zip(play.with_cells_before().skip(1)).find_map(|(&before, (next, cells))| {
            let key = search.key(cells.map(Cell::position), next.number - 1)?;
            let line = (*search.lines.cache.get(&key)?)?;
            (line.turn + 1 != next.number).then_some((before, line.turn + 1, line.score))
        })
    }

    /// The play whose score is the answer.
    pub fn play(&self, rolls: &Game) -> Transcript {
        let search = Search::run(self, rolls, 0, Score::MAX);
        let (mut play, mut cells) = (Transcript::default(), [Cell::START; PIECES]);
        let path = search.best_path[..search.best_turns].iter().copied().zip(0..);
        for (choice, turn) in path.chain(search.lines.moves()) {
            let (from, to) =
                (wide_board::cell_at(choice.from), wide_board::cell_at(choice.step.to));
            // A sorted key may have been cached with the pieces in another order.
            let standing = cells.iter().position(|&cell| cell == from && self.search.has_a_cache());
            let piece = standing.unwrap_or(choice.piece);
            cells[piece] = to;
            play.push(piece, search.rolls[turn], from, to, choice.step.points);
        }
        play
    }
}

#[derive(Clone, Copy)]
struct Choice {
    piece: usize,
    from: Position,
    step: Step,
}

const NO_MOVE: Choice = Choice { piece: 0, from: START, step: Step { to: START, points: 0 } };

struct Search<'a> {
    rules: &'a MistakenRules,
    rolls: &'a [dice_yut::Roll],
    /// By turn: what a lone piece can clear after it, and the prices of the turns after it.
    outlooks: [([Lanes; MAX_POSITIONS], Lanes); JUDGE_TURNS],
    path: [Choice; JUDGE_TURNS],
    best: Score,
    best_path: [Choice; JUDGE_TURNS],
    best_turns: usize,
    /// The search may stop once it has beaten this.
    enough: Score,
    lines: Lines,
}

impl<'a> Search<'a> {
    /// Looks only for plays that score more than `floor`.
    fn run(rules: &'a MistakenRules, rolls: &'a Game, floor: Score, enough: Score) -> Self {
        let style = rules.search;
        let mut search = Self {
            rules,
            rolls: &rolls[..rolls.len() - usize::from(style.skips_last_roll)],
            outlooks: [([[0; 8]; MAX_POSITIONS], [0; 8]); JUDGE_TURNS],
            path: [NO_MOVE; JUDGE_TURNS],
            best: floor,
            best_path: [NO_MOVE; JUDGE_TURNS],
            best_turns: 0,
            enough,
            lines: Lines::default(),
        };
        let turn = usize::from(style.skips_first_roll);
        let mut pieces = array::from_fn(|piece| if piece < style.pieces { START } else { GOAL });
        if turn >= search.rolls.len() {
            search.best = 0;
        } else if style.has_a_cache()
            || style.leaves_pieces_moved
            || style.leaves_cells_marked
            || style.keeps_last_play
            || style.is_greedy
        {
            search.lines.whole = search.backtrack(&mut pieces, &mut 0, turn);
            search.best = search.lines.whole.map_or(0, |line| line.score.max(0));
            search.best_turns = turn;
        } else {
            search.fill_outlooks();
            search.bounded(pieces, 0, turn, 0);
        }
        search
    }

    fn fill_outlooks(&mut self) {
        for turn in (1..self.rolls.len()).rev() {
            let roll = self.rolls[turn];
            let price: Lanes =
                array::from_fn(|lane| BASES[lane] + SLOPES[lane] * i16::from(roll.get()));
            let (earlier, later) = self.outlooks.split_at_mut(turn);
            let ((profit, prices), (next, next_prices)) = (&mut earlier[turn - 1], &later[0]);
            *prices = sum(*next_prices, price);
            for ((profit, stay), to) in
                profit.iter_mut().zip(next).zip(self.rules.landing[roll.index()])
            {
                *profit = to.map_or(*stay, |to| {
                    let (then, points) =
                        (next[usize::from(to)], self.rules.points[usize::from(to)]);
                    // One piece cannot overflow, and a check for that would keep out SIMD.
                    let moved =
                        |lane: usize| then[lane].wrapping_add(points).wrapping_sub(price[lane]);
                    array::from_fn(|lane| stay[lane].max(moved(lane)))
                });
            }
        }
    }

    /// The moves that the program tries, in its order.
    #[inline]
    fn choices(
        &self,
        pieces: [Position; PIECES],
        trail: u64,
        turn: usize,
        mut each: impl FnMut(Choice),
    ) {
        let style = &self.rules.search;
        let in_play = &pieces[..style.pieces];
        let taken = self.rules.taken(pieces, trail);
        let order_matters = style.blocked_piece_ends_loop
            || style.finished_piece_ends_loop
            || style.keeps_last_play;
        for (piece, &from) in in_play.iter().enumerate() {
            if !order_matters && piece > 0 && from == pieces[piece - 1] {
                continue;
            }
            match self.rules.step_among(taken, from, self.rolls[turn]) {
                Ok(step) => each(Choice { piece, from, step }),
                Err(refusal) if self.rules.ends_loop(refusal) => break,
                Err(_) => {}
            }
        }
    }

    /// Takes note of a play that has ended, if the program does.
    fn reach(&mut self, turn: usize, score: Score) {
        if (turn == self.rolls.len() || self.rules.may_stop_early) && score > self.best {
            (self.best, self.best_path, self.best_turns) = (score, self.path, turn);
        }
    }

    fn bounded(&mut self, pieces: [Position; PIECES], trail: u64, turn: usize, score: Score) {
        let (profit, prices) = &self.outlooks[turn];
        let profit = |position: Position| profit[usize::from(position)];
        let (mut children, mut count, mut is_stuck) = ([(0, NO_MOVE); PIECES], 0, true);
        self.choices(pieces, trail, turn, |choice| {
            let other = |offset: usize| profit(pieces[(choice.piece + offset) % PIECES]);
            let others = sum(sum(other(1), other(2)), sum(other(3), *prices));
            let rest = sum(others, profit(choice.step.to));
            // A sum that saturates is still above ten turns' worth of any cell.
            let bound =
                score + choice.step.points + Score::from(rest.into_iter().fold(i16::MAX, i16::min));
            children[count] = (bound, choice);
            (count, is_stuck) = (count + usize::from(bound > self.best), false);
        });
        if is_stuck {
            self.reach(turn, score);
        }
        children[..count].sort_by_key(|&(bound, _)| Reverse(bound));
        for &(bound, choice) in &children[..count] {
            if bound <= self.best || self.best > self.enough {
                break;
            }
            self.path[turn] = choice;
            let score = score + choice.step.points;
            if turn + 1 == self.rolls.len() {
                self.reach(turn + 1, score);
            } else {
                self.bounded(choice.applied(pieces), trail | 1 << choice.from, turn + 1, score);
            }
        }
    }
}

impl MistakenRules {
    /// The positions that the program counts as occupied. `trail` has the cells left behind.
    #[inline]
    pub(super) fn taken(&self, pieces: [Position; PIECES], trail: u64) -> u64 {
        occupied(&pieces[..self.search.pieces])
            | if self.search.never_frees_a_cell { trail } else { 0 }
    }

    /// Whether the program tries no further piece after this.
    pub(super) fn ends_loop(&self, refusal: Refusal) -> bool {
        match refusal {
            Refusal::Blocked { .. } => self.search.blocked_piece_ends_loop,
            Refusal::Finished => self.search.finished_piece_ends_loop,
            Refusal::NoLanding => false,
        }
    }
}

impl Choice {
    fn applied(self, mut pieces: [Position; PIECES]) -> [Position; PIECES] {
        pieces[self.piece] = self.step.to;
        pieces
    }
}

fn sum(a: Lanes, b: Lanes) -> Lanes {
    array::from_fn(|lane| a[lane].saturating_add(b[lane]))
}

#[cfg(test)]
mod tests;
