//! `yut board`: the board as a drawing, a table or a picture.

use std::path::PathBuf;

use anyhow::Result;
use serde_json::{Value, json};

use super::{files, output};
use crate::game::{Cell, Roll};
use crate::render::{svg, text};

#[derive(clap::Args)]
pub(super) struct Args {
    /// List where each roll lands from each cell
    #[arg(long)]
    table: bool,

    /// Also draw the board in this file
    #[arg(long, value_name = "FILE", value_parser = files::svg_path)]
    svg: Option<PathBuf>,
}

pub(super) fn run(args: &Args, json: bool) -> Result<()> {
    if let Some(path) = &args.svg {
        files::write_text(path, &svg::board())?;
    }
    if json {
        output::print_json(&json!({ "cells": Cell::all().map(cell_json).collect::<Value>() }))
    } else if args.table {
        output::print(&text::landing_table())
    } else {
        output::print(text::BOARD)
    }
}

fn cell_json(cell: Cell) -> Value {
    let rolls = Roll::ALL.into_iter().filter(|_| cell != Cell::GOAL);
    let landings: Value = rolls.map(|roll| cell.landing(roll).to_string()).collect();
    json!({ "cell": cell.to_string(), "points": cell.points(), "landings": landings })
}
