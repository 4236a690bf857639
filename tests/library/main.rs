//! The public API, against known values and an independent reference.
//!
//! A test that is too slow without optimisation runs only under `cargo test --release`.

mod best_play;
mod census;
mod game;
mod other_rules;
mod solvers;
