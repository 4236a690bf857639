//! Habits: ways to write a program that change no answer alone, but can beside a mistake.

use crate::search::{KeptPoints, Keying, Search, Totalling};

/// The habits that a hypothesis assumes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Habits {
    /// The moving piece still counts as standing on its old cell, as it does when an `occupied[]`
    /// array is tested before that cell is unmarked.
    pub(crate) blocks_itself: bool,
    /// A play with no move left keeps its score.
    pub(crate) keeps_stuck_score: bool,
    /// The faulty search as this program writes it. It is `None` for the way that the catalogue has.
    pub(crate) search: Option<Search>,
}

/// One habit, as a report states it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    BlocksItself,
    KeepsStuckScore,
    StopsAtFinishedPiece,
    SortsKey,
    TriesPiecesInKeyOrder,
    LeavesLastTurnUncached,
    GlobalTotal,
    AddsBeforeBlockingTest,
    SubtractsAfterCall,
}

impl Habits {
    /// Each set of habits that is worth trying beside `plainest`, the search as the catalogue has it.
    /// The first set is empty.
    pub(crate) fn all_beside(plainest: Search) -> Vec<Self> {
        let mut all = Vec::new();
        for way in ways_to_write(plainest) {
            let search = (way != plainest).then_some(way);
            // A costly search is tried only with its own habits, which matter most to it.
            let choices: &[bool] = if way.is_costly() { &[false] } else { &[false, true] };
            for &keeps_stuck_score in choices {
                for &blocks_itself in choices {
                    all.push(Self { blocks_itself, keeps_stuck_score, search });
                }
            }
        }
        all
    }

    /// Each field that is set is taken to halve the likelihood of a hypothesis.
    pub(crate) fn rarity(self) -> u32 {
        let Self { blocks_itself, keeps_stuck_score, search } = self;
        u32::from(blocks_itself) + u32::from(keeps_stuck_score) + u32::from(search.is_some())
    }

    /// Every habit that is assumed. The patterns here name every field, so that a new field does not
    /// compile until it is listed.
    pub fn list(self) -> Vec<Habit> {
        let Self { blocks_itself, keeps_stuck_score, search } = self;
        let mut habits = Vec::new();
        habits.extend(blocks_itself.then_some(Habit::BlocksItself));
        habits.extend(keeps_stuck_score.then_some(Habit::KeepsStuckScore));
        match search.unwrap_or(Search::Sound) {
            Search::BlockedPieceEndsLoop { finished_piece_too } => {
                habits.extend(finished_piece_too.then_some(Habit::StopsAtFinishedPiece));
            }
            Search::ScoreNotUndone(Totalling { is_global, kept }) => {
                habits.extend(is_global.then_some(Habit::GlobalTotal));
                habits.extend_from_slice(match kept {
                    KeptPoints::Legal => &[],
                    KeptPoints::LegalAndBlocked => &[Habit::AddsBeforeBlockingTest],
                    KeptPoints::Blocked => {
                        &[Habit::AddsBeforeBlockingTest, Habit::SubtractsAfterCall]
                    }
                });
            }
            Search::TurnNotInKey(keying) | Search::VisitedIgnoresScore(keying) => {
                habits.extend_from_slice(match keying {
                    Keying::Labelled => &[],
                    Keying::SortedKey => &[Habit::SortsKey],
                    Keying::SortedPieces => &[Habit::SortsKey, Habit::TriesPiecesInKeyOrder],
                    Keying::LikeMemo => &[
                        Habit::SortsKey,
                        Habit::TriesPiecesInKeyOrder,
                        Habit::LeavesLastTurnUncached,
                    ],
                });
            }
            Search::Sound
            | Search::TooFewPieces(_)
            | Search::FirstRollUnused
            | Search::LastRollUnused
            | Search::CellNeverFreed
            | Search::Greedy
            | Search::LastPlayKept
            | Search::MoveNotUndone
            | Search::MarkNotUndone => {}
        }
        habits
    }
}

/// The same fault with each value of its habits, plainest first.
fn ways_to_write(search: Search) -> Vec<Search> {
    let keyings = [Keying::Labelled, Keying::SortedKey, Keying::SortedPieces, Keying::LikeMemo];
    match search {
        Search::BlockedPieceEndsLoop { .. } => vec![
            Search::BlockedPieceEndsLoop { finished_piece_too: false },
            Search::BlockedPieceEndsLoop { finished_piece_too: true },
        ],
        Search::ScoreNotUndone(_) => {
            let mut ways = Vec::new();
            for is_global in [false, true] {
                for kept in [KeptPoints::Legal, KeptPoints::LegalAndBlocked, KeptPoints::Blocked] {
                    ways.push(Search::ScoreNotUndone(Totalling { is_global, kept }));
                }
            }
            ways
        }
        Search::TurnNotInKey(_) => keyings.map(Search::TurnNotInKey).into(),
        Search::VisitedIgnoresScore(_) => keyings.map(Search::VisitedIgnoresScore).into(),
        Search::Sound
        | Search::TooFewPieces(_)
        | Search::FirstRollUnused
        | Search::LastRollUnused
        | Search::CellNeverFreed
        | Search::Greedy
        | Search::LastPlayKept
        | Search::MoveNotUndone
        | Search::MarkNotUndone => vec![search],
    }
}

#[cfg(test)]
mod tests {
    use crate::hypothesis::{Hypothesis, Part};

    #[test]
    fn the_listed_habits_tell_all_variants_of_a_mistake_apart() {
        for part in Part::named() {
            let variants = Hypothesis::from(part).variants();
            assert_eq!(variants[0], part.into(), "The catalogue must have the plainest search.");
            let mut lists = Vec::new();
            for variant in variants {
                let list = variant.habits.list();
                assert!(
                    !lists.contains(&list),
                    "`Habits::list` leaves out a habit of {variant:?}."
                );
                lists.push(list);
            }
        }
    }
}
