//! Results to stdout; everything else to stderr.

use std::fmt::Display;
use std::io::{ErrorKind, Write};

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde_json::{Value, json};

use crate::game::{Move, Roll};

/// Prints a finished result. A closed pipe is no error, so the exit code still gives the verdict.
pub(super) fn print(text: &str) -> Result<()> {
    let mut stdout = anstream::stdout();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result.context("cannot write the output"),
    }
}

pub(super) fn print_json(value: &Value) -> Result<()> {
    print(&format!("{value}\n"))
}

pub(super) fn note(text: impl Display) {
    // With stderr gone there is nowhere left to complain.
    let _ = writeln!(anstream::stderr(), "{text}");
}

/// A bar on stderr, drawn only on a terminal and gone when it is dropped.
pub(super) fn progress(label: &'static str, total: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} [{wide_bar}] {human_pos}/{human_len} games");
    let style = style.unwrap_or_else(|_| ProgressStyle::default_bar()).progress_chars("=> ");
    ProgressBar::new(total as u64)
        .with_style(style)
        .with_message(label)
        .with_finish(ProgressFinish::AndClear)
}

pub(super) fn rolls_json(rolls: &[Roll]) -> Value {
    rolls.iter().map(|roll| roll.get()).collect()
}

pub(super) fn move_json(played: &Move) -> Value {
    json!({
        "turn": played.turn(),
        "roll": played.roll().get(),
        "piece": played.piece(),
        "from": played.from().to_string(),
        "to": played.to().to_string(),
        "points": played.signed_points(),
    })
}
