//! Drives a check with processes: it builds and runs what it is asked to, and decides nothing.

mod build;
pub(crate) mod interrupt;
mod launcher;
mod pool;
mod process;
mod program;
mod usage;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io, path, thread};

use launcher::Launcher;
use pool::Pool;
use program::Programs;

use dice_yut_engine::check::protocol::{Job, Reply, Request};
use dice_yut_engine::check::{Check, Findings, News, Options, CheckStep, Verdict};
use dice_yut_engine::report::Message;
use dice_yut_engine::source::Language;

type Result<T, E = Message> = std::result::Result<T, E>;

fn no_scratch(error: impl std::borrow::Borrow<io::Error>) -> Message {
    msg!("no-scratch", error = error.borrow())
}

/// Checks the source in `options`, or else `command`. After Ctrl-C, it gives what is known so far.
pub(crate) fn check(
    options: Options,
    command: &[OsString],
    time_limit: Option<Duration>,
    mut observe: impl FnMut(News),
) -> Result<Findings> {
    interrupt::defer()?;
    process::allow_a_judges_stack();
    let scratch = scratch_folder().map_err(no_scratch)?;
    let source = options.source.as_ref().and_then(|it| path::absolute(&it.name).ok());
    // Generous, since this machine may be slower than the judge.
    let usual_limit = options.language.map_or(0, |it| 3 * it.facts().seconds).max(10);
    let programs = Programs {
        scratch: path::absolute(scratch.path()).map_err(no_scratch)?,
        source_folder: source.map_or_else(PathBuf::new, |path| path.with_file_name("")),
        command: Launcher::from_command(command, &options)?,
        output_file: options.output_file.clone(),
        time_limit: time_limit.unwrap_or(Duration::from_secs(usual_limit.into())),
        // A command of unknown language gets the most that the judge allows any.
        megabytes: 2 * options.language.unwrap_or(Language::Python).facts().megabytes,
        built: std::sync::Mutex::default(),
    };
    let work = |job: &Job, thread, is_cancelled: &dyn Fn() -> bool| {
        programs.run(job, thread, is_cancelled)
    };
    let findings = thread::scope(|scope| {
        let pool = Pool::start(scope, &work, options.jobs)?;
        let (mut check, mut reply) = (Check::new(options), None);
        loop {
            let (request, news) = match check.step(reply) {
                CheckStep::Ask(request, news) => (request, news),
                CheckStep::Done(findings) => return Ok::<_, Message>(*findings),
            };
            news.into_iter().for_each(&mut observe);
            let is_interrupted = || interrupt::check().is_err();
            let answer = match request {
                Request::Build { recipe } => {
                    programs.build(&recipe, &is_interrupted).map(|it| it.0)
                }
                Request::Run { job, ahead, width } => pool.run(job, ahead, width),
            };
            reply = Some(if is_interrupted() { Reply::Stop } else { answer? });
        }
    })?;
    match &findings.source {
        Some(source) if findings.verdict == Verdict::Error => Err(build::no_tool(source.language)),
        _ => Ok(findings),
    }
}

/// MinGW cannot use a `TEMP` with a Korean name, as a Korean user's has, so a shared folder stands in.
fn scratch_folder() -> io::Result<tempfile::TempDir> {
    let make = |parent: &Path| tempfile::Builder::new().prefix("yut-").tempdir_in(parent);
    let usual = std::env::temp_dir();
    let is_usable = !cfg!(windows) || usual.as_os_str().is_ascii();
    let shared =
        ["PUBLIC", "ProgramData"].into_iter().filter(|_| !is_usable).filter_map(std::env::var_os);
    shared
        .filter(|parent| parent.is_ascii())
        .find_map(|parent| make(parent.as_ref()).ok())
        .map_or_else(|| make(&usual), Ok)
}

/// Writes a file, and the folders above it.
fn place(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    path.parent()
        .map_or(Ok(()), fs::create_dir_all)
        .and_then(|()| fs::write(path, bytes))
        .map_err(no_scratch)
}
