//! What the checker's own tools and tests are made of. Nothing here is part of `yut`.
//!
//! - [`stand_in`] is a learner's program with chosen bugs, and [`driver`] runs a check of it.
//! - [`mixes`] counts how often such a check names the bugs. The tool `naming-survey` prints that.
//! - [`suite`] says what the suite must expose. The tool `regenerate-suite` chooses its games.

#![expect(
    clippy::missing_panics_doc,
    clippy::must_use_candidate,
    reason = "its only callers are its own tools and tests"
)]

pub mod driver;
pub mod mixes;
pub mod stand_in;
pub mod suite;
