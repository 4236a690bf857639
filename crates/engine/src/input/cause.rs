//! Why input is refused.

use std::io;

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
        found: usize,
        turns: usize,
    },
    /// One number too many, of which the first may number the row.
    OneTooMany {
        turns: usize,
        all_rolls: bool,
    },
    LinesHold {
        last: usize,
        found: usize,
        turns: usize,
    },
    BeforeAnswer {
        answer: String,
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

    pub(super) fn wrong_count(found: usize, turns: usize) -> Self {
        if found == turns + 1 {
            Self::OneTooMany { turns, all_rolls: true }
        } else {
            Self::WrongCount { found, turns }
        }
    }
}
