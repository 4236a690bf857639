//! The board, as a drawing and as a table.

use serde::Serialize;

use super::{Block, Doc, Lang, Table};
use crate::game::{Cell, Roll};

const DRAWING: &str = include_str!("drawing.txt");

#[derive(Serialize)]
pub(crate) struct BoardReport {
    cells: Vec<CellReport>,
}

#[derive(Serialize)]
struct CellReport {
    cell: String,
    points: u32,
    landings: Vec<String>,
}

impl BoardReport {
    pub(crate) fn new() -> Self {
        let report = |cell: Cell| {
            let rolls = Roll::ALL.into_iter().filter(|_| cell != Cell::GOAL);
            let landings = rolls.map(|roll| cell.landing(roll).to_string()).collect();
            CellReport { cell: cell.to_string(), points: cell.points(), landings }
        };
        Self { cells: Cell::all().map(report).collect() }
    }

    /// Where each roll lands from each cell.
    pub(crate) fn table(&self, lang: Lang) -> Doc {
        let names = [t!(lang, "column-from")]
            .into_iter()
            .chain(Roll::ALL.map(|roll| t!(lang, "column-roll-of", roll = roll)));
        let rows = self.cells.iter().filter(|it| !it.landings.is_empty());
        let rows = rows.map(|it| [std::slice::from_ref(&it.cell), &it.landings].concat().into());
        Doc(vec![Block::Table(Table::new(names.collect(), "llllll", rows))])
    }
}

pub(crate) fn drawing(lang: Lang) -> String {
    format!("{DRAWING}{}\n", t!(lang, "board-legend"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_drawing_fits_and_names_each_cell_once() {
        assert!(DRAWING.lines().all(|line| line.len() <= 80));
        let mut drawn: Vec<&str> =
            DRAWING.split(|c: char| !c.is_alphanumeric()).filter(|word| word.len() > 1).collect();
        let mut cells: Vec<String> = Cell::all()
            .map(|cell| cell.to_string().replace("uter-", "").replace("nner-", ""))
            .collect();
        drawn.sort_unstable();
        cells.sort_unstable();
        assert_eq!(drawn, cells);
    }
}
