//! A report as Markdown, in which nothing that a program printed can become markup.

use super::{Block, Doc, Row, Table, escaped, join};

pub fn heading(file: &str) -> String {
    format!("## {}\n\n", plain(&escaped(file)))
}

pub fn render(doc: &Doc) -> String {
    let block = |block: &Block| match block {
        Block::Paragraph { lead, text, .. } if lead.is_empty() => Some(inline(text)),
        Block::Paragraph { lead, text, .. } => {
            Some(format!("**{}**{}", inline(lead), inline(text)))
        }
        Block::Fields { fields } => Some(join(
            fields.iter().map(|(label, text)| format!("- {label}: {}", inline(text))),
            "\n",
        )),
        Block::List { items } => {
            Some(join(items.iter().map(|item| format!("- {}", inline(item))), "\n"))
        }
        Block::Quote { lines } => {
            let longest_run =
                lines.iter().flat_map(|line| line.split(|c| c != '`')).map(str::len).max();
            let fence = "`".repeat(longest_run.unwrap_or(0).max(2) + 1);
            Some(format!("{fence}text\n{}\n{fence}", lines.join("\n")))
        }
        Block::Table(Table { columns, rows })
        | Block::Play { table: Table { columns, rows }, .. } => {
            let line = |cells: Vec<String>| format!("| {} |", cells.join(" | "));
            let names = line(columns.iter().map(|column| inline(&column.name)).collect());
            let rule = line(
                columns
                    .iter()
                    .map(|it| if it.is_numeric { "--:" } else { "---" }.to_owned())
                    .collect(),
            );
            Some(join(
                [names, rule].into_iter().chain(rows.iter().map(|row| line(cells(row)))),
                "\n",
            ))
        }
        Block::Gap => None,
    };
    join(doc.0.iter().filter_map(block), "\n\n") + "\n"
}

/// A row's marks go in its last cell.
fn cells(row: &Row) -> Vec<String> {
    let mut cells: Vec<String> = row.cells.iter().map(|cell| plain(cell)).collect();
    if let Some(last) = cells.last_mut() {
        *last = join(
            [last.clone()]
                .into_iter()
                .chain(row.marks.iter().map(|mark| format!("**{}**", inline(mark)))),
            " ",
        );
    }
    cells
}

/// Each stretch between backticks is code, and each of the others is escaped.
fn inline(text: &str) -> String {
    let stretch = |(index, stretch): (usize, &str)| {
        if index % 2 == 1 && !stretch.is_empty() { format!("`{stretch}`") } else { plain(stretch) }
    };
    text.replace("``", "").split('`').enumerate().map(stretch).collect()
}

fn plain(text: &str) -> String {
    let escape =
        |c: char| if "\\*_[]<>|~&#!@`".contains(c) { format!("\\{c}") } else { c.to_string() };
    text.chars().map(escape).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn output_stays_text() {
        let mut doc = Doc::default();
        doc.text("ends in `a`<b>[x](y)`, oddly".to_owned())
            .push(Block::Quote { lines: vec!["```".to_owned()] });
        assert_eq!(render(&doc), "ends in `a`\\<b\\>\\[x\\](y)`, oddly`\n\n````text\n```\n````\n");
    }
}
