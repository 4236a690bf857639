//! Each stage alone, with a scripted driver: a closure that answers the stage's requests.
//! No compiler or process is involved.

mod build;
mod diagnose;
mod plan;
mod play;
mod probe;
mod script;
mod shorten;
mod whole_check;
