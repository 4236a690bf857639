//! The limits that a Unix kernel enforces on the programs that we start.
//!
//! A process inherits these limits from its parent, and safe Rust cannot run code between `fork` and
//! `exec`. So we set each limit on ourselves, and the program inherits it.

use std::sync::Mutex;
use std::time::Duration;

use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

use super::process::STACK_BYTES;

/// The kernel's limit is at least this many seconds above ours. While `yut` is alive, it then stops
/// the program first, and can say why.
const SPARE_SECONDS: u64 = 1;

/// Gives every later program a stack as large as the judge's. On macOS, the build also asks the
/// linker for that size.
pub(super) fn allow_a_judges_stack() {
    set_limit(Resource::Stack, Some(STACK_BYTES));
}

/// Calls `spawn`. The kernel ends each process of the program that it starts, once that process has
/// worked for a little over `time`. So an endless program ends even if `yut` has been killed.
///
/// `yut` itself may be over that limit already. It ignores the signal that it then gets, in
/// [`super::interrupt::defer`].
pub(super) fn with_time_limit<T>(time: Duration, spawn: impl FnOnce() -> T) -> T {
    // All threads share one limit, and a compiler must not inherit the limit of a game.
    static SPAWNING: Mutex<()> = Mutex::new(());
    let _guard = SPAWNING.lock();
    let seconds_rounded_up = time.as_secs() + u64::from(time.subsec_nanos() > 0);
    set_limit(Resource::Cpu, Some(seconds_rounded_up + SPARE_SECONDS));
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
