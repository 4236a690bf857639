//! What Linux says about its processes in `/proc`. The manual page proc(5) gives the formats.
//!
//! A process can end at any moment, so whatever reads about one may find nothing.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};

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

/// The fields of `/proc/ID/stat` that we use.
pub(super) struct Stat {
    pub process_group: u64,
    /// The processor time of the process and of the children that it has waited for.
    pub clock_ticks: u64,
    /// False for a process that is ending or has ended, and for a thread of the kernel.
    has_memory: bool,
    /// False while `exec` is setting up a new program.
    has_code: bool,
    has_environment: bool,
}

pub(super) fn stat(id: u32) -> Option<Stat> {
    let text = read(id, "stat")?;
    // Field 2 is the program's name, in brackets, and may itself hold spaces and brackets.
    let (_, after_name) = text.rsplit_once(") ")?;
    let fields: Vec<&str> = after_name.split_whitespace().collect();
    // Fields have the numbers that proc(5) gives them, so the first after the name is field 3.
    let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
    Some(Stat {
        process_group: field(5)?,
        clock_ticks: field(14)? + field(15)? + field(16)? + field(17)?,
        has_memory: field(23)? > 0,
        has_code: field(26)? > 0,
        has_environment: field(50) != field(51),
    })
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
    match stat(id) {
        Some(stat) if stat.has_memory && (!stat.has_code || stat.has_environment) => {
            Environment::NotYetKnown
        }
        _ => Environment::Absent,
    }
}

/// The most memory that the process has held at once.
pub(super) fn peak_bytes(id: u32) -> Option<u64> {
    let status = read(id, "status")?;
    let (_, after_label) = status.split_once("VmHWM:")?;
    let kibibytes: u64 = after_label.split_whitespace().next()?.parse().ok()?;
    Some(kibibytes << 10)
}

fn read(id: u32, file: &str) -> Option<String> {
    // These files hold the first 15 bytes of the program's name, which can end in the middle of a
    // Korean letter.
    let bytes = fs::read(format!("/proc/{id}/{file}")).ok()?;
    Some(String::from_utf8_lossy(&bytes).into_owned())
}
