//! The processor time and the memory of a running program, with all its threads and children.
//!
//! Each system has its own module, whose `measure` gives the program's totals at one moment.

#[cfg(any(windows, test))]
mod family;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(all(unix, not(target_os = "linux")))]
mod ps;
#[cfg(windows)]
mod windows;

use std::time::{Duration, Instant};

#[cfg(target_os = "linux")]
use linux::measure;
#[cfg(all(unix, not(target_os = "linux")))]
use ps::measure;
#[cfg(windows)]
use windows::measure;

/// The time between two measurements. It is longer outside Linux, where each one costs far more.
const INTERVAL: Duration = Duration::from_millis(if cfg!(target_os = "linux") { 20 } else { 100 });
/// The most that the time between two polls adds to a program's age. Polls are milliseconds apart,
/// so a longer gap means that the machine was suspended, or that `yut` was.
const LONGEST_GAP: Duration = Duration::from_millis(200);
/// How long a program may do no work, as a multiple of its time limit. A program that waits for
/// more input uses no processor time, so only this ends it.
const LONGEST_STALL: u32 = 2;
/// How long a program may last, as a multiple of its time limit. It is large, so that a busy machine
/// does not cause a time-out, and still ends a program that works only now and then.
const LONGEST_LIFE: u32 = 20;

/// The totals of a program's processes at one moment.
#[derive(Default)]
struct Measurement {
    processor_time: Duration,
    bytes: u64,
}

#[derive(Clone)]
pub(super) struct Usage {
    /// The id of the process that we started.
    leader: u32,
    last_poll: Instant,
    /// The wall time since the program started, less any time spent suspended.
    age: Duration,
    age_when_measured: Duration,
    /// Its age at the last measurement that found its processor time to have grown.
    age_when_working: Duration,
    processor_time: Duration,
    peak_bytes: u64,
}

impl Usage {
    /// Begins to follow the process with the id `leader`, which has just started.
    pub(super) fn of(leader: u32) -> Self {
        Self {
            leader,
            last_poll: Instant::now(),
            age: Duration::ZERO,
            age_when_measured: Duration::ZERO,
            age_when_working: Duration::ZERO,
            processor_time: Duration::ZERO,
            peak_bytes: 0,
        }
    }

    /// Measures the program if it is time to, and says whether it did. Call this at every poll.
    pub(super) fn measure_if_due(&mut self) -> bool {
        let now = Instant::now();
        self.age += LONGEST_GAP.min(now - self.last_poll);
        self.last_poll = now;
        if self.age < self.age_when_measured + INTERVAL {
            return false;
        }

        let measurement = measure(self.leader);
        self.age_when_measured = self.age;
        self.peak_bytes = self.peak_bytes.max(measurement.bytes);
        if measurement.processor_time > self.processor_time {
            self.processor_time = measurement.processor_time;
            self.age_when_working = self.age;
        }
        true
    }

    /// Whether the program has worked for longer than `limit`, or has waited for far longer.
    pub(super) fn is_out_of_time(&self, limit: Duration) -> bool {
        let has_stalled = self.age > self.age_when_working + LONGEST_STALL * limit;
        let is_too_old = self.age > LONGEST_LIFE * limit;
        self.processor_time > limit || has_stalled || is_too_old
    }

    /// Calls `wait`. If that reaps the program (collects its exit status), the system gives us the
    /// program's exact processor time.
    #[cfg(unix)]
    pub(super) fn count_reaped<T>(&mut self, wait: impl FnOnce() -> T) -> T {
        // The system keeps one total for all our children, so only one thread may reap at a time.
        // The `wait4` crate would need no lock, but the version that can poll needs Rust 1.95.
        static REAPING: std::sync::Mutex<()> = std::sync::Mutex::new(());
        let _guard = REAPING.lock();
        let before = time_of_reaped_children();
        let result = wait();
        let reaped = time_of_reaped_children().saturating_sub(before);
        self.processor_time = self.processor_time.max(reaped);
        result
    }

    /// Calls `wait`. Windows gives us no time for a process that has ended.
    #[cfg(windows)]
    #[expect(clippy::unused_self, reason = "other systems need it")]
    pub(super) fn count_reaped<T>(&mut self, wait: impl FnOnce() -> T) -> T {
        wait()
    }

    /// The processor time of a program that has ended.
    pub(super) fn processor_time(&self) -> Duration {
        if cfg!(windows) {
            // With no exact figure, the program is taken to have worked since it was last measured.
            self.processor_time + self.age.saturating_sub(self.age_when_measured)
        } else {
            self.processor_time
        }
    }

    pub(super) fn peak_bytes(&self) -> u64 {
        self.peak_bytes
    }
}

#[cfg(unix)]
fn time_of_reaped_children() -> Duration {
    use nix::sys::resource::{UsageWho, getrusage};
    use nix::sys::time::TimeValLike;

    let Ok(usage) = getrusage(UsageWho::RUSAGE_CHILDREN) else { return Duration::ZERO };
    let total = usage.user_time() + usage.system_time();
    Duration::from_micros(total.num_microseconds().unsigned_abs())
}
