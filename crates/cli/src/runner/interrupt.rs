//! Ctrl-C as an error, for commands that have something to clean up.

use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::TERM_SIGNALS;

use dice_yut_engine::report::Message;

/// The signal that arrived, or 0.
static SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

pub(crate) struct Interrupted(usize);

impl Interrupted {
    /// The shells' convention: 130 for Ctrl-C.
    pub(crate) fn exit_code(&self) -> ExitCode {
        ExitCode::from(u8::try_from(128 + self.0).unwrap_or(u8::MAX))
    }
}

/// From now on a request to stop does not end the process: [`check`] reports it.
pub(crate) fn defer() -> Result<(), Message> {
    static DEFERRED: AtomicBool = AtomicBool::new(false);
    if DEFERRED.swap(true, Ordering::Relaxed) {
        return Ok(());
    }
    let refused = |error| msg!("no-ctrl-c", error = &error);
    let signals = TERM_SIGNALS.iter().copied();
    #[cfg(unix)]
    let signals = signals.chain((!outlives_its_terminal()).then_some(signal_hook::consts::SIGHUP));
    for signal in signals {
        signal_hook::flag::register_usize(
            signal,
            Arc::clone(&SIGNAL),
            signal.unsigned_abs() as usize,
        )
        .map_err(refused)?;
    }
    // Handled, so that passing a limit on file size is an ordinary write error.
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Arc::default()).map_err(refused)?;
    Ok(())
}

/// Whether hang-ups are ignored, as under `nohup`. Only Linux says; elsewhere, `nohup` leaves no terminal.
#[cfg(unix)]
fn outlives_its_terminal() -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status
        .lines()
        .find_map(|line| u128::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    mask.map_or(!std::io::IsTerminal::is_terminal(&std::io::stderr()), |ignored| ignored & 1 == 1)
}

pub(crate) fn check() -> Result<(), Interrupted> {
    match SIGNAL.load(Ordering::Relaxed) {
        0 => Ok(()),
        signal => Err(Interrupted(signal)),
    }
}
