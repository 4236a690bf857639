//! Pauses the running programs along with `yut`, on Ctrl-Z.
//!
//! A terminal sends Ctrl-Z only to its foreground process group, and each program has a group of its
//! own. Left alone, the programs would run on while nothing held them to their limits.

use std::io;
use std::sync::{Mutex, MutexGuard, Once, PoisonError};
use std::thread;

use nix::sys::signal::{SigSet, Signal, killpg, raise};
use nix::unistd::Pid;
use process_wrap::std::ChildWrapper;

/// The process groups of the running programs and compilers.
static GROUPS: Mutex<Vec<Pid>> = Mutex::new(Vec::new());

fn lock_groups() -> MutexGuard<'static, Vec<Pid>> {
    GROUPS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Starts the thread that deals with Ctrl-Z. Call this before any other thread starts: those threads
/// then inherit the blocked signal, and leave it to that one.
pub(super) fn follow_ctrl_z() {
    static STARTED: Once = Once::new();
    STARTED.call_once(|| {
        let ctrl_z = SigSet::from(Signal::SIGTSTP);
        let _ = ctrl_z.thread_block();
        // A system with no thread to spare fails the check a moment later, when the pool starts.
        let _ = thread::Builder::new().spawn(move || {
            while ctrl_z.wait().is_ok() {
                pause_until_continued(ctrl_z);
            }
        });
    });
}

fn pause_until_continued(ctrl_z: SigSet) {
    // While the lock is held, no program can start and so miss the pause.
    let groups = lock_groups();
    send_to_all(&groups, Signal::SIGSTOP);

    // With the signal unblocked, the system stops `yut` in the usual way. `raise` returns after `fg`
    // or `bg`, or at once if there is no shell to type them in.
    let _ = ctrl_z.thread_unblock();
    let _ = raise(Signal::SIGTSTP);
    let _ = ctrl_z.thread_block();

    send_to_all(&groups, Signal::SIGCONT);
}

fn send_to_all(groups: &[Pid], signal: Signal) {
    for &group in groups {
        // An error means that the program has just ended.
        let _ = killpg(group, signal);
    }
}

/// A process group that Ctrl-Z pauses, until this value is dropped.
pub(super) struct PausableGroup(Pid);

impl PausableGroup {
    /// Calls `spawn`, which must start the leader of a new process group.
    pub(super) fn start(
        spawn: impl FnOnce() -> io::Result<Box<dyn ChildWrapper>>,
    ) -> io::Result<(Box<dyn ChildWrapper>, Self)> {
        let mut groups = lock_groups();
        let leader = spawn()?;
        let group = Pid::from_raw(leader.id().cast_signed());
        groups.push(group);
        Ok((leader, Self(group)))
    }
}

impl Drop for PausableGroup {
    fn drop(&mut self) {
        lock_groups().retain(|&group| group != self.0);
    }
}
