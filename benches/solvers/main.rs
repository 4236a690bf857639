//! `cargo bench`: criterion's timings and plots, then its results as tables of speed-ups.
//!
//! Every timed call checks its answers. `YUT_CHART=docs/ladder.svg` also redraws that chart.

mod chart;
#[path = "../../tests/common/mod.rs"]
mod common;
mod group;
mod ladder;
mod peer;
mod table;

use std::time::Duration;

use common::random_games;
use criterion::Criterion;
use dice_yut::{Census, Roll, dfs, memo, pruned};
use group::Group;

const GAMES: usize = 300;

fn main() {
    let mut criterion = Criterion::default()
        .output_directory(&table::results_folder())
        .warm_up_time(Duration::from_secs(1))
        .nresamples(20_000)
        .configure_from_args();
    let mut tables = Vec::new();

    let mut group = Group::new(&mut criterion, "ten-rolls", random_games(GAMES, 10));
    add_our_solvers(&mut group);
    group.solver("rpid", peer::solve);
    // Add your own here: `group.solver("mine", mine::solve);`
    for rung in &ladder::RUNGS {
        group.solver(rung.name, rung.solve);
    }
    let games = group.games.clone();
    group.task("census", Census::GAMES, || {
        let census = Census::new();
        assert!(games.iter().all(|(game, answer)| census.score(game) == Some(*answer)));
        0
    });
    tables.push(("Ten rolls", group.finish(), "dfs"));

    let mut group = Group::new(&mut criterion, "ties", full_of_ties());
    add_our_solvers(&mut group);
    tables.push(("Ties", group.finish(), "dfs"));

    // Plain DFS would take years.
    for (name, games) in [("16-rolls", random_games(60, 16)), ("100-rolls", random_games(20, 100))]
    {
        let mut group = Group::new(&mut criterion, name, games);
        add_our_solvers(&mut group);
        tables.push((name, group.finish(), "memo"));
    }

    criterion.final_summary();
    for (title, rows, yardstick) in &tables {
        table::print(title, rows, yardstick);
    }
    if let Some(path) = std::env::var_os("YUT_CHART") {
        std::fs::write(path, chart::svg(&tables[0].1)).unwrap();
    }
}

fn add_our_solvers(group: &mut Group) {
    if group.games[0].0.len() <= 10 {
        group.solver("dfs", |game| dfs::solve(game).unwrap().into());
    }
    group.solver("memo", |game| memo::solve(game).into());
    group.solver("pruned", |game| pruned::solve(game).into());
}

/// Games in which one roll comes seven times or more.
fn full_of_ties() -> Vec<Vec<Roll>> {
    let has_ties = |game: &Vec<Roll>| {
        Roll::ALL.iter().any(|face| game.iter().filter(|&roll| roll == face).count() >= 7)
    };
    random_games(100_000, 10).into_iter().filter(has_ties).take(GAMES).collect()
}
