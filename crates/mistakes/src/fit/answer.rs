//! What a program answered to one game.

use crate::Game;
use crate::rules::MistakenRules;
use dice_yut::pruned;

/// A program's answer to one game, beside the right answer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Answer {
    pub rolls: Game,
    pub expected: u32,
    pub got: i64,
}

impl Answer {
    pub fn new(rolls: Game, got: i64) -> Self {
        Self { rolls, expected: pruned::solve(&rolls).score(), got }
    }

    pub fn is_wrong(&self) -> bool {
        self.got != i64::from(self.expected)
    }

    /// Whether a program with these rules gives this answer too.
    pub fn follows(&self, rules: &MistakenRules) -> bool {
        rules.gives(&self.rolls, self.got)
    }
}

impl MistakenRules {
    /// Whether a program with these rules gives every one of `answers`.
    pub fn gives_all<'a>(&self, answers: impl IntoIterator<Item = &'a Answer>) -> bool {
        answers.into_iter().all(|answer| answer.follows(self))
    }
}
