//! Ends a program's strays: the descendants that have left its process group, as a daemon does.
//!
//! Each run gets an environment variable with a value of its own. Descendants inherit it, and Linux
//! lets us read it. Nothing can leave a Windows job object, and macOS has no such way to look.

use std::fs;
use std::process::Command;
use std::sync::atomic::{AtomicU64, Ordering};

use rustix::process::{Pid, Signal, kill_process};

use super::procfs;

const VARIABLE: &str = "YUT_CHECK_RUN";

pub(super) struct Strays {
    /// `NAME=value`, as it stands in the environment of each of the run's processes.
    tag: String,
}

impl Strays {
    /// Marks `command`, which is about to start, so that its descendants can be found.
    pub(super) fn track(command: &mut Command) -> Self {
        static RUNS: AtomicU64 = AtomicU64::new(0);
        let value = format!("{}-{}", std::process::id(), RUNS.fetch_add(1, Ordering::Relaxed));
        command.env(VARIABLE, &value);
        Self { tag: format!("{VARIABLE}={value}") }
    }

    pub(super) fn kill(&self) {
        for id in procfs::process_ids() {
            let Ok(environment) = fs::read(format!("/proc/{id}/environ")) else { continue };
            let mut variables = environment.split(|&byte| byte == 0);
            if variables.any(|variable| variable == self.tag.as_bytes()) {
                kill(id);
            }
        }
    }
}

fn kill(id: u32) {
    if let Some(pid) = Pid::from_raw(id.cast_signed()) {
        // An error means that the process has ended by itself.
        let _ = kill_process(pid, Signal::KILL);
    }
}
