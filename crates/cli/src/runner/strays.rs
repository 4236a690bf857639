//! Ends a program's strays: the descendants that have left its process group, as a daemon does.
//!
//! Each run gets an environment variable with a value of its own. Descendants inherit it, and Linux
//! lets us read it. This is for Linux only: on Windows no process can leave its job object, and on
//! macOS we have no such way to find strays.

use std::collections::HashSet;
use std::process::Command;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process};

use super::procfs::{self, Environment};

const VARIABLE: &str = "YUT_CHECK_RUN";
/// The time limit on a search for strays. A search usually takes well under a millisecond, but a
/// machine that starts processes without a pause could keep it going for ever.
const LONGEST_SEARCH: Duration = Duration::from_secs(2);
/// The wait for a process to finish its `exec`, which takes about this long.
const EXEC_PAUSE: Duration = Duration::from_micros(200);

pub(super) struct Strays {
    /// `NAME=value`, as it stands in the environment of each of the run's processes.
    tag: String,
    /// The processes that need no further look: those that are older than the run, and those whose
    /// environment has been read.
    settled: HashSet<u32>,
}

impl Strays {
    /// Marks `command`, which is about to start, so that its descendants can be found.
    pub(super) fn track(command: &mut Command) -> Self {
        static RUNS: AtomicU64 = AtomicU64::new(0);
        let value = format!("{}-{}", std::process::id(), RUNS.fetch_add(1, Ordering::Relaxed));
        command.env(VARIABLE, &value);
        Self {
            tag: format!("{VARIABLE}={value}"),
            settled: HashSet::from_iter(procfs::process_ids()),
        }
    }

    /// Kills every stray. A stray can start another process while we search, so the search goes on
    /// until the list of processes has nothing new in it.
    pub(super) fn kill(&mut self) {
        let started = Instant::now();
        while started.elapsed() < LONGEST_SEARCH {
            let mut new_ids = procfs::process_ids();
            new_ids.retain(|id| !self.settled.contains(id));
            if new_ids.is_empty() {
                return;
            }
            for id in new_ids {
                match procfs::environment(id) {
                    Environment::NotYetKnown => {
                        thread::sleep(EXEC_PAUSE);
                        continue;
                    }
                    Environment::Known(variables) if self.has_tag(&variables) => kill(id),
                    Environment::Known(_) | Environment::Absent => {}
                }
                self.settled.insert(id);
            }
        }
    }

    fn has_tag(&self, variables: &[u8]) -> bool {
        variables.split(|&byte| byte == 0).any(|variable| variable == self.tag.as_bytes())
    }
}

fn kill(id: u32) {
    if let Some(pid) = Pid::from_raw(id.cast_signed()) {
        // An error means that the process has ended by itself.
        let _ = kill_process(pid, Signal::KILL);
    }
}
