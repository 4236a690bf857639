//! Consecutive short lines, which may add up to a game.

use super::{Cause, InputError};
use dice_yut::Roll;

pub(super) struct Spread {
    pub rolls: Vec<Roll>,
    pub first: usize,
    pub last: usize,
    /// The marks beside the rolls, which are the same on every line.
    pub bullet: String,
    /// The first line has punctuation, as a heading such as `[1]` or `- 2 -` does.
    pub is_decorated: bool,
    /// Some line has several rolls, so the lines may be rows that were cut short.
    pub has_rows: bool,
}

impl Spread {
    pub(super) fn new(line: usize, text: &str, bullet: String) -> Self {
        let is_decorated = !bullet.is_empty() || text.contains([')', ']', '.']);
        Self { rolls: Vec::new(), first: line, last: line, bullet, is_decorated, has_rows: false }
    }

    pub(super) fn add(&mut self, line: usize, rolls: &[Roll]) {
        self.last = line;
        self.has_rows |= rolls.len() > 1;
        self.rolls.extend(rolls);
    }

    /// The error for lines that do not hold exactly `turns` rolls.
    pub(super) fn wrong_count(&self, turns: usize) -> InputError {
        let found = self.rolls.len();
        if self.first == self.last {
            Cause::WrongCount { rolls: self.rolls.clone(), turns }.at(self.first)
        } else {
            Cause::LinesHold { last: self.last, found, turns }.at(self.first)
        }
    }
}
