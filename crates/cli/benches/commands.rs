//! The `yut` command as a whole process, from its start to its end.

#[path = "../../../tests/common/mod.rs"]
mod common;

use assert_cmd::Command;
use criterion::{Criterion, SamplingMode};
use dice_yut::memo;

const BATCH: usize = 2_000_000;

fn yut(words: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_yut"));
    command.args(words.split(' '));
    command
}

fn main() {
    let mut criterion = Criterion::default().sample_size(20).configure_from_args();
    let mut group = criterion.benchmark_group("commands");
    group.sampling_mode(SamplingMode::Flat);
    group.bench_function("census", |bencher| {
        bencher.iter(|| {
            let summary = String::from_utf8(yut("census --json").unwrap().stdout).unwrap();
            assert!(summary.contains(r#""lowest":113,"highest":284"#));
        });
    });

    let case = |game: Vec<_>| (common::line(&game), format!("{}\n", memo::solve(&game).score()));
    let cases = common::random_games(300, 10).into_iter().map(case).collect::<Vec<_>>();
    let (input, answers): (String, String) = cases.into_iter().cycle().take(BATCH).unzip();
    let path = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("games.txt");
    std::fs::write(&path, input).unwrap();
    group.bench_function("solve-2M", |bencher| {
        bencher
            .iter(|| assert!(yut("solve --file").arg(&path).unwrap().stdout == answers.as_bytes()));
    });
}
