//! The board, as a drawing and as a table.

use serde::Serialize;

use dice_yut::{Cell, Roll};
use dice_yut_engine::report::{Block, Doc, Lang, Message, Table};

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
}

/// Where each roll lands from each cell.
pub(crate) fn table(lang: Lang) -> Doc {
    let names = [t!(lang, "column-from")]
        .into_iter()
        .chain(Roll::ALL.map(|roll| t!(lang, "column-roll-of", roll = roll)));
    let rows = Cell::all().filter(|&cell| cell != Cell::GOAL).map(|from| {
        let cells = [from].into_iter().chain(Roll::ALL.map(|roll| from.landing(roll)));
        cells.map(|cell| Message::from(cell).text(lang)).collect::<Vec<_>>().into()
    });
    Doc(vec![Block::Table(Table::new(names.collect(), "llllll", rows))])
}

pub(crate) fn drawing(lang: Lang) -> String {
    let (ends, board) = DRAWING.split_once('\n').unwrap_or_default();
    let ends =
        ends.replace("start", &t!(lang, "cell-start")).replace("goal", &t!(lang, "cell-goal"));
    let board = board.replace('o', &t!(lang, "board-outer")).replace('i', &t!(lang, "board-inner"));
    format!("{ends}\n{board}{}\n", t!(lang, "board-legend"))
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
