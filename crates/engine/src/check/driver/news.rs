//! What a check tells its user while it is still going on.

use crate::check::shorten::Shortened;
use crate::mistakes::fit::Answer;
use crate::mistakes::hypothesis::Hypothesis;

pub enum News {
    /// The language has several interpreters, and the games are about to run on this one.
    Using(String),
    /// A game that ran out of time is being run again, alone.
    Retrying,
    /// A ten-roll game has been played.
    Progress {
        /// The games that have run so far.
        games: usize,
        /// The games that a pass needs.
        planned: usize,
        /// Whether the latest game got the right answer.
        is_right: bool,
    },
    /// The program's first wrong answer.
    FirstFailure(Answer),
    /// The likeliest mistake that gives every answer so far, or `None` when none does any longer.
    Suspect(Option<Hypothesis>),
    /// A short game that fails, found while a slow program still has games to play.
    ShortGame(Shortened),
}
