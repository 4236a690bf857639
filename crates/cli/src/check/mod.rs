//! `yut check`: one program in full, or several in a table.

mod progress;
pub(super) mod sources;

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use progress::Watcher;

use super::{Error, FAILED, Output, Result, WRONG, files, output};
use crate::report::terminal;
use crate::runner::{self, interrupt};
use dice_yut_engine::check::{Findings, Options, Pace, SEED, Verdict};
use dice_yut_engine::report::check::group::Group;
use dice_yut_engine::report::check::{CheckReport, notes, text};
use dice_yut_engine::report::{Frontend, Message, join, markdown};
use dice_yut_engine::source::{Language, servable};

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

    #[arg(long, conflicts_with = "json")]
    markdown: bool,

    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=1_000_000))]
    random: Option<u32>,

    #[arg(long, value_name = "N", default_value_t = SEED)]
    seed: u64,

    #[arg(long, value_name = "N")]
    jobs: Option<NonZeroUsize>,

    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,

    #[arg(long, value_name = "PATH", value_parser = served_file)]
    input_file: Option<String>,

    #[arg(long, value_name = "PATH", value_parser = served_file)]
    output_file: Option<String>,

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

fn served_file(text: &str) -> Result<String, Message> {
    servable(text).ok_or_else(|| msg!("expected-relative-path"))
}

pub(super) fn run(args: &Args, out: Output) -> Result<ExitCode> {
    match &args.source[..] {
        [] => one(None, args, out),
        [source] if !source.is_dir() => one(Some(source), args, out),
        _ if args.svg.is_some() => Err(msg!("svg-needs-one").into()),
        paths => several(sources::under(paths)?, args, out),
    }
}

fn examine(source: Option<&Path>, args: &Args, mut watcher: Watcher) -> Result<Findings, Message> {
    let source = source.map(sources::read).transpose()?;
    let command = args.command.first().and_then(|name| Path::new(name).file_stem()?.to_str());
    let options = Options::new(source, if args.all { Pace::Thorough } else { Pace::Usual });
    let options = Options {
        language: options.language.or(command.and_then(Language::of_command)),
        random_games: args.random,
        seed: args.seed,
        jobs: args
            .jobs
            .or_else(|| std::thread::available_parallelism().ok())
            .map_or(1, NonZeroUsize::get),
        input_file: args.input_file.clone(),
        output_file: args.output_file.clone(),
        ..options
    };
    let findings =
        runner::check(options, &args.command, args.time_limit, |news| watcher.observe(&news))?;
    Ok(Findings { tool: findings.tool.or(command.map(str::to_owned)), ..findings })
}

fn one(source: Option<&Path>, args: &Args, out: Output) -> Result<ExitCode> {
    let findings = examine(source, args, Watcher::new(None, out))?;
    if out.json {
        output::print_json(&CheckReport::new(&findings, out.result_lang))?;
    } else if args.markdown {
        let doc = text::markdown_doc(&findings, Frontend::Command, out.lang);
        let heading = findings.source.as_ref().map(|source| markdown::heading(&source.name));
        output::print(&(heading.unwrap_or_default() + &markdown::render(&doc)))?;
    }
    if let Some((heading, lines)) = text::refusal(&findings, out.lang) {
        return Err(Error::Worded(join([heading].iter().chain(&lines), "\n")));
    }
    let doc = text::doc(&findings, Frontend::Command, out.lang);
    if !out.json && !args.markdown {
        output::print(&terminal::render(&doc))?;
    }
    for warning in notes::warnings(&findings, out.lang) {
        out.warn(&warning.text);
    }
    interrupt::check()?;
    match (&args.svg, text::picture(&findings, &doc, out.lang)) {
        (Some(path), Some(picture)) => files::write_svg(path, &picture, out)?,
        (Some(path), None) => output::note(t!(out.lang, "svg-not-written", name = &**path)),
        (None, _) => {}
    }
    Ok(super::exit_code(findings.verdict == Verdict::Pass))
}

fn several(found: sources::Found, args: &Args, out: Output) -> Result<ExitCode> {
    let mut group = Group { programs: Vec::new(), left_out: found.left_out };
    for source in &found.sources {
        let name = source.display().to_string();
        if interrupt::check().is_ok() {
            group
                .programs
                .push((name, examine(Some(source), args, Watcher::new(Some(source), out))));
        } else {
            group.left_out.push((name, msg!("skip-interrupted")));
        }
    }
    if args.markdown {
        output::print(&group.markdown(out.lang))?;
    } else {
        out.show(&group.report(out.result_lang), || group.doc(out.lang))?;
    }
    interrupt::check()?;
    let failures: Vec<Verdict> = group.verdicts().filter(|&it| it != Verdict::Pass).collect();
    Ok(match failures[..] {
        [] => ExitCode::SUCCESS,
        _ if failures.iter().all(|&it| it == Verdict::Error) => ExitCode::from(FAILED),
        _ => ExitCode::from(WRONG),
    })
}
