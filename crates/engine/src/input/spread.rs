//! Consecutive short lines, which may add up to a game.

use super::{Cause, Event, InputError, Turns};
use dice_yut::Roll;

#[derive(Default)]
pub(super) struct Spread {
    rolls: Vec<Roll>,
    first_line: usize,
    last_line: usize,
    /// So far there is only a line such as `[1]` or `2)`, which on its own numbers what follows.
    may_be_heading: bool,
}

impl Spread {
    pub(super) fn is_empty(&self) -> bool {
        self.rolls.is_empty()
    }

    /// Returns how many rolls there now are.
    pub(super) fn add(&mut self, line: usize, text: &str, rolls: &[Roll]) -> usize {
        self.may_be_heading = self.is_empty() && rolls.len() == 1 && text.contains([')', ']']);
        if self.is_empty() {
            self.first_line = line;
        }
        self.last_line = line;
        self.rolls.extend(rolls);
        self.rolls.len()
    }

    /// The line and the number, if there is only one and `is_wanted` takes it.
    pub(super) fn take_lone(
        &mut self,
        is_wanted: impl Fn(usize) -> bool,
    ) -> Option<(usize, usize)> {
        let &[roll] = &self.rolls[..] else { return None };
        (!self.may_be_heading && is_wanted(roll.get().into())).then(|| {
            self.rolls.clear();
            (self.first_line, roll.get().into())
        })
    }

    pub(super) fn finish<E: From<InputError>>(
        &mut self,
        turns: Turns,
        emit: &mut impl FnMut(Event) -> Result<(), E>,
    ) -> Result<(), E> {
        let (rolls, first, last) =
            (std::mem::take(&mut self.rolls), self.first_line, self.last_line);
        let found = rolls.len();
        match turns {
            _ if rolls.is_empty() || self.may_be_heading => Ok(()),
            Turns::Exactly(turns) if turns != found && first == last => {
                Err(Cause::wrong_count(found, turns).at(first).into())
            }
            Turns::Exactly(turns) if turns != found => {
                Err(Cause::LinesHold { last, found, turns }.at(first).into())
            }
            _ => {
                // One roll a line can mean nothing else. Longer lines may be rows cut short.
                if last - first + 1 < found {
                    emit(Event::Joined { first, last })?;
                }
                emit(Event::Game { line: first, rolls: &rolls })
            }
        }
    }
}
