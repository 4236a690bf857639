//! Text to games: the one reader that every command uses.

mod decode;
mod fault;
mod labels;
mod line;
mod lines;
mod token;

use std::io::{self, Read};

pub(crate) use decode::{decode_file, decode_line};
use line::Line;
use lines::{Lines, Next};

use crate::game::Roll;

/// How many rolls a game has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turns {
    Exactly(usize),
    Any,
}

#[derive(Clone, Copy)]
pub(crate) struct Options {
    pub turns: Turns,
    /// A person is typing: short lines make a game as soon as they can, without a look at the next.
    pub typed: bool,
}

pub(crate) enum Event<'a> {
    Game {
        line: usize,
        rolls: &'a [Roll],
    },
    /// The reader is about to wait for input, so whoever sends it may be waiting for answers.
    Waiting,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum InputError {
    #[error("line {line}: {cause}")]
    Bad { line: usize, cause: String },
    #[error("cannot read the input: {0}")]
    Io(io::Error),
}

/// Hands each game in `source` to `consume`, as soon as it is complete.
pub(crate) fn read<E: From<InputError>>(
    source: impl Read,
    Options { turns, typed }: Options,
    mut consume: impl FnMut(Event) -> Result<(), E>,
) -> Result<(), E> {
    let mut lines = Lines::new(source);
    let mut spread = Spread::default();
    let mut rolls = Vec::new();
    let (mut number, mut games) = (0, 0_u64);
    let mut emit = |event: Event| {
        games += u64::from(matches!(event, Event::Game { .. }));
        consume(event)
    };
    loop {
        let bytes = match lines.next().map_err(InputError::Io)? {
            Next::Line(bytes) => bytes,
            Next::Waiting => {
                emit(Event::Waiting)?;
                continue;
            }
            Next::TooLong => {
                spread.finish(turns, &mut emit)?;
                return Err(bad(number + 1, "the line is longer than 64 KiB").into());
            }
            Next::End => break,
        };
        if spread.rolls.is_empty() && line::read_clean(bytes, turns, &mut rolls) {
            number += 1;
            emit(Event::Game { line: number, rolls: &rolls })?;
            continue;
        }
        for text in decode::decode_line(bytes).split(decode::is_rare_line_end) {
            number += 1;
            let line = line::classify(text, turns);
            if let Line::Short(rolls) = &line {
                spread.may_be_heading =
                    spread.rolls.is_empty() && rolls.len() == 1 && text.contains([')', ']']);
                if spread.add(number, rolls, turns, typed) {
                    spread.finish(turns, &mut emit)?;
                }
                continue;
            }
            spread.finish(turns, &mut emit)?;
            match line {
                Line::Game(rolls) => emit(Event::Game { line: number, rolls: &rolls })?,
                Line::Bad(cause) => return Err(bad(number, cause).into()),
                Line::Short(_) | Line::Other => {}
            }
        }
    }
    spread.finish(turns, &mut emit)?;
    if games == 0 {
        return Err(
            bad(1, "no game in the input: expected rolls such as 1 2 3 4 1 2 3 4 1 2").into()
        );
    }
    Ok(())
}

fn bad(line: usize, cause: impl Into<String>) -> InputError {
    InputError::Bad { line, cause: cause.into() }
}

/// Consecutive short lines, which may add up to a game.
#[derive(Default)]
struct Spread {
    rolls: Vec<Roll>,
    first_line: usize,
    last_line: usize,
    /// So far there is only a line such as `[1]` or `2)`, which on its own numbers what follows.
    may_be_heading: bool,
}

impl Spread {
    /// Returns whether there is no need to see another line.
    fn add(&mut self, line: usize, rolls: &[Roll], turns: Turns, typed: bool) -> bool {
        if self.rolls.is_empty() {
            self.first_line = line;
        }
        self.last_line = line;
        self.rolls.extend(rolls);
        let count = self.rolls.len();
        matches!(turns, Turns::Exactly(turns) if count > turns || (typed && count == turns))
    }

    fn finish<E: From<InputError>>(
        &mut self,
        turns: Turns,
        emit: &mut impl FnMut(Event) -> Result<(), E>,
    ) -> Result<(), E> {
        let (rolls, first, last) =
            (std::mem::take(&mut self.rolls), self.first_line, self.last_line);
        match turns {
            _ if rolls.is_empty() || self.may_be_heading => Ok(()),
            Turns::Exactly(turns) if turns != rolls.len() => {
                let cause = fault::wrong_count(rolls.len(), turns);
                let lines = format!("lines {first} to {last} hold ");
                Err(bad(first, if first == last { cause } else { lines + &cause }).into())
            }
            _ => emit(Event::Game { line: first, rolls: &rolls }),
        }
    }
}

#[cfg(test)]
mod tests;
