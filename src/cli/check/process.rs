//! Runs one process to its end, within limits, and leaves none of its descendants behind.

use std::io::{self, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::capture::{Capture, Keep};

const POLL: Duration = Duration::from_millis(5);
/// How long the pipes may stay open after the process has ended.
const LINGER: Duration = Duration::from_millis(250);

/// Descendants inherit this variable, which gives away those that leave the process group.
const TAG: &str = "YUT_CHECK_RUN";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ending {
    Exited(ExitStatus),
    TimeLimit,
    OutputLimit,
    Cancelled,
}

pub(super) struct Finished {
    pub ending: Ending,
    pub stdout: Vec<u8>,
    /// Only its end, if there was much.
    pub stderr: Vec<u8>,
    pub elapsed: Duration,
}

/// `input` must be small enough for a pipe to hold.
pub(super) fn run(
    mut command: Command,
    input: &[u8],
    time_limit: Duration,
    cancelled: &dyn Fn() -> bool,
) -> io::Result<Finished> {
    static RUNS: AtomicU64 = AtomicU64::new(0);
    let tag = format!("{}-{}", std::process::id(), RUNS.fetch_add(1, Ordering::Relaxed));
    command.env(TAG, &tag).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);

    let started = Instant::now();
    let mut tree = Tree(command.spawn()?);
    if let Some(mut stdin) = tree.0.stdin().take() {
        // A program need not read its input.
        let _ = stdin.write_all(input);
    }
    // Nothing is sent: the channel disconnects once both pipes have closed.
    let (open, pipes) = mpsc::channel::<()>();
    let stdout = Capture::start(tree.0.stdout().take(), Keep::Beginning, open.clone())?;
    let stderr = Capture::start(tree.0.stderr().take(), Keep::End, open)?;
    let closes_within =
        |time: Duration| pipes.recv_timeout(time) == Err(mpsc::RecvTimeoutError::Disconnected);

    let mut nap = Duration::from_micros(50);
    let ending = loop {
        if let Some(status) = tree.0.inner_mut().try_wait()? {
            break Ending::Exited(status);
        } else if stdout.overflowed() {
            break Ending::OutputLimit;
        } else if started.elapsed() > time_limit {
            break Ending::TimeLimit;
        } else if cancelled() {
            break Ending::Cancelled;
        } else if closes_within(POLL) {
            // It is about to exit, unless it closed the pipes itself.
            thread::sleep(nap);
            nap = POLL.min(nap * 2);
        }
    };
    let elapsed = started.elapsed();

    drop(tree);
    if !matches!(ending, Ending::Exited(_)) || !closes_within(POLL) {
        kill_tagged(&tag);
        closes_within(LINGER);
    }
    let ending = if stdout.overflowed() { Ending::OutputLimit } else { ending };
    Ok(Finished { ending, stdout: stdout.take(), stderr: stderr.take(), elapsed })
}

/// A process group, or on Windows a job, that is killed when this is dropped.
struct Tree(Box<dyn ChildWrapper>);

impl Drop for Tree {
    fn drop(&mut self) {
        // An error means that it has already gone.
        let _ = self.0.start_kill();
        let _ = self.0.inner_mut().start_kill();
        let _ = self.0.wait();
    }
}

#[cfg(target_os = "linux")]
fn kill_tagged(tag: &str) {
    use rustix::process::{Pid, Signal, kill_process};

    let variable = format!("{TAG}={tag}");
    for entry in std::fs::read_dir("/proc").into_iter().flatten().flatten() {
        let pid =
            entry.file_name().to_str().and_then(|name| name.parse().ok()).and_then(Pid::from_raw);
        if let Some(pid) = pid
            && let Ok(environment) = std::fs::read(entry.path().join("environ"))
            && environment.split(|&byte| byte == 0).any(|found| found == variable.as_bytes())
        {
            let _ = kill_process(pid, Signal::KILL);
        }
    }
}

/// Nothing leaves a Windows job, and other systems have no way to look.
#[cfg(not(target_os = "linux"))]
fn kill_tagged(_tag: &str) {}
