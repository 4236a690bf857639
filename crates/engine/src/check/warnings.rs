//! What a judge would mind, whatever the verdict.

use super::Examiner;
use super::protocol::Fault;
use crate::mistakes::Game;
use crate::source::{Language, Source};

#[derive(Clone, Debug, PartialEq)]
pub enum Warning {
    ExtraOutput,
    /// An answer as it was printed, with a sign or zeros in front.
    NumberFormat(String),
    /// With no language known, these two go by the limits of C.
    Slow {
        seconds: f64,
        language: Option<Language>,
    },
    Memory {
        megabytes: u64,
        language: Option<Language>,
    },
    /// It printed nothing for this game, and then answered it.
    Unsteady(Game),
    /// It needs something of Visual Studio's, by name.
    VisualStudio(&'static str),
    /// Its class is not `Main`, in no package.
    ClassName(String),
    /// The usual `standard` refuses it, and it was built by another command.
    Standard {
        standard: &'static str,
        refusal: Option<Fault>,
        has_name_clash: bool,
        built_by: String,
    },
    Pauses,
    InputFile(String),
    OutputFile(String),
    /// It imports a module that lies beside it, or that was installed by hand.
    LocalModule,
}

impl Examiner {
    pub(super) fn warnings(&self) -> Vec<Warning> {
        let (options, language) = (&self.options, self.options.language);
        let answered = || self.record.full.runs.iter().filter(|run| run.result.is_ok());
        let seconds = answered().map(|run| run.seconds).fold(0.0, f64::max);
        let megabytes = answered().map(|run| run.peak_bytes).max().unwrap_or(0).div_ceil(1 << 20);
        let allowed = language.unwrap_or(Language::C).facts();
        let is_slow = options.judges_speed && seconds > allowed.seconds.into();
        let is_hungry = megabytes > allowed.megabytes.into();
        let always_uses_files = !options.source.as_ref().is_some_and(Source::knows_the_judge);
        let warnings = [
            answered().any(|run| run.printed_more).then_some(Warning::ExtraOutput),
            answered().find_map(|run| run.odd_spelling.clone()).map(Warning::NumberFormat),
            is_slow.then_some(Warning::Slow { seconds, language }),
            is_hungry.then_some(Warning::Memory { megabytes, language }),
            self.record.was_silent_on.map(Warning::Unsteady),
            options.input_file.clone().filter(|_| always_uses_files).map(Warning::InputFile),
            options.output_file.clone().filter(|_| always_uses_files).map(Warning::OutputFile),
        ];
        warnings.into_iter().flatten().chain(self.program.warnings.iter().cloned()).collect()
    }
}
