//! `cargo bench`: how much faster is the memoized solver than plain DFS?
//!
//! One iteration solves one random game, and checks the answer. A [`Race`] does the timing, so that
//! the two solvers can take turns on the same games, and a busy machine slows both about equally.

use std::collections::BTreeMap;
use std::time::Duration;

use criterion::{BenchmarkId, Criterion, SamplingMode};
use dice_yut::{Roll, dfs, memo};
use dice_yut_testing::Games;
use dice_yut_testing::timing::{Race, duration, figure};

/// The numbers of rolls that are timed.
const LENGTHS: [usize; 8] = [4, 6, 8, 10, 12, 20, 30, 100];

/// The most rolls that `dfs` is timed on. Each further roll takes it over three times as long.
const MOST_DFS_ROLLS: usize = 12;

/// The places of the two solvers in a race of both.
const DFS: usize = 0;
const MEMO: usize = 1;

fn main() {
    let mut criterion = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(100))
        .measurement_time(Duration::from_millis(800))
        .nresamples(10_000)
        // Two runs of the same code can differ this much. `scripts/compare` sees smaller changes.
        .noise_threshold(0.25)
        .configure_from_args();

    let mut rows = BTreeMap::new();
    // The judge's games have a group of their own, with the names `ten-rolls/dfs` and `ten-rolls/memo`.
    rows.extend(time(&mut criterion, "ten-rolls", 10, BenchmarkId::from_parameter));
    for turns in LENGTHS {
        rows.extend(time(&mut criterion, "growth", turns, |name| BenchmarkId::new(name, turns)));
    }
    criterion.final_summary();

    if !rows.is_empty() {
        println!("| Rolls |    `dfs` |   `memo` | Times as fast | `dfs` nodes | `memo` states |");
        println!("|------:|---------:|---------:|--------------:|------------:|--------------:|");
        for row in rows.values() {
            println!("{row}");
        }
        println!("\nFor the full study, with other solvers, run `cargo bench --bench solvers`.");
    }
}

/// Times both solvers on games of `turns` rolls. Returns `turns` with its row of the table, unless
/// criterion's filter left both out.
fn time(
    criterion: &mut Criterion,
    group_name: &str,
    turns: usize,
    id: impl Fn(&'static str) -> BenchmarkId,
) -> Option<(usize, String)> {
    let games = Games::<Roll>::random(turns);
    // A checked solver needs the reference's answers, so it is made only if its benchmark is run.
    let checked_dfs = || games.checked("dfs", |game| dfs::solve(game).unwrap().score());
    let checked_memo = || games.checked("memo", |game| memo::solve(game).score());
    let (mut pair, mut memo_alone) = (games.race(), games.race());

    let mut group = criterion.benchmark_group(group_name);
    group.sampling_mode(SamplingMode::Flat);
    if turns <= MOST_DFS_ROLLS {
        // Criterion is given the time of `dfs`, and `pair` keeps the times of both.
        group.bench_function(id("dfs"), |bencher| {
            let (dfs, memo) = (checked_dfs(), checked_memo());
            bencher.iter_custom(|iterations| pair.run(&[&dfs, &memo], iterations));
        });
    }
    // `memo` also runs alone, for criterion's own figure and for the games that `dfs` cannot reach.
    group.bench_function(id("memo"), |bencher| {
        let memo = checked_memo();
        bencher.iter_custom(|iterations| memo_alone.run(&[&memo], iterations));
    });
    group.finish();

    Some((turns, row(turns, &games, &pair, &memo_alone)?))
}

/// One row of the table. Its times and counts are means for one game.
fn row(turns: usize, games: &Games<Roll>, pair: &Race, memo_alone: &Race) -> Option<String> {
    let [mut dfs_time, mut speed_up, mut nodes] = ["-"; 3].map(String::from);
    let memo_time;
    if pair.was_timed() {
        dfs_time = duration(pair.seconds(DFS));
        memo_time = duration(pair.seconds(MEMO));
        speed_up = figure(pair.ratio(DFS, MEMO));
        nodes = figure(games.mean(|game| dfs::solve(game).unwrap().nodes()));
    } else if memo_alone.was_timed() {
        memo_time = duration(memo_alone.seconds(0));
    } else {
        return None;
    }
    let states = figure(games.mean(|game| memo::solve(game).nodes()));
    Some(format!(
        "| {turns:>5} | {dfs_time:>8} | {memo_time:>8} | {speed_up:>13} | {nodes:>11} | {states:>13} |"
    ))
}
