//! A line to the cells of a table.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

/// Splits rows at a delimiter, as CSV does, or else at spaces.
pub(super) struct Splitter {
    delimited: Option<(u8, Box<Reader>)>,
    /// The cell being read. A quoted one may go on over several lines.
    open: Vec<u8>,
    cells: Vec<String>,
}

impl Splitter {
    pub(super) fn new(delimiter: Option<u8>) -> Self {
        let reader =
            |delimiter| (delimiter, Box::new(ReaderBuilder::new().delimiter(delimiter).build()));
        Self { delimited: delimiter.map(reader), open: Vec::new(), cells: Vec::new() }
    }

    pub(super) fn is_delimited(&self) -> bool {
        self.delimited.is_some()
    }

    /// How many bytes the row has so far, if a quote is still open.
    pub(super) fn unfinished(&self) -> Option<usize> {
        let finished: usize = self.cells.iter().map(|cell| cell.len() + 1).sum();
        (!self.open.is_empty()).then_some(finished + self.open.len())
    }

    /// Drops the unfinished row, so that the next line begins a new one.
    pub(super) fn forget_row(&mut self) {
        *self = Self::new(self.delimited.as_ref().map(|(delimiter, _)| *delimiter));
    }

    /// The row's cells, or `None` while a quote is open.
    pub(super) fn split(&mut self, text: &str) -> Option<Vec<String>> {
        let Some((delimiter, reader)) = &mut self.delimited else {
            return Some(text.split_whitespace().map(trimmed).collect());
        };
        // Markdown's outer bars are optional.
        let text =
            if *delimiter == b'|' { text.trim().strip_prefix('|').unwrap_or(text) } else { text };
        if text.is_empty() && self.open.is_empty() {
            return Some(Vec::new());
        }
        let line = format!("{text}\n");
        let (mut input, mut output) = (line.as_bytes(), vec![0; line.len()]);
        while !input.is_empty() {
            let (result, read, written) = reader.read_field(input, &mut output);
            input = &input[read..];
            self.open.extend(&output[..written]);
            if let ReadFieldResult::Field { record_end } = result {
                self.cells.push(trimmed(&String::from_utf8_lossy(&self.open)));
                self.open.clear();
                if record_end {
                    return Some(std::mem::take(&mut self.cells));
                }
            }
        }
        None
    }
}

/// Without the quotes, code marks and emphasis around it, or Excel's `="…"`.
fn trimmed(cell: &str) -> String {
    cell.trim_matches(|c: char| c.is_whitespace() || "\"'`*=".contains(c)).to_owned()
}
