//! The named mistakes. Their ids and their order are promised.

use super::rules::MistakenRules;
use super::wide_board::{self, HOME_RUNS, copies};
use crate::game::board::{GOAL, INNER_28, INNER_30, OUTER_30, OUTER_40, START};
use crate::game::{Cell, Roll};
use crate::solver::census::Game;

pub(crate) struct Mistake {
    pub id: &'static str,
    pub wrong_rule: &'static str,
    pub right_rule: &'static str,
    pub fix: &'static str,
    /// A game whose answer the mistake changes.
    pub example: Game,
    pub(super) edit: fn(&mut MistakenRules),
}

impl PartialEq for Mistake {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Mistake {
    pub(crate) fn rules(&self) -> MistakenRules {
        MistakenRules::edited(self.edit)
    }
}

pub(crate) fn find(id: &str) -> Option<&'static Mistake> {
    CATALOGUE.iter().find(|mistake| mistake.id == id)
}

/// A game from its ten digits, checked at compile time.
pub(super) const fn game(digits: &[u8; 10]) -> Game {
    let mut rolls = [Roll::ALL[0]; 10];
    let mut turn = 0;
    while turn < rolls.len() {
        rolls[turn] = Roll::ALL[(digits[turn] - b'1') as usize];
        turn += 1;
    }
    rolls
}

const ONE_HOME_RUN: &str =
    "25, inner 30, 35 and 40 are each one cell, by whatever route they are reached.";
const TWO_THIRTIES: &str = "Outer 30 and inner 30 are different cells, and can both hold a piece.";
const GOAL_HOLDS_ALL: &str = "Goal holds any number of pieces.";

pub(crate) static CATALOGUE: [Mistake; 16] = [
    Mistake {
        id: "finished-piece-wastes-roll",
        wrong_rule: "A piece on goal may be chosen, which spends the roll for nothing.",
        right_rule: "A piece on goal cannot be chosen. Another piece must take the roll.",
        fix: "Begin the loop over pieces with `if (pos[i] == GOAL) continue;`. If you list all 4^10 orders, discard an order that picks a finished piece.",
        example: game(b"5555555145"),
        edit: |rules| rules.finished_piece_wastes_roll = true,
    },
    Mistake {
        id: "blocked-move-skips-turn",
        wrong_rule: "A blocked piece may be chosen, which spends the roll for nothing.",
        right_rule: "A blocked piece cannot be chosen. Another piece must take the roll.",
        fix: "On `occupied[to]`, try the next piece, not the next turn. If you list all 4^10 orders, discard the whole order: `return`, not `continue`.",
        example: game(b"5555511111"),
        edit: |rules| rules.blocked_move_skips_turn = true,
    },
    Mistake {
        id: "split-25-to-40",
        wrong_rule: "Each shortcut has its own 25, 30, 35 and 40, and the outer ring has a fourth 40.",
        right_rule: ONE_HOME_RUN,
        fix: "Give every cell one id and make the routes lists of ids. Compare `route[r][i]`, not the pair `(r, i)`.",
        example: game(b"5123455324"),
        edit: |rules| split(rules, &[0, 1, 2, 3], true),
    },
    Mistake {
        id: "split-25-to-35",
        wrong_rule: "Each shortcut has its own 25, 30 and 35. Only 40 is shared.",
        right_rule: ONE_HOME_RUN,
        fix: "Lead all three shortcuts into one list: `next[inner19] = next[inner24] = next[inner26] = inner25;`.",
        example: game(b"5115534422"),
        edit: |rules| split(rules, &[0, 1, 2], false),
    },
    Mistake {
        id: "split-30-35",
        wrong_rule: "Each shortcut has its own 30 and 35. Only 25 and 40 are shared.",
        right_rule: ONE_HOME_RUN,
        fix: "Where you match 25 and 40 across routes, match inner 30 and 35 too, or keep one list `25 30 35 40` for all shortcuts.",
        example: game(b"2552353133"),
        edit: |rules| split(rules, &[1, 2], false),
    },
    Mistake {
        id: "split-40",
        wrong_rule: "40 reached from 38 and 40 reached from 35 are two cells.",
        right_rule: "There is one 40, and it holds one piece.",
        fix: "Give 40 a single id: `next[outer38] = next[inner35] = outer40;`.",
        example: game(b"1113255545"),
        edit: |rules| split(rules, &[], true),
    },
    Mistake {
        id: "same-number-same-cell",
        wrong_rule: "Any two cells with the same number block each other.",
        right_rule: "16, 22, 24, 26, 28 and 30 each label two different cells.",
        fix: "Compare cells, not their points: `pos[j] == to`, not `points[pos[j]] == points[to]`.",
        example: game(b"1111111445"),
        edit: |rules| {
            for a in Cell::scoring() {
                Cell::scoring()
                    .filter(|b| a.points() == b.points())
                    .for_each(|b| rules.merge(a, b));
            }
        },
    },
    Mistake {
        id: "two-30s",
        wrong_rule: "Outer 30 and inner 30 block each other.",
        right_rule: TWO_THIRTIES,
        fix: "If you match the home run by `points == 30`, also require that both pieces are past 25. Better, give the two 30s different ids.",
        example: game(b"5452225314"),
        edit: |rules| rules.merge(Cell::at(OUTER_30), Cell::at(INNER_30)),
    },
    Mistake {
        id: "two-30s-same-route",
        wrong_rule: "Outer 30 and inner 30 block each other when the piece on inner 30 came by outer 30's shortcut.",
        right_rule: TWO_THIRTIES,
        fix: "The route `30 28 27 26 25 30 35 40` has 30 twice, so `(route, points)` does not name a cell. Compare the index too.",
        example: game(b"4452144434"),
        edit: |rules| rules.set_blocking(OUTER_30, HOME_RUNS[2][1], true),
    },
    Mistake {
        id: "inner-30-is-shortcut",
        wrong_rule: "A move that begins on inner 30 goes on to inner 28.",
        right_rule: "Only outer 30 has a shortcut. Inner 30 leads to 35.",
        fix: "Test the cell, not its number: `if (pos == outer30)`, not `if (points[pos] == 30)`.",
        example: game(b"1111111121"),
        edit: |rules| {
            copies(Cell::at(INNER_30))
                .for_each(|from| rules.reroute(from, INNER_28, wide_board::onward));
        },
    },
    Mistake {
        id: "shortcut-when-passing",
        wrong_rule: "A piece turns into a shortcut while passing over its first cell.",
        right_rule: "Only a move that begins on outer 10, 20 or 30 takes the shortcut.",
        fix: "Look up `shortcut[pos]` for the first step only, and use `next[pos]` for the other steps.",
        example: game(b"1111111245"),
        edit: |rules| {
            for from in START..OUTER_40 {
                rules.reroute(from, wide_board::first_step(from), wide_board::first_step);
            }
        },
    },
    Mistake {
        id: "no-blocking",
        wrong_rule: "Pieces may share any cell.",
        right_rule: "A move may not end on another piece, except on goal.",
        fix: "Add `if (to != GOAL && occupied[to]) continue;`, and restore `occupied` after the recursive call.",
        example: game(b"1111111254"),
        edit: |rules| Cell::scoring().for_each(|cell| rules.unguard(cell)),
    },
    Mistake {
        id: "goal-holds-one",
        wrong_rule: "A piece on goal blocks it.",
        right_rule: GOAL_HOLDS_ALL,
        fix: "Leave goal out of the test: `if (to != GOAL && occupied[to]) continue;`.",
        example: game(b"5515555533"),
        edit: |rules| rules.merge(Cell::GOAL, Cell::GOAL),
    },
    Mistake {
        id: "no-exact-finish",
        wrong_rule: "A move that reaches goal with no step to spare is refused.",
        right_rule: "A move that reaches goal ends there, with or without steps to spare.",
        fix: "Check the comparison at the end of a route: `if (i + roll >= length) to = GOAL;`, with `>=`.",
        example: game(b"5543311133"),
        edit: |rules| rules.refuse_moves_to(GOAL),
    },
    Mistake {
        id: "stuck-on-40",
        wrong_rule: "A piece on 40 never moves again, and the game may stop early.",
        right_rule: "40 is an ordinary cell. Goal comes after it, and any roll takes a piece there.",
        fix: "Give goal an id of its own: `next[outer40] = GOAL;`. Only a piece on `GOAL` has finished.",
        example: game(b"5421553211"),
        edit: |rules| {
            for roll in Roll::ALL {
                rules.set_landing(Cell::at(OUTER_40), roll, None);
            }
            rules.may_stop_early = true;
        },
    },
    Mistake {
        id: "same-overshoot-collides",
        wrong_rule: "Two pieces that pass goal by the same number of steps block each other.",
        right_rule: GOAL_HOLDS_ALL,
        fix: "Clamp first, then test: `to = min(to, GOAL); if (to != GOAL && occupied[to]) continue;`.",
        example: game(b"5555555555"),
        edit: |rules| copies(Cell::GOAL).for_each(|goal| rules.set_blocking(goal, goal, true)),
    },
];

/// Gives each shortcut its own copy of some `stages` of the home run, and the ring its own 40.
fn split(rules: &mut MistakenRules, stages: &[usize], ring_has_own_40: bool) {
    for (route, home_run) in HOME_RUNS.iter().enumerate() {
        for other in &HOME_RUNS[..route] {
            for &stage in stages {
                rules.set_blocking(home_run[stage], other[stage], false);
            }
        }
        if ring_has_own_40 {
            rules.set_blocking(home_run[3], OUTER_40, false);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Census;

    #[test]
    fn each_mistake_changes_the_known_games() {
        let known = [
            ("finished-piece-wastes-roll", Some(127), 146, 163),
            ("blocked-move-skips-turn", Some(80_895), 167, 173),
            ("split-25-to-40", Some(1_866_733), 214, 218),
            ("split-25-to-35", Some(178_304), 197, 209),
            ("split-30-35", Some(158_488), 223, 226),
            ("split-40", Some(1_207_119), 168, 180),
            ("same-number-same-cell", Some(267_169), 123, 120),
            ("two-30s", Some(124_373), 245, 238),
            ("two-30s-same-route", Some(48), 216, 213),
            ("inner-30-is-shortcut", Some(6_335_145), 143, 136),
            ("shortcut-when-passing", Some(9_258_116), 116, 117),
            ("no-blocking", Some(3_208_649), 116, 119),
            ("goal-holds-one", Some(251), 179, 178),
            ("no-exact-finish", Some(22_095), 222, 215),
            ("stuck-on-40", Some(145_354), 244, 240),
            ("same-overshoot-collides", None, 130, 0),
        ];
        let truth = Census::new();
        for (mistake, (id, games, right, wrong)) in CATALOGUE.iter().zip(known) {
            assert_eq!(mistake.id, id);
            let rules = mistake.rules();
            let census = Census::under(&rules);
            if let Some(games) = games {
                assert_eq!(truth.differing_indices(&census).count(), games, "{id}");
            }
            assert_eq!(truth.score(&mistake.example), Some(right), "{id}");
            assert_eq!(census.score(&mistake.example), Some(wrong), "{id}");
            assert_eq!(crate::mistakes::search::answer(&rules, &mistake.example), wrong, "{id}");
        }
    }
}
