//! What Linux says about its processes in `/proc`. The manual page proc(5) gives the formats.
//!
//! A process can end at any moment, so whatever reads about one may find nothing.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};

use procfs_core::FromRead;
use procfs_core::process::Stat;

/// The most of an environment that is read. Linux usually starts no program with a larger one.
const MOST_ENVIRONMENT_BYTES: usize = 2 << 20;

/// The ids of all processes.
pub(super) fn process_ids() -> Vec<u32> {
    let Ok(entries) = fs::read_dir("/proc") else { return Vec::new() };
    let mut ids = Vec::new();
    for entry in entries.flatten() {
        if let Ok(id) = entry.file_name().to_string_lossy().parse() {
            ids.push(id);
        }
    }
    ids
}

pub(super) fn stat(id: u32) -> Option<Stat> {
    Stat::from_file(format!("/proc/{id}/stat")).ok()
}

pub(super) enum Environment {
    /// Each variable as `NAME=value`, with a zero byte after it.
    Known(Vec<u8>),
    /// The process is in the middle of `exec`. Ask again in a moment.
    NotYetKnown,
    /// The process has none, has ended, or belongs to another user.
    Absent,
}

pub(super) fn environment(id: u32) -> Environment {
    let Ok(file) = File::open(format!("/proc/{id}/environ")) else { return Environment::Absent };
    // The whole environment is taken in one read, since an `exec` between two would cut it short.
    let mut reader = BufReader::with_capacity(MOST_ENVIRONMENT_BYTES, file);
    let Ok(variables) = reader.fill_buf() else { return Environment::Absent };
    if !variables.is_empty() {
        return Environment::Known(variables.to_vec());
    }
    // The file is also empty during an `exec`, which may be going on still, or be over by now.
    let Some(stat) = stat(id) else { return Environment::Absent };
    // A process that is ending has no memory, and neither has a thread of the kernel.
    let is_alive = stat.vsize > 0;
    let is_in_exec = stat.startcode == 0;
    let has_an_environment_now = stat.env_start != stat.env_end;
    if is_alive && (is_in_exec || has_an_environment_now) {
        Environment::NotYetKnown
    } else {
        Environment::Absent
    }
}

/// The most memory that the process has held at once.
pub(super) fn peak_bytes(id: u32) -> Option<u64> {
    // The file holds the first 15 bytes of the program's name, which can end in the middle of a
    // Korean letter. The `Status` of `procfs_core` refuses such a file.
    let bytes = fs::read(format!("/proc/{id}/status")).ok()?;
    let status = String::from_utf8_lossy(&bytes);
    let (_, after_label) = status.split_once("VmHWM:")?;
    let kibibytes: u64 = after_label.split_whitespace().next()?.parse().ok()?;
    Some(kibibytes << 10)
}
