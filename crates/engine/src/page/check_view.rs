//! A check's findings, as the page shows them.

use serde::Serialize;

use super::in_both::InBoth;
use super::views::Shown;
use crate::check::protocol::Job;
use crate::check::{Findings, Verdict};
use crate::report::check::{notes, text};
use crate::report::{Frontend, Lang, join};
use crate::source::Edit;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CheckView {
    verdict: Verdict,
    /// The ids of the diagnosis.
    cause: Option<String>,
    /// What the editor marks: the line at fault, and the edits for the short game.
    line: Option<usize>,
    edits: Vec<Edit>,
    /// The short game on its edited copy, and the right answer.
    short_game: Option<(Job, u32)>,
    shown: InBoth<Shown>,
}

impl From<&Findings> for CheckView {
    fn from(findings: &Findings) -> Self {
        let refused = findings.refusal.as_ref().and_then(|(_, error)| error.as_ref()?.line);
        let mut notes = notes::clues(findings, Frontend::Page, Lang::En)
            .into_iter()
            .chain(notes::warnings(findings, Lang::En));
        Self {
            verdict: findings.verdict,
            cause: findings
                .diagnosis
                .as_ref()
                .map(|it| join(it.hypotheses[0].parts.iter().map(|part| part.id()), " + ")),
            line: refused.or(notes.find_map(|note| note.line)),
            edits: findings.shortened.iter().flat_map(|it| it.edits.clone()).collect(),
            short_game: findings.shortened.as_ref().map(|it| (it.job.clone(), it.expected)),
            shown: InBoth::new(|lang| {
                let brief = text::full_doc(findings, Frontend::Page, lang);
                Shown::brief_and_full(brief, &text::markdown_doc(findings, Frontend::Page, lang))
            }),
        }
    }
}
