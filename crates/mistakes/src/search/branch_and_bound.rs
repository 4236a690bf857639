//! The best play under mistaken rules, for a program whose search is sound.
//!
//! It is a depth-first search that tries the most promising move first, and skips each move whose
//! [upper bound](super::upper_bound) cannot beat the best play so far.

use std::cmp::Reverse;

use super::Window;
use super::moves::Choice;
use super::upper_bound::{self, Outlook};
use crate::rules::{MistakenRules, Score};
use dice_yut::board::Position;
use dice_yut::{JUDGE_TURNS, PIECES, Roll};

pub(super) struct BranchAndBound<'a> {
    rules: &'a MistakenRules,
    rolls: &'a [Roll],
    outlooks: [Outlook; JUDGE_TURNS],
    /// The search stops once it has beaten this score.
    ceiling: Score,
    /// By turn, the moves of the play that is being tried.
    path: [Choice; JUDGE_TURNS],
    best_score: Score,
    best_path: [Choice; JUDGE_TURNS],
    /// How many turns of `best_path` were played. Under some rules a play may end early.
    best_turns: usize,
}

impl<'a> BranchAndBound<'a> {
    pub(super) fn run(rules: &'a MistakenRules, rolls: &'a [Roll], window: Window) -> Self {
        let mut search = Self {
            rules,
            rolls,
            outlooks: upper_bound::outlooks(rules, rolls),
            ceiling: window.ceiling,
            path: [Choice::SKIPPED; JUDGE_TURNS],
            best_score: window.floor,
            best_path: [Choice::SKIPPED; JUDGE_TURNS],
            best_turns: 0,
        };
        search.visit(rules.starting_pieces(), 0, rules.first_turn(), 0);
        search
    }

    pub(super) fn best_score(&self) -> Score {
        self.best_score
    }

    pub(super) fn best_play(&self) -> Vec<Choice> {
        self.best_path[..self.best_turns].to_vec()
    }

    /// Tries the plays that go on from here. `trail` has a bit for each position that a piece has
    /// left, and `score` is what the turns before `turn` have scored.
    fn visit(&mut self, pieces: [Position; PIECES], trail: u64, turn: usize, score: Score) {
        let outlook = &self.outlooks[turn];
        let mut promising = [(0, Choice::SKIPPED); PIECES];
        let mut count = 0;
        let mut is_stuck = true;
        self.rules.for_each_choice(pieces, trail, self.rolls, turn, |choice| {
            is_stuck = false;
            let bound = score + choice.points + outlook.bound(pieces, choice.piece, choice.to);
            // Every move is stored, but `count` passes it only if its bound beats the best score.
            // Otherwise the next move overwrites it. This is faster than an `if`.
            promising[count] = (bound, choice);
            count += usize::from(bound > self.best_score);
        });
        if is_stuck && self.rules.may_stop_early {
            self.end_play(turn, score);
        }

        let promising = &mut promising[..count];
        promising.sort_by_key(|&(bound, _)| Reverse(bound));
        for &(bound, choice) in &*promising {
            if bound <= self.best_score || self.best_score > self.ceiling {
                break;
            }
            self.path[turn] = choice;
            let score = score + choice.points;
            if turn + 1 == self.rolls.len() {
                self.end_play(turn + 1, score);
            } else {
                let mut moved = pieces;
                moved[choice.piece] = choice.to;
                self.visit(moved, trail | 1 << choice.from, turn + 1, score);
            }
        }
    }

    /// Keeps the first `turns` moves of the path, if they are the best play so far.
    fn end_play(&mut self, turns: usize, score: Score) {
        if score > self.best_score {
            self.best_score = score;
            self.best_path = self.path;
            self.best_turns = turns;
        }
    }
}
