//! The command line: arguments, one file for each command, and exit codes.

mod board;
mod cases;
mod census;
mod check;
mod explain;
mod files;
mod games;
mod interrupt;
mod mistakes;
mod output;
mod solve;

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};

use crate::render::text::BAD;

/// The play or program under test is wrong.
const WRONG: u8 = 1;
/// Bad usage, bad input, or a failure of `yut` itself.
const FAILED: u8 = 2;

const EXAMPLES: &str = "\
Examples:
  yut solve 1 2 3 4 1 2 3 4 1 2      the highest score
  yut < games.txt                    a score for each game in a file
  yut explain 5 1 2 3 4 5 5 3 2 4    the best play, turn by turn
  yut check solution.cpp             a game that breaks your program, and why
  yut board --svg board.svg          a picture of the board";

/// Solve, draw and debug the dice yut puzzle (Baekjoon 17825).
///
/// With no command and piped input, yut reads games and prints their scores.
#[derive(Parser)]
#[command(name = "yut", bin_name = "yut", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,

    /// Print JSON instead of text
    #[arg(long, global = true, display_order = 100)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Print the highest score of each game
    Solve(solve::Args),
    /// Show the best play of a game, or replay your own
    Explain(explain::Args),
    /// Find a game that breaks your program, and name its mistake
    Check(check::Args),
    /// List the mistakes that `check` can name
    Mistakes(mistakes::Args),
    /// Export the games that `check` runs, with their answers
    Cases(cases::Args),
    /// Draw the board
    Board(board::Args),
    /// Solve all 9,765,625 ten-roll games and summarise them
    Census(census::Args),
}

/// Runs `yut`. Not part of the library's promised interface.
#[must_use]
pub fn main() -> ExitCode {
    let error = match run(Cli::parse()) {
        Ok(code) => return code,
        Err(error) => error,
    };
    if let Some(interrupted) = error.downcast_ref::<interrupt::Interrupted>() {
        return interrupted.exit_code();
    }
    if error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    output::note(format_args!("{BAD}error:{BAD:#} {error:#}"));
    ExitCode::from(FAILED)
}

fn run(Cli { command, json }: Cli) -> Result<ExitCode> {
    match command {
        None if io::stdin().is_terminal() => Cli::command().print_help()?,
        None => solve::run(&solve::Args::default(), json)?,
        Some(Command::Solve(args)) => solve::run(&args, json)?,
        Some(Command::Explain(args)) => return explain::run(&args, json),
        Some(Command::Check(args)) => return check::run(&args, json),
        Some(Command::Mistakes(args)) => mistakes::run(&args, json)?,
        Some(Command::Cases(args)) => cases::run(&args, json)?,
        Some(Command::Board(args)) => board::run(&args, json)?,
        Some(Command::Census(args)) => census::run(&args, json)?,
    }
    Ok(ExitCode::SUCCESS)
}

fn exit_code(right: bool) -> ExitCode {
    if right { ExitCode::SUCCESS } else { ExitCode::from(WRONG) }
}
