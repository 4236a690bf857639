//! Why a command ends early.

use std::io;
use std::process::ExitCode;

use super::{FAILED, Output};
use crate::runner::interrupt::Interrupted;
use dice_yut_engine::input::InputError;
use dice_yut_engine::report::{Frontend, Message};

pub(super) type Result<T, E = Error> = std::result::Result<T, E>;

pub(super) enum Error {
    Failed(Message),
    /// Already in words, with lines of its own.
    Worded(String),
    Io(io::Error),
    Interrupted(Interrupted),
    /// No more input is wanted.
    Enough,
}

impl Error {
    pub(super) fn report(self, out: Output) -> ExitCode {
        match self {
            Self::Interrupted(interrupted) => return interrupted.exit_code(),
            Self::Enough => return ExitCode::SUCCESS,
            Self::Io(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Io(error) => out.error(&msg!("cannot-print", error = &error).text(out.lang)),
            Self::Worded(text) => out.error(&text),
            Self::Failed(message) => out.error(&message.text(out.lang)),
        }
        ExitCode::from(FAILED)
    }
}

impl From<Message> for Error {
    fn from(message: Message) -> Self {
        Self::Failed(message)
    }
}

impl From<InputError> for Error {
    fn from(error: InputError) -> Self {
        Self::Failed(error.message(Frontend::Command))
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl From<Interrupted> for Error {
    fn from(interrupted: Interrupted) -> Self {
        Self::Interrupted(interrupted)
    }
}
