//! Measures a program on macOS and other Unix systems, by running `ps`.

use std::process::Command;
use std::time::Duration;

use super::Measurement;

/// Adds up the processes in the group of `leader`.
pub(super) fn measure(leader: u32) -> Measurement {
    let mut total = Measurement::default();
    let columns = ["-o", "pgid=", "-o", "rss=", "-o", "time="];
    let Ok(listing) = Command::new("ps").arg("-A").args(columns).output() else { return total };
    for line in String::from_utf8_lossy(&listing.stdout).lines() {
        if let Some((group, process)) = parse(line)
            && group == leader
        {
            total.processor_time += process.processor_time;
            total.bytes += process.bytes;
        }
    }
    total
}

/// Reads a line such as `501 2048 0:01.25`: a process's group, its memory in KiB, and its time.
fn parse(line: &str) -> Option<(u32, Measurement)> {
    let mut columns = line.split_whitespace();
    let group = columns.next()?.parse().ok()?;
    let kibibytes: u64 = columns.next()?.parse().ok()?;
    let (minutes, seconds) = columns.next()?.split_once(':')?;
    let seconds = 60.0 * minutes.parse::<f64>().ok()? + seconds.parse::<f64>().ok()?;
    let processor_time = Duration::try_from_secs_f64(seconds).ok()?;
    Some((group, Measurement { processor_time, bytes: kibibytes << 10 }))
}
