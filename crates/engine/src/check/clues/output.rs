//! Clues from how a program prints and how it ends.

use super::Clue;
use crate::check::protocol::{CrashCause, Ending};
use crate::check::runs::{Failure, Run};
use crate::input::decode;

/// Clues from what the failed runs printed, and from how they ended.
pub(in crate::check) fn from_runs(runs: &[Run]) -> Vec<Clue> {
    let failed: Vec<&Run> = runs.iter().filter(|run| !run.is_right()).collect();
    let Some(first) = failed.first() else { return Vec::new() };
    let mut clues = Vec::new();
    if failed.iter().all(|run| run.shows_right_number) {
        let ended_normally = first.has_ended_normally();
        clues.push(Clue::RightNumber { expected: first.expected, ended_normally });
    } else if failed.iter().any(|run| run.got.is_some() && run.failure.is_some()) {
        clues.push(Clue::FailsAfterAnswering);
    }
    clues.extend(prints_a_character(runs));
    if let Some(Failure::Ended(Ending::Crashed { cause: Some(cause), .. })) = first.failure {
        match cause {
            CrashCause::MissingDll => clues.push(Clue::MissingDll),
            CrashCause::StackOverflow => clues.push(Clue::StackOverflow),
            CrashCause::Killed => {}
        }
    }
    clues
}

/// Whether the program prints its score as a character, as `putchar(score)` does in C and
/// `writer.write(score)` in Java.
fn prints_a_character(runs: &[Run]) -> Option<Clue> {
    // Each pair holds a character that the program printed, and the right score of that game.
    let mut printed: Vec<(char, u32)> = Vec::new();
    for run in runs {
        if let Some(character) = run.lone_character {
            printed.push((character, run.expected));
        }
    }
    // A few scores may make a line break or a digit, so not every run need count.
    if 2 * printed.len() <= runs.len() {
        return None;
    }

    // One character can have the right code by chance, but hardly two different ones.
    let mut matched_scores = Vec::new();
    for &(character, score) in &printed {
        if has_code(character, score) && !matched_scores.contains(&score) {
            matched_scores.push(score);
        }
    }
    if let [score, _, ..] = matched_scores[..] {
        return Some(Clue::PrintsACharacter(Some(score)));
    }
    // The page cannot decode a lone byte above 127, and Java prints `?` for what it cannot encode.
    let is_lost = |character| matches!(character, char::REPLACEMENT_CHARACTER | '?');
    let lost = printed.iter().filter(|&&(character, _)| is_lost(character)).count();
    (2 * lost > printed.len()).then_some(Clue::PrintsACharacter(None))
}

/// Whether `character` is what we read when a program prints `score` as a character or as a byte.
fn has_code(character: char, score: u32) -> bool {
    if u32::from(character) == score {
        return true;
    }
    // A byte above 127 is no UTF-8, and is decoded by a guess that a line break after it may sway.
    let Ok(byte) = u8::try_from(score) else { return false };
    let is_read_from = |bytes: &[u8]| decode::text(bytes).starts_with(character);
    character != char::REPLACEMENT_CHARACTER
        && (is_read_from(&[byte]) || is_read_from(&[byte, b'\n']))
}
