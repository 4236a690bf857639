//! Measures a program on Linux, from `/proc`.

use std::time::Duration;

use super::Measurement;
use crate::runner::procfs;

/// Adds up the processes in the group of `leader`. The memory is the sum of their peaks.
pub(super) fn measure(leader: u32) -> Measurement {
    let mut clock_ticks = 0;
    let mut bytes = 0;
    for id in procfs::process_ids() {
        // Linux gives out ids in rising order, so the files of older processes need not be read.
        if id >= leader
            && let Some(stat) = procfs::stat(id)
            && stat.pgrp == leader.cast_signed()
        {
            let of_reaped_children = (stat.cutime + stat.cstime).unsigned_abs();
            clock_ticks += stat.utime + stat.stime + of_reaped_children;
            bytes += procfs::peak_bytes(id).unwrap_or(0);
        }
    }
    let milliseconds = 1000 * clock_ticks / rustix::param::clock_ticks_per_second();
    Measurement { processor_time: Duration::from_millis(milliseconds), bytes }
}
