//! Why input is refused, or earns a warning.

use std::io;

use dice_yut::Roll;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Warning {
    /// The next game was put together from these lines.
    Joined { first: usize, last: usize },
    /// These lines may have held a game, and gave none.
    Skipped { first: usize, last: usize },
    /// The first game was a lone roll, which may have been meant to count or number the games.
    MayCount { line: usize },
}

#[derive(Debug)]
pub enum InputError {
    Bad { line: usize, cause: Cause },
    Io(io::Error),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    NoGame,
    LineTooLong,
    NotARoll(String),
    /// A spreadsheet took a game's digits for a number, and kept only the first few.
    Rounded(String),
    WrongCount {
        rolls: Vec<Roll>,
        turns: usize,
    },
    LinesHold {
        last: usize,
        found: usize,
        turns: usize,
    },
    RunTogether {
        digits: usize,
        turns: usize,
    },
    MustSeparate,
    NotOneList,
    TwoLists,
    /// This number may belong to the label in front of it, or be the first roll.
    LabelOrRoll(String),
    /// The first line seemed to count the games.
    GameCount {
        said: usize,
        found: usize,
    },
    /// In a row with no header: an empty cell after this many rolls.
    EmptyAfter(usize),
    EmptyCell {
        column: String,
    },
    InCell {
        column: String,
        cause: Box<Cause>,
    },
    CellCount {
        found: usize,
        columns: usize,
    },
    OpenQuote,
    /// The row follows an empty line and a title, so the header further up may not be meant for it.
    StaleHeader,
    /// The table has a row for each turn, and its rolls are in this column.
    RowPerTurn {
        column: String,
    },
    HeaderCount {
        found: usize,
        turns: usize,
    },
    HeaderSkips {
        number: usize,
    },
    HeaderRepeats {
        column: String,
    },
    TwoHeaders {
        one: String,
        other: String,
    },
}

impl Cause {
    pub(super) fn at(self, line: usize) -> InputError {
        InputError::Bad { line, cause: self }
    }
}
