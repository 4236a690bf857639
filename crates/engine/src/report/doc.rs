//! A report that is worded, and not yet laid out. Backticks in its text mark code.

use serde::Serialize;

use super::play::PlayView;
use super::{Lang, Message, Table};

#[derive(Clone, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Doc(pub Vec<Block>);

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Tone {
    Strong,
    Good,
    Bad,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Block {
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

impl Doc {
    pub fn push(&mut self, block: Block) -> &mut Self {
        self.0.push(block);
        self
    }

    pub fn text(&mut self, text: String) -> &mut Self {
        self.lead(Tone::Strong, String::new(), text)
    }

    pub fn heading(&mut self, tone: Tone, lead: String) -> &mut Self {
        self.lead(tone, lead, String::new())
    }

    pub fn lead(&mut self, tone: Tone, lead: String, text: String) -> &mut Self {
        self.push(Block::Paragraph { lead, tone, text })
    }

    /// A message, after its title.
    pub(crate) fn titled(&mut self, tone: Tone, message: &Message, lang: Lang) -> &mut Self {
        self.lead(tone, message.title(lang), format!(" {}", message.text(lang)))
    }

    /// The picture of the first play that has a marked move, or else of the last play.
    pub fn picture(&self) -> Option<&str> {
        let mut picture = None;
        for block in &self.0 {
            if let Block::Play { view, .. } = block {
                picture = Some(view.svg.as_str());
                if view.has_marks() {
                    break;
                }
            }
        }
        picture
    }

    pub fn fields(&mut self, fields: Vec<(String, String)>) -> &mut Self {
        self.push(Block::Fields { fields })
    }

    pub fn gap(&mut self) -> &mut Self {
        if self.0.is_empty() { self } else { self.push(Block::Gap) }
    }
}
