//! The board and a play, for a terminal of 80 columns.

use std::fmt::{Display, Write};

use anstyle::{AnsiColor, Style};

use crate::game::referee::{Foul, Mark, judge};
use crate::game::{Cell, Move, PIECES, Play, Roll};

pub(crate) const BOARD: &str = include_str!("board.txt");

pub(crate) const BOLD: Style = Style::new().bold();
pub(crate) const BAD: Style = AnsiColor::Red.on_default().bold();
pub(crate) const GOOD: Style = AnsiColor::Green.on_default().bold();

const WIDTH: usize = 80;

pub(crate) fn join(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// A game as the judge writes it.
pub(crate) fn spaced(rolls: &[Roll]) -> String {
    join(rolls, " ")
}

/// 9765625 as 9,765,625.
pub(crate) fn grouped(number: usize) -> String {
    indicatif::HumanCount(number as u64).to_string()
}

/// `text` after `lead`, wrapped with a hanging indent, and a final newline.
pub(crate) fn hanging(lead: &str, text: &str) -> String {
    let indent = " ".repeat(lead.len());
    let options = textwrap::Options::new(WIDTH).initial_indent(lead).subsequent_indent(&indent);
    textwrap::fill(
        text,
        options.word_splitter(textwrap::WordSplitter::NoHyphenation).break_words(false),
    ) + "\n"
}

/// Where each roll lands from each cell.
pub(crate) fn landing_table() -> String {
    let row = |from: &dyn Display, landings: [String; Roll::FACES]| {
        let line = format!("{from:<10}{}", join(landings.map(|to| format!("{to:<10}")), ""));
        line.trim_end().to_owned() + "\n"
    };
    let cells = Cell::all().filter(|&cell| cell != Cell::GOAL);
    let rows = cells.map(|from| row(&from, Roll::ALL.map(|roll| from.landing(roll).to_string())));
    row(&"from", Roll::ALL.map(|roll| format!("roll {roll}"))) + &rows.collect::<String>()
}

/// A row for each turn, with its marks below it. `reachable` adds a column: the best total left.
pub(crate) fn play_table(play: &Play, reachable: Option<&[u32]>, marks: &[Mark]) -> String {
    let best = if reachable.is_some() { " best" } else { "" };
    let mut table =
        format!("{BOLD}turn roll piece  from      to       points total{best}  notes{BOLD:#}\n");
    let mut total = 0;
    for (index, (played, cells)) in play.with_cells_before().enumerate() {
        let (turn, roll, piece, points) =
            (played.turn(), played.roll(), played.piece(), played.signed_points());
        total += points;
        let best = reachable.map_or(String::new(), |reachable| format!("{:>5}", reachable[index]));
        let (from, to, notes) = (played.from(), played.to(), notes(&played, cells));
        let row = format!(
            "{turn:>4} {roll:>4} {piece:>5}  {from:<9} {to:<9}{points:>6}{total:>6}{best}  {notes}"
        );
        let _ = writeln!(table, "{}", row.trim_end());
        for mark in marks.iter().filter(|mark| mark.turn == turn) {
            let _ = writeln!(table, "{BAD}{}{BAD:#}", hanging("   ^ ", &mark.text).trim_end());
        }
    }
    table
}

fn notes(played: &Move, cells: [Cell; PIECES]) -> String {
    let (from, roll) = (played.from(), played.roll());
    let took_shortcut = from.shortcut().is_some() && played.to() == from.landing(roll);
    let is_blocked =
        |&index: &usize| matches!(judge(cells, index, roll), Err(Foul::Blocked { .. }));
    let blocked = join((0..PIECES).filter(is_blocked).map(|index| index + 1), ", ");
    let shortcut = took_shortcut.then(|| "shortcut".to_owned());
    join(
        shortcut.into_iter().chain((!blocked.is_empty()).then(|| format!("blocked: {blocked}"))),
        "; ",
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_drawing_fits_and_names_each_cell_once() {
        assert!(BOARD.lines().all(|line| line.len() <= WIDTH));
        let (drawing, _legend) = BOARD.split_once("\n\n").unwrap();
        let mut drawn: Vec<&str> =
            drawing.split(|c: char| !c.is_alphanumeric()).filter(|word| word.len() > 1).collect();
        let mut cells: Vec<String> = Cell::all()
            .map(|cell| cell.to_string().replace("uter-", "").replace("nner-", ""))
            .collect();
        drawn.sort_unstable();
        cells.sort_unstable();
        assert_eq!(drawn, cells);
    }
}
