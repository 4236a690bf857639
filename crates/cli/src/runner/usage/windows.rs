//! Measures a program on Windows, with `sysinfo`.

use std::time::Duration;

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

use super::Measurement;
use super::family::{self, Relative};

/// Adds up `leader` and its descendants.
pub(super) fn measure(leader: u32) -> Measurement {
    let mut system = System::new();
    let only_the_list = ProcessRefreshKind::nothing();
    system.refresh_processes_specifics(ProcessesToUpdate::All, false, only_the_list);
    let mut everyone = Vec::new();
    for (id, process) in system.processes() {
        everyone.push(Relative {
            id: id.as_u32(),
            parent: process.parent().map(Pid::as_u32),
            start_time: process.start_time(),
        });
    }
    let ours: Vec<Pid> = family::of(leader, everyone).into_iter().map(Pid::from_u32).collect();

    let time_and_memory = ProcessRefreshKind::nothing().with_cpu().with_memory();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&ours), false, time_and_memory);
    let mut total = Measurement::default();
    for id in ours {
        if let Some(process) = system.process(id) {
            total.processor_time += Duration::from_millis(process.accumulated_cpu_time());
            total.bytes += process.memory();
        }
    }
    total
}
