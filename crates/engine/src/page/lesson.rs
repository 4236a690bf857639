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

/// The work of the lesson's four searches on one game.
///
/// Each list has the work for the game's first roll, for its first two rolls, and so on.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Counts {
    plain: Vec<Work>,
    cached: Vec<Work>,
    sorted: Vec<Work>,
    memo: Vec<Work>,
}

/// What one search did. `yut solve --stats` and the benchmark use the same names.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Work {
    /// The calls of the recursion, including those with no roll left.
    nodes: usize,
    /// How many times the search tried the moves from a state.
    expansions: usize,
    /// The different states in the cache.
    states: usize,
    cache_hits: usize,
}

/// How far the lesson has come. Each variant includes the ideas above it.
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
    /// The moves that led to the state that is being solved.
    path: Transcript,
    /// `None` when only the counts are wanted: a ten-roll game has too many visits to keep.
    visits: Option<Vec<Visit>>,
    work: Work,
}

impl<'a> Search<'a> {
    fn run(rolls: &'a [Roll], ideas: Ideas, visits: Option<Vec<Visit>>) -> Self {
        let mut search = Self {
            rolls,
            ideas,
            cache: FxHashMap::default(),
            path: Transcript::default(),
            visits,
            work: Work::default(),
        };
        search.best([Cell::START; PIECES], 0);
        search.work.states = search.cache.len();
        search
    }

    fn best(&mut self, pieces: [Cell; PIECES], turn: usize) -> u32 {
        self.work.nodes += 1;
        let Some(&roll) = self.rolls.get(turn) else { return 0 };

        let mut placement = pieces;
        if self.ideas >= Ideas::Sorting {
            placement.sort_unstable();
        }
        let key = (placement, turn);
        if let Some(&best) = self.cache.get(&key) {
            self.work.cache_hits += 1;
            self.record(VisitKind::Hit, Vec::new(), best);
            return best;
        }

        self.work.expansions += 1;
        self.record(VisitKind::Miss, Vec::new(), 0);
        let mut best = 0;
        let mut options = Vec::new();
        for (index, &from) in pieces.iter().enumerate() {
            let Ok(to) = judge(pieces, index, roll) else { continue };
            let mut next = pieces;
            next[index] = to;
            self.path.push(index, roll, from, to, to.points().cast_signed());
            let rest = self.best(next, turn + 1);
            self.path.0.pop();
            options.push((to.points(), rest));
            best = best.max(to.points() + rest);
        }

        if self.is_cached(turn) {
            self.cache.insert(key, best);
        }
        self.record(VisitKind::Store, options, best);
        best
    }

    /// Whether this search stores the states of `turn`.
    fn is_cached(&self, turn: usize) -> bool {
        match self.ideas {
            Ideas::None => false,
            Ideas::Cache | Ideas::Sorting => true,
            Ideas::LastTurnUncached => turn + 1 < self.rolls.len(),
        }
    }

    fn record(&mut self, kind: VisitKind, options: Vec<(u32, u32)>, best: u32) {
        if let Some(visits) = &mut self.visits {
            visits.push(Visit { kind, moves: MoveView::of(&self.path, &[]), options, best });
        }
    }
}

impl Lesson {
    pub fn new(rolls: &[Roll], sorts: bool) -> Self {
        let ideas = if sorts { Ideas::Sorting } else { Ideas::Cache };
        let search = Search::run(rolls, ideas, Some(Vec::new()));
        Self { visits: search.visits.unwrap_or_default() }
    }
}

impl Counts {
    pub fn new(rolls: &[Roll]) -> Self {
        Self {
            plain: work_by_length(rolls, Ideas::None),
            cached: work_by_length(rolls, Ideas::Cache),
            sorted: work_by_length(rolls, Ideas::Sorting),
            memo: work_by_length(rolls, Ideas::LastTurnUncached),
        }
    }
}

/// The work of one search on the first roll, on the first two rolls, and so on.
fn work_by_length(rolls: &[Roll], ideas: Ideas) -> Vec<Work> {
    (1..=rolls.len()).map(|turns| Search::run(&rolls[..turns], ideas, None).work).collect()
}
