//! Clues: facts about a failing program that fall short of a diagnosis, or go beside one.

mod answers;
mod code;
mod feature;
mod output;
mod pattern;
mod resemblance;
mod source;
#[cfg(test)]
mod tests;

pub(super) use answers::{from_answers, same_answer};
pub use feature::Feature;
pub(super) use output::from_runs;
pub use resemblance::{Matches, Resemblance};
pub(super) use resemblance::{is_beyond_chance, resemblance};
pub(super) use source::from_source;

use crate::check::protocol::Fault;
use crate::mistakes::Game;

#[derive(Clone, Debug, PartialEq)]
pub enum Clue {
    /// Every wrong answer is too high. `wrong` counts them.
    TooHigh {
        wrong: usize,
    },
    TooLow {
        wrong: usize,
    },
    HighAndLow {
        high: usize,
        low: usize,
    },
    /// Every game gets this answer.
    SameAnswer(i64),
    /// Every answer is off by this much.
    SameError(i64),
    /// An answer is above the highest score of any game.
    Impossible {
        got: i64,
        highest: i64,
    },
    Resemblance(Resemblance),
    /// How many of the failing games, and of the right ones, depend on the feature.
    InCommon {
        feature: Feature,
        failing: (usize, usize),
        right: (usize, usize),
    },
    /// Every failed run printed the right score, but not as a judge wants it, or did not then end
    /// normally. `expected` is the score of the first such run.
    RightNumber {
        expected: u32,
        ended_normally: bool,
    },
    /// The program prints an answer, which may be wrong, and then crashes or does not end.
    FailsAfterAnswering,
    /// The program prints one character and no number. The field is a right score that equalled
    /// the character's code, or `None` if the codes were lost when the output became text.
    PrintsACharacter(Option<u32>),
    /// The program prints nothing, and never flushes the writer of this class on this line.
    WriterNotFlushed {
        class: String,
        line: usize,
    },
    /// The program prints nothing, and ends by this function, which flushes no output.
    ExitsWithoutFlushing {
        function: String,
        line: usize,
    },
    /// The wrong answers have no diagnosis, and the source has what looks like a cache by this name.
    HasACache(String),
    /// The wrong answers have no diagnosis and are all too low, and this line seems to prune.
    Prunes {
        line: usize,
    },
    /// Where a run went wrong, in the words of the sanitizer or the language.
    Fault(Fault),
    CompilerWarning(Fault),
    /// Two runs of one game, of which one may have given no answer.
    Unsteady {
        rolls: Game,
        answers: [Option<i64>; 2],
    },
    /// The program answers rightly once a 1 comes before the rolls, as a count of games would.
    ReadsCount,
    /// The program answers once this file holds the game; or it says that it cannot open one.
    ReadsFile(Option<String>),
    /// The program writes its score to this file.
    WritesFile(String),
    MissingDll,
    StackOverflow,
}

impl Clue {
    /// Whether the clue shows that the wrong answers say nothing of the program's rules.
    pub(crate) fn makes_answers_meaningless(&self) -> bool {
        matches!(
            self,
            Self::RightNumber { ended_normally: true, .. }
                | Self::PrintsACharacter(_)
                | Self::ReadsCount
                | Self::Unsteady { answers: [Some(_), Some(_)], .. }
        )
    }

    /// Whether the clue shows a fault in how the program reads, prints or ends, or shows that its
    /// answers are unsteady. A shorter game would then teach nothing.
    pub(super) fn is_about_input_or_output(&self) -> bool {
        match self {
            Self::ReadsFile(_) | Self::WritesFile(_) | Self::RightNumber { .. } => true,
            _ => self.makes_answers_meaningless(),
        }
    }

    /// Whether the clue shows something to fix. The others describe the answers, or suggest a test.
    pub(crate) fn points_to_a_cause(&self) -> bool {
        match self {
            Self::Fault(_)
            | Self::Unsteady { .. }
            | Self::WriterNotFlushed { .. }
            | Self::ExitsWithoutFlushing { .. }
            | Self::MissingDll
            | Self::StackOverflow => true,
            _ => self.is_about_input_or_output(),
        }
    }
}
