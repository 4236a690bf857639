//! `yut cases`: the suite, as files for other testing tools.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use serde_json::{Value, json};

use super::files;
use super::output::{self, rolls_json};
use crate::mistakes::suite::{self, Case};
use crate::pruned;
use crate::render::text::{join, spaced};

#[derive(clap::Args)]
pub(super) struct Args {
    /// Write NAME.in and NAME.out pairs into this folder [default: list the games]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,

    /// Replace files of the same name that hold something else
    #[arg(long, requires = "out")]
    force: bool,
}

pub(super) fn run(args: &Args, json: bool) -> Result<()> {
    let answered = |case: Case| (pruned::solve(&case.rolls).score(), case);
    let cases: Vec<(u32, Case)> = suite::cases().into_iter().map(answered).collect();
    if let Some(folder) = &args.out {
        export(folder, &cases, args.force)?;
    }
    if json {
        let cases = cases.iter().map(|(score, case)| json!({ "name": case.name, "rolls": rolls_json(&case.rolls), "score": score }));
        output::print_json(&json!({ "cases": cases.collect::<Value>() }))
    } else if let Some(folder) = &args.out {
        output::print(&format!("Wrote {} cases to {}\n", cases.len(), folder.display()))
    } else {
        let lines = cases
            .iter()
            .map(|(score, case)| format!("{} -> {score}  # {}\n", spaced(&case.rolls), case.name));
        output::print(&join(lines, ""))
    }
}

fn export(folder: &Path, cases: &[(u32, Case)], force: bool) -> Result<()> {
    let mut missing = Vec::new();
    for (score, case) in cases {
        for (extension, text) in [("in", spaced(&case.rolls) + "\n"), ("out", format!("{score}\n"))]
        {
            let path = folder.join(format!("{}.{extension}", case.name));
            match fs::read(&path) {
                Ok(existing) if existing == text.as_bytes() => {}
                _ if path.exists() && !force => {
                    bail!(
                        "{} holds something else, so nothing was written: --force replaces it",
                        path.display()
                    );
                }
                _ => missing.push((path, text)),
            }
        }
    }
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    missing.iter().try_for_each(|(path, text)| files::write_text(path, text))
}
