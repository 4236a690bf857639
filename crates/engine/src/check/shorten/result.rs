//! The result of the shorten stage: a short game that fails, or the reason why there is none.

use crate::check::protocol::Job;
use crate::mistakes::Game;
use crate::source::Edit;

/// A game of a few rolls on which a copy of the program fails.
#[derive(Clone)]
pub struct Shortened {
    /// The rolls that the copy plays. Its input may have more, which it reads and ignores.
    pub rolls: Game,
    pub expected: u32,
    /// The copy's answer, or `None` if the copy crashed.
    pub got: Option<i64>,
    /// The copy and its input, so that a driver can run the game again.
    pub job: Job,
    /// The edits that make the copy. There are none if the program counts the rolls in its input.
    pub edits: Vec<Edit>,
    /// The test that showed those edits to lower the number of turns.
    pub edit_test: EditTest,
}

/// A test of whether a copy that should play one turn really does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditTest {
    /// The copy gives the right answer to some games of one roll.
    RightOnOneRoll,
    /// The copy's answer changes with the first roll, and not with the later ones. This weaker test
    /// is for a program whose bug spoils even the games of one roll.
    DependsOnFirstRoll,
}

impl Shortened {
    /// What the learner must type into the copy.
    pub fn input(&self) -> &str {
        self.job.input.trim_end()
    }
}

/// Why a failing program has no short game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoShortGame {
    /// The program is a command, or a person typed its answers, so there is no source to edit.
    NoSource,
    /// The program fails by running into a limit, or by how it reads, prints or ends. A shorter
    /// game would show nothing new.
    NotAboutTheRules,
    /// The edited copies would take minutes to build, as Kotlin's would.
    BuildsSlowly,
    /// No edit was shown to lower the number of turns and to change nothing else.
    NoTrustedEdit,
    /// Of the games of up to `most_rolls` that were tried, none failed.
    NoneFailed { most_rolls: usize },
    /// A short game failed once, but did not fail in the same way when it was verified.
    NotVerified,
}
