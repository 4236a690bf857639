//! What the caller of a check chooses.

use crate::mistakes::Game;
use crate::source::{Language, Source};

/// The seed of the random games, unless the user gives another.
pub const SEED: u64 = 17825;

#[derive(Clone)]
pub struct Options {
    /// The learner's source. It is `None` for a command, and for a person who types the answers.
    pub source: Option<Source>,
    /// The program's language, which sets the judge's limits. A command may have none that we know.
    pub language: Option<Language>,
    /// Games to play before all others, because their answers are already at hand.
    pub first_games: Vec<Game>,
    /// The number of random games after the suite. With `None`, a quick program gets thousands.
    pub random_games: Option<u32>,
    pub seed: u64,
    /// How many games may run at once.
    pub jobs: usize,
    pub pace: Pace,
    /// Whether the measured times say anything about the judge's. A browser's times do not.
    pub judges_speed: bool,
    /// Whether the driver hands back what a run had printed when it was stopped. A browser cannot.
    pub keeps_output_of_stopped_runs: bool,
    /// The file that the program is known to read in place of its standard input.
    pub input_file: Option<String>,
    /// The file that the program is known to write in place of its standard output.
    pub output_file: Option<String>,
}

/// How much a check cares about the cost of each game. It chooses the check's budget, and nothing else.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    /// Every game is run, however long that takes.
    Thorough,
    /// The check of a slow program stops once more games would add nothing.
    Usual,
    /// Each game costs a person's time, so the check asks for as few as it can, and retries none.
    ByHand,
}

impl Options {
    pub fn new(source: Option<Source>, pace: Pace) -> Self {
        Self {
            language: source.as_ref().map(|source| source.language),
            source,
            first_games: Vec::new(),
            random_games: None,
            seed: SEED,
            jobs: 1,
            pace,
            judges_speed: true,
            keeps_output_of_stopped_runs: true,
            input_file: None,
            output_file: None,
        }
    }
}
