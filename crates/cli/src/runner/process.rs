//! Runs one process to its end, within limits, and leaves none of its descendants behind.
//!
//! Its streams are files, as on a judge. Some programs ask for the size of their input, which a pipe
//! cannot tell. And once the process has ended, a file holds all its output, however busy the
//! machine is.

use std::fs::File;
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::thread;
use std::time::Duration;

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::job_folder::JobFolder;
use super::output::{self, AnswerWatch, OUTPUT_LIMIT};
#[cfg(target_os = "linux")]
use super::strays::Strays;
use super::usage::Usage;
use super::{IsCancelled, Result, scratch};
#[cfg(unix)]
use super::{kernel_limits, pause::PausableGroup};
use dice_yut_engine::check::protocol::{CrashCause, Ending, Outcome};

/// The first pause between two polls of a process. It is short because most programs end at once.
const SHORTEST_PAUSE: Duration = Duration::from_micros(100);
/// The pauses grow to this length, at which polling costs little and an exit is still noticed soon.
const LONGEST_PAUSE: Duration = Duration::from_millis(5);

/// How much of the end of stderr is kept. It is enough for a long stack trace.
const STDERR_KEPT: u64 = 256 << 10;
/// The size at which stderr's file is emptied, so that a flood cannot fill the disk.
const STDERR_LIMIT: u64 = 32 << 20;
/// A disk with fewer free bytes than this counts as full: a program's output might not fit on it.
const ROOM_NEEDED: usize = 1 << 20;
/// The size of a program's stack. A judge lets the stack take the whole memory limit, 512 MB.
pub(super) const STACK_BYTES: u64 = 512 << 20;

/// Windows' exit statuses for a DLL that cannot be found, and for a stack overflow.
const STATUS_DLL_NOT_FOUND: u32 = 0xC000_0135;
const STATUS_STACK_OVERFLOW: u32 = 0xC000_00FD;

#[derive(Clone, Copy)]
pub(super) struct Limits<'a> {
    /// The most processor time.
    pub time: Duration,
    /// The most memory.
    pub megabytes: u32,
    /// The folder whose files must stay within their size limits. It is `None` for a compiler.
    pub files: Option<&'a JobFolder>,
    /// Whether to end the process once it has printed a number, as if it had exited.
    pub ends_at_answer: bool,
}

/// Runs `command` on `input`, and returns `None` if it was cancelled. Its streams and its own
/// temporary files go in `temporary_folder`.
pub(super) fn run(
    mut command: Command,
    input: &[u8],
    temporary_folder: &Path,
    limits: Limits,
    is_cancelled: IsCancelled,
) -> Result<Option<Outcome>> {
    let streams =
        Streams::attach(&mut command, input, temporary_folder).map_err(scratch::cannot_write)?;
    // A killed process cannot remove its temporary files, so they go in a folder that we remove.
    for variable in ["TMPDIR", "TMP", "TEMP"] {
        command.env(variable, temporary_folder);
    }
    // No judge sets these, and they put colour codes around an answer.
    for variable in ["FORCE_COLOR", "CLICOLOR_FORCE", "PYTHON_COLORS"] {
        command.env_remove(variable);
    }

    let name = PathBuf::from(command.get_program());
    let cannot_run = |error| msg!("cannot-run", name = &*name, error = &error);
    let mut process = Process::start(command, limits.time).map_err(cannot_run)?;
    let ending = process.watch(&streams, limits, is_cancelled);
    let usage = process.end();
    let Some(ending) = ending.map_err(cannot_run)? else { return Ok(None) };

    let outcome = Outcome {
        ending,
        stdout: output::tail(&streams.stdout, OUTPUT_LIMIT).map_err(scratch::cannot_write)?,
        stderr: output::tail(&streams.stderr, STDERR_KEPT).map_err(scratch::cannot_write)?,
        seconds: usage.processor_time().as_secs_f64(),
        peak_bytes: usage.peak_bytes(),
        ..Outcome::default()
    };
    // On a full disk any program crashes or is silent, and that is no fault of its own.
    let has_crashed = matches!(outcome.ending, Ending::Crashed { .. });
    let was_silent = outcome.ending == Ending::Exited && outcome.stdout.is_empty();
    if has_crashed || was_silent {
        require_room(temporary_folder).map_err(scratch::cannot_write)?;
    }
    Ok(Some(outcome))
}

/// Fails if the disk that holds `folder` is full.
fn require_room(folder: &Path) -> io::Result<()> {
    tempfile::tempfile_in(folder)?.write_all(&vec![0; ROOM_NEEDED])
}

/// The files that take a process's output.
struct Streams {
    stdout: File,
    stderr: File,
}

impl Streams {
    /// Gives `command` three new files in `folder` as its streams, with `input` in the first.
    fn attach(command: &mut Command, input: &[u8], folder: &Path) -> io::Result<Self> {
        let mut stdin = tempfile::tempfile_in(folder)?;
        stdin.write_all(input)?;
        stdin.rewind()?;
        let stdout = tempfile::tempfile_in(folder)?;
        let stderr = tempfile::tempfile_in(folder)?;
        command.stdin(stdin).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
        Ok(Self { stdout, stderr })
    }

    fn empty_stderr_if_flooded(&self) -> io::Result<()> {
        let mut stderr = &self.stderr;
        if stderr.metadata()?.len() > STDERR_LIMIT {
            stderr.set_len(0)?;
            stderr.rewind()?;
        }
        Ok(())
    }
}

/// A running process with its descendants: a process group, or on Windows a job object.
struct Process {
    child: Box<dyn ChildWrapper>,
    usage: Usage,
    #[cfg(unix)]
    _group: PausableGroup,
    #[cfg(target_os = "linux")]
    strays: Strays,
}

impl Process {
    #[cfg(unix)]
    fn start(command: Command, time_limit: Duration) -> io::Result<Self> {
        let mut command = CommandWrap::from(command);
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(target_os = "linux")]
        let strays = Strays::track(command.command_mut());

        let spawn = || kernel_limits::with_time_limit(time_limit, || command.spawn());
        let (child, group) = PausableGroup::start(spawn)?;
        Ok(Self {
            usage: Usage::of(child.id()),
            child,
            _group: group,
            #[cfg(target_os = "linux")]
            strays,
        })
    }

    #[cfg(windows)]
    fn start(command: Command, _time_limit: Duration) -> io::Result<Self> {
        let child = CommandWrap::from(command).wrap(process_wrap::std::JobObject).spawn()?;
        Ok(Self { usage: Usage::of(child.id()), child })
    }

    /// Waits until the process ends or exceeds a limit. Returns `None` if it is cancelled first.
    fn watch(
        &mut self,
        streams: &Streams,
        limits: Limits,
        is_cancelled: IsCancelled,
    ) -> io::Result<Option<Ending>> {
        let mut pause = SHORTEST_PAUSE;
        let mut answer = AnswerWatch::new();
        loop {
            let has_measured = self.usage.measure_if_due();
            let status = self.usage.count_reaped(|| self.child.inner_mut().try_wait())?;

            if streams.stdout.metadata()?.len() > OUTPUT_LIMIT {
                return Ok(Some(Ending::OutputLimit));
            }
            // Listing the files costs about as much as a measurement, so it is done only with
            // each measurement, and when the process ends.
            if (has_measured || status.is_some())
                && let Some(ending) = limits.files.and_then(JobFolder::passed_limit)
            {
                return Ok(Some(ending));
            }
            if self.usage.peak_bytes() >> 20 > limits.megabytes.into() {
                return Ok(Some(Ending::MemoryLimit { megabytes: limits.megabytes }));
            }
            if self.usage.is_out_of_time(limits.time) || status.is_some_and(was_ended_for_its_time)
            {
                return Ok(Some(Ending::TimeLimit { seconds: limits.time.as_secs_f64() }));
            }
            if let Some(status) = status {
                return Ok(Some(ending_of(status)));
            }
            if limits.ends_at_answer && answer.is_complete(&streams.stdout)? {
                return Ok(Some(Ending::Exited));
            }
            if is_cancelled() {
                return Ok(None);
            }

            streams.empty_stderr_if_flooded()?;
            thread::sleep(pause);
            pause = LONGEST_PAUSE.min(pause * 3 / 2);
        }
    }

    /// Ends the process and its descendants, and returns what they used.
    fn end(mut self) -> Usage {
        self.kill();
        #[cfg(target_os = "linux")]
        self.strays.kill();
        self.usage.clone()
    }

    fn kill(&mut self) {
        // The process may have left its own group, so we kill both the group and the process. An
        // error means that there was nothing left to kill.
        let _ = self.child.start_kill();
        let _ = self.child.inner_mut().start_kill();
        let _ = self.usage.count_reaped(|| self.child.wait());
    }
}

impl Drop for Process {
    /// A panic skips [`Process::end`], and must not leave the program running either.
    fn drop(&mut self) {
        if thread::panicking() {
            self.kill();
        }
    }
}

/// Whether the kernel ended the process at its limit of processor time, before we could.
#[cfg(unix)]
fn was_ended_for_its_time(status: ExitStatus) -> bool {
    use std::os::unix::process::ExitStatusExt;

    status.signal() == Some(signal_hook::consts::SIGXCPU)
}

#[cfg(windows)]
fn was_ended_for_its_time(_: ExitStatus) -> bool {
    false
}

fn ending_of(status: ExitStatus) -> Ending {
    if status.success() {
        Ending::Exited
    } else {
        Ending::Crashed { status: status.to_string(), cause: crash_cause(status) }
    }
}

fn crash_cause(status: ExitStatus) -> Option<CrashCause> {
    #[cfg(unix)]
    {
        use std::os::unix::process::ExitStatusExt;

        if status.signal() == Some(signal_hook::consts::SIGKILL) {
            return Some(CrashCause::Killed);
        }
    }
    match status.code()?.cast_unsigned() {
        STATUS_DLL_NOT_FOUND => Some(CrashCause::MissingDll),
        STATUS_STACK_OVERFLOW => Some(CrashCause::StackOverflow),
        _ => None,
    }
}
