//! The two programs that solve one game from stdin, run as the judge runs a solution: this package's
//! binary, and `examples/submit.rs`.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use dice_yut::memo;
use dice_yut_testing::{known_cases, line, random_games};

const BINARY: &str = env!("CARGO_BIN_EXE_dice-yut");

fn run(program: impl AsRef<Path>, args: &[&str], input: &[u8]) -> Output {
    let mut command = Command::new(program.as_ref());
    command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // The program may refuse the input before it has read all of it.
    let _ = child.stdin.take().unwrap().write_all(input);
    child.wait_with_output().unwrap()
}

/// What `program` prints for `input`, which it must accept.
fn answer(program: impl AsRef<Path>, input: &str) -> String {
    let output = run(program, &[], input.as_bytes());
    assert!(output.status.success(), "the program failed on {input:?}: {output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn ten_rolls_give_the_score() {
    for input in ["1 2 3 4 1 2 3 4 1 2", "\u{FEFF}1 2 3 4 1\r\n2\t3 4 1 2 \r\n\r\n"] {
        assert_eq!(
            answer(BINARY, input),
            "190\n",
            "the binary is wrong on {input:?}. If `cargo test --test memo` passes, it misread the input"
        );
    }
}

#[test]
fn anything_else_is_refused_with_a_pointer_to_yut() {
    let game = "1 2 3 4 1 2 3 4 1 2";
    let padded = format!("{game}{} 1", " ".repeat(5000));
    let inputs = ["", "1 2 3", "1 2 3 4 1 2 3 4 1 6", &format!("{game}\n{game}"), &padded];
    let mut refusals = Vec::from(inputs.map(|input| run(BINARY, &[], input.as_bytes())));
    refusals.push(run(BINARY, &[], b"\xFF"));
    refusals.push(run(BINARY, &["check"], game.as_bytes()));
    for output in refusals {
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0), "{output:?}");
        assert!(String::from_utf8(output.stderr).unwrap().contains("-p dice-yut-cli"));
    }
}

/// Builds `examples/submit.rs` as a judge does, with no cargo and no library.
fn build_submission(edition: &str) -> PathBuf {
    let program = Path::new(env!("CARGO_TARGET_TMPDIR"))
        .join(format!("submit-{edition}{}", std::env::consts::EXE_SUFFIX));
    let built = Command::new("rustc")
        .args(["-O", "-Dwarnings", "--edition", edition, "examples/submit.rs", "-o"])
        .arg(&program)
        .output()
        .unwrap();
    let errors = String::from_utf8_lossy(&built.stderr);
    assert!(built.status.success(), "submit.rs does not build in edition {edition}:\n{errors}");
    program
}

#[test]
fn the_submission_builds_alone_and_gives_the_answers_of_the_library() {
    let mut cases = known_cases();
    for rolls in [random_games(100, 10), random_games(3, 20)].concat() {
        let score = memo::solve(&rolls).score();
        cases.push((rolls, score));
    }
    let programs = ["2018", "2021", "2024"].map(build_submission);
    for ((rolls, score), program) in cases.iter().zip(programs.iter().cycle()) {
        assert_eq!(
            answer(program, &line(rolls)),
            format!("{score}\n"),
            "submit.rs (left) and the library (right) differ on {rolls:?}. \
             If `cargo test --test memo` passes, the fault is in submit.rs"
        );
    }
    assert!(!run(&programs[0], &[], b"1 2 6").status.success(), "submit.rs took 6 for a roll");
}
