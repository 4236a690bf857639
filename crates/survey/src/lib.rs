//! The survey of seeded bugs. It puts one bug in a right solution, has `yut check` report on the
//! wrong program, and tests each statement of the report by running the program itself.
//!
//! It knows `yut` only as an executable that prints JSON, so it can compare two versions. It needs
//! a Unix shell, `timeout`, and the compilers of the programs' languages.

#![expect(
    clippy::missing_errors_doc,
    clippy::must_use_candidate,
    reason = "its only callers are in this workspace"
)]

pub mod audit;
mod cause;
pub mod program;
pub mod report;
pub mod state_bugs;
pub mod typos;

/// An error here means that the survey itself could not go on, as when a compiler is missing.
pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// A right solution, and the same solution with one bug. Their lines have the same numbers, so an
/// edit that a report gives for the wrong one can be made in both.
pub struct SeededBug {
    /// What the bug is, and then the right solution's file name: `no-undo.positions.c`.
    pub name: String,
    pub right: String,
    pub wrong: String,
}
