//! Bugs of state: an undo that is missing or wrong, a reset that is missing, and a list that is
//! shared where it should be copied. Each is one edit of a right solution in `programs`.

use crate::SeededBug;

/// A bug's name, the code that it replaces, and the code that takes its place. The old code occurs
/// once in the solution, and the new code has as many lines.
type Edit = (&'static str, &'static str, &'static str);

pub fn all() -> Vec<SeededBug> {
    let solutions = [
        ("positions.c", include_str!("../programs/positions.c"), POSITIONS_C),
        ("orders.c", include_str!("../programs/orders.c"), ORDERS_C),
        ("marks.cpp", include_str!("../programs/marks.cpp"), MARKS_CPP),
        ("routes.cpp", include_str!("../programs/routes.cpp"), ROUTES_CPP),
        ("undo.py", include_str!("../programs/undo.py"), UNDO_PY),
        ("copies.py", include_str!("../programs/copies.py"), COPIES_PY),
        ("layers.py", include_str!("../programs/layers.py"), LAYERS_PY),
        ("nodes.js", include_str!("../programs/nodes.js"), NODES_JS),
        ("copies.js", include_str!("../programs/copies.js"), COPIES_JS),
    ];
    let mut bugs = Vec::new();
    for (file, right, edits) in solutions {
        for (bug, old, new) in edits {
            let name = format!("{bug}.{file}");
            bugs.push(SeededBug { name, right: right.to_owned(), wrong: right.replace(old, new) });
        }
    }
    bugs
}

const POSITIONS_C: &[Edit] = &[
    ("no-undo", "pos[i] = from;", ""),
    ("undo-to-start", "pos[i] = from;", "pos[i] = 0;"),
    ("undo-by-the-roll", "pos[i] = from;", "pos[i] = to - dice[turn];"),
    ("undo-of-piece-0", "pos[i] = from;", "pos[0] = from;"),
    ("no-undo-from-goal", "pos[i] = from;", "if (to != GOAL) pos[i] = from;"),
    ("old-cell-shared-by-calls", "int from =", "static int from; from ="),
    ("new-cell-shared-by-calls", "int to =", "static int to; to ="),
    ("total-not-taken-back", "total -= points[to];", ""),
    ("old-cells-points-taken-back", "total -= points[to];", "total -= points[from];"),
    ("total-zeroed-as-undo", "total -= points[to];", "total = 0;"),
    ("total-zeroed-after-a-play", "return;", "total = 0; return;"),
];

const ORDERS_C: &[Edit] = &[
    ("pieces-not-reset", "memset(pos, 0, sizeof pos);", ""),
    ("one-piece-reset", "sizeof pos", "4"),
    ("three-pieces-reset", "memset(pos, 0, sizeof pos);", "pos[0] = pos[1] = pos[2] = 0;"),
    ("marks-not-cleared", "memset(taken, 0, sizeof taken);", ""),
    ("only-the-rings-marks-cleared", "sizeof taken", "21 * sizeof(int)"),
    ("mark-on-35-not-cleared", "sizeof taken", "31 * sizeof(int)"),
    ("sum-not-reset", "sum = 0;", ""),
    ("best-reset-too", "sum = 0;", "sum = best = 0;"),
    (
        "no-reset-after-an-illegal-order",
        "reset();\n        int is_legal",
        "static int was_legal; if (was_legal) reset();\n        int is_legal = was_legal",
    ),
];

const MARKS_CPP: &[Edit] = &[
    ("new-cell-stays-marked", "visited[now] = false;", ""),
    ("old-cell-not-marked-again", "visited[prev] = true;", ""),
    ("no-mark-undone", "visited[now] = false;\n        visited[prev] = true;", "\n"),
    ("old-cell-never-freed", "visited[prev] = false;", ""),
    ("piece-not-put-back", "horse[i] = prev;", ""),
    ("all-marks-cleared-as-undo", "visited[now] = false;", "memset(visited, 0, sizeof visited);"),
    (
        "blocked-piece-frees-its-cell",
        "if (now != GOAL &&",
        "visited[prev] = false; if (now != GOAL &&",
    ),
    (
        "no-mark-undone-from-goal",
        "visited[now] = false;",
        "if (now == GOAL) { continue; } visited[now] = false;",
    ),
    ("sum-changed-in-the-loop", "sum + score[now]", "sum += score[now]"),
];

const ROUTES_CPP: &[Edit] = &[
    ("route-not-restored", "horse = backup[i];", "horse.index = backup[i].index;"),
    ("index-not-restored", "horse = backup[i];", "horse.route = backup[i].route;"),
    ("route-restored-to-the-ring", "horse = backup[i];", "horse = {0, backup[i].index};"),
    ("restored-from-piece-0", "horse = backup[i];", "horse = backup[0];"),
    ("blocked-piece-not-restored", "if (!collides(i))", "if (collides(i)) { continue; }"),
    ("backup-shared-by-calls", "Horse backup[4]", "static Horse backup[4]"),
    ("backup-of-one-piece", "sizeof horses", "sizeof(Horse)"),
    ("move-made-on-a-copy", "Horse &horse =", "Horse horse ="),
];

const UNDO_PY: &[Edit] = &[
    ("no-undo", "horses[i] = here", "pass"),
    ("undo-to-start", "horses[i] = here", "horses[i] = 0"),
    ("new-cell-stays-occupied", "occupied.discard(there)", "pass"),
    ("old-cell-not-occupied-again", "occupied.add(here)", "pass"),
    ("set-cleared-as-undo", "occupied.discard(there)", "occupied.clear()"),
    ("old-cell-shared-by-calls", "global answer", "global answer, here"),
    (
        "undo-indented-too-little",
        "            occupied.discard(there)\n            occupied.add(here)",
        "        occupied.discard(there)\n        occupied.add(here)",
    ),
];

const COPIES_PY: &[Edit] = &[
    ("no-copy", "[piece[:] for piece in pieces]", "pieces"),
    ("original-moved", "piece = moved[i]", "piece = pieces[i]"),
    (
        "one-copy-for-the-loop",
        "for i in range(4):\n        moved = [piece[:] for piece in pieces]",
        "moved = [piece[:] for piece in pieces]\n    for i in range(4):",
    ),
    ("one-piece-four-times", "[piece[:] for piece in pieces]", "[pieces[i][:]] * 4"),
    ("one-cache-for-all-turns", "[{} for _ in dice]", "[{}] * len(dice)"),
    ("shallow-copy", "[piece[:] for piece in pieces]", "pieces[:]"),
];

const LAYERS_PY: &[Edit] = &[
    ("layer-not-emptied", "later = {}", "later = dict(layer)"),
    (
        "one-copy-for-the-loop",
        "for i in range(4):\n            cells = list(state)",
        "cells = list(state)\n        for i in range(4):",
    ),
    ("score-changed-in-the-loop", "total = score +", "total = score = score +"),
];

const NODES_JS: &[Edit] = &[
    ("no-undo", "pieces[i] = from;", ""),
    ("undo-to-start", "pieces[i] = from;", "pieces[i] = start;"),
    ("new-node-stays-taken", "to.isTaken = false;", ""),
    ("old-node-not-taken-again", "from.isTaken = true;", ""),
    ("new-node-shared-by-calls", "let to =", "to ="),
];

const COPIES_JS: &[Edit] = &[
    ("no-copy", "{ cells: state.cells.slice(), score: state.score }", "state"),
    ("shallow-copy", "{ cells: state.cells.slice(), score: state.score }", "{ ...state }"),
    ("score-not-copied", "score: state.score }", "score: 0 }"),
    ("original-moved", "next.cells[i] = to;", "state.cells[i] = to;"),
    ("original-scored", "next.score +=", "next.score = state.score +="),
];
