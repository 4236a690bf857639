//! What a check asks of its driver, and what it gets back.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::source::Language;

/// All that it takes to build a program. Equal recipes give the same one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Recipe {
    pub language: Language,
    /// The source's name and text, and those of the files that go beside it.
    pub file: String,
    pub text: String,
    pub support: Vec<(String, &'static str)>,
    /// Compilers or interpreters. The first one that is installed is used.
    pub tools: &'static [&'static str],
    pub flags: Vec<&'static str>,
    pub main_class: Option<String>,
    /// Whether it may use the headers and modules that lie beside the user's file. A judge has none.
    pub uses_own_folder: bool,
    /// Whether to build it with the compiler's sanitizers.
    pub is_sanitized: bool,
}

/// One run of a program.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Job {
    /// `None` for a program that has no source.
    pub recipe: Option<Arc<Recipe>>,
    pub input: String,
    /// A file that holds the input too.
    pub input_file: Option<String>,
    /// A file that is read in place of the program's standard output.
    pub output_file: Option<String>,
    /// Asks the driver to end the run once the output ends in a whole number, and to report that as
    /// a normal exit. It is for a program that is known to answer and then not to end.
    pub ends_at_answer: bool,
    /// A shorter time limit than the usual one.
    pub most_seconds: Option<f64>,
}

impl Job {
    /// A game as the judge sends it.
    pub(in crate::check) fn line(rolls: &[dice_yut::Roll]) -> String {
        crate::report::spaced(rolls) + "\n"
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Request {
    Build {
        recipe: Arc<Recipe>,
    },
    /// The program is built first, if it has not been.
    Run {
        job: Job,
        /// What is likely to be asked next, and may begin now, `width` at a time. Any other job
        /// that has begun is no longer wanted.
        #[serde(skip)]
        ahead: Vec<Job>,
        #[serde(skip)]
        width: usize,
    },
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Reply {
    Built {
        tool: String,
        said: String,
    },
    Refused {
        said: String,
    },
    NoTool,
    Ran {
        outcome: Outcome,
    },
    /// End the check now, with what is known.
    Stop,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Outcome {
    pub ending: Ending,
    pub stdout: String,
    pub stderr: String,
    /// The processor time of the run.
    pub seconds: f64,
    #[serde(skip)]
    pub peak_bytes: u64,
    /// Where it went wrong, if the driver knows that better than stderr says.
    pub fault: Option<Fault>,
    /// The name and the last few words of each file that it wrote.
    #[serde(skip)]
    pub written: Vec<(String, String)>,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Ending {
    #[default]
    Exited,
    Crashed {
        /// In the system's words.
        status: String,
        cause: Option<CrashCause>,
    },
    TimeLimit {
        seconds: f64,
    },
    MemoryLimit {
        megabytes: u32,
    },
    OutputLimit,
    /// The files in its scratch folder grew past this size.
    FileLimit {
        megabytes: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum CrashCause {
    /// The system kills a process when memory runs out, whoever used it up.
    Killed,
    MissingDll,
    StackOverflow,
}

/// What a tool says is wrong, and on which line of the source.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Fault {
    pub line: Option<usize>,
    pub cause: String,
}
