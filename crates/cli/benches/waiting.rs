//! How long a learner waits for `yut check`, on a right and a wrong program in three languages.
//!
//! It needs g++, a JDK and Python. If `YUT_BASELINE` names another build of `yut`, the two builds
//! take turns, so that a machine whose speed drifts treats them alike. An argument picks the
//! programs whose names have it in them, as in `cargo bench --workspace --bench waiting -- java`.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs};

/// The checks of each program by each build. The median is shown.
const ROUNDS: usize = 3;

/// A right program in `tests/programs`, with an edit that gives it the commonest mistake.
struct Program {
    file: &'static str,
    right_code: &'static str,
    wrong_code: &'static str,
}

const PROGRAMS: [Program; 3] = [
    Program { file: "solution.cpp", right_code: "if (moved.done()) continue;", wrong_code: "" },
    Program {
        file: "solution.java",
        right_code: "if (from == goal) continue;",
        wrong_code: "if (from == goal) to = goal;",
    },
    Program {
        file: "solution.py",
        right_code: "cell != GOAL:\n            target = ",
        wrong_code: "True:\n            target = GOAL if cell == GOAL else ",
    },
];

fn main() {
    let filter = env::args().skip(1).find(|arg| !arg.starts_with('-')).unwrap_or_default();
    let mut builds = vec![("current", PathBuf::from(env!("CARGO_BIN_EXE_yut")))];
    if let Some(baseline) = env::var_os("YUT_BASELINE") {
        builds.push(("baseline", baseline.into()));
    }
    let folder = tempfile::tempdir().unwrap();

    println!("| Program | Build | Games | On the clock | Processor time |");
    println!("|---|---|--:|--:|--:|");
    for program in PROGRAMS {
        let right = fs::read_to_string(format!("tests/programs/{}", program.file)).unwrap();
        let wrong = right.replace(program.right_code, program.wrong_code);
        for (verdict, text) in [("pass", right), ("wrong-answer", wrong)] {
            let name = format!("{}, {verdict}", program.file);
            if name.contains(&filter) {
                let source = folder.path().join(program.file);
                fs::write(&source, text).unwrap();
                compare(&builds, &name, &source, verdict);
            }
        }
    }
}

/// Prints a row for each build.
fn compare(builds: &[(&str, PathBuf)], name: &str, source: &Path, verdict: &str) {
    let mut timings: Vec<Vec<Timing>> = vec![Vec::new(); builds.len()];
    for _ in 0..ROUNDS {
        for (index, (_, yut)) in builds.iter().enumerate() {
            timings[index].push(check(yut, source, verdict));
        }
    }
    for ((build, _), mut checks) in builds.iter().zip(timings) {
        checks.sort_by_key(|timing| timing.on_the_clock);
        let Timing { games, on_the_clock, processor } = checks[ROUNDS / 2];
        println!("| {name} | {build} | {games} | {on_the_clock:.1?} | {processor:.1?} |");
    }
}

#[derive(Clone, Copy)]
struct Timing {
    games: u64,
    on_the_clock: Duration,
    /// That of `yut`, the compilers and the program together.
    processor: Duration,
}

/// Times one check, which must end in `verdict`.
fn check(yut: &Path, source: &Path, verdict: &str) -> Timing {
    let processor_before = time_of_children();
    let started = Instant::now();
    let output = Command::new(yut).args(["check", "--json"]).arg(source).output().unwrap();
    let on_the_clock = started.elapsed();
    let processor = time_of_children().saturating_sub(processor_before);

    let said = String::from_utf8_lossy(&output.stderr);
    let report: serde_json::Value = serde_json::from_slice(&output.stdout).expect(&said);
    assert_eq!(report["verdict"], verdict, "{} got another verdict: {said}", source.display());
    Timing { games: report["games"].as_u64().unwrap(), on_the_clock, processor }
}

/// The processor time of all the checks that have ended.
#[cfg(unix)]
fn time_of_children() -> Duration {
    use nix::sys::resource::{UsageWho, getrusage};
    use nix::sys::time::TimeValLike;

    let usage = getrusage(UsageWho::RUSAGE_CHILDREN).unwrap();
    let total = usage.user_time() + usage.system_time();
    Duration::from_micros(total.num_microseconds().unsigned_abs())
}

/// Windows keeps no such total, so the column shows 0 there.
#[cfg(windows)]
fn time_of_children() -> Duration {
    Duration::ZERO
}
