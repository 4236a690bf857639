//! The `yut` command, as a user runs it.

mod census;
mod check;
#[path = "../common/mod.rs"]
mod common;
mod docs;
mod explain;
mod mistakes;
mod released;
mod solve;
#[cfg(unix)]
mod unruly;

use std::process::{Command, Output};

use serde_json::Value;

const SAMPLE: &str = "1 2 3 4 1 2 3 4 1 2";

/// `yut` with the arguments in `words`, which are split at spaces.
fn yut(words: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_yut"));
    command.args(words.split_whitespace());
    command
}

#[derive(Debug)]
struct Ran {
    code: i32,
    stdout: String,
    stderr: String,
}

impl From<Output> for Ran {
    fn from(Output { status, stdout, stderr }: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { code: status.code().unwrap_or(-1), stdout: text(stdout), stderr: text(stderr) }
    }
}

impl Ran {
    fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }

    /// Checks the exit code, and that the output has `text` in it, however it was wrapped.
    #[track_caller]
    fn says(&self, code: i32, text: &str) -> &Self {
        let output = format!("{} {}", self.stdout, self.stderr)
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ");
        assert!(
            self.code == code && output.contains(text),
            "wanted {code} and {text:?}: {self:#?}"
        );
        self
    }
}

fn run(command: &mut Command) -> Ran {
    command.output().unwrap().into()
}

fn pipe(words: &str, input: impl Into<Vec<u8>>) -> Ran {
    assert_cmd::Command::from_std(yut(words)).write_stdin(input).output().unwrap().into()
}

fn entries(folder: &std::path::Path) -> Vec<String> {
    let mut names: Vec<_> = folder
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

#[cfg(unix)]
#[track_caller]
fn wait_until(condition: impl Fn() -> bool) {
    let started = std::time::Instant::now();
    while !condition() {
        assert!(started.elapsed().as_secs() < 60, "it never happened");
        std::thread::sleep(std::time::Duration::from_millis(1));
    }
}

#[cfg(unix)]
fn press_ctrl_c(child: &std::process::Child) {
    assert_eq!(run(Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())])).code, 0);
}
