//! `yut census`: a summary of all ten-roll games.

mod export;

use std::fmt::Write;
use std::path::PathBuf;

use anyhow::Result;
use serde_json::{Value, json};

use super::output::{self, rolls_json};
use crate::game::TrueRules;
use crate::render::text::{BOLD, grouped, join, spaced};
use crate::solver::census::Game;
use crate::{Census, Summary};

const BIN: u32 = 10;
const LONGEST_BAR: usize = 56;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Also write every game's score to a .npy or .csv file
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

pub(super) fn run(args: &Args, json: bool) -> Result<()> {
    let summary = if let Some(path) = &args.out {
        let format = export::Format::of(path)?;
        let census = Census::new();
        export::write(path, format, &census)?;
        census.summary()
    } else {
        Summary::under(&TrueRules)
    };
    if json {
        output::print_json(&summary_json(&summary))
    } else {
        output::print(&summary_text(&summary)?)
    }
}

fn summary_json(summary: &Summary) -> Value {
    let games = |games: &[Game]| games.iter().map(|game| rolls_json(game)).collect::<Value>();
    let histogram =
        summary.histogram().map(|(score, games)| json!({ "score": score, "games": games }));
    json!({
        "games": summary.games(),
        "lowest": summary.lowest(),
        "highest": summary.highest(),
        "mean": summary.mean(),
        "median": summary.median(),
        "lowest_games": games(summary.lowest_games()),
        "highest_games": games(summary.highest_games()),
        "histogram": histogram.collect::<Value>(),
    })
}

fn summary_text(summary: &Summary) -> Result<String> {
    let games = |games: &[Game]| join(games.iter().map(|game| spaced(game)), "; ");
    let mut text = String::new();
    writeln!(text, "games    {}", grouped(summary.games()))?;
    writeln!(text, "lowest   {}, by {}", summary.lowest(), games(summary.lowest_games()))?;
    writeln!(text, "highest  {}, by {}", summary.highest(), games(summary.highest_games()))?;
    writeln!(text, "mean     {:.2}", summary.mean())?;
    writeln!(text, "median   {}", summary.median())?;

    let in_bin = |bin: u32| {
        summary.histogram().filter(|(score, _)| score / BIN == bin).map(|(_, games)| games).sum()
    };
    let bins: Vec<(u32, usize)> = (summary.lowest() / BIN..=summary.highest() / BIN)
        .map(|bin| (bin * BIN, in_bin(bin)))
        .collect();
    let tallest = bins.iter().map(|&(_, games)| games).max().unwrap_or(1);
    writeln!(text, "\n{BOLD}  score      games{BOLD:#}")?;
    for (low, games) in bins {
        let length = (games * LONGEST_BAR + tallest / 2) / tallest;
        let bar = if length == 0 { ".".to_owned() } else { "#".repeat(length) };
        writeln!(text, "{low}-{}  {:>9}  {bar}", low + BIN - 1, grouped(games))?;
    }
    Ok(text)
}
