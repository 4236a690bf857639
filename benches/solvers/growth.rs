//! The `growth` group: how each solver's time grows with the number of rolls.

use criterion::{AxisScale, BenchmarkId, Criterion, PlotConfiguration, SamplingMode};
use dice_yut_testing::Games;

use crate::contenders::{Contender, DFS, MEMO, PRUNED};
use crate::measure::{self, Row};
use crate::twins::TWINS;

/// Each contender, with the most rolls that it solves in about ten milliseconds.
#[rustfmt::skip]
pub(crate) const CONTENDERS: [(Contender, usize); 4] = [
    (DFS, 12),
    (TWINS, 14),
    (MEMO, 100),
    (PRUNED, 100),
];

/// The numbers of rolls that are timed. They are closest together where one solver overtakes
/// another, or where `pruned` changes its method.
pub(crate) const LENGTHS: [usize; 15] = [4, 6, 8, 9, 10, 11, 12, 13, 14, 16, 20, 24, 30, 50, 100];

/// The contenders that were timed on games of one length.
pub(crate) struct Length {
    pub turns: usize,
    pub rows: Vec<Row>,
}

/// Returns the lengths at which criterion's filter let some contender run.
pub(crate) fn time(criterion: &mut Criterion) -> Vec<Length> {
    let mut group = criterion.benchmark_group("growth");
    group.sampling_mode(SamplingMode::Flat);
    group.plot_config(PlotConfiguration::default().summary_scale(AxisScale::Logarithmic));
    let mut lengths = Vec::new();
    for turns in LENGTHS {
        let games = Games::random(turns);
        let mut rows = Vec::new();
        for (contender, most_turns) in CONTENDERS {
            if turns <= most_turns {
                let id = BenchmarkId::new(contender.name, turns);
                rows.extend(measure::time(&mut group, id, contender, &games));
            }
        }
        if !rows.is_empty() {
            lengths.push(Length { turns, rows });
        }
    }
    lengths
}
