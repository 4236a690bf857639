//! What a mistaken program answers, and by which play.
//!
//! [`Search`] lists the ways in which a program goes through the plays, and each has one function.
//!
//! | File | The program | How we get its answer |
//! |---|---|---|
//! | [`best_of_some`] | Finds the best of the plays that it tries | By [`branch_and_bound`], which is quick. A fit asks for about a million answers |
//! | [`one_play`] | Answers with one play, and compares no others | By following that play |
//! | [`not_undone`] | Does not put its pieces or marks back | By imitating it call by call |
//! | [`running_total`] | Does not take its points back | Likewise |
//! | [`cache`] | Memoizes wrongly | Likewise |
//!
//! The four pieces keep their labels, because many of these answers depend on the order in which the
//! pieces are tried.

mod best_of_some;
mod branch_and_bound;
mod cache;
mod continuation;
mod not_undone;
mod one_play;
mod record;
mod running_total;
#[cfg(test)]
mod tests;
mod upper_bound;

use dice_yut::Roll;

pub(crate) use best_of_some::ends_loop;
pub(crate) use cache::{FilledCache, Keying};
use record::{Outcome, Window};
pub(crate) use running_total::{KeptPoints, Totalling};

use crate::Game;
use crate::rules::{MistakenRules, Score};
use crate::transcript::Transcript;

/// How a program goes through the plays. A variant's fields are the habits that change its answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Search {
    /// It finds the best play that the program's table allows.
    Sound,
    /// The loop over pieces reaches only this many.
    TooFewPieces(usize),
    FirstRollUnused,
    LastRollUnused,
    /// The loop over pieces has `return` or `break` where it needs `continue`.
    BlockedPieceEndsLoop {
        finished_piece_too: bool,
    },
    /// A cell stays marked as occupied when its piece moves on.
    CellNeverFreed,
    /// Only the move with the most points is tried.
    Greedy,
    /// Each finished play overwrites the answer, whatever it scores.
    LastPlayKept,
    /// A piece is not put back after the recursive call.
    MoveNotUndone,
    /// A cell is not unmarked after the recursive call.
    MarkNotUndone,
    /// Points are added to a running total, and not taken back before the next piece is tried.
    ScoreNotUndone(Totalling),
    /// The cache knows a state by the pieces' cells alone.
    TurnNotInKey(Keying),
    /// A state is searched only once, though a later play may come to it with a higher score.
    VisitedIgnoresScore(Keying),
}

impl Search {
    /// Whether imitating the search means visiting every state, which takes a hundred times as long
    /// as a search with a bound. Such a search is tried on fewer games, and never combined with a rare slip.
    pub(crate) fn is_costly(self) -> bool {
        match self {
            Self::ScoreNotUndone(_) | Self::TurnNotInKey(_) | Self::VisitedIgnoresScore(_) => true,
            Self::Sound
            | Self::TooFewPieces(_)
            | Self::FirstRollUnused
            | Self::LastRollUnused
            | Self::BlockedPieceEndsLoop { .. }
            | Self::CellNeverFreed
            | Self::Greedy
            | Self::LastPlayKept
            | Self::MoveNotUndone
            | Self::MarkNotUndone => false,
        }
    }
}

impl MistakenRules {
    /// What the program answers. A program that can finish no play answers 0.
    pub fn answer(&self, rolls: &Game) -> i64 {
        self.run(rolls, Window::ALL).score.into()
    }

    /// Whether the program answers `got`. This is faster than working out its answer.
    pub fn gives(&self, rolls: &Game, got: i64) -> bool {
        match Score::try_from(got) {
            Ok(got) if got >= 0 => self.run(rolls, Window::around(got)).score == got,
            _ => false,
        }
    }

    /// The play whose score is the program's answer.
    pub fn play(&self, rolls: &Game) -> Transcript {
        record::transcript(&self.run(rolls, Window::ALL).play)
    }

    fn run(&self, rolls: &[Roll], window: Window) -> Outcome {
        let table = &self.table;
        match self.search {
            Search::Sound => best_of_some::sound(table, rolls, window),
            Search::TooFewPieces(count) => {
                best_of_some::too_few_pieces(table, rolls, window, count)
            }
            Search::FirstRollUnused => best_of_some::first_roll_unused(table, rolls, window),
            Search::LastRollUnused => best_of_some::last_roll_unused(table, rolls, window),
            Search::BlockedPieceEndsLoop { finished_piece_too } => {
                best_of_some::blocked_piece_ends_loop(table, rolls, window, finished_piece_too)
            }
            Search::CellNeverFreed => best_of_some::cell_never_freed(table, rolls, window),
            Search::Greedy => one_play::greedy(table, rolls),
            Search::LastPlayKept => one_play::last_play_kept(table, rolls),
            Search::MoveNotUndone => not_undone::move_not_undone(table, rolls, window),
            Search::MarkNotUndone => not_undone::mark_not_undone(table, rolls, window),
            Search::ScoreNotUndone(totalling) => {
                running_total::score_not_undone(table, rolls, window, totalling)
            }
            Search::TurnNotInKey(keying) => cache::turn_not_in_key(table, rolls, window, keying),
            Search::VisitedIgnoresScore(keying) => {
                cache::visited_ignores_score(table, rolls, window, keying)
            }
        }
    }
}
