//! Drives a check with processes: it builds and runs what the engine asks for, and decides nothing.
//!
//! A job is one run of a program on one input. A request to run a job passes through these
//! modules, in order:
//!
//! - [`pool`] gives the job to a thread, and starts the jobs that are likely to be asked for next.
//! - [`program`] has the source built once, by [`build`], and prepares a [`job_folder`].
//! - [`process`] runs the program within limits, while [`usage`] measures its time and memory.

mod build;
pub(crate) mod interrupt;
mod job_folder;
#[cfg(unix)]
mod kernel_limits;
mod launcher;
mod output;
#[cfg(unix)]
mod pause;
mod pool;
mod process;
#[cfg(target_os = "linux")]
mod procfs;
mod program;
mod scratch;
#[cfg(target_os = "linux")]
mod strays;
mod tools;
mod usage;

use std::ffi::OsString;
use std::thread;
use std::time::Duration;

use pool::Pool;
use program::Programs;
use scratch::ScratchFolder;

use dice_yut_engine::check::protocol::{Job, Reply, Request};
use dice_yut_engine::check::{Check, CheckStep, Findings, News, Options, Verdict};
use dice_yut_engine::report::Message;

type Result<T, E = Message> = std::result::Result<T, E>;

/// Says whether the current job or build is cancelled. Code that waits for a process polls it.
type IsCancelled<'a> = &'a dyn Fn() -> bool;

/// Checks the source in `options`, or else `command`. After Ctrl-C, it gives what is known so far.
pub(crate) fn check(
    options: Options,
    command: &[OsString],
    time_limit: Option<Duration>,
    observe: impl FnMut(News),
) -> Result<Findings> {
    interrupt::defer()?;
    #[cfg(unix)]
    {
        pause::follow_ctrl_z();
        kernel_limits::allow_a_judges_stack();
    }
    let scratch = ScratchFolder::for_a_check()?;
    let programs = Programs::new(scratch.path(), &options, command, time_limit)?;
    let run_job = |job: &Job, is_cancelled: IsCancelled| programs.run(job, is_cancelled);
    let findings = thread::scope(|scope| {
        let pool = Pool::start(scope, &run_job, options.jobs)?;
        answer_requests(Check::new(options), &programs, &pool, observe)
    })?;

    // The engine gives this verdict for a source when none of its language's tools is installed.
    if findings.verdict == Verdict::Error
        && let Some(source) = &findings.source
    {
        return Err(tools::how_to_install(source.language));
    }
    Ok(findings)
}

/// Does what `check` asks until it has its findings.
fn answer_requests(
    mut check: Check,
    programs: &Programs,
    pool: &Pool,
    mut observe: impl FnMut(News),
) -> Result<Findings> {
    let mut reply = None;
    loop {
        let (request, news) = match check.step(reply) {
            CheckStep::Ask(request, news) => (request, news),
            CheckStep::Done(findings) => return Ok(*findings),
        };
        for item in news {
            observe(item);
        }
        let answer = match request {
            Request::Build { recipe } => {
                programs.build(&recipe, &interrupt::has_arrived).map(|build| build.reply)
            }
            Request::Run { job, ahead, width } => pool.run(job, ahead, width),
        };
        // An error in `answer` may be only an effect of Ctrl-C, so Ctrl-C is tested first.
        reply = Some(if interrupt::has_arrived() { Reply::Stop } else { answer? });
    }
}
