//! Rows under a header that names the roll columns.

use super::cells::Splitter;
use super::header::{self, Columns};
use super::labels::Labels;
use super::line::{self, Line};
use super::lines::MAX_LINE;
use super::token::{Kind, tokens};
use super::{Cause, Turns, fault};
use dice_yut::Roll;

const DELIMITERS: [u8; 4] = *b"\t,;|";

/// The first cell of a row that sums up the others.
const SUMMARIES: [&str; 8] = ["total", "sum", "mean", "average", "합계", "총계", "총합", "평균"];

pub(super) struct Table {
    splitter: Splitter,
    names: Vec<String>,
    columns: Columns,
    /// The first cell of the last game's row, less its digits.
    id_shape: Option<String>,
    /// An empty line has come since that row, so the table may be over.
    after_gap: bool,
    /// So has a title. With both, the next rows may be a new list that the header is not for.
    after_title: bool,
}

pub(super) enum Row {
    Game(Vec<Roll>),
    Bad(Cause),
    /// An empty row, or one of totals.
    Skipped,
    /// It goes on in the next line.
    Unfinished,
    /// To be read as if there were no table.
    Foreign,
}

impl Table {
    /// The table that `text` is the header of, if it is one.
    pub(super) fn under(text: &str, turns: Turns) -> Option<Result<Self, Cause>> {
        let present =
            DELIMITERS.into_iter().filter(|delimiter| text.as_bytes().contains(delimiter));
        present.map(Some).chain([None]).find_map(|delimiter| {
            let mut splitter = Splitter::new(delimiter);
            let mut names = if delimiter.is_some() {
                splitter.split(text)?
            } else {
                header::spaced_names(text)
            };
            names.truncate(filled(&names));
            let columns = header::columns(&names, delimiter.is_some() && names.len() > 1, turns)?;
            Some(columns.map(|columns| Self {
                splitter,
                names,
                columns,
                id_shape: None,
                after_gap: false,
                after_title: false,
            }))
        })
    }

    pub(super) fn is_inside_a_row(&self) -> bool {
        self.splitter.unfinished().is_some()
    }

    pub(super) fn row(&mut self, text: &str, turns: Turns) -> Row {
        let Some(mut cells) = self.splitter.split(text) else {
            let is_endless = self.splitter.unfinished().is_some_and(|bytes| bytes > MAX_LINE);
            return if is_endless { Row::Bad(Cause::OpenQuote) } else { Row::Unfinished };
        };
        let (columns, delimited) = (self.names.len(), self.splitter.is_delimited());
        // pandas and R print a row's name with no header above it.
        if !delimited
            && cells.len() == columns + 1
            && is_index(&cells[0])
            && self.has_unnamed_index(&cells)
        {
            cells.remove(0);
        }
        let found = filled(&cells);
        self.after_gap |= found == 0;
        let first = cells.iter().find(|cell| !cell.is_empty()).cloned().unwrap_or_default();
        if found == 0 || SUMMARIES.contains(&first.trim_end_matches(':').to_lowercase().as_str()) {
            return Row::Skipped;
        }
        if (delimited && cells.len() == 1)
            || first.starts_with("# ")
            || cells[..found] == self.names
        {
            return Row::Foreign;
        }

        let fits = found <= columns && (cells.len() >= columns || delimited);
        if !(self.has_a_number(&cells) || fits && self.is_like_the_rest(&cells, &first)) {
            return Row::Foreign;
        }
        let game =
            if fits { self.game(&cells, turns) } else { Err(Cause::CellCount { found, columns }) };
        match game {
            Ok(rolls) if self.header_is_in_doubt(text, &rolls, turns) => {
                Row::Bad(Cause::StaleHeader)
            }
            Ok(rolls) => {
                self.id_shape = Some(shape(&first));
                self.after_gap = false;
                self.after_title = false;
                Row::Game(rolls)
            }
            Err(cause) => match read_alone(text, turns) {
                Line::Game(_) if self.may_stand_alone(&cells) => Row::Foreign,
                Line::Other if !fits && !is_index(&first) => Row::Foreign,
                _ => Row::Bad(cause),
            },
        }
    }

    /// Tells the table of a line of words that is no row.
    pub(super) fn note_a_title(&mut self) {
        self.after_title = true;
    }

    /// Whether the row `text` may begin a new list, and would not be `rolls` without the header.
    fn header_is_in_doubt(&self, text: &str, rolls: &[Roll], turns: Turns) -> bool {
        if !(self.after_gap && self.after_title) {
            return false;
        }
        match read_alone(text, turns) {
            Line::Game(rolls_alone) => rolls_alone != rolls,
            _ => !self.places().is_sorted(),
        }
    }

    fn has_a_number(&self, cells: &[String]) -> bool {
        self.places().iter().filter_map(|&place| cells.get(place)).any(|cell| {
            let begins_with_a_word =
                tokens(cell).first().is_some_and(|token| token.kind == Kind::Word);
            cell.contains("E+")
                || (cell.contains(|c: char| c.is_ascii_digit()) && !begins_with_a_word)
        })
    }

    /// Whether a row with no number for a roll is a game all the same, and not a note or a header.
    fn is_like_the_rest(&self, cells: &[String], first: &str) -> bool {
        let has_an_id = self.id_shape.as_ref() == Some(&shape(first)) && shape(first) != first;
        let is_full = self
            .places()
            .iter()
            .all(|&place| cells.get(place).is_some_and(|cell| !cell.is_empty()));
        is_index(first)
            || has_an_id
            || (is_full && self.id_shape.is_some() && self.places().len() > 1)
    }

    /// A line that does not follow the header may be read alone, unless another column could then
    /// pass for a roll.
    fn may_stand_alone(&self, cells: &[String]) -> bool {
        let (places, columns) = (self.places(), self.names.len());
        let others = if cells.len() > columns { 0..places[0] } else { 0..cells.len() };
        let passes_for_a_roll =
            |place: usize| !places.contains(&place) && one_roll(&cells[place]).is_ok();
        let is_another_list =
            self.after_gap && cells.len() != columns && filled(cells) == cells.len();
        places.is_sorted() && (is_another_list || !others.into_iter().any(passes_for_a_roll))
    }

    /// Whether the extra cell is at the front. It is at the back if it is a posted answer.
    fn has_unnamed_index(&self, cells: &[String]) -> bool {
        self.places()
            .iter()
            .all(|&place| cells[place + 1].len() == 1 || cells[place + 1].ends_with(".0"))
    }

    fn places(&self) -> &[usize] {
        match &self.columns {
            Columns::Each(places) => places,
            Columns::One(place) => std::slice::from_ref(place),
        }
    }

    fn game(&self, cells: &[String], turns: Turns) -> Result<Vec<Roll>, Cause> {
        let cell = |place: usize| cells.get(place).map_or("", String::as_str);
        let mut places = self.places();
        while let (Turns::Any, [rest @ .., last]) = (turns, places)
            && !rest.is_empty()
            && cell(*last).is_empty()
        {
            places = rest;
        }
        let mut rolls = Vec::new();
        for &place in places {
            let column = || self.names[place].clone();
            if cell(place).is_empty() {
                return Err(Cause::EmptyCell { column: column() });
            }
            let read = match self.columns {
                Columns::Each(_) => one_roll(cell(place)).map(|roll| rolls.push(roll)),
                Columns::One(_) => whole_game(cell(place), turns).map(|game| rolls = game),
            };
            read.map_err(|cause| Cause::InCell { column: column(), cause: Box::new(cause) })?;
        }
        Ok(rolls)
    }
}

/// What `text` would be as the only line of an input.
fn read_alone(text: &str, turns: Turns) -> Line {
    line::classify(text, turns, &mut Labels::default())
}

fn is_index(cell: &str) -> bool {
    cell.parse::<u64>().is_ok()
}

/// An id less its digits.
fn shape(id: &str) -> String {
    id.replace(|c: char| c.is_ascii_digit(), "")
}

/// How many cells there are, up to the last that is not empty.
fn filled(cells: &[String]) -> usize {
    cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)
}

fn one_roll(cell: &str) -> Result<Roll, Cause> {
    // A decimal comma survives only in a cell that is quoted, or set off by semicolons.
    let number = cell.replacen(',', ".", 1).parse::<f64>().ok();
    let roll = Roll::ALL.into_iter().find(|roll| number == Some(roll.get().into()));
    roll.ok_or_else(|| fault::not_a_roll(cell))
}

fn whole_game(cell: &str, turns: Turns) -> Result<Vec<Roll>, Cause> {
    match (read_alone(&cell.replace('\n', " "), turns), turns) {
        (Line::Game(rolls), _) => Ok(rolls),
        (Line::Short(rolls), Turns::Exactly(turns)) => Err(Cause::wrong_count(rolls.len(), turns)),
        (Line::Bad(cause) | Line::Numbered { cause, .. }, _) => Err(cause),
        _ => Err(fault::not_a_roll(cell)),
    }
}
