//! `cargo bench`: criterion's timings and plots, then its results as tables of speed-ups.
//!
//! Every timed call checks its answers. `YUT_CHARTS=docs` also redraws the README's charts.

mod charts;
#[path = "../../tests/common/mod.rs"]
mod common;
mod contenders;
mod games;
mod ladder;
mod peer;
mod saved;
mod table;
mod twins;

use std::path::Path;
use std::time::{Duration, SystemTime};

use contenders::{Contender, DFS, MEMO, PRUNED, RPID, TWINS};
use criterion::{AxisScale, BenchmarkId, Criterion, PlotConfiguration, SamplingMode};
use dice_yut::{Census, JUDGE_TURNS};
use games::Games;

/// On ten rolls, beside the ladder. Add your own here: `Contender::new("mine", mine::solve)`.
const RIVALS: &[Contender] = &[TWINS, RPID, PRUNED];

/// Each with the most rolls that it can take in the time.
const GROWTH: [(Contender, usize); 4] = [(DFS, 12), (TWINS, 14), (MEMO, 100), (PRUNED, 100)];
const LENGTHS: [usize; 13] = [4, 6, 8, 9, 10, 11, 12, 14, 16, 20, 30, 50, 100];

fn main() {
    let start = SystemTime::now();
    let mut criterion = Criterion::default()
        .output_directory(&saved::folder())
        .sample_size(10)
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(1))
        .nresamples(10_000)
        .configure_from_args();

    let on_ten_rolls = [&ladder::RUNGS.map(|(_, rung)| rung), RIVALS].concat();
    let groups = [
        ("ten-rolls", on_ten_rolls, Games::random(JUDGE_TURNS)),
        ("ties", vec![DFS, MEMO, PRUNED], Games::full_of_ties()),
    ];
    for (name, contenders, games) in &groups {
        let mut group = criterion.benchmark_group(*name);
        group.sampling_mode(SamplingMode::Flat);
        for &contender in contenders {
            group.bench_function(contender.name, |bencher| games.time(contender, bencher));
        }
    }
    census(&mut criterion);
    growth(&mut criterion);
    criterion.final_summary();

    let times = saved::since(start);
    let tables = groups.map(|(name, all, games)| (name, table::rows(name, &all, &games, &times)));
    for (name, rows) in &tables {
        table::print(name, rows);
    }
    table::print_growth(&times);
    if let Some(folder) = std::env::var_os("YUT_CHARTS") {
        std::fs::write(Path::new(&folder).join("ladder.svg"), charts::ladder(&tables[0].1))
            .unwrap();
        std::fs::write(Path::new(&folder).join("growth.svg"), charts::growth(&times)).unwrap();
    }
}

fn census(criterion: &mut Criterion) {
    let games = Games::random(JUDGE_TURNS);
    criterion.bench_function("census", |bencher| {
        bencher.iter(|| {
            let census = Census::new();
            assert!(games.with_answers().all(|(game, &answer)| census.score(game) == Some(answer)));
        });
    });
}

fn growth(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("growth");
    group.sampling_mode(SamplingMode::Flat);
    group.plot_config(PlotConfiguration::default().summary_scale(AxisScale::Logarithmic));
    for turns in LENGTHS {
        let games = Games::random(turns);
        for (contender, _) in GROWTH.into_iter().filter(|&(_, most)| turns <= most) {
            let id = BenchmarkId::new(contender.name, turns);
            group.bench_function(id, |bencher| games.time(contender, bencher));
        }
    }
}
