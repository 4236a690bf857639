//! The reader's refusals and warnings, in words.

use super::{Frontend, Message};
use crate::input::{Cause, InputError, Warning};

impl Warning {
    pub fn message(self) -> Message {
        match self {
            Self::Joined { first, last } => msg!("input-joined", first = first, last = last),
            Self::Skipped { first, last } if first == last => msg!("input-skipped", line = first),
            Self::Skipped { first, last } => {
                msg!("input-skipped-lines", first = first, last = last)
            }
            Self::MayCount { line } => msg!("input-may-count", line = line),
        }
    }
}

impl InputError {
    pub fn message(self, frontend: Frontend) -> Message {
        match self {
            Self::Bad { line, cause } => {
                // Near the right count, a roll or a column is astray, and another length would hide that.
                let is_far = matches!(&cause, Cause::WrongCount { rolls, turns } if rolls.len().abs_diff(*turns) > 3);
                let text = msg!("at-line", line = line, cause = message(cause, line));
                if is_far && frontend == Frontend::Command {
                    msg!("input-other-length", cause = text)
                } else {
                    text
                }
            }
            Self::Io(error) => msg!("input-unreadable", error = &error),
        }
    }
}

fn message(cause: Cause, line: usize) -> Message {
    let count = |found: usize, turns: usize| msg!("input-count", found = found, turns = turns);
    match cause {
        Cause::NoGame => msg!("input-no-game"),
        Cause::LineTooLong => msg!("input-too-long"),
        Cause::NotARoll(text) => msg!("input-not-a-roll", text = text),
        Cause::Rounded(text) => msg!("input-rounded", text = text),
        Cause::WrongCount { rolls, turns } if rolls.len() == turns + 1 => {
            msg!("input-row-number", cause = count(rolls.len(), turns), turns = turns)
        }
        Cause::WrongCount { rolls, turns } => count(rolls.len(), turns),
        Cause::LinesHold { last, found, turns } => {
            msg!("input-lines-hold", first = line, last = last, cause = count(found, turns))
        }
        Cause::RunTogether { digits, turns } => {
            msg!("input-run-together", digits = digits, turns = turns)
        }
        Cause::MustSeparate => msg!("input-must-separate"),
        Cause::NotOneList => msg!("input-not-one-list"),
        Cause::TwoLists => msg!("input-two-lists"),
        Cause::LabelOrRoll(number) => msg!("input-label-or-roll", number = number),
        Cause::GameCount { said, found } => msg!("input-game-count", said = said, found = found),
        Cause::EmptyAfter(count) => msg!("input-empty-after", count = count),
        Cause::EmptyCell { column } => msg!("input-empty-cell", column = column),
        Cause::InCell { column, cause } => {
            msg!("input-in-cell", column = column, cause = message(*cause, line))
        }
        Cause::CellCount { found, columns } => {
            msg!("input-cell-count", found = found, columns = columns)
        }
        Cause::OpenQuote => msg!("input-open-quote"),
        Cause::StaleHeader => msg!("input-stale-header"),
        Cause::RowPerTurn { column } => msg!("input-row-per-turn", column = column),
        Cause::HeaderCount { found, turns } => {
            msg!("input-header-count", found = found, turns = turns)
        }
        Cause::HeaderSkips { number } => msg!("input-header-skips", number = number),
        Cause::HeaderRepeats { column } => msg!("input-header-repeats", column = column),
        Cause::TwoHeaders { one, other } => msg!("input-two-headers", one = one, other = other),
    }
}
