//! The processor time and the memory of a running program, with all its threads and children.

use std::time::{Duration, Instant};

/// A longer gap between two looks means that the machine was suspended, or we were.
const LONGEST_GAP: Duration = Duration::from_millis(200);
/// Outside Linux a look is costly.
const INTERVAL: Duration = Duration::from_millis(if cfg!(target_os = "linux") { 20 } else { 100 });
/// As multiples of its time limit: how long a program may make no progress, and how long it may
/// last however busy the machine is.
const LONGEST_STALL: u32 = 2;
const LONGEST_LIFE: u32 = 20;

pub(super) struct Usage {
    pid: u32,
    last_update: Instant,
    /// Its age now, at the last look, and at the last look that found it to have worked.
    age: Duration,
    looked_at: Duration,
    worked_at: Duration,
    time: Duration,
    pub peak_bytes: u64,
}

impl Usage {
    pub(super) fn of(pid: u32) -> Self {
        let [age, looked_at, worked_at, time] = [Duration::ZERO; 4];
        Self { pid, last_update: Instant::now(), age, looked_at, worked_at, time, peak_bytes: 0 }
    }

    pub(super) fn update(&mut self) {
        self.age +=
            std::mem::replace(&mut self.last_update, Instant::now()).elapsed().min(LONGEST_GAP);
        if self.age >= self.looked_at + INTERVAL {
            let (times, bytes): (Vec<Duration>, Vec<u64>) = look(self.pid).into_iter().unzip();
            // Windows uses ids again, so a stranger may pass for a child: no more is believed than
            // the cores can have done.
            let cores = cfg!(windows).then(std::thread::available_parallelism).and_then(Result::ok);
            let most = cores.and_then(|it| self.age.checked_mul(it.get().try_into().ok()?));
            let time = times.into_iter().sum::<Duration>().min(most.unwrap_or(Duration::MAX));
            if time > self.time {
                (self.time, self.worked_at) = (time, self.age);
            }
            (self.looked_at, self.peak_bytes) =
                (self.age, self.peak_bytes.max(bytes.into_iter().sum()));
        }
    }

    pub(super) fn is_over(&self, limit: Duration) -> bool {
        self.time > limit
            || self.age > self.worked_at + LONGEST_STALL * limit
            || self.age > LONGEST_LIFE * limit
    }

    /// Calls `wait`, and takes the exact time of the children that it reaps.
    #[cfg(unix)]
    pub(super) fn reaping<T>(&mut self, wait: impl FnOnce() -> T) -> T {
        use nix::sys::resource::{UsageWho, getrusage};
        use nix::sys::time::TimeValLike;

        // The system keeps one total for all children, so only one thread may reap at a time.
        static REAPER: std::sync::Mutex<()> = std::sync::Mutex::new(());
        let _only = REAPER.lock();
        let total = || {
            getrusage(UsageWho::RUSAGE_CHILDREN)
                .map_or(0, |it| (it.user_time() + it.system_time()).num_microseconds())
        };
        let (before, result) = (total(), wait());
        self.time = self.time.max(Duration::from_micros(total().abs_diff(before)));
        result
    }

    #[cfg(windows)]
    #[expect(clippy::unused_self, reason = "other systems need it")]
    pub(super) fn reaping<T>(&mut self, wait: impl FnOnce() -> T) -> T {
        wait()
    }

    /// Windows has no last word on a process, so it is taken to have worked since the last look.
    pub(super) fn time(&self) -> Duration {
        self.time
            + if cfg!(windows) { self.age.saturating_sub(self.looked_at) } else { Duration::ZERO }
    }
}

/// The time and the memory of each process in the group that `leader` leads.
#[cfg(target_os = "linux")]
fn look(leader: u32) -> Vec<(Duration, u64)> {
    let of = |entry: std::fs::DirEntry| {
        let read = |name| std::fs::read_to_string(entry.path().join(name)).ok();
        entry.file_name().to_str()?.parse::<u32>().ok().filter(|&pid| pid >= leader)?;
        // After its name come its state, parent and group; and later four times, in ticks.
        let stat = read("stat")?;
        let fields: Vec<u64> =
            stat.rsplit_once(") ")?.1.split(' ').map(|it| it.parse().unwrap_or(0)).collect();
        let ticks: u64 =
            fields.get(11..15).filter(|_| fields[2] == u64::from(leader))?.iter().sum();
        let peak =
            || read("status")?.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok();
        let time = Duration::from_millis(1000 * ticks / rustix::param::clock_ticks_per_second());
        Some((time, peak().unwrap_or(0_u64) << 10))
    };
    std::fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(of).collect()
}

#[cfg(all(unix, not(target_os = "linux")))]
fn look(leader: u32) -> Vec<(Duration, u64)> {
    let of = |line: &str| {
        let numbers = line.split([' ', ':']).filter_map(|it| it.parse().ok()).collect::<Vec<f64>>();
        let [group, _, minutes, seconds] = numbers[..] else { return None };
        let kib: u64 = line.split_whitespace().nth(1)?.parse().ok()?;
        group
            .eq(&f64::from(leader))
            .then(|| (Duration::from_secs_f64(60.0 * minutes + seconds), kib << 10))
    };
    let ps = std::process::Command::new("ps")
        .args(["-A", "-o", "pgid=", "-o", "rss=", "-o", "time="])
        .output();
    String::from_utf8_lossy(&ps.map(|it| it.stdout).unwrap_or_default())
        .lines()
        .filter_map(of)
        .collect()
}

#[cfg(windows)]
fn look(leader: u32) -> Vec<(Duration, u64)> {
    use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

    let (mut system, nothing) = (System::new(), ProcessRefreshKind::nothing());
    system.refresh_processes_specifics(ProcessesToUpdate::All, false, nothing);
    // Ids are used again, so parents can form a circle.
    let ancestors =
        |pid| std::iter::successors(Some(pid), |&pid| system.process(pid)?.parent()).take(8);
    let is_ours = |&pid: &Pid| ancestors(pid).any(|it| it.as_u32() == leader);
    let tree: Vec<Pid> = system.processes().keys().copied().filter(is_ours).collect();
    system.refresh_processes_specifics(
        ProcessesToUpdate::Some(&tree),
        false,
        nothing.with_cpu().with_memory(),
    );
    let processes = tree.iter().filter_map(|&pid| system.process(pid));
    processes.map(|it| (Duration::from_millis(it.accumulated_cpu_time()), it.memory())).collect()
}
