//! Ctrl-C as an error, for commands that have something to clean up.

use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::TERM_SIGNALS;

use dice_yut_engine::report::Message;

/// The number of the signal that arrived, or 0 if none has.
static SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// A request to stop, with the number of its signal.
pub(crate) struct Interrupted(usize);

impl Interrupted {
    /// The shells' convention is 128 plus the signal's number, which gives 130 for Ctrl-C.
    pub(crate) fn exit_code(&self) -> ExitCode {
        ExitCode::from(u8::try_from(128 + self.0).unwrap_or(u8::MAX))
    }
}

/// From now on a request to stop does not end the process: [`check`] reports it.
pub(crate) fn defer() -> Result<(), Message> {
    static IS_DEFERRED: AtomicBool = AtomicBool::new(false);
    let was_deferred = IS_DEFERRED.swap(true, Ordering::Relaxed);
    if was_deferred {
        return Ok(());
    }
    let refused = |error| msg!("no-ctrl-c", error = &error);
    let record = |signal: i32| {
        let number = signal.unsigned_abs() as usize;
        signal_hook::flag::register_usize(signal, Arc::clone(&SIGNAL), number).map_err(refused)
    };
    for &signal in TERM_SIGNALS {
        record(signal)?;
    }
    #[cfg(unix)]
    {
        use signal_hook::consts::{SIGHUP, SIGXCPU, SIGXFSZ};

        if !ignores_hang_ups() {
            record(SIGHUP)?;
        }
        // With a handler for this signal, passing a limit on file size is an ordinary write error.
        signal_hook::flag::register(SIGXFSZ, Arc::default()).map_err(refused)?;
        // While we start a program, its limit of processor time is ours too. That must not end us.
        signal_hook::flag::register(SIGXCPU, Arc::default()).map_err(refused)?;
    }
    Ok(())
}

/// Whether this process was started so as to outlive its terminal, as `nohup` does.
#[cfg(unix)]
fn ignores_hang_ups() -> bool {
    use std::io::IsTerminal;

    // Linux lists the ignored signals as a mask in hexadecimal, whose lowest bit is the hang-up.
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    for line in status.lines() {
        if let Some(mask) = line.strip_prefix("SigIgn:")
            && let Ok(ignored) = u128::from_str_radix(mask.trim(), 16)
        {
            return ignored & 1 == 1;
        }
    }
    // Other systems do not say, but `nohup` also takes the terminal away from stderr.
    !std::io::stderr().is_terminal()
}

/// Fails if a request to stop has arrived.
pub(crate) fn check() -> Result<(), Interrupted> {
    match SIGNAL.load(Ordering::Relaxed) {
        0 => Ok(()),
        signal => Err(Interrupted(signal)),
    }
}

/// Whether a request to stop has arrived.
pub(super) fn has_arrived() -> bool {
    check().is_err()
}
