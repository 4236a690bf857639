//! Clues from a program's source.

use super::{Clue, code};
use crate::check::runs::{Failure, Run};
use crate::source::Source;

/// Clues from the source of a program that has no diagnosis. Each is given only where the ten-roll
/// `runs` or the `clues` so far point the same way, since the source alone proves nothing.
pub(in crate::check) fn from_source(source: &Source, runs: &[Run], clues: &[Clue]) -> Vec<Clue> {
    let lines = source.code_lines();
    let mut found = Vec::new();
    if clues.iter().any(Clue::points_to_a_cause) {
        return found;
    }

    let is_silent = |run: &Run| run.failure == Some(Failure::NoAnswer(None));
    if !runs.is_empty() && runs.iter().all(is_silent) {
        if let Some((line, class)) = code::unflushed_writer(&lines) {
            found.push(Clue::WriterNotFlushed { class: class.to_owned(), line });
        } else if let Some((line, function)) = code::exit_without_flushing(&lines) {
            found.push(Clue::ExitsWithoutFlushing { function: function.to_owned(), line });
        }
    }
    if runs.iter().filter_map(Run::answer).any(|answer| answer.is_wrong()) {
        found.extend(code::cache_name(&lines).map(|name| Clue::HasACache(name.to_owned())));
    }
    // Pruning only leaves plays out, so it cannot raise an answer.
    if clues.iter().any(|clue| matches!(clue, Clue::TooLow { .. })) {
        found.extend(code::pruning_line(&lines).map(|line| Clue::Prunes { line }));
    }
    found
}
