//! A report that is worded, and not yet laid out. Backticks in its text mark code.

use serde::Serialize;

use super::play::PlayView;
use super::{Lang, Message};

#[derive(Clone, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Doc(pub Vec<Block>);

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Tone {
    Strong,
    Good,
    Bad,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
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
    Table(Table),
    /// A terminal shows the table, and the page the board.
    Play {
        #[serde(skip)]
        table: Table,
        view: PlayView,
    },
    Gap,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Table {
    pub columns: Vec<Column>,
    pub rows: Vec<Row>,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Column {
    pub name: String,
    pub is_numeric: bool,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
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

    /// A message, after its title.
    pub(crate) fn titled(&mut self, tone: Tone, message: &Message, lang: Lang) -> &mut Self {
        self.lead(tone, message.title(lang), format!(" {}", message.text(lang)))
    }

    /// The picture of the last play in it.
    pub(crate) fn picture(&self) -> Option<&str> {
        self.0.iter().rev().find_map(|block| match block {
            Block::Play { view, .. } => Some(view.svg.as_str()),
            _ => None,
        })
    }

    pub(crate) fn fields(&mut self, fields: Vec<(String, String)>) -> &mut Self {
        self.push(Block::Fields { fields })
    }

    pub(crate) fn gap(&mut self) -> &mut Self {
        if self.0.is_empty() { self } else { self.push(Block::Gap) }
    }
}

impl Table {
    /// `layout` has an `r` for each column of numbers and an `l` for each of words.
    pub(crate) fn new(
        names: Vec<String>,
        layout: &str,
        rows: impl IntoIterator<Item = Row>,
    ) -> Self {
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
