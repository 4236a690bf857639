//! The parts of `yut check --json` that the survey reads. `docs/commands.md` describes each field.

use std::fs;
use std::path::Path;
use std::process::Command;

use dice_yut_mistakes::Game;
use serde::Deserialize;

use crate::{Result, SeededBug};

#[derive(Deserialize)]
pub struct Report {
    pub verdict: String,
    pub counterexample: Option<ShownAnswer>,
    pub shortened: Option<ShortGame>,
    pub diagnosis: Vec<Cause>,
    pub likely: Vec<Cause>,
    pub clues: Vec<Clue>,
}

/// A game, with what the report says that the right answer and the program's answer are.
#[derive(Deserialize)]
pub struct ShownAnswer {
    pub rolls: Vec<u8>,
    pub expected: i64,
    pub got: Option<i64>,
}

#[derive(Deserialize)]
pub struct ShortGame {
    #[serde(flatten)]
    pub answer: ShownAnswer,
    pub input: String,
    pub edits: Vec<Edit>,
}

#[derive(Debug, Deserialize)]
pub struct Edit {
    pub line: usize,
    pub from: String,
    pub to: String,
}

#[derive(Deserialize)]
pub struct Cause {
    pub mistakes: Vec<String>,
    pub parts: Vec<CausePart>,
}

/// One mistake of a cause. Only a slip has more than an id and a fix.
#[derive(Deserialize)]
pub struct CausePart {
    pub id: String,
    pub fix: String,
    pub cell: Option<String>,
    pub roll: Option<u8>,
    pub route: Option<String>,
    #[serde(default)]
    pub value: serde_json::Value,
}

#[derive(Deserialize)]
pub struct Clue {
    pub id: String,
}

/// Has the executable `yut` check the wrong program, and returns the report as JSON text.
pub fn check(yut: &Path, bug: &SeededBug) -> Result<String> {
    let folder = tempfile::tempdir()?;
    let source = folder.path().join(&bug.name);
    fs::write(&source, &bug.wrong)?;
    let output = Command::new(yut)
        .args(["check", "--json", "--random", "0", "--time-limit", "3"])
        .arg(source)
        .output()
        .map_err(|error| format!("cannot run {}: {error}", yut.display()))?;
    if output.stdout.is_empty() {
        let errors = String::from_utf8_lossy(&output.stderr);
        return Err(format!("there is no report on {}:\n{errors}", bug.name).into());
    }
    Ok(String::from_utf8(output.stdout)?)
}

impl Report {
    /// Every cause that the report gives, whether as a diagnosis or as a likely one.
    pub fn causes(&self) -> impl Iterator<Item = &Cause> {
        self.diagnosis.iter().chain(&self.likely)
    }

    pub fn has_clue(&self, id: &str) -> bool {
        self.clues.iter().any(|clue| clue.id == id)
    }
}

impl ShownAnswer {
    pub(crate) fn game(&self) -> Result<Game> {
        Ok(dice_yut::Roll::from_slice(&self.rolls)?.into_iter().collect())
    }
}

impl ShortGame {
    /// `source` with this game's edits, made as a person would make them.
    pub fn edited(&self, source: &str) -> Result<String> {
        let mut lines: Vec<String> = source.lines().map(str::to_owned).collect();
        for edit in &self.edits {
            match lines.get_mut(edit.line - 1) {
                Some(line) if line.matches(&edit.from).count() == 1 => {
                    *line = line.replace(&edit.from, &edit.to);
                }
                _ => return Err(format!("{edit:?} does not name one place in the source").into()),
            }
        }
        Ok(lines.join("\n"))
    }
}
