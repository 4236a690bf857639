//! Text to games: the one reader that every front end uses.
//!
//! The reader never guesses at rolls. Each line that has a digit is played, is reported, or is of a kind
//! that the manual lists as ignored, and a line that can be read in two ways is an error.
//!
//! | Step | Modules |
//! |---|---|
//! | Bytes to lines of text | `lines`, `decode`, `plain` |
//! | What one line is | `clean` for a bare game; otherwise `token`, `labels`, `line`, `answer`, `fault` |
//! | What a line means after the lines above it | `reader`, `spread`, and `table` with `header` and `cells` |

mod answer;
mod cause;
mod cells;
mod clean;
pub mod decode;
mod fault;
mod header;
mod labels;
mod line;
mod lines;
mod list;
mod plain;
mod reader;
mod spread;
mod table;
#[cfg(test)]
mod tests;
mod token;

use std::borrow::Cow;
use std::io::Read;

pub use cause::{Cause, InputError, Warning};
use lines::{Lines, Next};
pub use list::{GameList, ListedGame, PostedAnswer, Remark};
use reader::Reader;

use dice_yut::{JUDGE_TURNS, Roll};

/// How many rolls a game has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turns {
    Exactly(usize),
    Any,
}

impl Default for Turns {
    fn default() -> Self {
        Self::Exactly(JUDGE_TURNS)
    }
}

impl Turns {
    /// How many rolls to expect of a line that may be a game.
    fn usual(self) -> usize {
        if let Self::Exactly(count) = self { count } else { JUDGE_TURNS }
    }
}

#[derive(Clone, Copy)]
pub struct Options {
    pub turns: Turns,
    /// A person is typing: short lines make a game as soon as they can, without a look at the next.
    pub typed: bool,
    /// Turns a line into text. The page has text already, and no room for tables of encodings.
    pub decode: fn(&[u8]) -> Cow<str>,
}

pub enum Event<'a> {
    /// A game, the line on which it begins, and the text that follows its rolls on that line.
    Game {
        line: usize,
        rolls: Cow<'a, [Roll]>,
        rest: String,
    },
    /// The answer that the text gives for the latest game.
    Answer(PostedAnswer),
    Warning(Warning),
    Error(InputError),
    /// The reader is about to wait for input, so whoever sends it may be waiting for answers.
    Waiting,
}

/// Hands each game in `source` to `consume`, as soon as it is complete. The reader goes on after a
/// bad line, unless `consume` returns an error.
pub fn read<E>(
    source: impl Read,
    options: Options,
    mut consume: impl FnMut(Event) -> Result<(), E>,
) -> Result<(), E> {
    let mut lines = Lines::new(source);
    let mut reader = Reader::new(options);
    let mut rolls = Vec::new();
    let mut is_idle = false;
    loop {
        match lines.next() {
            Ok(Next::Line(bytes)) if is_idle && clean::read(bytes, options.turns, &mut rolls) => {
                let line = reader.count_clean_game();
                consume(Event::Game { line, rolls: Cow::Borrowed(&rolls), rest: String::new() })?;
            }
            Ok(Next::Line(bytes)) => {
                reader.read_line(&(options.decode)(bytes)).try_for_each(&mut consume)?;
                is_idle = reader.is_idle();
            }
            Ok(Next::Waiting) => consume(Event::Waiting)?,
            Ok(Next::TooLong) => return reader.refuse_long_line().try_for_each(consume),
            Ok(Next::End) => return reader.finish().try_for_each(consume),
            Err(error) => return consume(Event::Error(InputError::Io(error))),
        }
    }
}
