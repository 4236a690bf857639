//! Text to games: the one reader that every front end uses.

mod cause;
mod cells;
pub mod decode;
mod fault;
mod header;
mod labels;
mod line;
mod lines;
mod list;
mod plain;
mod spread;
mod table;
mod token;

use std::borrow::Cow;
use std::io::Read;

pub use cause::{Cause, InputError};
use labels::Labels;
use line::Line;
use lines::{Lines, Next};
pub use list::{GameList, ListedGame, PostedAnswer, Remark};
use spread::Spread;
use table::{Row, Table};

use dice_yut::{JUDGE_TURNS, Roll};

/// How many rolls a game has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turns {
    Exactly(usize),
    Any,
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
    Game {
        line: usize,
        rolls: &'a [Roll],
    },
    /// The next game was put together from these lines.
    Joined {
        first: usize,
        last: usize,
    },
    /// This line may have held a game, and gave none.
    Skipped {
        line: usize,
    },
    /// The reader is about to wait for input, so whoever sends it may be waiting for answers.
    Waiting,
}

/// Hands each game in `source` to `consume`, as soon as it is complete.
pub fn read<E: From<InputError>>(
    source: impl Read,
    options: Options,
    consume: impl FnMut(Event) -> Result<(), E>,
) -> Result<(), E> {
    let mut lines = Lines::new(source);
    let mut reader = Reader::new(options, consume);
    let mut rolls = Vec::new();
    loop {
        match lines.next().map_err(InputError::Io)? {
            Next::Line(bytes)
                if reader.is_idle() && line::read_clean(bytes, options.turns, &mut rolls) =>
            {
                reader.line += 1;
                reader.game(reader.line, &rolls)?;
            }
            Next::Line(bytes) => {
                let text = (options.decode)(bytes);
                text.split(plain::is_rare_line_end).try_for_each(|text| reader.read_line(text))?;
            }
            Next::Waiting => (reader.consume)(Event::Waiting)?,
            Next::TooLong => {
                reader.finish_spread()?;
                return Err(Cause::LineTooLong.at(reader.line + 1).into());
            }
            Next::End => return reader.finish(),
        }
    }
}

/// What earlier lines say about the next one.
struct Reader<F> {
    options: Options,
    consume: F,
    line: usize,
    games: usize,
    last_game_line: Option<usize>,
    labels: Labels,
    spread: Spread,
    table: Option<Table>,
    /// Where the table's current row began.
    row_line: usize,
    /// What is wrong with a header such as `1 2 3 … 10`, if no game follows it.
    unless_a_header: Option<InputError>,
    /// The line and value of a lone number before the first game.
    count: Option<(usize, usize)>,
    /// The first row, under no header, began with a 0.
    rows_are_numbered: bool,
}

impl<E: From<InputError>, F: FnMut(Event) -> Result<(), E>> Reader<F> {
    fn new(options: Options, consume: F) -> Self {
        Self {
            options,
            consume,
            line: 0,
            games: 0,
            last_game_line: None,
            labels: Labels::default(),
            spread: Spread::default(),
            table: None,
            row_line: 0,
            unless_a_header: None,
            count: None,
            rows_are_numbered: false,
        }
    }

    #[inline]
    fn is_idle(&self) -> bool {
        self.spread.is_empty() && self.table.is_none()
    }

    #[inline]
    fn game(&mut self, line: usize, rolls: &[Roll]) -> Result<(), E> {
        (self.games, self.last_game_line) = (self.games + 1, Some(self.line));
        (self.consume)(Event::Game { line, rolls })
    }

    fn read_line(&mut self, text: &str) -> Result<(), E> {
        self.line += 1;
        let (text, Options { turns, typed, .. }) = (plain::plain(text), self.options);
        let mut table_fault = None;
        if let Some(table) = &mut self.table {
            if !table.is_inside_a_row() {
                self.row_line = self.line;
            }
            match table.row(&text, turns) {
                Row::Game(rolls) => {
                    self.unless_a_header = None;
                    return self
                        .finish_before_a_game()
                        .and_then(|()| self.game(self.row_line, &rolls));
                }
                Row::Skipped => return self.skip(&text),
                Row::Unfinished => return self.finish_spread(),
                Row::Bad(cause) => table_fault = Some(cause.at(self.row_line)),
                Row::Foreign => {}
            }
        }

        let line = line::classify(&text, turns, &mut self.labels);
        // A line of numbers right after a game is a game gone wrong, not a header.
        let may_be_header = match line {
            Line::Other => true,
            Line::Bad(_) => self.last_game_line != Some(self.line - 1) && !typed,
            _ => false,
        };
        if may_be_header && let Some(table) = Table::under(&text, turns) {
            self.finish_before_a_game()?;
            self.table = Some(table.map_err(|cause| cause.at(self.line))?);
            if let Line::Bad(cause) = line {
                self.unless_a_header = Some(cause.at(self.line));
            }
            return Ok(());
        }
        if let Some(fault) = table_fault {
            return self.finish_spread().and(Err(fault.into()));
        }
        match line {
            Line::Short(rolls) => {
                let count = self.spread.add(self.line, &text, &rolls);
                let is_over = matches!(turns, Turns::Exactly(turns) if count > turns || (typed && count == turns));
                if is_over { self.finish_spread() } else { Ok(()) }
            }
            Line::Game(rolls) => {
                self.unless_a_header = None;
                self.finish_before_a_game().and_then(|()| self.game(self.line, &rolls))?;
                // What stands beside the game may be enough for another.
                let spare = text.bytes().filter_map(token::roll_from_digit).count() - rolls.len();
                if spare < turns.usual().max(3) { Ok(()) } else { self.skip(&text) }
            }
            // pandas counts rows from 0, which no roll can be mistaken for.
            Line::Numbered { number, rolls, .. }
                if number == self.games && (number == 0 || self.rows_are_numbered) =>
            {
                self.rows_are_numbered = true;
                self.finish_spread().and_then(|()| self.game(self.line, &rolls))
            }
            Line::Bad(cause) | Line::Numbered { cause, .. } => {
                self.finish_spread().and(Err(cause.at(self.line).into()))
            }
            Line::Other if text.trim().is_empty() => self.finish_before_a_game(),
            Line::Other => {
                if let Some(table) = &mut self.table {
                    table.note_a_title();
                }
                self.skip(&text)
            }
        }
    }

    /// A line that is passed over is reported if it has as many digits, or as many words, as a game.
    fn skip(&mut self, text: &str) -> Result<(), E> {
        self.finish_spread()?;
        let fewest = if let Turns::Exactly(count) = self.options.turns { count } else { 1 };
        let words = text.split(|c: char| c.is_whitespace() || c == ',').filter(|it| !it.is_empty());
        let may_hold_a_game = text.matches(char::is_numeric).count() >= fewest
            || words.count() >= self.options.turns.usual();
        if may_hold_a_game { (self.consume)(Event::Skipped { line: self.line }) } else { Ok(()) }
    }

    /// A lone number in front of a game numbers it, or counts all the games.
    fn finish_before_a_game(&mut self) -> Result<(), E> {
        let games = self.games;
        if let Some(lone) = self.spread.take_lone(|number| games == 0 || number == games + 1)
            && lone.1 != games + 1
        {
            self.count = Some(lone);
        }
        self.finish_spread()
    }

    fn finish_spread(&mut self) -> Result<(), E> {
        let (games, consume) = (&mut self.games, &mut self.consume);
        self.spread.finish(self.options.turns, &mut |event| {
            *games += usize::from(matches!(event, Event::Game { .. }));
            consume(event)
        })
    }

    fn finish(mut self) -> Result<(), E> {
        self.finish_spread()?;
        let error = match self.count {
            _ if self.table.as_ref().is_some_and(Table::is_inside_a_row) => {
                Cause::OpenQuote.at(self.row_line)
            }
            Some((line, said)) if said != self.games => {
                Cause::GameCount { said, found: self.games }.at(line)
            }
            _ => match self.unless_a_header {
                Some(error) => error,
                None if self.games == 0 => Cause::NoGame.at(1),
                None => return Ok(()),
            },
        };
        Err(error.into())
    }
}

#[cfg(test)]
mod tests;
