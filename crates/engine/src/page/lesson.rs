//! The lesson's search, which is that of `web/src/learn/solver.py`, with each idea as a switch.

use rustc_hash::FxHashMap;
use serde::Serialize;

use crate::mistakes::transcript::Transcript;
use crate::report::play::MoveView;
use dice_yut::judge;
use dice_yut::memo;
use dice_yut::{Cell, PIECES, Roll};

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

/// The work of each search, each with one idea more than the last.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Counts {
    plain: Work,
    twins: Work,
    cached: Work,
    sorted: Work,
    memo: Work,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Work {
    /// How often it tried the moves from a placement.
    solved: usize,
    hits: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Ideas {
    None,
    Twins,
    Cache,
    Sorting,
}

struct Search<'a> {
    rolls: &'a [Roll],
    ideas: Ideas,
    cache: FxHashMap<([Cell; PIECES], usize), u32>,
    path: Transcript,
    visits: Option<Vec<Visit>>,
    solved: usize,
    hits: usize,
}

impl<'a> Search<'a> {
    fn run(rolls: &'a [Roll], ideas: Ideas, visits: Option<Vec<Visit>>) -> Self {
        let (cache, path) = Default::default();
        let mut search = Self { rolls, ideas, cache, path, visits, solved: 0, hits: 0 };
        search.best([Cell::START; PIECES]);
        search
    }

    fn best(&mut self, pieces: [Cell; PIECES]) -> u32 {
        let mut key = (pieces, self.path.0.len());
        let Some(&roll) = self.rolls.get(key.1) else { return 0 };
        if self.ideas == Ideas::Sorting {
            key.0.sort_unstable();
        }
        if let Some(&best) = self.cache.get(&key) {
            self.hits += 1;
            return self.note(VisitKind::Hit, Vec::new(), best);
        }
        self.solved += 1;
        self.note(VisitKind::Miss, Vec::new(), 0);
        let mut options = Vec::new();
        for (index, &from) in pieces.iter().enumerate() {
            let is_twin = self.ideas >= Ideas::Twins && pieces[..index].contains(&from);
            if let (Ok(to), false) = (judge(pieces, index, roll), is_twin) {
                let mut next = pieces;
                next[index] = to;
                self.path.push(index, roll, from, to, to.points().cast_signed());
                options.push((to.points(), self.best(next)));
                self.path.0.pop();
            }
        }
        let best = options.iter().map(|(points, rest)| points + rest).max().unwrap_or(0);
        if self.ideas >= Ideas::Cache {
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
    pub fn new(rolls: &[Roll]) -> Self {
        Self {
            visits: Search::run(rolls, Ideas::Sorting, Some(Vec::new())).visits.unwrap_or_default(),
        }
    }
}

impl Counts {
    pub fn new(rolls: &[Roll]) -> Self {
        let [plain, twins, cached, sorted] =
            [Ideas::None, Ideas::Twins, Ideas::Cache, Ideas::Sorting].map(|ideas| {
                let Search { solved, hits, .. } = Search::run(rolls, ideas, None);
                Work { solved, hits: (ideas >= Ideas::Cache).then_some(hits) }
            });
        let real = memo::solve(rolls);
        let [solved, hits] =
            [real.nodes(), real.cache_hits()].map(|it| it.try_into().unwrap_or(usize::MAX));
        Self { plain, twins, cached, sorted, memo: Work { solved, hits: Some(hits) } }
    }
}
