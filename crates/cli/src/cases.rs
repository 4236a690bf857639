//! `yut cases`: the suite, as files for other testing tools.

use std::fs;
use std::path::{Path, PathBuf};

use super::{Output, Result, files, output};
use dice_yut_engine::report::join;
use dice_yut_engine::report::listing::{CaseReport, CasesReport};

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,

    #[arg(long, requires = "out")]
    force: bool,
}

pub(super) fn run(args: &Args, out: Output) -> Result<()> {
    let report = CasesReport::of_the_suite();
    if let Some(folder) = &args.out {
        export(folder, &report.cases, args.force)?;
    }
    match &args.out {
        _ if out.json => output::print_json(&report),
        Some(folder) => output::print(
            &(t!(out.lang, "cases-written", count = report.cases.len(), name = &**folder) + "\n"),
        ),
        None => output::print(&report.text()),
    }
}

fn export(folder: &Path, cases: &[CaseReport], force: bool) -> Result<()> {
    let mut missing = Vec::new();
    for CaseReport { name, rolls, score } in cases {
        for (extension, text) in [("in", join(rolls, " ") + "\n"), ("out", format!("{score}\n"))] {
            let path = folder.join(format!("{name}.{extension}"));
            match fs::read(&path) {
                Ok(existing) if existing == text.as_bytes() => {}
                _ if path.exists() && !force => {
                    return Err(msg!("cases-differ", name = &*path).into());
                }
                _ => missing.push((path, text)),
            }
        }
    }
    fs::create_dir_all(folder)
        .map_err(|error| msg!("cannot-write", name = folder, error = &error))?;
    missing.iter().try_for_each(|(path, text)| files::write_text(path, text))
}
