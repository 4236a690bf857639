//! A check that the page drives, with a worker or with a person typing answers.

use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use super::{game, json};
use crate::check::{Check, Findings, Options, Warning, desk, trace};
use crate::report::check::text::first_failure;
use crate::report::check::{CheckReport, Verdict};
use crate::report::page::Shown;
use crate::report::{Block, Doc, Lang, Tone, escaped, numbers};

/// A browser's speed says nothing of a judge's, so no game counts as too slow.
const NO_LIMIT: Option<u32> = Some(u32::MAX);

#[wasm_bindgen]
pub struct Session {
    check: Check,
    warnings: Vec<Warning>,
    /// Kept, since its clues take a search and the page asks once for each language.
    findings: Option<Findings>,
}

impl Session {
    fn findings(&mut self) -> &mut Findings {
        self.findings.get_or_insert_with(|| {
            let mut findings = self.check.findings();
            findings.warnings.extend(self.warnings.iter().cloned());
            findings
        })
    }
}

#[wasm_bindgen]
impl Session {
    /// `source` is empty when a person types the answers. Its comments begin with `comment`.
    #[wasm_bindgen(constructor)]
    pub fn new(source: &str, comment: &str) -> Self {
        let pauses = desk::pauses(desk::code(source, comment));
        let check = Check::new(Options { allowed_seconds: NO_LIMIT, pauses, ..Options::default() });
        Self { check, warnings: Vec::from_iter(pauses.then_some(Warning::Pauses)), findings: None }
    }

    pub fn planned(&self) -> usize {
        self.check.planned()
    }

    pub fn next_games(&mut self) -> Result<String, JsError> {
        json(&self.check.next_games().iter().map(|game| numbers(game)).collect::<Vec<_>>())
    }

    pub fn has_given_up(&self) -> bool {
        self.check.has_given_up()
    }

    /// Returns a sentence if the answer is wrong.
    pub fn record(
        &mut self,
        rolls: &[u8],
        outcome: &str,
        lang: &str,
    ) -> Result<Option<String>, JsError> {
        self.findings = None;
        let run = self.check.record(game(rolls)?, &serde_json::from_str(outcome)?);
        Ok(first_failure(run).map(|message| message.text(Lang::of(lang))))
    }

    /// The game to run again for the line at fault, if one may show it.
    pub fn game_to_trace(&mut self) -> Option<Vec<u8>> {
        self.findings().game_to_trace().map(|game| numbers(&game))
    }

    /// What a checked run of that game, and the compiler, said of `file`.
    pub fn add_traces(&mut self, stderr: &str, compiler: &str, file: &str) {
        self.findings().clues.extend(
            trace::fault(stderr, file).into_iter().chain(trace::compiler_warnings(compiler, file)),
        );
    }

    pub fn needs_visual_studio(&mut self, name: &str) {
        self.warnings.push(Warning::VisualStudio(name.to_owned()));
    }

    pub fn report(&mut self, lang: &str) -> Result<String, JsError> {
        let (findings, lang) = (&*self.findings(), Lang::of(lang));
        let report = CheckReport::new(findings, lang);
        let mut doc = report.doc(findings, lang);
        for warning in &report.warnings {
            doc.gap().lead(
                Tone::Strong,
                format!("{}:", t!(lang, "warning")),
                format!(" {}", warning.text),
            );
        }
        let evidence = report
            .evidence
            .as_ref()
            .zip(findings.exhibit.as_ref())
            .zip(report.picture(findings, lang));
        let play = evidence.map(|((words, exhibit), svg)| words.view(&exhibit.evidence, svg));
        json(&Shown::new(report, doc, play))
    }
}

/// The report of a source that does not compile.
#[wasm_bindgen]
pub fn compile_error(said: &str, file: &str, lang: &str) -> Result<String, JsError> {
    let mut doc = Doc::default();
    doc.heading(Tone::Bad, t!(Lang::of(lang), "does-not-compile", name = file));
    doc.push(Block::Quote { lines: said.lines().take(40).map(escaped).collect() });
    json(&Shown::new(CheckReport::not_run(Verdict::CompileError, None), doc, None))
}

/// The line of `file` that a compiler's first error is about.
#[wasm_bindgen]
pub fn error_line(said: &str, file: &str) -> Option<u32> {
    let errors = said.lines().filter(|line| line.contains("error"));
    errors.chain(said.lines()).find_map(|line| trace::line_in(line, file))
}

/// The first thing of Visual Studio's that a C or C++ source uses.
#[wasm_bindgen]
pub fn visual_studio_name(source: &str) -> Option<String> {
    desk::visual_studio_name(desk::code(source, "//")).map(str::to_owned)
}

/// Its headers, for which an empty one will do.
#[wasm_bindgen]
pub fn visual_studio_headers() -> Vec<String> {
    desk::HEADERS.map(str::to_owned).into()
}
