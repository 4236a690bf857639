//! The named mistakes. `CONTRIBUTING.md` shows how to add one.
//!
//! This is the only list of them. Their words are in the engine's `i18n/*/mistakes.ftl`, under their ids.

use super::position_set::PositionSet;
use super::rules::{Draft, Edit, Entry};
use super::search::{KeptPoints, Keying, Search, Totalling};
use super::wide_board::{HOME_RUNS, cell_at, copies};
use crate::Game;
use dice_yut::board::{GOAL, INNER_28, INNER_30, OUTER_30, OUTER_40};
use dice_yut::{Cell, Roll};

/// All that the checker knows of one named mistake.
pub struct CatalogueEntry {
    /// Its name in JSON and on the command line. A released id never changes.
    pub id: &'static str,
    /// An estimate of how seldom the mistake is made. Each step up is half as likely.
    pub rarity: u32,
    /// A game whose answer the mistake changes.
    pub example: Game,
    pub(crate) edit: Edit,
    /// What stands for `{ $code }` in the words of its fix, if they have that.
    pub fix_code: Option<FixCode>,
}

/// A line of code that mends a mistake.
#[derive(Clone, Copy)]
pub struct FixCode {
    /// The line as C, C++ and Java have it.
    pub braces: &'static str,
    pub python: &'static str,
}

/// Makes the enum [`Mistake`] and the table [`CATALOGUE`] from one list of `Variant = entry`, so
/// that neither can lack a mistake that the other has.
macro_rules! catalogue {
    ($($variant:ident = $entry:expr,)*) => {
        /// A named mistake. Where two edit the same rule, the later one overrules the earlier.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Mistake {
            $($variant,)*
        }

        impl Mistake {
            pub const ALL: [Self; [$(Self::$variant),*].len()] = [$(Self::$variant),*];
        }

        /// The entries, in the order of [`Mistake::ALL`].
        pub static CATALOGUE: [CatalogueEntry; Mistake::ALL.len()] = [$($entry),*];
    };
}

impl Mistake {
    pub fn entry(self) -> &'static CatalogueEntry {
        &CATALOGUE[self as usize]
    }

    pub fn id(self) -> &'static str {
        self.entry().id
    }

    /// A game whose answer the mistake changes.
    pub fn example(self) -> Game {
        self.entry().example
    }
}

catalogue![
    FinishedPieceWastesRoll = CatalogueEntry {
        id: "finished-piece-wastes-roll",
        rarity: 1,
        example: Game::of_digits(b"5555555145"),
        edit: Edit::Table(|table, _| {
            table.edit_each(|from, entry| {
                if *entry == Entry::Finished {
                    *entry = Entry::Move { to: from, points: 0, blockers: PositionSet::EMPTY };
                }
            });
        }),
        fix_code: Some(FixCode {
            braces: "if (pos[i] == GOAL) continue;",
            python: "if pieces[i] == GOAL: continue"
        }),
    },
    BlockedMoveSkipsTurn = CatalogueEntry {
        id: "blocked-move-skips-turn",
        rarity: 3,
        example: Game::of_digits(b"5555511111"),
        edit: Edit::Table(|table, _| table.blocked_piece_wastes_roll = true),
        fix_code: None,
    },
    Split25To40 = CatalogueEntry {
        id: "split-25-to-40",
        rarity: 3,
        example: Game::of_digits(b"5123455324"),
        edit: Edit::Board(|draft| split(draft, &[0, 1, 2, 3], true)),
        fix_code: None,
    },
    Split25To35 = CatalogueEntry {
        id: "split-25-to-35",
        rarity: 4,
        example: Game::of_digits(b"5115534422"),
        edit: Edit::Board(|draft| split(draft, &[0, 1, 2], false)),
        fix_code: Some(FixCode {
            braces: "step_to[inner19] = step_to[inner24] = step_to[inner26] = inner25;",
            python: "step_to[inner19] = step_to[inner24] = step_to[inner26] = inner25"
        }),
    },
    Split30And35 = CatalogueEntry {
        id: "split-30-35",
        rarity: 5,
        example: Game::of_digits(b"2552353133"),
        edit: Edit::Board(|draft| split(draft, &[1, 2], false)),
        fix_code: None,
    },
    Split40 = CatalogueEntry {
        id: "split-40",
        rarity: 3,
        example: Game::of_digits(b"1113255545"),
        edit: Edit::Board(|draft| split(draft, &[], true)),
        fix_code: Some(FixCode {
            braces: "step_to[outer38] = step_to[inner35] = outer40;",
            python: "step_to[outer38] = step_to[inner35] = outer40"
        }),
    },
    SameNumberSameCell = CatalogueEntry {
        id: "same-number-same-cell",
        rarity: 4,
        example: Game::of_digits(b"1111111445"),
        edit: Edit::Board(|draft| {
            for a in Cell::scoring() {
                for b in Cell::scoring().filter(|b| b.points() == a.points()) {
                    draft.merge(a, b);
                }
            }
        }),
        fix_code: None,
    },
    Two30s = CatalogueEntry {
        id: "two-30s",
        rarity: 4,
        example: Game::of_digits(b"5452225314"),
        edit: Edit::Board(|draft| draft.merge(cell_at(OUTER_30), cell_at(INNER_30))),
        fix_code: None,
    },
    Two30sSameRoute = CatalogueEntry {
        id: "two-30s-same-route",
        rarity: 6,
        example: Game::of_digits(b"4452144434"),
        edit: Edit::Board(|draft| {
            let inner_30_by_way_of_30 = PositionSet::only(HOME_RUNS[2][1]);
            draft.join(PositionSet::only(OUTER_30), inner_30_by_way_of_30);
        }),
        fix_code: None,
    },
    Inner30IsShortcut = CatalogueEntry {
        id: "inner-30-is-shortcut",
        rarity: 5,
        example: Game::of_digits(b"1111111121"),
        edit: Edit::Board(|draft| draft.set_shortcut(cell_at(INNER_30), Some(cell_at(INNER_28)))),
        fix_code: Some(FixCode { braces: "if (pos == outer30)", python: "if cell == outer30:" }),
    },
    ShortcutWhenPassing = CatalogueEntry {
        id: "shortcut-when-passing",
        rarity: 5,
        example: Game::of_digits(b"1111111245"),
        edit: Edit::Board(|draft| draft.turns_when_passing = true),
        fix_code: None,
    },
    NoBlocking = CatalogueEntry {
        id: "no-blocking",
        rarity: 5,
        example: Game::of_digits(b"1111111254"),
        edit: Edit::Board(|draft| draft.unguard(PositionSet::ALL - copies(Cell::GOAL))),
        fix_code: Some(FixCode {
            braces: "if (to != GOAL && occupied[to]) continue;",
            python: "if to != GOAL and occupied[to]: continue"
        }),
    },
    GoalHoldsOne = CatalogueEntry {
        id: "goal-holds-one",
        rarity: 5,
        example: Game::of_digits(b"5515555533"),
        edit: Edit::Board(|draft| draft.merge(Cell::GOAL, Cell::GOAL)),
        fix_code: Some(FixCode {
            braces: "if (to != GOAL && occupied[to]) continue;",
            python: "if to != GOAL and occupied[to]: continue"
        }),
    },
    NoExactFinish = CatalogueEntry {
        id: "no-exact-finish",
        rarity: 6,
        example: Game::of_digits(b"5543311133"),
        edit: Edit::Board(|draft| draft.refuse(PositionSet::only(GOAL))),
        fix_code: Some(FixCode {
            braces: "if (i + roll >= length) to = GOAL;",
            python: "if i + roll >= len(route): to = GOAL"
        }),
    },
    StuckOn40 = CatalogueEntry {
        id: "stuck-on-40",
        rarity: 6,
        example: Game::of_digits(b"5421553211"),
        edit: Edit::Board(|draft| {
            for roll in Roll::ALL {
                draft.set_landing(cell_at(OUTER_40), roll, None);
            }
            draft.stuck_play_counts = true;
        }),
        fix_code: Some(FixCode {
            braces: "step_to[outer40] = GOAL;",
            python: "step_to[outer40] = GOAL"
        }),
    },
    SameOvershootCollides = CatalogueEntry {
        id: "same-overshoot-collides",
        rarity: 6,
        example: Game::of_digits(b"5555555555"),
        edit: Edit::Board(|draft| {
            for goal in copies(Cell::GOAL).iter() {
                draft.block(PositionSet::only(goal), PositionSet::only(goal));
            }
        }),
        fix_code: Some(FixCode {
            braces: "if (to > GOAL) to = GOAL;",
            python: "to = min(to, GOAL)"
        }),
    },
    GoalRefused = CatalogueEntry {
        id: "goal-refused",
        rarity: 5,
        example: Game::of_digits(b"5111154421"),
        edit: Edit::Board(|draft| draft.refuse(copies(Cell::GOAL))),
        fix_code: None,
    },
    OvershootRefused = CatalogueEntry {
        id: "overshoot-refused",
        rarity: 6,
        example: Game::of_digits(b"5555555555"),
        edit: Edit::Board(|draft| draft.refuse(copies(Cell::GOAL).without(GOAL))),
        fix_code: Some(FixCode {
            braces: "if (to > GOAL) to = GOAL;",
            python: "to = min(to, GOAL)"
        }),
    },
    MoveNotUndone = CatalogueEntry {
        id: "move-not-undone",
        rarity: 6,
        example: Game::of_digits(b"5555555555"),
        edit: Edit::Search(Search::MoveNotUndone),
        fix_code: Some(FixCode { braces: "pos[i] = old;", python: "pieces[i] = old" }),
    },
    MarkNotUndone = CatalogueEntry {
        id: "mark-not-undone",
        rarity: 6,
        example: Game::of_digits(b"1234123412"),
        edit: Edit::Search(Search::MarkNotUndone),
        fix_code: Some(FixCode {
            braces: "occupied[to] = false; occupied[old] = true;",
            python: "occupied[to], occupied[old] = False, True"
        }),
    },
    CellNeverFreed = CatalogueEntry {
        id: "cell-never-freed",
        rarity: 6,
        example: Game::of_digits(b"1234123412"),
        edit: Edit::Search(Search::CellNeverFreed),
        fix_code: Some(FixCode {
            braces: "occupied[old] = false;",
            python: "occupied[old] = False"
        }),
    },
    BlockedPieceEndsLoop = CatalogueEntry {
        id: "blocked-piece-ends-loop",
        rarity: 5,
        example: Game::of_digits(b"1142334112"),
        edit: Edit::Search(Search::BlockedPieceEndsLoop { finished_piece_too: false }),
        fix_code: None,
    },
    LastRollUnused = CatalogueEntry {
        id: "last-roll-unused",
        rarity: 6,
        example: Game::of_digits(b"1111111111"),
        edit: Edit::Search(Search::LastRollUnused),
        fix_code: None,
    },
    FirstRollUnused = CatalogueEntry {
        id: "first-roll-unused",
        rarity: 7,
        example: Game::of_digits(b"1111111111"),
        edit: Edit::Search(Search::FirstRollUnused),
        fix_code: None,
    },
    LastPlayNotBest = CatalogueEntry {
        id: "last-play-not-best",
        rarity: 7,
        example: Game::of_digits(b"1234123412"),
        edit: Edit::Search(Search::LastPlayKept),
        fix_code: Some(FixCode {
            braces: "if (score > answer) answer = score;",
            python: "answer = max(answer, score)"
        }),
    },
    GreedyChoice = CatalogueEntry {
        id: "greedy-choice",
        rarity: 7,
        example: Game::of_digits(b"5123455324"),
        edit: Edit::Search(Search::Greedy),
        fix_code: None,
    },
    TurnNotInKey = CatalogueEntry {
        id: "turn-not-in-key",
        rarity: 6,
        example: Game::of_digits(b"1234123412"),
        edit: Edit::Search(Search::TurnNotInKey(Keying::Labelled)),
        fix_code: Some(FixCode {
            braces: "key = key * 11 + turn;",
            python: "key = (tuple(sorted(pieces)), turn)"
        }),
    },
    VisitedIgnoresScore = CatalogueEntry {
        id: "visited-ignores-score",
        rarity: 6,
        example: Game::of_digits(b"2324411522"),
        edit: Edit::Search(Search::VisitedIgnoresScore(Keying::Labelled)),
        fix_code: None,
    },
    ExactFinishBlocked = CatalogueEntry {
        id: "exact-finish-blocked",
        rarity: 7,
        example: Game::of_digits(b"5555525215"),
        edit: Edit::Board(|draft| draft.block(PositionSet::only(GOAL), copies(Cell::GOAL))),
        fix_code: Some(FixCode {
            braces: "if (to < GOAL && occupied[to]) continue;",
            python: "if to < GOAL and occupied[to]: continue"
        }),
    },
    ScoreNotUndone = CatalogueEntry {
        id: "score-not-undone",
        rarity: 6,
        example: Game::of_digits(b"1111111111"),
        edit: Edit::Search(Search::ScoreNotUndone(Totalling {
            is_global: false,
            kept: KeptPoints::Legal
        })),
        fix_code: Some(FixCode {
            braces: "dfs(turn + 1, sum + points[to]);",
            python: "dfs(turn + 1, total + points[to])"
        }),
    },
    ScoresOldCell = CatalogueEntry {
        id: "scores-old-cell",
        rarity: 7,
        example: Game::of_digits(b"1111111111"),
        edit: Edit::Table(|table, board| {
            table.edit_each(|from, entry| {
                if let Entry::Move { points, .. } = entry {
                    *points = board.points(from);
                }
            });
        }),
        fix_code: Some(FixCode {
            braces: "dfs(turn + 1, sum + points[to]);",
            python: "dfs(turn + 1, total + points[to])"
        }),
    },
];

/// Gives each shortcut its own copy of some `stages` of the home run, where stage 0 is 25 and stage
/// 3 is 40. With `ring_has_own_40`, the 40 that is reached from 38 is one more copy.
fn split(draft: &mut Draft, stages: &[usize], ring_has_own_40: bool) {
    for (route, home_run) in HOME_RUNS.iter().enumerate() {
        for other in &HOME_RUNS[..route] {
            for &stage in stages {
                draft.separate(PositionSet::only(home_run[stage]), PositionSet::only(other[stage]));
            }
        }
        if ring_has_own_40 {
            draft.separate(PositionSet::only(home_run[3]), PositionSet::only(OUTER_40));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hypothesis::{Hypothesis, Part};
    use dice_yut::Census;

    /// A new mistake needs no row here.
    #[test]
    #[cfg_attr(debug_assertions, ignore = "takes a census of each mistake")]
    fn mistakes_change_as_many_games_as_they_are_known_to() {
        // The number of games changed, then the right and the wrong answer to the example.
        let known = [
            (Mistake::FinishedPieceWastesRoll, Some(127), 146, 163),
            (Mistake::BlockedMoveSkipsTurn, Some(80_895), 167, 173),
            (Mistake::Split25To40, Some(1_866_733), 214, 218),
            (Mistake::Split25To35, Some(178_304), 197, 209),
            (Mistake::Split30And35, Some(158_488), 223, 226),
            (Mistake::Split40, Some(1_207_119), 168, 180),
            (Mistake::SameNumberSameCell, Some(267_169), 123, 120),
            (Mistake::Two30s, Some(124_373), 245, 238),
            (Mistake::Two30sSameRoute, Some(48), 216, 213),
            (Mistake::Inner30IsShortcut, Some(6_335_145), 143, 136),
            (Mistake::ShortcutWhenPassing, Some(9_258_116), 116, 117),
            (Mistake::NoBlocking, Some(3_208_649), 116, 119),
            (Mistake::GoalHoldsOne, Some(251), 179, 178),
            (Mistake::NoExactFinish, Some(22_095), 222, 215),
            (Mistake::StuckOn40, Some(145_354), 244, 240),
            (Mistake::SameOvershootCollides, None, 130, 0),
            (Mistake::GoalRefused, None, 193, 192),
        ];
        let truth = Census::new();
        for (mistake, games, right, wrong) in known {
            let rules = Hypothesis::from(Part::Named(mistake)).rules();
            let census = rules.census().unwrap();
            if let Some(games) = games {
                assert_eq!(truth.differences(&census).count(), games, "{mistake:?}");
            }
            let example = mistake.example();
            assert_eq!(truth.score(&example), Some(right), "{mistake:?}");
            assert_eq!(census.score(&example), Some(wrong), "{mistake:?}");
            assert_eq!(rules.answer(&example), i64::from(wrong), "{mistake:?}");
        }
    }
}
