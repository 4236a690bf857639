//! A whole text at once, as the page has it: every game, and every remark about a line.

use std::convert::Infallible;

use super::{Event, InputError, Options, Turns, Warning, read};
use crate::report::{Frontend, Message};
use dice_yut::Roll;

/// The ten-roll games in a text. A bad line is an error of its own, and hides no other game.
///
/// Lines count from 1, and end at a CR, an LF or a CRLF. Each list is in the order of the text.
#[derive(Default)]
pub struct GameList {
    pub games: Vec<ListedGame>,
    /// The lines that `yut solve` would refuse. A text with no game has at least one error.
    pub errors: Vec<Remark>,
    /// The lines that `yut solve` would warn of.
    pub warnings: Vec<Remark>,
}

pub struct ListedGame {
    pub rolls: Vec<Roll>,
    /// The line on which the game begins.
    pub line: usize,
    pub answer: Option<PostedAnswer>,
    /// What follows the rolls on their line, such as `-> crash;`, with full-width characters in
    /// ASCII. It is empty for a row of a table, and for a game that takes several lines.
    pub rest: String,
}

/// The score that the text gives for a game, which may be wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PostedAnswer {
    pub score: i64,
    pub line: usize,
}

pub struct Remark {
    pub line: usize,
    /// The message names the line itself.
    pub message: Message,
}

impl GameList {
    pub fn read(text: &str) -> Self {
        let options =
            Options { turns: Turns::default(), typed: false, decode: String::from_utf8_lossy };
        let mut list = Self::default();
        let Ok(()) = read(text.as_bytes(), options, |event| {
            list.add(event);
            Ok::<(), Infallible>(())
        });
        list.errors.sort_by_key(|error| error.line);
        list.warnings.sort_by_key(|warning| warning.line);
        list
    }

    fn add(&mut self, event: Event) {
        match event {
            Event::Game { line, rolls, rest } => {
                self.games.push(ListedGame { rolls: rolls.into_owned(), line, answer: None, rest });
            }
            Event::Answer(answer) => {
                if let Some(game) = self.games.last_mut() {
                    game.answer = Some(answer);
                }
            }
            Event::Warning(
                warning @ (Warning::Joined { first: line, .. }
                | Warning::Skipped { first: line, .. }
                | Warning::MayCount { line }),
            ) => self.warnings.push(Remark { line, message: warning.message() }),
            Event::Error(error @ InputError::Bad { line, .. }) => {
                self.errors.push(Remark { line, message: error.message(Frontend::Page) });
            }
            // A text in memory cannot fail to be read.
            Event::Error(InputError::Io(_)) | Event::Waiting => {}
        }
    }
}
