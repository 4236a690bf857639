//! A table that is worded, and not yet laid out.

use serde::Serialize;

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Table {
    pub columns: Vec<Column>,
    pub rows: Vec<Row>,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Column {
    pub name: String,
    pub is_numeric: bool,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Row {
    pub cells: Vec<String>,
    /// Remarks to show below it.
    pub marks: Vec<String>,
}

impl Table {
    /// `layout` has an `r` for each column of numbers and an `l` for each of words.
    pub fn new(names: Vec<String>, layout: &str, rows: impl IntoIterator<Item = Row>) -> Self {
        let column = |(name, side): (String, char)| Column { name, is_numeric: side == 'r' };
        Self {
            columns: names.into_iter().zip(layout.chars()).map(column).collect(),
            rows: rows.into_iter().collect(),
        }
    }
}

impl From<Vec<String>> for Row {
    fn from(cells: Vec<String>) -> Self {
        Self { cells, marks: Vec::new() }
    }
}
