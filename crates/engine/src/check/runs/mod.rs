//! What a program did with its games, in the form that every stage reads.

mod log;
mod run;
pub(super) mod trace;

pub(super) use log::RunLog;
pub(super) use run::last_number;
pub use run::{Failure, Run};
