//! Rows under a header that names the roll columns.

use super::cells::Splitter;
use super::header::{self, Columns};
use super::line::{Game, Line, classify_alone};
use super::lines::MAX_LINE;
use super::token::tokens;
use super::{Cause, InputError, Turns, answer, fault};
use dice_yut::Roll;

const DELIMITERS: [u8; 4] = *b"\t,;|";

/// The first cell of a row that sums up the others.
const SUMMARIES: [&str; 8] = ["total", "sum", "mean", "average", "합계", "총계", "총합", "평균"];

pub(super) struct Table {
    splitter: Splitter,
    names: Vec<String>,
    /// The columns of the rolls, or what is wrong with the header.
    columns: Result<Columns, Cause>,
    answer_column: Option<usize>,
    /// Where the current row began. A quoted cell may go on over several lines.
    row_line: usize,
    /// The first cell of the last game's row, less its digits.
    id_shape: Option<String>,
    /// An empty line has come since that row, so the table may be over.
    after_gap: bool,
    /// A title has come since that row. With both, the next rows may be a new list that the header is not for.
    after_title: bool,
}

pub(super) enum Row {
    Game {
        line: usize,
        game: Game<'static>,
    },
    Bad(InputError),
    Total,
    /// The header again, a row that goes on in the next line, or a row under a refused header.
    Nothing,
    /// To be read as if there were no table.
    Foreign,
}

impl Table {
    /// The table that `text` is the header of, if it is one. `is_like_a_game` says that the line
    /// would otherwise be an error.
    pub(super) fn under(text: &str, turns: Turns, is_like_a_game: bool) -> Option<Self> {
        let present =
            DELIMITERS.into_iter().filter(|&delimiter| text.contains(char::from(delimiter)));
        present.map(Some).chain([None]).find_map(|delimiter| {
            let mut splitter = Splitter::new(delimiter);
            let mut names = match delimiter {
                Some(_) => splitter.split(text)?,
                None => header::spaced_names(text),
            };
            names.truncate(filled(&names));
            let may_be_unnumbered = delimiter.is_some() && names.len() > 1 && !is_like_a_game;
            Some(Self {
                splitter,
                columns: header::columns(&names, may_be_unnumbered, turns)?,
                answer_column: header::answer_column(&names),
                names,
                row_line: 0,
                id_shape: None,
                after_gap: false,
                after_title: false,
            })
        })
    }

    /// What is wrong with the header.
    pub(super) fn fault(&self) -> Option<Cause> {
        self.columns.as_ref().err().cloned()
    }

    /// The first line of a row in which a quote is still open.
    pub(super) fn unfinished_row(&self) -> Option<usize> {
        self.splitter.unfinished().map(|_| self.row_line)
    }

    pub(super) fn row(&mut self, line: usize, text: &str, turns: Turns) -> Row {
        self.row_line = self.unfinished_row().unwrap_or(line);
        let Some(mut cells) = self.splitter.split(text) else {
            if self.splitter.unfinished().is_some_and(|bytes| bytes > MAX_LINE) {
                self.splitter.forget_row();
                return Row::Bad(Cause::OpenQuote.at(self.row_line));
            }
            return Row::Nothing;
        };
        if self.has_unnamed_index(&cells) {
            cells.remove(0);
        }
        let Some(first) = cells.iter().find(|cell| !cell.is_empty()) else {
            self.after_gap = true;
            return Row::Nothing;
        };
        if SUMMARIES.contains(&first.trim_end_matches(':').to_lowercase().as_str()) {
            return Row::Total;
        } else if cells[..filled(&cells)] == self.names {
            self.after_title = false;
            return Row::Nothing;
        } else if self.columns.is_err() {
            return if self.after_gap || cells.len() == 1 { Row::Foreign } else { Row::Nothing };
        }

        let is_unsplit = self.splitter.is_delimited() && cells.len() == 1;
        let fault = match self.rolls(&cells, turns) {
            _ if is_unsplit || first.starts_with("# ") => None,
            Ok(rolls) if self.header_is_in_doubt(text, &rolls, turns) => Some(Cause::StaleHeader),
            Ok(rolls) => {
                self.id_shape = Some(shape(first));
                self.after_gap = false;
                self.after_title = false;
                let answer = self.answer_column.and_then(|place| cells.get(place));
                let answer = answer.and_then(|cell| answer::after_a_game(&tokens(cell)));
                return Row::Game {
                    line: self.row_line,
                    game: Game { rolls, answer, ..Game::default() },
                };
            }
            Err(cause) => Some(cause),
        };
        let alone = classify_alone(text, turns);
        let is_a_row = match alone {
            // Only the last line of a row of several would be read alone.
            _ if self.row_line != line => true,
            Line::Game(_) => fault == Some(Cause::StaleHeader) || !self.may_stand_alone(&cells),
            Line::Note(_) => self.is_like_the_rest(&cells, first),
            // A heading such as `- 2 -`.
            Line::Short { ref bullet, .. } if !bullet.is_empty() => self.has_the_columns(&cells),
            Line::Short { .. } | Line::Bad(_) => true,
        };
        match fault {
            Some(cause) if is_a_row => Row::Bad(cause.at(self.row_line)),
            _ => {
                self.after_title |= matches!(alone, Line::Note(_));
                Row::Foreign
            }
        }
    }

    /// Whether the row `text` may begin a new list, and would not be `rolls` without the header.
    fn header_is_in_doubt(&self, text: &str, rolls: &[Roll], turns: Turns) -> bool {
        if !(self.after_gap && self.after_title) {
            return false;
        }
        match classify_alone(text, turns) {
            Line::Game(alone) => alone.rolls != rolls,
            _ => !self.places().is_sorted(),
        }
    }

    /// Whether a line with few or no rolls is a row all the same, and not a note.
    fn is_like_the_rest(&self, cells: &[String], first: &str) -> bool {
        let roll_cells = || self.places().iter().map(|&place| cell_at(cells, place));
        let has_an_id = self.id_shape.as_ref() == Some(&shape(first)) && shape(first) != first;
        let has_a_number = roll_cells().any(|cell| cell.starts_with(|c: char| c.is_ascii_digit()));
        // As in a row of `NaN`.
        let is_full = self.places().len() > 1 && roll_cells().all(|cell| !cell.is_empty());
        let is_whole = self.has_the_columns(cells);
        is_whole
            && (is_index(first) || has_an_id || has_a_number || is_full && self.id_shape.is_some())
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

    /// pandas and R print a row's name with no header above it. An extra cell may also be a posted
    /// answer at the back, and then the rolls are not one cell further on.
    fn has_unnamed_index(&self, cells: &[String]) -> bool {
        let is_a_digit = |cell: &str| cell.len() == 1 || cell.ends_with(".0");
        !self.splitter.is_delimited()
            && cells.len() == self.names.len() + 1
            && is_index(&cells[0])
            && self.places().iter().all(|&place| is_a_digit(&cells[place + 1]))
    }

    /// Between delimiters, the last cells may be left out. Between spaces, nothing shows which were.
    fn has_the_columns(&self, cells: &[String]) -> bool {
        let columns = self.names.len();
        filled(cells) <= columns && (cells.len() >= columns || self.splitter.is_delimited())
    }

    fn places(&self) -> &[usize] {
        match &self.columns {
            Ok(Columns::Each(places)) => places,
            Ok(Columns::One(place)) => std::slice::from_ref(place),
            Err(_) => &[],
        }
    }

    fn rolls(&self, cells: &[String], turns: Turns) -> Result<Vec<Roll>, Cause> {
        if !self.has_the_columns(cells) {
            return Err(Cause::CellCount { found: filled(cells), columns: self.names.len() });
        }
        let mut places = self.places();
        // With no fixed length, a game may end before the last column.
        while let (Turns::Any, [rest @ .., last]) = (turns, places)
            && !rest.is_empty()
            && cell_at(cells, *last).is_empty()
        {
            places = rest;
        }
        let mut rolls = Vec::new();
        for &place in places {
            let (cell, column) = (cell_at(cells, place), || self.names[place].clone());
            if cell.is_empty() {
                return Err(Cause::EmptyCell { column: column() });
            }
            let in_cell = |cause| Cause::InCell { column: column(), cause: Box::new(cause) };
            match self.columns {
                Ok(Columns::One(_)) => rolls = whole_game(cell, turns).map_err(in_cell)?,
                _ => rolls.push(one_roll(cell).map_err(in_cell)?),
            }
        }
        Ok(rolls)
    }
}

fn cell_at(cells: &[String], place: usize) -> &str {
    cells.get(place).map_or("", String::as_str)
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
    match classify_alone(&cell.replace('\n', " "), turns) {
        Line::Game(game) => Ok(game.rolls),
        Line::Short { rolls, .. } => Err(Cause::WrongCount { rolls, turns: turns.usual() }),
        Line::Bad(cause) => Err(cause),
        Line::Note(_) => Err(fault::not_a_roll(cell)),
    }
}
