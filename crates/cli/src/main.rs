//! The `yut` command: arguments, one file for each command, and exit codes.

#[macro_use]
extern crate dice_yut_engine;

mod board;
mod cases;
mod census;
mod check;
mod error;
mod explain;
mod files;
mod games;
mod help;
mod mistakes;
mod output;
mod report;
mod runner;
mod solve;

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use dice_yut_engine::report::Words;
use error::{Error, Result};
use output::Output;

static WORDS: Words =
    Words::new([include_str!("../i18n/en/command.ftl"), include_str!("../i18n/ko/command.ftl")]);

/// The play or program under test is wrong.
const WRONG: u8 = 1;
/// Bad usage, bad input, or a failure of `yut` itself.
const FAILED: u8 = 2;

// The help is in `i18n`, by the names of commands and arguments.
#[derive(Parser)]
#[command(name = "yut", bin_name = "yut", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,

    #[arg(long, global = true, display_order = 100)]
    json: bool,

    #[arg(long, global = true, display_order = 101, value_name = "en|ko", value_parser = ["en", "ko"])]
    lang: Option<String>,
}

#[derive(Subcommand)]
enum Command {
    Solve(solve::Args),
    Explain(explain::Args),
    Check(check::Args),
    Mistakes(mistakes::Args),
    Cases(cases::Args),
    Board(board::Args),
    Census(census::Args),
}

fn main() -> ExitCode {
    let (Cli { command, json, lang }, spoken) = match help::parse() {
        Ok(parsed) => parsed,
        Err(code) => return code,
    };
    let out = Output::new(spoken, json, lang.is_some());
    run(command, out).unwrap_or_else(|error| error.report(out))
}

fn run(command: Option<Command>, out: Output) -> Result<ExitCode> {
    match command {
        None if io::stdin().is_terminal() => {
            output::print(&help::command(out.lang).render_help().ansi().to_string())?;
        }
        None => solve::run(&solve::Args::default(), out)?,
        Some(Command::Solve(args)) => solve::run(&args, out)?,
        Some(Command::Explain(args)) => return explain::run(&args, out),
        Some(Command::Check(args)) => return check::run(&args, out),
        Some(Command::Mistakes(args)) => mistakes::run(&args, out)?,
        Some(Command::Cases(args)) => cases::run(&args, out)?,
        Some(Command::Board(args)) => board::run(&args, out)?,
        Some(Command::Census(args)) => census::run(&args, out)?,
    }
    Ok(ExitCode::SUCCESS)
}

fn exit_code(right: bool) -> ExitCode {
    if right { ExitCode::SUCCESS } else { ExitCode::from(WRONG) }
}
