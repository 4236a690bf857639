//! The lesson's search, which is that of `web/src/learn/solver.py`, with each idea as a switch.

use rustc_hash::FxHashMap;
use serde::Serialize;

use crate::mistakes::transcript::Transcript;
use crate::report::play::MoveView;
use dice_yut::{Cell, PIECES, Roll, judge};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Lesson {
    visits: Vec<Visit>,
}

/// One use of the cache.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Visit {
    kind: VisitKind,
    /// How the search came to this state.
    moves: Vec<MoveView>,
    /// For each move from here, its points and the best remaining score after it.
    options: Vec<(u32, u32)>,
    best: u32,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
enum VisitKind {
    Miss,
    Hit,
    Store,
}

/// How many states each search tries the moves of, for the game's first roll, its first two, and so on.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Counts {
    plain: Vec<usize>,
    cached: Vec<usize>,
    sorted: Vec<usize>,
    memo: Vec<usize>,
}

/// Each has those before it too.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Ideas {
    None,
    Cache,
    Sorting,
    LastTurnUncached,
}

struct Search<'a> {
    rolls: &'a [Roll],
    ideas: Ideas,
    cache: FxHashMap<([Cell; PIECES], usize), u32>,
    path: Transcript,
    visits: Option<Vec<Visit>>,
    tried: usize,
}

impl<'a> Search<'a> {
    fn run(rolls: &'a [Roll], ideas: Ideas, visits: Option<Vec<Visit>>) -> Self {
        let (cache, path) = Default::default();
        let mut search = Self { rolls, ideas, cache, path, visits, tried: 0 };
        search.best([Cell::START; PIECES]);
        search
    }

    fn best(&mut self, pieces: [Cell; PIECES]) -> u32 {
        let mut key = (pieces, self.path.0.len());
        let Some(&roll) = self.rolls.get(key.1) else { return 0 };
        if self.ideas >= Ideas::Sorting {
            key.0.sort_unstable();
        }
        if let Some(&best) = self.cache.get(&key) {
            return self.note(VisitKind::Hit, Vec::new(), best);
        }
        self.tried += 1;
        self.note(VisitKind::Miss, Vec::new(), 0);
        let mut options = Vec::new();
        for (index, &from) in pieces.iter().enumerate() {
            if let Ok(to) = judge(pieces, index, roll) {
                let mut next = pieces;
                next[index] = to;
                self.path.push(index, roll, from, to, to.points().cast_signed());
                options.push((to.points(), self.best(next)));
                self.path.0.pop();
            }
        }
        let best = options.iter().map(|(points, rest)| points + rest).max().unwrap_or(0);
        let is_left_out = self.ideas == Ideas::LastTurnUncached && key.1 + 1 == self.rolls.len();
        if self.ideas >= Ideas::Cache && !is_left_out {
            self.cache.insert(key, best);
        }
        self.note(VisitKind::Store, options, best)
    }

    fn note(&mut self, kind: VisitKind, options: Vec<(u32, u32)>, best: u32) -> u32 {
        if let Some(visits) = &mut self.visits {
            visits.push(Visit { kind, moves: MoveView::of(&self.path, &[]), options, best });
        }
        best
    }
}

impl Lesson {
    pub fn new(rolls: &[Roll], sorts: bool) -> Self {
        let ideas = if sorts { Ideas::Sorting } else { Ideas::Cache };
        Self { visits: Search::run(rolls, ideas, Some(Vec::new())).visits.unwrap_or_default() }
    }
}

impl Counts {
    pub fn new(rolls: &[Roll]) -> Self {
        let tried = |ideas| {
            (1..=rolls.len()).map(|turns| Search::run(&rolls[..turns], ideas, None).tried).collect()
        };
        Self {
            plain: tried(Ideas::None),
            cached: tried(Ideas::Cache),
            sorted: tried(Ideas::Sorting),
            memo: tried(Ideas::LastTurnUncached),
        }
    }
}
