//! Results to stdout; everything else to stderr.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;

use super::Result;
use crate::report::terminal;
use dice_yut_engine::report::{Doc, Lang, Tone};

/// How a command speaks.
#[derive(Clone, Copy)]
pub(super) struct Output {
    pub lang: Lang,
    pub json: bool,
    /// The language of stdout. JSON is for programs, so it does not follow the locale.
    pub result_lang: Lang,
}

impl Output {
    pub(super) fn new(lang: Lang, json: bool, was_asked_for: bool) -> Self {
        Self { lang, json, result_lang: if json && !was_asked_for { Lang::En } else { lang } }
    }

    pub(super) fn show(self, report: &impl Serialize, doc: impl FnOnce() -> Doc) -> Result<()> {
        if self.json { print_json(report) } else { print(&terminal::render(&doc())) }
    }

    pub(super) fn warn(self, text: &str) {
        note(terminal::hanging(&format!("{}: ", t!(self.lang, "warning")), text).trim_end());
    }

    pub(super) fn error(self, text: &str) {
        let style = terminal::style(Tone::Bad);
        note(format_args!("{style}{}:{style:#} {text}", t!(self.lang, "error")));
    }
}

/// Prints a finished result. A closed pipe is no error, so the exit code still gives the verdict.
pub(super) fn print(text: &str) -> Result<()> {
    let mut stdout = anstream::stdout();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => Ok(result?),
    }
}

pub(super) fn print_json(report: &impl Serialize) -> Result<()> {
    print(&(serde_json::to_string(report).map_err(io::Error::from)? + "\n"))
}

pub(super) fn note(text: impl Display) {
    // With stderr gone there is nowhere left to complain.
    let _ = writeln!(anstream::stderr(), "{text}");
}

/// A bar on stderr, drawn only on a terminal and gone when it is dropped.
pub(super) fn progress(label: String, total: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{prefix} [{wide_bar}] {human_pos}/{human_len} {msg}");
    let style = style.unwrap_or_else(|_| ProgressStyle::default_bar()).progress_chars("=> ");
    ProgressBar::new(total as u64)
        .with_style(style)
        .with_prefix(label)
        .with_finish(ProgressFinish::AndClear)
}
