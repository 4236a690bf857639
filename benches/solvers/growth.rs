//! The `growth` group: how each solver's time grows with the number of rolls.

use criterion::{AxisScale, BenchmarkId, Criterion, PlotConfiguration, SamplingMode};

use crate::contenders::{Contender, DFS, MEMO, PRUNED};
use crate::games::Games;
use crate::timings::Timings;
use crate::twins::TWINS;

/// Each contender, with the most rolls that it solves in about ten milliseconds.
pub(crate) const CONTENDERS: [(Contender, usize); 4] =
    [(DFS, 12), (TWINS, 14), (MEMO, 100), (PRUNED, 100)];

/// The numbers of rolls that are timed. They are closest together where one solver overtakes
/// another, or where `pruned` changes its method.
pub(crate) const LENGTHS: [usize; 15] = [4, 6, 8, 9, 10, 11, 12, 13, 14, 16, 20, 24, 30, 50, 100];

/// Criterion's name for the benchmark of `contender` on games of `turns` rolls.
pub(crate) fn id(contender: Contender, turns: usize) -> String {
    format!("growth/{}/{turns}", contender.name)
}

pub(crate) fn time(criterion: &mut Criterion, timings: &mut Timings) {
    let mut group = criterion.benchmark_group("growth");
    group.sampling_mode(SamplingMode::Flat);
    group.plot_config(PlotConfiguration::default().summary_scale(AxisScale::Logarithmic));
    for turns in LENGTHS {
        let games = Games::random(turns);
        for (contender, most_turns) in CONTENDERS {
            if turns <= most_turns {
                group.bench_function(BenchmarkId::new(contender.name, turns), |bencher| {
                    games.time(contender, &id(contender, turns), bencher, timings);
                });
            }
        }
    }
}
