//! The line of code in each fix, in the program's own language.

use crate::source::Language;

/// By id: as C, C++ and Java have it, and as Python does.
#[rustfmt::skip]
const SNIPPETS: [(&str, &str, &str); 17] = [
    ("finished-piece-wastes-roll", "if (pos[i] == GOAL) continue;", "if pos[i] == GOAL: continue"),
    ("split-25-to-35", "step_to[inner19] = step_to[inner24] = step_to[inner26] = inner25;", "step_to[inner19] = step_to[inner24] = step_to[inner26] = inner25"),
    ("split-40", "step_to[outer38] = step_to[inner35] = outer40;", "step_to[outer38] = step_to[inner35] = outer40"),
    ("inner-30-is-shortcut", "if (pos == outer30)", "if pos == outer30:"),
    ("no-blocking", "occupied[to] = false; occupied[old] = true;", "occupied[to], occupied[old] = False, True"),
    ("goal-holds-one", "if (to != GOAL && occupied[to]) continue;", "if to != GOAL and occupied[to]: continue"),
    ("no-exact-finish", "if (i + roll >= length) to = GOAL;", "if i + roll >= len(route): to = GOAL"),
    ("stuck-on-40", "step_to[outer40] = GOAL;", "step_to[outer40] = GOAL"),
    ("same-overshoot-collides", "if (to > GOAL) to = GOAL;", "to = min(to, GOAL)"),
    ("overshoot-refused", "if (to > GOAL) to = GOAL;", "to = min(to, GOAL)"),
    ("exact-finish-blocked", "if (to < GOAL && occupied[to]) continue;", "if to < GOAL and occupied[to]: continue"),
    ("move-not-undone", "pos[i] = old;", "pos[i] = old"),
    ("mark-not-undone", "occupied[to] = false; occupied[old] = true;", "occupied[to], occupied[old] = False, True"),
    ("cell-never-freed", "occupied[old] = false;", "occupied[old] = False"),
    ("last-play-not-best", "if (score > answer) answer = score;", "answer = max(answer, score)"),
    ("turn-not-in-key", "key = key * 11 + turn;", "key = (turn, tuple(sorted(pos)))"),
    ("too-few-pieces", "i < 4", "for i in range(4):"),
];

pub(super) fn of(id: &str, language: Option<Language>) -> &'static str {
    let found = SNIPPETS.iter().find(|(known, ..)| *known == id);
    found.map_or(
        "",
        |(_, braces, python)| if language == Some(Language::Python) { python } else { braces },
    )
}
