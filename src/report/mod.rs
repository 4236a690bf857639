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
mod mistake;
pub(crate) mod play;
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
#[cfg(any(feature = "web", test))]
pub(crate) mod markdown;
#[cfg(feature = "web")]
pub(crate) mod page;
#[cfg(feature = "cli")]
pub(crate) mod terminal;

use std::fmt::Display;

pub(crate) use doc::{Block, Doc, Tone};
pub(crate) use message::{Arg, Lang, Message, escaped};

use crate::game::Roll;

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

/// 9765625 as 9,765,625.
#[cfg(feature = "cli")]
pub(crate) fn grouped(number: usize) -> String {
    indicatif::HumanCount(number as u64).to_string()
}
