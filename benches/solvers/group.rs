//! Contenders that solve the same games, timed by criterion.

use std::hint::black_box;
use std::time::{Duration, Instant};

use criterion::{BenchmarkGroup, Criterion, SamplingMode, measurement::WallTime};
use dice_yut::{Roll, Solution, memo};

use crate::table::{Estimate, Row};

const SAMPLES: u32 = 20;
const SHORTEST_MEASUREMENT: Duration = Duration::from_secs(2);

/// What solving one game gave, and how many nodes or cached states it took.
pub(crate) struct Work {
    pub score: u32,
    pub nodes: usize,
}

impl From<Solution> for Work {
    fn from(solution: Solution) -> Self {
        Self { score: solution.score(), nodes: solution.nodes().try_into().unwrap() }
    }
}

pub(crate) struct Group<'a> {
    name: &'static str,
    timed: BenchmarkGroup<'a, WallTime>,
    /// With their answers.
    pub games: Vec<(Vec<Roll>, u32)>,
    /// Those that criterion's filter let run.
    rows: Vec<Row>,
}

impl<'a> Group<'a> {
    pub(crate) fn new(
        criterion: &'a mut Criterion,
        name: &'static str,
        games: Vec<Vec<Roll>>,
    ) -> Self {
        let mut timed = criterion.benchmark_group(name);
        timed.sampling_mode(SamplingMode::Flat).sample_size(SAMPLES as usize);
        let games = games.into_iter().map(|game| (game.clone(), memo::solve(&game).score()));
        Self { name, timed, games: games.collect(), rows: Vec::new() }
    }

    /// One iteration solves every game of the group, and checks each answer.
    pub(crate) fn solver(&mut self, name: &str, solve: impl Fn(&[Roll]) -> Work) {
        let games = self.games.clone();
        self.task(name, games.len(), || {
            let checked = games.iter().map(|(game, answer)| {
                let work = solve(black_box(game));
                assert_eq!(work.score, *answer, "{name} on {game:?}");
                work.nodes
            });
            checked.sum()
        });
    }

    /// `task` solves so many `games`, checks them, and returns its count of nodes.
    pub(crate) fn task(&mut self, name: &str, games: usize, mut task: impl FnMut() -> usize) {
        // Criterion needs two iterations to a sample. This first run only sizes its budget.
        let started = Instant::now();
        let nodes = task();
        let budget = (started.elapsed() * SAMPLES * 3 / 2).max(SHORTEST_MEASUREMENT);
        let mut has_run = false;
        self.timed.measurement_time(budget).bench_function(name, |bencher| {
            has_run = true;
            bencher.iter(&mut task);
        });
        let estimate = has_run.then(|| Estimate::read(self.name, name)).flatten();
        self.rows.extend(estimate.map(|estimate| Row::new(name, estimate, games, nodes)));
    }

    pub(crate) fn finish(self) -> Vec<Row> {
        self.timed.finish();
        self.rows
    }
}
