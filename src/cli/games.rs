//! Where a command's games come from: its arguments, a file or stdin.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::output;
use crate::game::JUDGE_TURNS;
use crate::input::{self, Event, Options, Turns};

#[derive(clap::Args, Default)]
pub(super) struct Games {
    /// The rolls of one game, each 1 to 5 [default: read from stdin]
    #[arg(value_name = "ROLL", allow_negative_numbers = true)]
    rolls: Vec<String>,

    /// Read from this file instead; `-` is stdin
    #[arg(long, conflicts_with = "rolls")]
    file: Option<PathBuf>,

    /// The number of rolls in a game [default: 10]
    #[arg(long, value_name = "N|any", value_parser = turns)]
    turns: Option<Turns>,
}

fn turns(text: &str) -> Result<Turns, &'static str> {
    match text.parse() {
        Ok(count @ 1..) => Ok(Turns::Exactly(count)),
        _ if text == "any" => Ok(Turns::Any),
        _ => Err("expected a number from 1 up, or `any`"),
    }
}

impl Games {
    /// Whether the games will come from a person at the keyboard.
    pub(super) fn are_typed(&self) -> bool {
        self.rolls.is_empty() && self.path().is_none() && io::stdin().is_terminal()
    }

    fn path(&self) -> Option<&PathBuf> {
        self.file.as_ref().filter(|path| path.as_os_str() != "-")
    }

    pub(super) fn read(&self, consume: impl FnMut(Event) -> Result<()>) -> Result<()> {
        let options = Options {
            turns: self.turns.unwrap_or(Turns::Exactly(JUDGE_TURNS)),
            typed: self.are_typed(),
        };
        let source: Box<dyn io::Read> = if !self.rolls.is_empty() {
            Box::new(io::Cursor::new(self.rolls.join(" ")))
        } else if let Some(path) = self.path() {
            Box::new(File::open(path).with_context(|| format!("cannot open {}", path.display()))?)
        } else {
            if options.typed {
                output::note("Type a game, such as 1 2 3 4 1 2 3 4 1 2. Ctrl-C quits.");
            }
            Box::new(io::stdin().lock())
        };
        input::read(source, options, consume)
    }
}
