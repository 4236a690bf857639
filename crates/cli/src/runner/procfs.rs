//! What Linux says about its processes in `/proc`. The manual page proc(5) gives the formats.
//!
//! A process can end at any moment, so whatever reads about one may find nothing.

use std::fs;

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
    })
}

/// The most memory that the process has held at once.
pub(super) fn peak_bytes(id: u32) -> Option<u64> {
    let status = read(id, "status")?;
    let (_, after_label) = status.split_once("VmHWM:")?;
    let kibibytes: u64 = after_label.split_whitespace().next()?.parse().ok()?;
    Some(kibibytes << 10)
}

fn read(id: u32, file: &str) -> Option<String> {
    fs::read_to_string(format!("/proc/{id}/{file}")).ok()
}
