//! Where a command's games come from: its arguments, a file or stdin.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::PathBuf;

use super::{Output, Result, output};
use dice_yut_engine::input::{self, Event, Options, Turns, Warning, decode};
use dice_yut_engine::report::Message;

/// The most warnings of one kind that name their lines. The rest are only counted.
pub(super) const WARNINGS_LISTED: usize = 5;

#[derive(clap::Args, Default)]
pub(super) struct Games {
    #[arg(value_name = "ROLL", allow_negative_numbers = true)]
    rolls: Vec<String>,

    #[arg(long, conflicts_with = "rolls")]
    file: Option<PathBuf>,

    #[arg(long, value_name = "N|any", value_parser = turns)]
    pub turns: Option<Turns>,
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

    /// Prints the reader's warnings, and hands every other event to `consume`.
    pub(super) fn read(
        &self,
        out: Output,
        mut consume: impl FnMut(Event) -> Result<()>,
    ) -> Result<()> {
        let options = Options {
            turns: self.turns.unwrap_or_default(),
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
            let Event::Warning(warning) = event else { return consume(event) };
            let is_a_skip = matches!(warning, Warning::Skipped { .. });
            skipped += usize::from(is_a_skip);
            if !is_a_skip || skipped <= WARNINGS_LISTED {
                out.warn(&warning.message().text(out.lang));
            }
            Ok(())
        });
        if skipped > WARNINGS_LISTED {
            out.warn(&t!(out.lang, "input-skipped-more", count = skipped - WARNINGS_LISTED));
        }
        result
    }
}
