//! The time and memory that a running process has had.

use std::time::{Duration, Instant};

/// A longer gap between two looks means that the machine was suspended, or we were.
const LONGEST_GAP: Duration = Duration::from_millis(200);
/// Outside Linux a look at memory is costly.
const MEMORY_INTERVAL: Duration =
    Duration::from_millis(if cfg!(target_os = "linux") { 4 } else { 100 });

pub(super) struct Usage {
    pid: u32,
    last_look: Instant,
    elapsed: Duration,
    /// How long it was ready to run while the cores were busy with other work.
    kept_waiting: Duration,
    next_memory_look: Duration,
    pub peak_bytes: u64,
}

impl Usage {
    pub(super) fn of(pid: u32) -> Self {
        let (elapsed, kept_waiting) = (Duration::ZERO, Duration::ZERO);
        Self {
            pid,
            last_look: Instant::now(),
            elapsed,
            kept_waiting,
            next_memory_look: MEMORY_INTERVAL,
            peak_bytes: 0,
        }
    }

    pub(super) fn update(&mut self) {
        self.elapsed +=
            std::mem::replace(&mut self.last_look, Instant::now()).elapsed().min(LONGEST_GAP);
        if self.elapsed >= self.next_memory_look {
            self.next_memory_look = self.elapsed + MEMORY_INTERVAL;
            self.peak_bytes = self.peak_bytes.max(resident_bytes(self.pid).unwrap_or(0));
            self.kept_waiting = self.kept_waiting.max(kept_waiting(self.pid).unwrap_or_default());
        }
    }

    pub(super) fn time(&self) -> Duration {
        self.elapsed.saturating_sub(self.kept_waiting)
    }
}

/// Only Linux says.
fn kept_waiting(pid: u32) -> Option<Duration> {
    let counts = cfg!(target_os = "linux")
        .then(|| std::fs::read_to_string(format!("/proc/{pid}/schedstat")))?
        .ok()?;
    counts.split(' ').nth(1)?.parse().ok().map(Duration::from_nanos)
}

#[cfg(target_os = "linux")]
fn resident_bytes(pid: u32) -> Option<u64> {
    let status = std::fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
    Some(status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse::<u64>().ok()? << 10)
}

#[cfg(windows)]
fn resident_bytes(pid: u32) -> Option<u64> {
    use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

    let (mut system, pid) = (System::new(), Pid::from_u32(pid));
    let memory = ProcessRefreshKind::nothing().with_memory();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[pid]), false, memory);
    Some(system.process(pid)?.memory())
}

#[cfg(not(any(target_os = "linux", windows)))]
fn resident_bytes(pid: u32) -> Option<u64> {
    let ps = std::process::Command::new("ps").args(["-o", "rss=", "-p", &pid.to_string()]).output();
    Some(String::from_utf8_lossy(&ps.ok()?.stdout).trim().parse::<u64>().ok()? << 10)
}
