//! A report that is worded, and not yet laid out. Backticks in its text mark code.

use serde::Serialize;

#[derive(Clone, Default, Serialize)]
pub(crate) struct Doc(pub Vec<Block>);

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Tone {
    Strong,
    Good,
    Bad,
}

#[derive(Clone, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum Block {
    /// `text` follows `lead` with nothing between them.
    Paragraph {
        lead: String,
        tone: Tone,
        text: String,
    },
    /// Labels and their values.
    Fields {
        fields: Vec<(String, String)>,
    },
    List {
        items: Vec<String>,
    },
    /// Another program's output, escaped.
    Quote {
        lines: Vec<String>,
    },
    Table {
        columns: Vec<Column>,
        rows: Vec<Row>,
    },
    Gap,
}

#[derive(Clone, Serialize)]
pub(crate) struct Column {
    pub name: String,
    pub is_numeric: bool,
}

#[derive(Clone, Serialize)]
pub(crate) struct Row {
    pub cells: Vec<String>,
    /// Remarks to show below it.
    pub marks: Vec<String>,
}

impl Doc {
    pub(crate) fn push(&mut self, block: Block) -> &mut Self {
        self.0.push(block);
        self
    }

    pub(crate) fn text(&mut self, text: String) -> &mut Self {
        self.lead(Tone::Strong, String::new(), text)
    }

    pub(crate) fn heading(&mut self, tone: Tone, lead: String) -> &mut Self {
        self.lead(tone, lead, String::new())
    }

    pub(crate) fn lead(&mut self, tone: Tone, lead: String, text: String) -> &mut Self {
        self.push(Block::Paragraph { lead, tone, text })
    }

    /// `text` with its words up to the first colon stressed.
    pub(crate) fn stressed(&mut self, tone: Tone, text: &str) -> &mut Self {
        let (lead, rest) = text.split_at(text.find(':').map_or(text.len(), |colon| colon + 1));
        self.lead(tone, lead.to_owned(), rest.to_owned())
    }

    pub(crate) fn fields(&mut self, fields: Vec<(String, String)>) -> &mut Self {
        self.push(Block::Fields { fields })
    }

    pub(crate) fn gap(&mut self) -> &mut Self {
        if self.0.is_empty() { self } else { self.push(Block::Gap) }
    }
}

impl Block {
    /// `layout` has an `r` for each column of numbers and an `l` for each of words.
    pub(crate) fn table(
        names: Vec<String>,
        layout: &str,
        rows: impl IntoIterator<Item = Row>,
    ) -> Self {
        let column = |(name, side): (String, char)| Column { name, is_numeric: side == 'r' };
        Self::Table {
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
