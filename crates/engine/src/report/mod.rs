//! Results as serde types, and their words, layout and pictures.
//!
//! Logic hands over enums with data. They become a [`Message`] in a [`Lang`], messages become a
//! [`Doc`], and only then is that wrapped and coloured for a terminal, or written as Markdown.

#[macro_use]
mod message;

pub(crate) mod check;
mod doc;
mod evidence;
mod input_error;
pub(crate) mod markdown;
mod mistake;
pub(crate) mod play;
mod snippets;
pub(crate) mod suspects;
pub(crate) mod svg;

#[cfg(feature = "cli")]
pub(crate) mod board;
#[cfg(feature = "cli")]
pub(crate) mod census;
#[cfg(feature = "cli")]
pub(crate) mod explain;
#[cfg(feature = "cli")]
pub(crate) mod listing;
#[cfg(feature = "cli")]
pub(crate) mod terminal;

use std::fmt::Display;

pub(crate) use doc::{Block, Doc, Table, Tone};
pub(crate) use message::{Arg, Lang, Message, escaped};

use crate::game::Roll;

/// Where a report is read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Frontend {
    Command,
    Page,
}

impl Frontend {
    /// `hint` names a flag, which is no use to the page's visitors.
    fn with_hint(self, text: Message, hint: Message) -> Message {
        if self == Self::Page { text } else { msg!("with-hint", text = text, hint = hint) }
    }
}

pub(crate) fn join(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// A game as the judge writes it.
pub(crate) fn spaced(rolls: &[Roll]) -> String {
    join(rolls, " ")
}

/// A game as JSON has it.
pub(crate) fn numbers(rolls: &[Roll]) -> Vec<u8> {
    rolls.iter().map(|roll| roll.get()).collect()
}
