//! The named mistakes. Their ids are promised. `i18n` has their words.

use super::rules::Draft;
use super::wide_board::{self, HOME_RUNS, cell_at, copies, members};
use crate::mistakes::Game;
use dice_yut::board::{GOAL, INNER_28, INNER_30, OUTER_30, OUTER_40};
use dice_yut::{Cell, Roll};

pub struct Mistake {
    pub id: &'static str,
    /// An estimate of how seldom it is made: each step up is half as likely.
    pub rarity: u32,
    /// A game whose answer the mistake changes.
    pub example: Game,
    pub(super) edit: fn(&mut Draft),

    /// The line in its fix: as C, C++ and Java have it, and as Python does.
    pub(crate) code: [&'static str; 2],
}

impl Mistake {
    const fn fixed_by(self, braces: &'static str, python: &'static str) -> Self {
        Self { code: [braces, python], ..self }
    }
}

const fn named(id: &'static str, rarity: u32, example: &[u8; 10], edit: fn(&mut Draft)) -> Mistake {
    Mistake { id, rarity, example: Game::of_digits(example), edit, code: [""; 2] }
}

pub(crate) static CATALOGUE: [Mistake; 29] = [
    named("finished-piece-wastes-roll", 1, b"5555555145", |draft| {
        draft.rules.finished_piece_wastes_roll = true;
    })
    .fixed_by("if (pos[i] == GOAL) continue;", "if pieces[i] == GOAL: continue"),
    named("blocked-move-skips-turn", 3, b"5555511111", |draft| {
        draft.rules.blocked_move_skips_turn = true;
    }),
    named("split-25-to-40", 3, b"5123455324", |draft| split(draft, &[0, 1, 2, 3], true)),
    named("split-25-to-35", 4, b"5115534422", |draft| split(draft, &[0, 1, 2], false)).fixed_by(
        "step_to[inner19] = step_to[inner24] = step_to[inner26] = inner25;",
        "step_to[inner19] = step_to[inner24] = step_to[inner26] = inner25",
    ),
    named("split-30-35", 5, b"2552353133", |draft| split(draft, &[1, 2], false)),
    named("split-40", 3, b"1113255545", |draft| split(draft, &[], true)).fixed_by(
        "step_to[outer38] = step_to[inner35] = outer40;",
        "step_to[outer38] = step_to[inner35] = outer40",
    ),
    named("same-number-same-cell", 4, b"1111111445", |draft| {
        for a in Cell::scoring() {
            Cell::scoring().filter(|b| a.points() == b.points()).for_each(|b| draft.merge(a, b));
        }
    }),
    named("two-30s", 4, b"5452225314", |draft| draft.merge(cell_at(OUTER_30), cell_at(INNER_30))),
    named("two-30s-same-route", 6, b"4452144434", |draft| {
        draft.set_blocking(1 << OUTER_30, 1 << HOME_RUNS[2][1], true);
    }),
    named("inner-30-is-shortcut", 5, b"1111111121", |draft| {
        draft.set_shortcut(cell_at(INNER_30), Some(cell_at(INNER_28)));
    })
    .fixed_by("if (pos == outer30)", "if cell == outer30:"),
    named("shortcut-when-passing", 5, b"1111111245", |draft| draft.turns_when_passing = true),
    named("no-blocking", 5, b"1111111254", |draft| {
        draft.unguard(wide_board::ALL & !copies(Cell::GOAL));
    })
    .fixed_by(
        "occupied[to] = false; occupied[old] = true;",
        "occupied[to], occupied[old] = False, True",
    ),
    named("goal-holds-one", 5, b"5515555533", |draft| draft.merge(Cell::GOAL, Cell::GOAL))
        .fixed_by(
            "if (to != GOAL && occupied[to]) continue;",
            "if to != GOAL and occupied[to]: continue",
        ),
    named("no-exact-finish", 6, b"5543311133", |draft| draft.refused |= 1 << GOAL)
        .fixed_by("if (i + roll >= length) to = GOAL;", "if i + roll >= len(route): to = GOAL"),
    named("stuck-on-40", 6, b"5421553211", |draft| {
        draft.landings.extend(Roll::ALL.map(|roll| (cell_at(OUTER_40), roll, None)));
        draft.rules.may_stop_early = true;
    })
    .fixed_by("step_to[outer40] = GOAL;", "step_to[outer40] = GOAL"),
    named("same-overshoot-collides", 6, b"5555555555", |draft| {
        members(copies(Cell::GOAL)).for_each(|goal| draft.set_blocking(1 << goal, 1 << goal, true));
    })
    .fixed_by("if (to > GOAL) to = GOAL;", "to = min(to, GOAL)"),
    named("goal-refused", 5, b"5111154421", |draft| draft.refused |= copies(Cell::GOAL)),
    named("overshoot-refused", 6, b"5555555555", |draft| {
        draft.refused |= copies(Cell::GOAL) & !(1 << GOAL);
    })
    .fixed_by("if (to > GOAL) to = GOAL;", "to = min(to, GOAL)"),
    named("move-not-undone", 6, b"5555555555", |draft| {
        draft.rules.search.leaves_pieces_moved = true;
    })
    .fixed_by("pos[i] = old;", "pieces[i] = old"),
    named("mark-not-undone", 6, b"1234123412", |draft| {
        draft.rules.search.leaves_cells_marked = true;
    })
    .fixed_by(
        "occupied[to] = false; occupied[old] = true;",
        "occupied[to], occupied[old] = False, True",
    ),
    named("cell-never-freed", 6, b"1234123412", |draft| {
        draft.rules.search.never_frees_a_cell = true;
    })
    .fixed_by("occupied[old] = false;", "occupied[old] = False"),
    named("blocked-piece-ends-loop", 5, b"1142334112", |draft| {
        draft.rules.search.blocked_piece_ends_loop = true;
    }),
    named("last-roll-unused", 6, b"1111111111", |draft| draft.rules.search.skips_last_roll = true),
    named("first-roll-unused", 7, b"1111111111", |draft| {
        draft.rules.search.skips_first_roll = true;
    }),
    named("last-play-not-best", 7, b"1234123412", |draft| {
        draft.rules.search.keeps_last_play = true;
    })
    .fixed_by("if (score > answer) answer = score;", "answer = max(answer, score)"),
    named("greedy-choice", 7, b"5123455324", |draft| draft.rules.search.is_greedy = true),
    named("turn-not-in-key", 6, b"1234123412", |draft| {
        draft.rules.search.omits_turn_from_key = true;
    })
    .fixed_by("key = key * 11 + turn;", "key = (tuple(sorted(pieces)), turn)"),
    named("visited-ignores-score", 6, b"2324411522", |draft| {
        draft.rules.search.skips_visited = true;
    }),
    named("exact-finish-blocked", 7, b"5555525215", |draft| {
        draft.block(1 << GOAL, copies(Cell::GOAL));
    })
    .fixed_by(
        "if (to < GOAL && occupied[to]) continue;",
        "if to < GOAL and occupied[to]: continue",
    ),
];

/// Gives each shortcut its own copy of some `stages` of the home run, and the ring its own 40.
fn split(draft: &mut Draft, stages: &[usize], ring_has_own_40: bool) {
    for (route, home_run) in HOME_RUNS.iter().enumerate() {
        for other in &HOME_RUNS[..route] {
            for &stage in stages {
                draft.set_blocking(1 << home_run[stage], 1 << other[stage], false);
            }
        }
        if ring_has_own_40 {
            draft.set_blocking(1 << home_run[3], 1 << OUTER_40, false);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mistakes::rules::MistakenRules;
    use dice_yut::Census;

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
            ("goal-refused", None, 193, 192),
        ];
        let truth = Census::new();
        for (mistake, (id, games, right, wrong)) in CATALOGUE.iter().zip(known) {
            assert_eq!(mistake.id, id);
            let rules = MistakenRules::edited(mistake.edit);
            let census = rules.census().unwrap();
            if let Some(games) = games {
                assert_eq!(truth.differences(&census).count(), games, "{id}");
            }
            assert_eq!(truth.score(&mistake.example), Some(right), "{id}");
            assert_eq!(census.score(&mistake.example), Some(wrong), "{id}");
            assert_eq!(rules.answer(&mistake.example), i64::from(wrong), "{id}");
        }
    }
}
