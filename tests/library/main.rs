//! The public API, against known values and an independent reference.
//!
//! A test that is too slow without optimisation runs only under `cargo test --release`.

mod best_play;
mod census;
#[path = "../common/mod.rs"]
mod common;
mod game;
mod other_rules;
mod reference;
mod solvers;
#[path = "../../src/testing.rs"]
mod testing;
mod unknown_rolls;

use dice_yut::Roll;
