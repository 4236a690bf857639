//! The suspect: a guess at the cause that a hurried check shows long before any is confirmed.

use crate::check::runs::RunLog;
use crate::mistakes::Game;
use crate::mistakes::fit::{self, Answer};
use crate::mistakes::hypothesis::{Hypothesis, Part};

/// Once the closest single mistake misses more answers than this, we stop looking for a closer one.
/// No single mistake will explain the program, and each search takes time.
const MOST_MISSES: usize = 4;
/// A hurried check may have no suspect until its first experiment is over, after this many games.
const FIRST_LOOK: usize = 3;

#[derive(Default)]
pub(in crate::check) struct Suspect {
    /// The hypothesis of at most one mistake that misses the fewest answers.
    closest: Hypothesis,
    current: Option<Hypothesis>,
}

impl Suspect {
    pub(in crate::check) fn current(&self) -> Option<&Hypothesis> {
        self.current.as_ref()
    }

    /// Takes in the latest run in `log`, and returns whether the suspect has changed.
    ///
    /// The suspect is the inquiry's `best_guess` if it has one. Otherwise it is a common mistake
    /// that gives every answer. A rare mistake is no suspect, since one would often fit by chance.
    pub(in crate::check) fn update(
        &mut self,
        log: &RunLog,
        best_guess: Option<Hypothesis>,
    ) -> bool {
        let answers = log.answers();
        let missed = missed_games(&self.closest, answers);
        let missed_the_latest = missed.last() == log.runs().last().map(|run| &run.rolls);
        let is_first_look = log.runs().len() == FIRST_LOOK;
        if (missed_the_latest || is_first_look) && missed.len() <= MOST_MISSES {
            self.closest = fit::closest(answers);
        }

        let mut suspect = best_guess;
        let is_common = matches!(self.closest.parts[..], [part] if Part::common().contains(&part));
        if suspect.is_none() && is_common && missed_games(&self.closest, answers).is_empty() {
            suspect = Some(self.closest.clone());
        }
        let has_changed = parts_of(suspect.as_ref()) != parts_of(self.current());
        if has_changed {
            self.current = suspect;
        }
        has_changed
    }
}

fn parts_of(hypothesis: Option<&Hypothesis>) -> Option<&[Part]> {
    Some(&hypothesis?.parts)
}

/// The games whose answers `hypothesis` does not give, up to the first that is one too many.
fn missed_games(hypothesis: &Hypothesis, answers: &[Answer]) -> Vec<Game> {
    let rules = hypothesis.rules();
    let missed = answers.iter().filter(|answer| !answer.follows(&rules));
    missed.map(|answer| answer.rolls).take(MOST_MISSES + 1).collect()
}
