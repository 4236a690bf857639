//! The binary, run as the judge runs a solution.

use std::io::Write;
use std::process::{Command, Output, Stdio};

fn run(args: &[&str], input: &[u8]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_dice-yut"));
    command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // It may refuse before it has read everything.
    let _ = child.stdin.take().unwrap().write_all(input);
    child.wait_with_output().unwrap()
}

#[test]
fn ten_rolls_give_the_score() {
    for input in ["1 2 3 4 1 2 3 4 1 2", "\u{FEFF}1 2 3 4 1\r\n2\t3 4 1 2 \r\n\r\n"] {
        let output = run(&[], input.as_bytes());
        assert_eq!((output.status.code(), &*output.stdout), (Some(0), &b"190\n"[..]));
    }
}

#[test]
fn anything_else_is_refused_with_a_pointer_to_yut() {
    let game = "1 2 3 4 1 2 3 4 1 2";
    let padded = format!("{game}{} 1", " ".repeat(5000));
    let inputs = ["", "1 2 3", "1 2 3 4 1 2 3 4 1 6", &format!("{game}\n{game}"), &padded];
    let refusals = inputs.map(|input| run(&[], input.as_bytes()));
    for output in refusals.into_iter().chain([run(&[], b"\xFF"), run(&["check"], game.as_bytes())])
    {
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
        assert!(String::from_utf8(output.stderr).unwrap().contains("-p dice-yut-cli"));
    }
}
