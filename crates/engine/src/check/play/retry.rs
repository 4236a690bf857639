//! Which failures are run again before they count, and how often.
//!
//! A run can fail through no fault of the program's. So the first failure of each kind is run again
//! while no other game is running. Once a kind has come again, it is the program's own.

use crate::check::build::Program;
use crate::check::driver::Context;
use crate::check::protocol::{CrashCause, Ending};
use crate::check::runs::{Failure, Run};

/// A kind of failure that may not be the program's fault.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum FailureKind {
    TimedOut,
    /// The system killed the run, perhaps because some other process used up the memory.
    Killed,
    PrintedNothing,
    Crashed,
    PrintedNoNumber,
    WrongAnswer,
}

/// What else than the program could have caused a failure.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum OtherCause {
    /// A busy machine spoils one run, so a retry can take the place of that run.
    BusyMachine,
    /// Games that run at once can disturb each other, as when each copies its input to the same
    /// file. Any run so far may then be spoilt, so all the games must begin again, one at a time.
    OtherGames,
}

impl FailureKind {
    /// Returns `None` for a right run, and for a failure that is the program's own for certain.
    pub(super) fn of(run: &Run) -> Option<Self> {
        match &run.failure {
            None if run.is_right() => None,
            None => Some(Self::WrongAnswer),
            Some(Failure::NoAnswer(None)) => Some(Self::PrintedNothing),
            Some(Failure::NoAnswer(Some(_))) => Some(Self::PrintedNoNumber),
            Some(Failure::Ended(ending)) => match ending {
                Ending::TimeLimit { .. } => Some(Self::TimedOut),
                Ending::Crashed { cause: Some(CrashCause::Killed), .. } => Some(Self::Killed),
                Ending::Crashed { .. } => Some(Self::Crashed),
                _ => None,
            },
        }
    }

    pub(super) fn other_cause(self) -> OtherCause {
        match self {
            Self::TimedOut | Self::Killed | Self::PrintedNothing => OtherCause::BusyMachine,
            Self::Crashed | Self::PrintedNoNumber | Self::WrongAnswer => OtherCause::OtherGames,
        }
    }

    /// How many times `failed`, which is a run of this kind, must come again before it counts.
    pub(super) fn retries(self, context: &Context, program: &Program, failed: &Run) -> usize {
        let budget = &context.budget.play;
        let ran_alone = context.options.jobs == 1 || program.must_run_alone;
        let may_have_another_cause = match self.other_cause() {
            OtherCause::BusyMachine => !used_up_its_processor_time(context, failed),
            OtherCause::OtherGames => !ran_alone,
        };
        if !budget.allows_retries || !may_have_another_cause {
            0
        } else if self == Self::PrintedNothing && failed.seconds < budget.slow_silence_seconds {
            budget.retries_after_silence
        } else {
            1
        }
    }
}

/// A busy machine can make a run wait until it is stopped, but does not make it work for longer.
fn used_up_its_processor_time(context: &Context, run: &Run) -> bool {
    match run.failure {
        Some(Failure::Ended(Ending::TimeLimit { seconds })) => {
            context.options.judges_speed && run.seconds >= seconds
        }
        _ => false,
    }
}
