//! What a judge would mind, whatever the verdict.

use super::Run;

/// The problem's own limits. The judge allows some languages more time.
const ALLOWED_SECONDS: u32 = 2;
const ALLOWED_BYTES: u64 = 512 << 20;

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "some warnings come from the runner"))]
pub(crate) enum Warning {
    ExtraOutput,
    /// `allowed` is `None` if the language is not known.
    Slow {
        seconds: f64,
        allowed: Option<u32>,
    },
    Memory {
        megabytes: u64,
    },
    /// It needs something of Visual Studio's, by name.
    VisualStudio(String),
    Pauses,
    InputFile(String),
    OutputFile(String),
    /// It imports a module that lies beside it, or that was installed by hand.
    LocalModule,
}

pub(crate) fn is_too_slow(seconds: f64, allowed: Option<u32>) -> bool {
    seconds > allowed.unwrap_or(ALLOWED_SECONDS).into()
}

pub(super) fn from_runs(runs: &[Run], allowed: Option<u32>) -> Vec<Warning> {
    let answered = || runs.iter().filter(|run| run.result.is_ok());
    let seconds = answered().map(|run| run.seconds).fold(0.0, f64::max);
    let bytes = answered().map(|run| run.peak_bytes).max().unwrap_or(0);
    let warnings = [
        answered().any(|run| run.printed_more).then_some(Warning::ExtraOutput),
        is_too_slow(seconds, allowed).then_some(Warning::Slow { seconds, allowed }),
        (bytes > ALLOWED_BYTES).then_some(Warning::Memory { megabytes: bytes.div_ceil(1 << 20) }),
    ];
    warnings.into_iter().flatten().collect()
}
