//! Where a command's games come from: its arguments, a file or stdin.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::PathBuf;

use super::{Output, Result, output};
use dice_yut::JUDGE_TURNS;
use dice_yut_engine::input::{self, Event, Options, Turns, decode};
use dice_yut_engine::report::Message;

/// Further lines that were passed over are only counted.
const SKIPS_LISTED: usize = 5;

#[derive(clap::Args, Default)]
pub(super) struct Games {
    #[arg(value_name = "ROLL", allow_negative_numbers = true)]
    rolls: Vec<String>,

    #[arg(long, conflicts_with = "rolls")]
    file: Option<PathBuf>,

    #[arg(long, value_name = "N|any", value_parser = turns)]
    turns: Option<Turns>,
}

fn turns(text: &str) -> Result<Turns, Message> {
    match text.parse::<u32>() {
        Ok(count @ 1..) => Ok(Turns::Exactly(count as usize)),
        _ if text == "any" => Ok(Turns::Any),
        _ => Err(msg!("expected-turns")),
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

    pub(super) fn read(
        &self,
        out: Output,
        mut consume: impl FnMut(Event) -> Result<()>,
    ) -> Result<()> {
        let options = Options {
            turns: self.turns.unwrap_or(Turns::Exactly(JUDGE_TURNS)),
            typed: self.are_typed(),
            decode: decode::text,
        };
        let source: Box<dyn io::Read> = if !self.rolls.is_empty() {
            Box::new(io::Cursor::new(self.rolls.join(" ")))
        } else if let Some(path) = self.path() {
            Box::new(
                File::open(path)
                    .map_err(|error| msg!("cannot-open", name = &**path, error = &error))?,
            )
        } else {
            if options.typed {
                output::note(t!(out.lang, "type-a-game"));
            }
            Box::new(io::stdin().lock())
        };
        let mut skipped = 0;
        let result = input::read(decode::unmarked(source), options, |event| {
            match event {
                Event::Joined { first, last } => {
                    out.warn(&t!(out.lang, "input-joined", first = first, last = last));
                }
                Event::Skipped { line } => {
                    skipped += 1;
                    if skipped <= SKIPS_LISTED {
                        out.warn(&t!(out.lang, "input-skipped", line = line));
                    }
                }
                _ => return consume(event),
            }
            Ok(())
        });
        if skipped > SKIPS_LISTED {
            out.warn(&t!(out.lang, "input-skipped-more", count = skipped - SKIPS_LISTED));
        }
        result
    }
}
