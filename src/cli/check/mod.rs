//! `yut check`: runs someone's program on the suite, and diagnoses its answers.

mod build;
mod capture;
mod findings;
mod java;
mod json;
mod process;
mod program;
mod report;
mod schedule;
mod shown;
mod warnings;

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result};
use findings::Findings;
use program::{Launcher, Program};

use super::{exit_code, files, interrupt, output};
use crate::game::Roll;
use crate::mistakes::suite;
use crate::render::svg;
use crate::solver::census::Game;

#[derive(clap::Args)]
#[command(
    group = clap::ArgGroup::new("program").required(true),
    override_usage = "yut check [OPTIONS] <SOURCE>\n       yut check [OPTIONS] -- <COMMAND>...",
    after_help = "check runs your program with your own rights. It is not a sandbox."
)]
pub(super) struct Args {
    /// A .c, .cpp, .py, .java or .rs file to build and run
    #[arg(group = "program")]
    source: Option<PathBuf>,

    /// Any other way to run the program
    #[arg(last = true, group = "program")]
    command: Vec<OsString>,

    /// Random games to run after the suite
    #[arg(long, value_name = "N", default_value_t = 40, value_parser = clap::value_parser!(u32).range(..=1_000_000))]
    random: u32,

    /// Chooses the random games
    #[arg(long, value_name = "N", default_value_t = 17825)]
    seed: u64,

    /// Games to run at once [default: one for each core]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZeroUsize>,

    /// Seconds allowed for each game
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    time_limit: Duration,

    /// Also put each game in this file, for a program that does not read stdin
    #[arg(long, value_name = "PATH", value_parser = input_file)]
    input_file: Option<PathBuf>,

    /// Draw the evidence in this file
    #[arg(long, value_name = "FILE", value_parser = files::svg_path)]
    svg: Option<PathBuf>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or("expected a number of seconds above 0")
}

fn input_file(text: &str) -> Result<PathBuf, &'static str> {
    program::inside_folder(text).ok_or("expected a relative path with no `..`, such as input.txt: it is written in a scratch folder")
}

pub(super) fn run(args: &Args, json: bool) -> Result<ExitCode> {
    interrupt::defer()?;
    let scratch = tempfile::Builder::new()
        .prefix("yut-")
        .tempdir()
        .context("cannot make a scratch folder")?;
    let folder = std::path::absolute(scratch.path())?;
    let launcher = match &args.source {
        Some(source) => build::build(source, &folder, args.input_file.is_some())?,
        None => Launcher::from_command(&args.command, args.input_file.as_deref())?,
    };
    let program = Program {
        launcher,
        scratch: folder,
        input_file: args.input_file.clone(),
        time_limit: args.time_limit,
    };

    let mut games: Vec<Game> = suite::cases().iter().map(|case| case.rolls).collect();
    let suite_games = games.len();
    let mut rng = fastrand::Rng::with_seed(args.seed);
    games.extend(
        (0..args.random).map(|_| std::array::from_fn(|_| Roll::ALL[usize::from(rng.u8(0..5))])),
    );
    let jobs = args
        .jobs
        .or_else(|| std::thread::available_parallelism().ok())
        .map_or(1, NonZeroUsize::get);

    let findings = Findings::gather(&program, &games, jobs)?;
    interrupt::check()?;
    let exhibit = findings.exhibit();
    warnings::warnings(&findings, args.input_file.is_some()).iter().for_each(output::note);
    if json {
        output::print_json(&json::report(&findings, exhibit.as_ref()))?;
    } else {
        output::print(&report::report(&findings, exhibit.as_ref(), suite_games)?)?;
    }
    match (&args.svg, &exhibit) {
        (Some(path), Some(exhibit)) => {
            let play = &exhibit.evidence.play;
            let title = format!(
                "{} play: {}",
                if exhibit.is_mistaken { "Mistaken" } else { "Best" },
                play.score()
            );
            files::write_text(path, &svg::picture(&title, play, &exhibit.evidence.marks))?;
        }
        (Some(path), None) => {
            output::note(format_args!("No game failed, so {} was not written.", path.display()));
        }
        (None, _) => {}
    }
    Ok(exit_code(exhibit.is_none()))
}
