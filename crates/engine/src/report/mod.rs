//! Results as serde types, and their words, layout and pictures.
//!
//! Logic hands over enums with data. They become a [`Message`] in a [`Lang`], messages become a
//! [`Doc`], and only then is that wrapped and coloured for a terminal, or written as Markdown.

#[macro_use]
mod message;

pub mod check;
mod doc;
mod evidence;
mod example;
mod input_error;
mod mark;
pub mod markdown;
mod mistake;
pub mod play;
pub mod suspects;
pub mod svg;
mod table;

pub mod explain;
pub mod listing;

use std::fmt::Display;

pub use doc::{Block, Doc, Tone};
pub(crate) use message::WORDS;
pub use message::{Arg, Lang, Message, Words, escaped};
pub use table::{Column, Row, Table};
use thousands::Separable;

use dice_yut::Roll;

/// Where a report is read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Frontend {
    Command,
    Page,
}

impl Frontend {
    /// `hint` names a flag, which is no use to the page's visitors.
    fn with_hint(self, text: Message, hint: Message) -> Message {
        if self == Self::Page { text } else { msg!("with-hint", text = text, hint = hint) }
    }
}

pub fn join(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// A game as the judge writes it.
pub fn spaced(rolls: &[Roll]) -> String {
    join(rolls, " ")
}

/// A game as JSON has it.
pub fn numbers(rolls: &[Roll]) -> Vec<u8> {
    rolls.iter().map(|roll| roll.get()).collect()
}

/// 9765625 as 9,765,625.
pub fn grouped(number: usize) -> String {
    number.separate_with_commas()
}
