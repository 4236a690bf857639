//! Runs one process to its end, within limits, and leaves none of its descendants behind.
//!
//! Its streams are files, as on a judge. Some programs size their input, which a pipe does not
//! allow; and a file holds all the output once the process has ended, however busy the machine is.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;
use std::time::Duration;

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::usage::Usage;
use super::{Result, no_scratch};
use dice_yut_engine::check::protocol::{CrashCause, Ending, Outcome};
use dice_yut_engine::input::decode;

const POLL: Duration = Duration::from_millis(5);
pub(super) const OUTPUT_LIMIT: u64 = 1 << 20;
const STDERR_KEPT: u64 = 256 << 10;
/// Past this, stderr is begun again, so that a flood cannot fill the disk.
const STDERR_LIMIT: u64 = 32 << 20;

/// A scratch folder with less room than this is full.
const ROOM_NEEDED: usize = 1 << 20;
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

#[derive(Clone, Copy)]
pub(super) struct Limits<'a> {
    /// Of processor time.
    pub time: Duration,
    pub megabytes: u32,
    pub has_written_too_much: &'a dyn Fn() -> bool,
    pub is_cancelled: &'a dyn Fn() -> bool,
}

/// `None` if it was cancelled. Its streams and its own temporary files go in `temporary`.
pub(super) fn run(
    mut command: Command,
    input: &[u8],
    temporary: &Path,
    limits: Limits,
) -> Result<Option<Outcome>> {
    static RUNS: AtomicU64 = AtomicU64::new(0);
    let tag = format!("{}-{}", std::process::id(), RUNS.fetch_add(1, Ordering::Relaxed));
    let stream = || tempfile::tempfile_in(temporary).map_err(no_scratch);
    let (mut stdin, mut stdout, mut stderr) = (stream()?, stream()?, stream()?);
    stdin.write_all(input).and_then(|()| stdin.rewind()).map_err(no_scratch)?;
    let [out, err] = [&stdout, &stderr].map(|file| file.try_clone().map_err(no_scratch));
    command.env(TAG, &tag).stdin(stdin).stdout(out?).stderr(err?);
    // A killed process cannot remove its temporary files, so they go where ours do.
    command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, temporary)));
    // No judge sets these, and they put colour codes around an answer.
    for name in ["FORCE_COLOR", "CLICOLOR_FORCE", "PYTHON_COLORS"] {
        command.env_remove(name);
    }
    let name = PathBuf::from(command.get_program());
    let cannot_run = |error| msg!("cannot-run", name = &*name, error = &error);
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);

    let child = command.spawn().map_err(cannot_run)?;
    let mut usage = Usage::of(child.id());
    let ending = watch(&mut Tree(child, &mut usage), &stdout, &mut stderr, limits);
    kill_tagged(&tag);
    let Some(ending) = ending.map_err(cannot_run)? else { return Ok(None) };

    let outcome = Outcome {
        ending,
        stdout: last_text(&mut stdout, OUTPUT_LIMIT).map_err(no_scratch)?,
        stderr: last_text(&mut stderr, STDERR_KEPT).map_err(no_scratch)?,
        seconds: usage.time().as_secs_f64(),
        peak_bytes: usage.peak_bytes,
        ..Outcome::default()
    };
    // On a full disk any program is silent or fails, and that is no fault of its own.
    if matches!(outcome.ending, Ending::Crashed { .. })
        || (outcome.ending == Ending::Exited && outcome.stdout.is_empty())
    {
        stream()?.write_all(&vec![0; ROOM_NEEDED]).map_err(no_scratch)?;
    }
    Ok(Some(outcome))
}

fn watch(
    tree: &mut Tree,
    stdout: &File,
    stderr: &mut File,
    limits: Limits,
) -> io::Result<Option<Ending>> {
    let Tree(child, usage) = tree;
    let mut nap = Duration::from_micros(100);
    loop {
        usage.update();
        let status = usage.reaping(|| child.inner_mut().try_wait())?;
        let ending = if stdout.metadata()?.len() > OUTPUT_LIMIT || (limits.has_written_too_much)() {
            Some(Ending::OutputLimit)
        } else if usage.peak_bytes >> 20 > limits.megabytes.into() {
            Some(Ending::MemoryLimit { megabytes: limits.megabytes })
        } else if usage.is_over(limits.time) {
            Some(Ending::TimeLimit { seconds: limits.time.as_secs_f64() })
        } else {
            let crash =
                |it: ExitStatus| Ending::Crashed { status: it.to_string(), cause: crash_cause(it) };
            status.map(|it| if it.success() { Ending::Exited } else { crash(it) })
        };
        if ending.is_some() || (limits.is_cancelled)() {
            return Ok(ending);
        } else if stderr.metadata()?.len() > STDERR_LIMIT {
            stderr.set_len(0).and_then(|()| stderr.rewind())?;
        }
        thread::sleep(nap);
        nap = POLL.min(nap * 3 / 2);
    }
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
struct Tree<'a>(Box<dyn ChildWrapper>, &'a mut Usage);

impl Drop for Tree<'_> {
    fn drop(&mut self) {
        // An error means that it has already gone.
        let _ = self.0.start_kill();
        let _ = self.0.inner_mut().start_kill();
        let _ = self.1.reaping(|| self.0.wait());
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
