//! A report for a terminal of 80 columns. A Korean letter takes two of them.

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use dice_yut_engine::report::{Block, Doc, Table, Tone, join};

const WIDTH: usize = 80;

pub(crate) fn style(tone: Tone) -> Style {
    match tone {
        Tone::Strong => Style::new().bold(),
        Tone::Good => AnsiColor::Green.on_default().bold(),
        Tone::Bad => AnsiColor::Red.on_default().bold(),
    }
}

fn painted(tone: Tone, text: &str) -> String {
    if text.is_empty() { String::new() } else { format!("{0}{text}{0:#}", style(tone)) }
}

pub(crate) fn render(doc: &Doc) -> String {
    let block = |block: &Block| match block {
        Block::Paragraph { lead, tone, text } => hanging("", &(painted(*tone, lead) + text)),
        Block::Fields { fields } => {
            let width = fields.iter().map(|(label, _)| label.width() + 2).max().unwrap_or(0);
            let field = |(label, text): &(String, String)| {
                hanging(&format!("  {}", padded(&format!("{label}:"), width, false)), text)
            };
            fields.iter().map(field).collect()
        }
        Block::List { items } => items.iter().map(|item| hanging("  - ", item)).collect(),
        Block::Quote { lines } => {
            join(lines.iter().map(|line| format!("  | {line}").trim_end().to_owned() + "\n"), "")
        }
        Block::Table(it) | Block::Play { table: it, .. } => table(it),
        Block::Gap => "\n".to_owned(),
    };
    doc.0.iter().map(block).collect()
}

/// `text` after `lead`, wrapped with a hanging indent, and a final newline.
pub(crate) fn hanging(lead: &str, text: &str) -> String {
    let indent = " ".repeat(lead.width());
    let options = textwrap::Options::new(WIDTH).initial_indent(lead).subsequent_indent(&indent);
    textwrap::fill(
        text,
        options.word_splitter(textwrap::WordSplitter::NoHyphenation).break_words(false),
    ) + "\n"
}

fn padded(text: &str, width: usize, to_the_right: bool) -> String {
    let padding = " ".repeat(width.saturating_sub(text.width()));
    if to_the_right { padding + text } else { text.to_owned() + &padding }
}

fn table(Table { columns, rows }: &Table) -> String {
    let names: Vec<String> = columns.iter().map(|column| column.name.clone()).collect();
    let width = |index: usize| {
        rows.iter().map(|row| &row.cells).chain([&names]).map(|cells| cells[index].width()).max()
    };
    let widths: Vec<usize> = (0..columns.len()).filter_map(width).collect();
    let line = |cells: &[String]| {
        let cells = cells.iter().zip(columns).zip(&widths).enumerate().map(
            |(index, ((cell, column), &width))| {
                // Numbers stand clear of each other with one space.
                let gap = if index == 0 {
                    ""
                } else if column.is_numeric {
                    " "
                } else {
                    "  "
                };
                gap.to_owned() + &padded(cell, width, column.is_numeric)
            },
        );
        join(cells, "").trim_end().to_owned()
    };
    let mut text = painted(Tone::Strong, &line(&names)) + "\n";
    for row in rows {
        text += &(line(&row.cells) + "\n");
        for mark in &row.marks {
            text += &(painted(Tone::Bad, hanging("   ^ ", mark).trim_end()) + "\n");
        }
    }
    text
}
