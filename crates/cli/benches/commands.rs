//! The `yut` command as a whole process, from its start to its end.

use assert_cmd::Command;
use criterion::{Criterion, SamplingMode};
use dice_yut_testing::{line, random_games, reference};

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

    let mut cases = Vec::new();
    for game in random_games(300, 10) {
        let answer = reference::best_score(&game);
        cases.push((line(&game), format!("{answer}\n")));
    }
    let (input, answers): (String, String) = cases.into_iter().cycle().take(BATCH).unzip();
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.txt");
    std::fs::write(&path, input).unwrap();
    group.bench_function("solve-2M", |bencher| {
        bencher.iter(|| {
            let printed = yut("solve --file").arg(&path).unwrap().stdout;
            assert!(printed == answers.as_bytes(), "`yut solve` printed a wrong answer");
        });
    });
}
