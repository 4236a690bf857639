//! Runs one process to its end, within limits, and leaves none of its descendants behind.
//!
//! Its streams are files, as on a judge. Some programs size their input, which a pipe does not
//! allow; and a file holds all the output once the process has ended, however busy the machine is.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;
use std::time::Duration;

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::usage::Usage;
use dice_yut_engine::check::protocol::{CrashCause, Ending, Outcome};
use dice_yut_engine::input::decode;

const POLL: Duration = Duration::from_millis(5);
pub(super) const OUTPUT_LIMIT: u64 = 1 << 20;
const STDERR_KEPT: u64 = 256 << 10;
/// Past this, stderr is begun again, so that a flood cannot fill the disk.
const STDERR_LIMIT: u64 = 32 << 20;

/// As much as the problem's memory limit.
pub(super) const STACK_BYTES: u64 = 512 << 20;

/// Descendants inherit this variable, which gives away those that leave the process group.
const TAG: &str = "YUT_CHECK_RUN";

/// Children inherit the limit. On Windows and macOS, the linker is asked as well.
pub(super) fn allow_a_judges_stack() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

        let maximum = getrlimit(Resource::Stack).maximum;
        let current = Some(STACK_BYTES.min(maximum.unwrap_or(u64::MAX)));
        let _ = setrlimit(Resource::Stack, Rlimit { current, maximum });
    }
}

/// `None` if it was cancelled. Its streams and its own temporary files go in `temporary`.
pub(super) fn run(
    mut command: Command,
    input: &[u8],
    temporary: &Path,
    time_limit: Duration,
    cancelled: &dyn Fn() -> bool,
) -> io::Result<Option<Outcome>> {
    static RUNS: AtomicU64 = AtomicU64::new(0);
    let tag = format!("{}-{}", std::process::id(), RUNS.fetch_add(1, Ordering::Relaxed));
    let stream = || tempfile::tempfile_in(temporary);
    let (mut stdin, mut stdout, mut stderr) = (stream()?, stream()?, stream()?);
    stdin.write_all(input).and_then(|()| stdin.rewind())?;
    command.env(TAG, &tag).stdin(stdin).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
    // A killed process cannot remove its temporary files, so they go where ours do.
    command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, temporary)));
    // No judge sets these, and they put colour codes around an answer.
    for name in ["FORCE_COLOR", "CLICOLOR_FORCE", "PYTHON_COLORS"] {
        command.env_remove(name);
    }
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);

    let mut tree = Tree(command.spawn()?);
    let mut usage = Usage::of(tree.0.id());
    let mut nap = Duration::from_micros(100);
    let ending = loop {
        usage.update();
        if let Some(status) = tree.0.inner_mut().try_wait()? {
            break Some(if status.success() {
                Ending::Exited
            } else {
                Ending::Crashed { status: status.to_string(), cause: crash_cause(status) }
            });
        } else if stdout.metadata()?.len() > OUTPUT_LIMIT {
            break Some(Ending::OutputLimit);
        } else if usage.time() > time_limit {
            break Some(Ending::TimeLimit { seconds: time_limit.as_secs_f64() });
        } else if cancelled() {
            break None;
        } else if stderr.metadata()?.len() > STDERR_LIMIT {
            stderr.set_len(0).and_then(|()| stderr.rewind())?;
        }
        thread::sleep(nap);
        nap = POLL.min(nap * 3 / 2);
    };
    drop(tree);
    kill_tagged(&tag);

    let Some(mut ending) = ending else { return Ok(None) };
    if stdout.metadata()?.len() > OUTPUT_LIMIT {
        ending = Ending::OutputLimit;
    }
    let (stdout, stderr) =
        (last_text(&mut stdout, OUTPUT_LIMIT)?, last_text(&mut stderr, STDERR_KEPT)?);
    Ok(Some(Outcome {
        ending,
        stdout,
        stderr,
        seconds: usage.time().as_secs_f64(),
        peak_bytes: usage.peak_bytes,
        ..Outcome::default()
    }))
}

fn crash_cause(status: ExitStatus) -> Option<CrashCause> {
    #[cfg(unix)]
    if std::os::unix::process::ExitStatusExt::signal(&status) == Some(signal_hook::consts::SIGKILL)
    {
        return Some(CrashCause::Killed);
    }
    match status.code()?.cast_unsigned() {
        0xC000_0135 => Some(CrashCause::MissingDll),
        0xC000_00FD => Some(CrashCause::StackOverflow),
        _ => None,
    }
}

pub(super) fn last_text(file: &mut File, most: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(most)))?;
    file.take(most).read_to_end(&mut bytes)?;
    Ok(decode::text(&bytes).into_owned())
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
