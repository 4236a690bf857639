//! A check's findings, as the page shows them.

use serde::Serialize;

use super::in_both::InBoth;
use super::views::Shown;
use crate::check::protocol::Job;
use crate::check::{Diagnosis, Findings, Verdict};
use crate::report::check::{notes, text};
use crate::report::{Frontend, Lang, join};
use crate::source::Edit;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CheckView {
    verdict: Verdict,
    /// The ids of the diagnosis.
    cause: Option<String>,
    /// The line at fault, which the editor marks.
    line: Option<usize>,
    /// The test edits that the short game needs.
    edits: Vec<Edit>,
    /// The short game on its edited copy, and the right answer.
    short_game: Option<(Job, u32)>,
    shown: InBoth<Shown>,
}

impl From<&Findings> for CheckView {
    fn from(findings: &Findings) -> Self {
        let short = findings.shortened.as_ref();
        Self {
            verdict: findings.verdict,
            cause: findings.diagnosis.as_ref().map(ids),
            line: line_at_fault(findings),
            edits: short.map(|game| game.edits.clone()).unwrap_or_default(),
            short_game: short.map(|game| (game.job.clone(), game.expected)),
            shown: InBoth::new(|lang| {
                let brief = text::full_doc(findings, Frontend::Page, lang);
                Shown::brief_and_full(brief, &text::markdown_doc(findings, Frontend::Page, lang))
            }),
        }
    }
}

fn ids(diagnosis: &Diagnosis) -> String {
    join(diagnosis.likeliest().parts.iter().map(|part| part.id()), " + ")
}

/// The line of the compiler's first error, or else the first line that a clue or a warning names.
fn line_at_fault(findings: &Findings) -> Option<usize> {
    if let Some((_, Some(error))) = &findings.refusal
        && error.line.is_some()
    {
        return error.line;
    }
    let clues = notes::clues(findings, Frontend::Page, Lang::En);
    let warnings = notes::warnings(findings, Lang::En);
    clues.iter().chain(&warnings).find_map(|note| note.line)
}
