//! `cargo bench`: criterion's timings and plots, then a table of speed-ups and work counts.
//!
//! Every timed call checks its answer. `YUT_CHART=docs/ladder.svg` also redraws that chart.

mod chart;
#[path = "../../tests/common/mod.rs"]
mod common;
mod contender;
#[cfg(feature = "cli")]
mod diagnosis;
mod ladder;
mod programs;
mod table;

use std::time::Duration;

use common::{game, random_games};
use contender::{Cases, Contender, Group};
use criterion::{AxisScale, Criterion, PlotConfiguration, SamplingMode, Throughput};
use dice_yut::{Census, Roll, Solver, memo};

fn main() {
    let census = Census::new();
    // Far more games than a branch predictor can learn.
    let random = answered(random_games(50_000, 10), |game| census.score(game).unwrap());
    let by_memo = |games| answered(games, |game| memo::solve(game).score());
    let duels = [
        ("ties", by_memo(vec![game("2 1 5 5 5 5 5 5 5 2")])),
        ("ten-5s", by_memo(vec![game("5 5 5 5 5 5 5 5 5 5")])),
        ("16-rolls", by_memo(random_games(30, 16))),
        ("100-rolls", by_memo(random_games(8, 100))),
    ];
    let mut groups = vec![ladder(&random), solvers(&random)];
    groups.extend(duels.iter().map(|(name, cases)| Group {
        name: (*name).to_owned(),
        contenders: [Solver::Memo, Solver::Pruned].map(|one| solver(one, cases)).into(),
    }));

    #[cfg(feature = "cli")]
    groups.push(diagnosis::group());

    let mut criterion = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(100))
        .measurement_time(Duration::from_secs(1))
        .nresamples(2000)
        .configure_from_args();
    // A diagnosis can take seconds, so that group runs only by name, and only for the table.
    let is_named = |name: &str| std::env::args().any(|arg| arg == name);
    groups.retain_mut(|group| {
        if group.name == "diagnosis" { is_named("diagnosis") } else { run(&mut criterion, group) }
    });
    criterion.final_summary();

    // Without `--bench`, Cargo is running this as a test.
    if is_named("--bench") {
        for group in &mut groups {
            let rows = table::measure(group);
            table::print(&group.name, &rows);
            if let Some(path) = std::env::var_os("YUT_CHART").filter(|_| group.name == "ladder") {
                std::fs::write(path, chart::svg(&rows)).unwrap();
            }
        }
        println!("\nPlots: target/criterion/report/index.html");
    }
}

/// Returns whether criterion's filter let any of the group run.
fn run(criterion: &mut Criterion, group: &mut Group) -> bool {
    let mut timed = criterion.benchmark_group(&group.name);
    timed.plot_config(PlotConfiguration::default().summary_scale(AxisScale::Logarithmic));
    timed.sampling_mode(SamplingMode::Flat);
    let mut ran = false;
    for Contender { name, games, call } in &mut group.contenders {
        timed.throughput(Throughput::Elements(*games as u64));
        timed.bench_function(&*name, |bencher| {
            ran = true;
            bencher.iter(&mut *call);
        });
    }
    ran
}

fn answered(games: Vec<Vec<Roll>>, answer: impl Fn(&[Roll]) -> u32) -> Vec<(Vec<Roll>, u32)> {
    games.into_iter().map(|game| (game.clone(), answer(&game))).collect()
}

fn solver(solver: Solver, cases: &Cases) -> Contender<'_> {
    Contender::solver(&solver.to_string(), cases, move |game| solver.solve(game).unwrap().into())
}

fn ladder(cases: &Cases) -> Group<'_> {
    let rungs = ladder::RUNGS.map(|rung| Contender::solver(rung.name, cases, rung.solve));
    Group { name: "ladder".to_owned(), contenders: rungs.into() }
}

fn solvers(cases: &Cases) -> Group<'_> {
    let mut contenders = Vec::from_iter(programs::baseline(cases));
    contenders.extend([Solver::Dfs, Solver::Memo, Solver::Pruned].map(|one| solver(one, cases)));
    contenders.push(Contender::new("census", Census::GAMES, || {
        assert_eq!(Census::new().score(&cases[0].0), Some(cases[0].1));
        0
    }));
    contenders.extend(programs::commands(cases));
    Group { name: "solvers".to_owned(), contenders }
}
