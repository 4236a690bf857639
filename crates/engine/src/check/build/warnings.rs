//! What a judge would mind about a program, even if all its answers are right.

use crate::check::options::Options;
use crate::check::protocol::Fault;
use crate::check::runs::Run;
use crate::check::runs::RunLog;
use crate::mistakes::Game;
use crate::source::Language;

#[derive(Clone, Debug, PartialEq)]
pub enum Warning {
    /// The program prints more than its answer.
    ExtraOutput,
    /// The program printed an answer like this, with a sign or zeros in front.
    NumberFormat(String),
    /// A game took longer than the judge allows. A program of unknown language is held to C's limit.
    Slow { seconds: f64, language: Option<Language> },
    /// A game used more memory than the judge allows, with the same rule for an unknown language.
    Memory { megabytes: u64, language: Option<Language> },
    /// The program printed nothing for this game, and answered it when it was run again.
    Unsteady(Game),
    /// The program failed this game while other games were running, and did otherwise alone.
    DiffersAlone(Game),
    /// The source uses this function or header, which only Visual Studio has.
    VisualStudio(&'static str),
    /// The Java class has this name, where the judge needs `Main`, in no package.
    ClassName(String),
    /// The judge's usual `standard` refuses the source, so it was built by the command `built_by`.
    Standard {
        standard: &'static str,
        /// The first error under the usual standard.
        refusal: Option<Fault>,
        /// That error is a clash between one of the source's names and one in `std`.
        has_name_clash: bool,
        built_by: String,
    },
    /// The program waits for a key at its end.
    Pauses,
    /// The program reads this file in place of its standard input.
    InputFile(String),
    /// The program writes this file in place of its standard output.
    OutputFile(String),
    /// The program imports a module that lies beside it, or that was installed by hand.
    LocalModule,
}

/// The warnings that come from how the program ran. The build stage finds those about its source.
pub(in crate::check) fn from_runs(
    options: &Options,
    log: &RunLog,
    was_silent_on: Option<Game>,
) -> Vec<Warning> {
    let answered: Vec<&Run> = log.runs().iter().filter(|run| run.failure.is_none()).collect();
    let mut warnings = Vec::new();
    if answered.iter().any(|run| run.printed_more) {
        warnings.push(Warning::ExtraOutput);
    }
    let mut one_word_runs = answered.iter().filter(|run| !run.printed_more);
    if let Some(spelling) = one_word_runs.find_map(|run| run.odd_output.clone()) {
        warnings.push(Warning::NumberFormat(spelling));
    }

    let language = options.language;
    let allowed = language.unwrap_or(Language::C).facts();
    let seconds = answered.iter().map(|run| run.seconds).fold(0.0, f64::max);
    if options.judges_speed && seconds > f64::from(allowed.seconds) {
        warnings.push(Warning::Slow { seconds, language });
    }
    let peak_bytes = answered.iter().map(|run| run.peak_bytes).max().unwrap_or(0);
    let megabytes = peak_bytes.div_ceil(1 << 20);
    if megabytes > u64::from(allowed.megabytes) {
        warnings.push(Warning::Memory { megabytes, language });
    }
    if let Some(game) = was_silent_on {
        warnings.push(Warning::Unsteady(game));
    }
    warnings
}
