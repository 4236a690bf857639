//! `yut check`: one program in full, or several in a table.

mod progress;
mod sources;

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use progress::Watcher;

use super::{Error, Output, Result, exit_code, files, output};
use crate::Roll;
use crate::check::{Check, Ending, Findings, Options, Outcome};
use crate::report::check::group::GroupReport;
use crate::report::check::{CheckReport, Verdict};
use crate::report::{Lang, Message, escaped, join};
use crate::runner::{self, Settings, Target};

#[derive(clap::Args)]
#[command(
    group = clap::ArgGroup::new("program").required(true),
    override_usage = "yut check [OPTIONS] <SOURCE>...\n       yut check [OPTIONS] -- <COMMAND>..."
)]
pub(super) struct Args {
    #[arg(group = "program", display_order = 0)]
    source: Vec<PathBuf>,

    #[arg(last = true, group = "program")]
    command: Vec<OsString>,

    #[arg(long)]
    all: bool,

    #[arg(long, value_name = "N", default_value_t = Options::default().random_games, value_parser = clap::value_parser!(u32).range(..=1_000_000))]
    random: u32,

    #[arg(long, value_name = "N", default_value_t = Options::default().seed)]
    seed: u64,

    #[arg(long, value_name = "N")]
    jobs: Option<NonZeroUsize>,

    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,

    #[arg(long, value_name = "PATH", value_parser = served_file)]
    input_file: Option<PathBuf>,

    #[arg(long, value_name = "PATH", value_parser = served_file)]
    output_file: Option<PathBuf>,

    #[arg(long, value_name = "FILE", value_parser = files::svg_path)]
    svg: Option<PathBuf>,
}

fn seconds(text: &str) -> Result<Duration, Message> {
    const LONGEST: f64 = 1e9;
    let seconds = text.parse().ok().filter(|&seconds: &f64| seconds > 0.0);
    seconds
        .map(|seconds| Duration::from_secs_f64(seconds.min(LONGEST)))
        .ok_or_else(|| msg!("expected-seconds"))
}

fn served_file(text: &str) -> Result<PathBuf, Message> {
    runner::servable(text).ok_or_else(|| msg!("expected-relative-path"))
}

pub(super) fn run(args: &Args, out: Output) -> Result<ExitCode> {
    let jobs = args
        .jobs
        .or_else(|| std::thread::available_parallelism().ok())
        .map_or(1, NonZeroUsize::get);
    let settings = Settings {
        options: Options {
            random_games: args.random,
            seed: args.seed,
            jobs: (!args.all).then_some(jobs),
            ..Options::default()
        },
        jobs,
        time_limit: args.time_limit,
        input_file: args.input_file.clone(),
        output_file: args.output_file.clone(),
    };
    match &args.source[..] {
        [] => one(Target::Command(&args.command), &settings, args.svg.as_deref(), out),
        [source] if !source.is_dir() => {
            one(Target::Source(source), &settings, args.svg.as_deref(), out)
        }
        _ if args.svg.is_some() => Err(msg!("svg-needs-one").into()),
        paths => several(&sources::under(paths)?, &settings, out),
    }
}

/// The report, and the findings unless the program never ran.
fn examine(
    target: Target,
    settings: &Settings,
    mut watcher: Watcher,
    lang: Lang,
) -> Result<(CheckReport, Option<Findings>)> {
    let (verdict, error) = match runner::check(target, settings, &mut |progress| {
        watcher.observe(progress);
    }) {
        Ok((findings, tool)) => {
            let mut report = CheckReport::new(&findings, lang);
            report.tool = Some(tool);
            return Ok((report, Some(findings)));
        }
        Err(runner::Error::Interrupted(interrupted)) => return Err(interrupted.into()),
        Err(runner::Error::Failed(message)) => (Verdict::Error, message.text(lang)),
        Err(runner::Error::Compile(lines)) => {
            let name = if let Target::Source(path) = target { path } else { Path::new("") };
            let lines = lines.iter().map(|line| format!("\n{}", escaped(line)));
            (Verdict::CompileError, t!(lang, "does-not-compile", name = name) + &join(lines, ""))
        }
    };
    Ok((CheckReport::not_run(verdict, Some(error)), None))
}

fn one(target: Target, settings: &Settings, svg: Option<&Path>, out: Output) -> Result<ExitCode> {
    let (report, findings) = examine(target, settings, Watcher::new(None, out), out.result_lang)?;
    let Some(findings) = findings else {
        if out.json && report.verdict == Verdict::CompileError {
            output::print_json(&report)?;
        }
        return Err(Error::Worded(report.error.unwrap_or_default()));
    };
    let spoken = CheckReport::new(&findings, out.lang);
    spoken.warnings.iter().for_each(|warning| out.warn(&warning.text));
    out.show(&report, || spoken.doc(&findings, out.lang))?;
    match (svg, svg.and_then(|_| spoken.picture(&findings, out.lang))) {
        (Some(path), Some(picture)) => files::write_svg(path, &picture, out)?,
        (Some(path), None) => output::note(t!(out.lang, "svg-not-written", name = path)),
        (None, _) => {}
    }
    Ok(exit_code(report.verdict == Verdict::Pass))
}

fn several(sources: &[PathBuf], settings: &Settings, out: Output) -> Result<ExitCode> {
    let (mut group, mut all_findings) = (GroupReport::default(), Vec::new());
    for source in sources {
        let (mut report, findings) = examine(
            Target::Source(source),
            settings,
            Watcher::new(Some(source), out),
            out.result_lang,
        )?;
        report.source = Some(source.display().to_string());
        if report.verdict == Verdict::Error {
            out.warn(report.error.as_deref().unwrap_or_default());
        }
        group.programs.push(report);
        all_findings.push(findings);
    }
    out.show(&group, || group.doc(&all_findings, out.lang))?;
    Ok(exit_code(group.programs.iter().all(|report| report.verdict == Verdict::Pass)))
}

/// The JSON of a check of a function, for this crate's own tests and benchmark. Not part of the
/// library's promised interface. `None` stands for a crash, and each game counts as `seconds`.
#[must_use]
pub fn check_function(program: &dyn Fn(&[Roll; 10]) -> Option<i64>, seconds: f64) -> String {
    let mut check = Check::new(Options::default());
    while let games @ [_, ..] = &check.next_games()[..] {
        for game in games {
            let answer = program(game);
            let ending =
                if answer.is_some() { Ending::Exited } else { Ending::Crashed(String::new()) };
            check.record(
                *game,
                &Outcome {
                    ending,
                    stdout: join(answer, ""),
                    stderr: String::new(),
                    seconds,
                    peak_bytes: 0,
                },
            );
        }
    }
    serde_json::to_string(&CheckReport::new(&check.findings(), Lang::En)).unwrap_or_default()
}
