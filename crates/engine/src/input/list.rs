//! A whole text at once, as the page has it: every game, and every remark about a line.

use super::{Event, InputError, Options, Turns, read};
use crate::report::{Frontend, Message};
use dice_yut::{JUDGE_TURNS, Roll};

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
        let options = Options {
            turns: Turns::Exactly(JUDGE_TURNS),
            typed: false,
            decode: String::from_utf8_lossy,
        };
        let text = text.replace("\r\n", "\n");
        let lines: Vec<&str> = text.split(['\r', '\n']).collect();
        let mut list = Self::default();
        let mut done = 0;
        while done < lines.len() {
            let result =
                read::<InputError>(lines[done..].join("\n").as_bytes(), options, |event| {
                    list.add(&event, done, &lines);
                    Ok(())
                });
            let Err(InputError::Bad { line, cause }) = result else { break };
            if done > 0 && cause == super::Cause::NoGame {
                break;
            }
            done += line;
            let message = cause.at(done).message(Frontend::Page);
            list.errors.push(Remark { line: done, message });
            done = done.max(list.games.last().map_or(0, |game| game.line));
        }
        list
    }

    fn add(&mut self, event: &Event, lines_before: usize, lines: &[&str]) {
        match *event {
            Event::Game { line, rolls } => {
                let line = lines_before + line;
                let text = super::plain::plain(lines.get(line - 1).unwrap_or(&""));
                let rest = after_rolls(&text, rolls).to_owned();
                let mut numbers = rest.split(|c: char| !c.is_ascii_digit());
                let score = numbers.find_map(|number| number.parse().ok());
                let answer = score.map(|score| PostedAnswer { score, line });
                self.games.push(ListedGame { rolls: rolls.to_vec(), line, answer, rest });
            }
            Event::Joined { first, last } => {
                let (first, last) = (lines_before + first, lines_before + last);
                let message = msg!("input-joined", first = first, last = last);
                self.warnings.push(Remark { line: first, message });
            }
            Event::Skipped { line } => {
                let line = lines_before + line;
                self.warnings.push(Remark { line, message: msg!("input-skipped", line = line) });
            }
            Event::Waiting => {}
        }
    }
}

fn after_rolls<'a>(text: &'a str, rolls: &[Roll]) -> &'a str {
    let digits: Vec<(usize, &str)> = text.match_indices(|c: char| c.is_ascii_digit()).collect();
    for window in digits.windows(rolls.len()) {
        if window.iter().zip(rolls).all(|((_, digit), roll)| *digit == roll.to_string()) {
            return &text[window[rolls.len() - 1].0 + 1..];
        }
    }
    ""
}
