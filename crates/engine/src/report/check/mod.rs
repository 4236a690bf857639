//! The report of a check.
//!
//! Each module imports only those that come later in this list.
//!
//! | Module | What it words |
//! |---|---|
//! | [`group`] | Several programs, in one table |
//! | `json` | One program, as JSON |
//! | [`text`] | One program, for a person: the order of the report's parts |
//! | `verdict` | The first lines: what went wrong, and on how many games |
//! | `short_game` | The failing game of a few rolls |
//! | `diagnosis` | The mistakes that give the program's answers |
//! | [`notes`] | Clues and warnings, each with its id |
//! | `warnings` | What a judge would mind |

mod diagnosis;
pub mod group;
mod json;
pub mod notes;
mod short_game;
pub mod text;
mod verdict;
mod warnings;

pub use json::CheckReport;
