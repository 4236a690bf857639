//! The solvers side by side, under criterion. Every timed call checks its answer.

#[path = "../tests/common/mod.rs"]
mod common;
mod shared;

use std::hint::black_box;
use std::time::Duration;

use common::{game, known_cases, random_games};
use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, BenchmarkId, Criterion, SamplingMode, Throughput};
use dice_yut::{Census, Roll, Solver, memo};

const SOLVERS: [Solver; 3] = [Solver::Dfs, Solver::Memo, Solver::Pruned];

/// Times one game per iteration, going round `cases`.
fn measure(
    group: &mut BenchmarkGroup<WallTime>,
    solver: Solver,
    label: &str,
    cases: &[(Vec<Roll>, u32)],
) {
    let mut cases = cases.iter().cycle();
    group.sampling_mode(SamplingMode::Flat);
    group.bench_function(BenchmarkId::new(solver.to_string(), label), |bencher| {
        bencher.iter(|| {
            let (game, answer) = cases.next().unwrap();
            assert_eq!(solver.solve(black_box(game)).unwrap().score(), *answer);
        });
    });
}

fn ten_rolls(criterion: &mut Criterion) {
    let census = Census::new();
    let answered = |game: Vec<Roll>| (game.clone(), census.score(&game).unwrap());
    let sets = [
        ("samples", known_cases()[..4].to_vec()),
        // Far more games than a branch predictor can learn.
        ("random", random_games(50_000, 10).into_iter().map(answered).collect()),
        // The game on which `pruned` visits the most nodes, with AVX-512.
        ("hard", vec![answered(game("2 1 5 5 5 5 5 5 5 2"))]),
    ];
    for (name, cases) in sets {
        let mut group = criterion.benchmark_group(name);
        for solver in SOLVERS {
            measure(&mut group, solver, "10", &cases);
        }
    }
}

fn growth(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("growth");
    for turns in [4, 8, 12, 16, 24, 100] {
        let games = random_games(if turns <= 12 { 1000 } else { 30 }, turns);
        let cases: Vec<_> =
            games.into_iter().map(|game| (game.clone(), memo::solve(&game).score())).collect();
        for solver in SOLVERS.into_iter().filter(|&solver| solver != Solver::Dfs || turns <= 12) {
            measure(&mut group, solver, &turns.to_string(), &cases);
        }
    }
}

fn census(criterion: &mut Criterion) {
    let (game, answer) = &known_cases()[0];
    let mut group = criterion.benchmark_group("census");
    group.sampling_mode(SamplingMode::Flat).throughput(Throughput::Elements(Census::GAMES as u64));
    group.bench_function("all", |bencher| bencher.iter(|| shared::take_a_census(game, *answer)));
    group.bench_function("floor", |bencher| bencher.iter(shared::fill_a_fresh_table));
}

fn main() {
    let mut criterion = Criterion::default()
        .sample_size(20)
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_secs(1))
        .nresamples(10_000)
        .configure_from_args();
    ten_rolls(&mut criterion);
    growth(&mut criterion);
    census(&mut criterion);
    criterion.final_summary();
}
