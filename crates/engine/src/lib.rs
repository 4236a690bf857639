//! What the `yut` command and the page share: the reader of games, the checker and their reports.
//!
//! It touches no file, process or clock, and its interface is not stable.

#![expect(
    clippy::missing_errors_doc,
    clippy::must_use_candidate,
    reason = "its only callers are in this workspace"
)]

#[macro_use]
pub mod report;

pub mod check;
pub mod input;
pub mod page;
pub mod review;
pub mod source;

pub use dice_yut_mistakes as mistakes;
use report::WORDS;
