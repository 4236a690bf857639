//! Running `yut`, for the tests of the command.

#![allow(dead_code, reason = "each target uses its own part")]

use std::process::{Command, Output};

use serde_json::Value;

/// The repository.
pub(crate) const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

pub(crate) const SAMPLE: &str = "1 2 3 4 1 2 3 4 1 2";

/// `yut` with the arguments in `words`, which are split at spaces.
pub(crate) fn yut(words: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_yut"));
    command.args(words.split_whitespace()).env("LC_ALL", "C.UTF-8");
    command
}

#[derive(Debug)]
pub(crate) struct Ran {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Ran {
    fn from(Output { status, stdout, stderr }: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { code: status.code().unwrap_or(-1), stdout: text(stdout), stderr: text(stderr) }
    }
}

impl Ran {
    pub(crate) fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }

    /// Checks the exit code, and that the output has `text` in it, however it was wrapped.
    #[track_caller]
    pub(crate) fn says(&self, code: i32, text: &str) -> &Self {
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

    /// The JSON report of a check, which must have this verdict and the exit code that goes with it.
    #[track_caller]
    pub(crate) fn report(&self, verdict: &str) -> Value {
        let code = match verdict {
            "pass" => 0,
            "compile-error" => 2,
            _ => 1,
        };
        let report = self.json();
        assert!(
            report["verdict"] == verdict && self.code == code,
            "wanted the verdict {verdict} and the exit code {code}, not {}: {report:#}",
            self.code
        );
        report
    }

    /// The ids in the JSON's `clues`, `warnings` or `stated`.
    pub(crate) fn ids(&self, list: &str) -> Vec<String> {
        let notes = self.json()[list].as_array().unwrap().clone();
        notes.iter().map(|note| note["id"].as_str().unwrap().to_owned()).collect()
    }
}

pub(crate) fn run(command: &mut Command) -> Ran {
    command.output().unwrap().into()
}

pub(crate) fn pipe(words: &str, input: impl Into<Vec<u8>>) -> Ran {
    assert_cmd::Command::from_std(yut(words)).write_stdin(input).output().unwrap().into()
}

pub(crate) fn entries(folder: &std::path::Path) -> Vec<String> {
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
pub(crate) fn wait_until(condition: impl Fn() -> bool) {
    let started = std::time::Instant::now();
    while !condition() {
        assert!(started.elapsed().as_secs() < 60, "it never happened");
        std::thread::sleep(std::time::Duration::from_millis(1));
    }
}

#[cfg(unix)]
pub(crate) fn press_ctrl_c(child: &std::process::Child) {
    assert_eq!(run(Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())])).code, 0);
}

/// Every field of `pinned` is in `actual` with that value. A null must be there too.
#[track_caller]
pub(crate) fn assert_has(actual: &Value, pinned: &Value) {
    fn has(actual: &Value, pinned: &Value) -> bool {
        match (actual, pinned) {
            (Value::Object(actual), Value::Object(pinned)) => pinned
                .iter()
                .all(|(key, value)| actual.get(key).is_some_and(|found| has(found, value))),
            (Value::Array(actual), Value::Array(pinned)) => {
                actual.len() == pinned.len() && actual.iter().zip(pinned).all(|(a, b)| has(a, b))
            }
            _ => actual == pinned,
        }
    }
    assert!(has(actual, pinned), "{actual:#}\nlacks some of\n{pinned:#}");
}
