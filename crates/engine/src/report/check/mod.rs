//! The report of a check.
//!
//! Each module imports only those that come later in this list.
//!
//! | Module | What it words |
//! |---|---|
//! | [`group`] | Several programs, in one table |
//! | `json` | One program, as JSON |
//! | [`text`] | One program, for a person: the order of the report's parts |
//! | `short_game` | The failing game of a few rolls |
//! | `diagnosis` | The mistakes that give the program's answers |
//! | [`notes`] | Clues and warnings |

mod diagnosis;
pub mod group;
mod json;
pub mod notes;
mod short_game;
pub mod text;

pub use json::CheckReport;
