//! The limits that a Unix kernel enforces on the programs that we start.
//!
//! A process inherits these limits from its parent, and safe Rust cannot run code between `fork` and
//! `exec`. So we set each limit on ourselves, and the program inherits it.

use std::sync::Mutex;
use std::time::Duration;

use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

use super::process::STACK_BYTES;

/// The kernel's limit on processor time, as a multiple of ours. While `yut` is alive, it should be
/// the one to stop a program. The kernel counts in whole ticks, and on a busy machine we have seen it
/// count a quarter too much.
const KERNEL_TIME_FACTOR: f64 = 1.5;

/// Gives every later program a stack as large as the judge's. On macOS, the build also asks the
/// linker for that size.
pub(super) fn allow_a_judges_stack() {
    set_limit(Resource::Stack, Some(STACK_BYTES));
}

/// Calls `spawn`. The kernel ends each process of the program that it starts, once that process has
/// worked for somewhat more than `time`. So an endless program ends even if `yut` has been killed.
///
/// `yut` itself may be over that limit already. It ignores the signal that it then gets, in
/// [`super::interrupt::defer`].
pub(super) fn with_time_limit<T>(time: Duration, spawn: impl FnOnce() -> T) -> T {
    // All threads share one limit, and a compiler must not inherit the limit of a game.
    static SPAWNING: Mutex<()> = Mutex::new(());
    let _guard = SPAWNING.lock();
    let whole_seconds = time.mul_f64(KERNEL_TIME_FACTOR).as_secs() + 1;
    set_limit(Resource::Cpu, Some(whole_seconds));
    let child = spawn();
    set_limit(Resource::Cpu, None);
    child
}

/// Sets a limit to `wanted`, or as near to it as the system allows. `None` asks for no limit.
fn set_limit(resource: Resource, wanted: Option<u64>) {
    let maximum = getrlimit(resource).maximum;
    let current = match (wanted, maximum) {
        (Some(wanted), Some(maximum)) => Some(wanted.min(maximum)),
        _ => wanted.or(maximum),
    };
    // If the system refuses, the check still works with the old limit.
    let _ = setrlimit(resource, Rlimit { current, maximum });
}
