//! Prints the tables of docs/performance.md: `cargo bench --bench ratios`.
//!
//! The contenders take turns in short rounds, so a machine whose speed drifts treats them alike.
//! `YUT_BASELINE` may name another plain DFS, a program that reads games until its input ends.
//! Ratios are then against the faster of it and `dfs`.

#[path = "../tests/common/mod.rs"]
mod common;
mod shared;

use std::ffi::OsStr;
use std::hint::black_box;
use std::io::Write;
use std::process::{Command, Stdio};
use std::time::Instant;

use common::{line, random_games};
use dice_yut::{Census, Roll, Solver, memo};
use indicatif::HumanCount;

const ROUNDS: usize = 20;
const BATCH: usize = 2_000_000;
const YUT: &str = env!("CARGO_BIN_EXE_yut");

#[derive(Default)]
struct Tally {
    seconds: f64,
    /// Seconds per game, for each timed call.
    samples: Vec<f64>,
    games: usize,
    nodes: u64,
    cache_hits: u64,
}

#[expect(clippy::cast_precision_loss, reason = "counts are far below 2^53")]
impl Tally {
    fn time<T>(&mut self, games: usize, work: impl FnOnce() -> T) -> T {
        let started = Instant::now();
        let result = work();
        let seconds = started.elapsed().as_secs_f64();
        self.seconds += seconds;
        self.samples.push(seconds / games as f64);
        self.games += games;
        result
    }

    fn solve(&mut self, solver: Solver, games: &[Vec<Roll>], answers: &[u32]) {
        let (nodes, cache_hits) = self.time(games.len(), || {
            games.iter().zip(answers).fold((0, 0), |(nodes, hits), (game, &answer)| {
                let solution = solver.solve(black_box(game)).unwrap();
                assert_eq!(solution.score(), answer);
                (nodes + solution.nodes(), hits + solution.cache_hits())
            })
        });
        self.nodes += nodes;
        self.cache_hits += cache_hits;
    }

    fn per_game(&self) -> f64 {
        self.seconds / self.games as f64
    }

    fn median(&self) -> f64 {
        *self.samples.clone().select_nth_unstable_by(self.samples.len() / 2, f64::total_cmp).1
    }

    fn mean(&self, count: u64) -> String {
        if self.nodes == 0 { String::new() } else { figure(count as f64 / self.games as f64) }
    }
}

/// Three significant digits.
#[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "whole and positive")]
fn figure(value: f64) -> String {
    let rounded: f64 = format!("{value:.2e}").parse().unwrap();
    if rounded < 1000.0 { rounded.to_string() } else { HumanCount(rounded as u64).to_string() }
}

fn duration(seconds: f64) -> String {
    let (unit, name) = [(1e-3, "ms"), (1e-6, "µs")]
        .into_iter()
        .find(|&(unit, _)| seconds >= unit)
        .unwrap_or((1e-9, "ns"));
    format!("{} {name}", figure(seconds / unit))
}

/// Runs a whole process, with pipes at both ends.
fn output_of(program: impl AsRef<OsStr>, args: &[&str], input: &str) -> String {
    let mut child = Command::new(program)
        .args(args)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut stdin = child.stdin.take().unwrap();
    std::thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input.as_bytes()).unwrap());
        String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap()
    })
}

fn ten_rolls() {
    let games = random_games(BATCH, 10);
    let census = Census::new();
    let answers: Vec<u32> = games.iter().map(|game| census.score(game).unwrap()).collect();
    let input: String = games.iter().map(|game| line(game)).collect();
    let expected: String = answers.iter().map(|answer| answer.to_string() + "\n").collect();
    let baseline = std::env::var_os("YUT_BASELINE");

    let [mut other, mut dfs, mut memo, mut pruned, mut all, mut floor, mut process, mut piped]: [Tally; 8] = Default::default();
    for round in 0..ROUNDS {
        for (tally, solver, count) in [
            (&mut dfs, Solver::Dfs, 100),
            (&mut memo, Solver::Memo, 3000),
            (&mut pruned, Solver::Pruned, 100_000),
        ] {
            tally.solve(solver, &games[round * count..][..count], &answers[round * count..]);
        }
        if let Some(program) = &baseline {
            // Every game's line has 20 bytes, and every answer's has 4.
            let printed =
                other.time(100, || output_of(program, &[], &input[round * 2000..][..2000]));
            assert_eq!(printed, expected[round * 400..][..400]);
        }
        // Whichever goes first may meet memory that a virtual machine's host has taken back.
        for call in round..round + 20 {
            if call % 2 == 0 {
                all.time(Census::GAMES, || shared::take_a_census(&games[round], answers[round]));
            } else {
                floor.time(Census::GAMES, shared::fill_a_fresh_table);
            }
        }
        let summary = process.time(Census::GAMES, || output_of(YUT, &["census", "--json"], ""));
        assert!(summary.contains(r#""lowest":113,"highest":284"#));
        assert!(piped.time(BATCH, || output_of(YUT, &["solve"], &input)) == expected);
    }

    let yardstick = if baseline.is_some() && other.seconds < dfs.seconds { &other } else { &dfs };
    let (mean, median) = (yardstick.per_game(), yardstick.median());
    println!("| Ten rolls | Mean per game | Against DFS | By medians | Nodes | Cache hits |");
    println!("|---|--:|--:|--:|--:|--:|");
    let rows = [
        ("`YUT_BASELINE`", other),
        ("`dfs`", dfs),
        ("`memo`", memo),
        ("`pruned`", pruned),
        ("`Census::new`", all),
        ("Its floor: filling a fresh table", floor),
        ("`yut census --json`, whole process", process),
        ("Two million games piped through `yut solve`", piped),
    ];
    for (name, tally) in rows.iter().filter(|(_, tally)| tally.games > 0) {
        let (time, ratio) = (duration(tally.per_game()), figure(mean / tally.per_game()));
        let typical = figure(median / tally.median());
        println!(
            "| {name} | {time} | {ratio}× | {typical}× | {} | {} |",
            tally.mean(tally.nodes),
            tally.mean(tally.cache_hits)
        );
    }
}

fn long_games() {
    println!(
        "\n| Long games | `memo` | `pruned` | Speed-up | `memo` states | `pruned` nodes |\n|---|--:|--:|--:|--:|--:|"
    );
    let random = [12, 16, 24, 40, 100]
        .map(|turns| (format!("{turns} random rolls"), random_games(2 * ROUNDS, turns)));
    let narrow = [("Thirty 5s", 5, 30, 20_000), ("A hundred 1s", 1, 100, 10 * ROUNDS)].map(
        |(name, roll, turns, repeats)| {
            (name.to_owned(), vec![dice_yut::rolls(vec![roll; turns]).unwrap(); repeats])
        },
    );
    for (name, games) in random.into_iter().chain(narrow) {
        let (mut slow, mut fast) = (Tally::default(), Tally::default());
        for games in games.chunks(games.len() / ROUNDS) {
            let answers: Vec<u32> = games.iter().map(|game| memo::solve(game).score()).collect();
            slow.solve(Solver::Memo, games, &answers);
            fast.solve(Solver::Pruned, games, &answers);
        }
        let (memo, pruned, ratio) = (
            duration(slow.per_game()),
            duration(fast.per_game()),
            figure(slow.seconds / fast.seconds),
        );
        println!(
            "| {name} | {memo} | {pruned} | {ratio}× | {} | {} |",
            slow.mean(slow.nodes),
            fast.mean(fast.nodes)
        );
    }
}

fn main() {
    // Cargo also runs a benchmark without `--bench`, as a test, and passes on criterion's filters.
    if std::env::args().skip(1).eq(["--bench"]) {
        ten_rolls();
        long_games();
    }
}
