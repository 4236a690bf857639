//! The id and the words of each warning.

use crate::check::Warning;
use crate::check::protocol::Fault;
use crate::report::{Message, spaced};
use crate::source::Language;

pub(super) fn id_and_message(warning: &Warning) -> (&'static str, Message) {
    // A program in an unknown language is held to the limits of C.
    let limits_of = |language: Option<Language>| language.unwrap_or(Language::C).facts();
    match warning.clone() {
        Warning::ExtraOutput => ("extra-output", msg!("warning-extra-output")),
        Warning::NumberFormat(token) => {
            ("number-format", msg!("warning-number-format", token = token))
        }
        Warning::Slow { seconds, language } => {
            let limits = limits_of(language);
            let message = msg!(
                "warning-slow",
                seconds = format!("{seconds:.1}"),
                allowed = limits.seconds,
                language = limits.name
            );
            ("slow", message)
        }
        Warning::Memory { megabytes, language } => {
            let limits = limits_of(language);
            let message = msg!(
                "warning-memory",
                megabytes = megabytes,
                allowed = limits.megabytes,
                language = limits.name
            );
            ("memory", message)
        }
        Warning::Unsteady(rolls) => ("unsteady", msg!("warning-unsteady", rolls = spaced(&rolls))),
        Warning::DiffersAlone(rolls) => {
            ("unsteady", msg!("warning-differs-alone", rolls = spaced(&rolls)))
        }
        Warning::ClassName(name) => ("class-name", msg!("warning-class-name", name = name)),
        Warning::Standard { standard, refusal, has_name_clash, built_by } => {
            let why = match refusal {
                Some(Fault { line: Some(line), cause }) => {
                    msg!("standard-refuses", standard = standard, line = line, cause = cause)
                }
                _ => msg!("standard-refuses-somewhere", standard = standard),
            };
            let advice = msg!(if has_name_clash { "standard-rename" } else { "standard-mend" });
            ("standard", msg!("warning-standard", why = why, command = built_by, advice = advice))
        }
        Warning::VisualStudio(name) => {
            ("visual-studio", msg!("warning-visual-studio", name = name))
        }
        Warning::Pauses => ("pause", msg!("warning-pause")),
        Warning::InputFile(name) => ("input-file", msg!("warning-input-file", name = name)),
        Warning::OutputFile(name) => ("output-file", msg!("warning-output-file", name = name)),
        Warning::LocalModule => ("local-module", msg!("warning-local-module")),
    }
}
