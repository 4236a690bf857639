//! How long a learner waits for `yut check`, on programs with bugs that have no name. It needs g++,
//! and a `python3` with no `pypy3` before it on the path.

use std::io::{BufRead, BufReader, Read};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use criterion::{Criterion, SamplingMode};

/// The time until a short game or a likely cause is shown, and until the end.
fn check(name: &str, (old, new): (&str, &str)) -> [Duration; 2] {
    let right = std::fs::read_to_string(format!("tests/programs/{name}")).unwrap();
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(name), right.replace(old, new)).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_yut"));
    command.args(["check", "--lang", "en", name]).current_dir(&folder);
    let started = Instant::now();
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut news = BufReader::new(child.stderr.take().unwrap()).lines().map(Result::unwrap);
    let hint = news.find(|line| line.starts_with("A short game") || line.starts_with("Likely"));
    let (hinted, mut report) = (started.elapsed(), String::new());
    child.stdout.take().unwrap().read_to_string(&mut report).unwrap();
    assert!(
        child.wait().unwrap().code() == Some(1) && report.contains("a game of only"),
        "{report}"
    );
    [hint.map_or(started.elapsed(), |_| hinted), started.elapsed()]
}

/// What the Python program takes for the first sample, by which its waits can be judged.
fn one_python_game() -> Duration {
    let script = "echo 1 2 3 4 1 2 3 4 1 2 | python3 tests/programs/solution.orders.py";
    let started = Instant::now();
    let output = Command::new("sh").args(["-c", script]).output().unwrap();
    assert_eq!(output.stdout.trim_ascii(), b"190");
    started.elapsed()
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    let mut group = criterion.benchmark_group("waiting");
    group.sampling_mode(SamplingMode::Flat).sample_size(10);
    group.warm_up_time(Duration::from_millis(1)).measurement_time(Duration::from_secs(1200));
    group.bench_function("python-game", |bencher| {
        bencher.iter_custom(|iterations| one_python_game() * iterations.try_into().unwrap());
    });
    for (kind, name, bug) in [
        ("python", "solution.orders.py", ("index // 5, 0", "index // 5, index // 10")),
        ("cpp", "solution.cpp", ("{moved.index / 5, 0}", "{moved.index / 5, moved.index / 10}")),
    ] {
        // A check takes so long that each sample is one run, which serves both measurements.
        let mut runs = Vec::new();
        for (moment, label) in ["hint", "end"].into_iter().enumerate() {
            let (id, mut samples) = (format!("{kind}-{label}"), 0);
            group.bench_function(&id, |bencher| {
                bencher.iter_custom(|iterations| {
                    if samples == runs.len() {
                        runs.push(check(name, bug));
                    }
                    samples += 1;
                    runs[samples - 1][moment] * iterations.try_into().unwrap()
                });
            });
        }
    }
}
