//! A check of a source, which the page builds and runs in its workers.

use serde::{Deserialize, Serialize};

use super::views::Shown;
use crate::check::protocol::{Job, Reply, Request};
use crate::check::{Check, CheckStep, Findings, News, Options, Pace, Verdict};
use crate::input::decode;
use crate::report::check::{notes, text};
use crate::report::{Frontend, Lang, join};
use crate::source::{Edit, Language, Source};

/// The page may change its language at any time.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct InBoth<T> {
    en: T,
    ko: T,
}

impl<T> InBoth<T> {
    fn new(worded: impl Fn(Lang) -> T) -> Self {
        Self { en: worded(Lang::En), ko: worded(Lang::Ko) }
    }
}

impl InBoth<String> {
    /// `None` for news that has no words.
    pub(super) fn of_news(news: &News) -> Option<Self> {
        let worded = |lang| text::news(news, lang).map(|message| message.text(lang));
        Some(Self { en: worded(Lang::En)?, ko: worded(Lang::Ko)? })
    }
}

#[derive(Deserialize)]
pub struct Code {
    language: Language,
    source: String,
}

impl From<Code> for Source {
    fn from(Code { language, source }: Code) -> Self {
        Self {
            name: format!("solution.{}", language.facts().extensions[0]),
            language,
            text: source,
        }
    }
}

/// What is known so far.
#[derive(Clone, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Status {
    games: usize,
    planned: usize,
    failure: Option<InBoth<String>>,
    suspect: Option<InBoth<String>>,
    short_game: Option<InBoth<String>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum StepView {
    Ask { request: Request, status: Status },
    Done { view: CheckView },
}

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

pub struct Session(Check, Status);

impl Session {
    pub fn new(code: Code) -> Self {
        let options = Options::new(Some(code.into()), Pace::Usual);
        Self(
            Check::new(Options {
                judges_speed: false,
                keeps_output_of_stopped_runs: false,
                ..options
            }),
            Status::default(),
        )
    }

    pub fn step(&mut self, reply: Option<Reply>) -> StepView {
        let Self(check, status) = self;
        let (request, all_news) = match check.step(reply) {
            CheckStep::Ask(request, news) => (request, news),
            CheckStep::Done(findings) => return StepView::Done { view: (&*findings).into() },
        };
        for news in all_news {
            let words = InBoth::of_news(&news);
            match news {
                News::Progress { games, planned, .. } => {
                    (status.games, status.planned) = (games, planned);
                }
                News::FirstFailure(_) => status.failure = words,
                News::Suspect(_) => status.suspect = words,
                News::ShortGame(_) => status.short_game = words,
                News::Using(_) | News::Retrying => {}
            }
        }
        StepView::Ask { request, status: status.clone() }
    }
}

/// A file that the visitor chose.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Opened {
    language: Option<Language>,
    text: String,
}

impl Opened {
    pub fn new(name: &str, bytes: &[u8]) -> Self {
        Self { language: Language::of_file(name), text: decode::file(bytes) }
    }
}

/// The language that `code` is plainly in, if that is not the one that it was given as.
pub fn other_language(code: Code) -> Option<Language> {
    let source = Source::from(code);
    let shows = |language: Language, words: &[&str]| {
        words.iter().all(|word| Source { language, ..source.clone() }.has_word(&[word]))
    };
    let plain = if shows(Language::Java, &["class", "static", "void", "main", "String", "System"]) {
        Language::Java
    } else if shows(Language::C, &["include", "main", "std"]) {
        Language::Cpp
    } else if shows(Language::C, &["include", "main"]) {
        if source.language.is_c_family() { source.language } else { Language::C }
    } else if shows(Language::Python, &["print"]) && !shows(Language::C, &["main"])
        || shows(Language::Python, &["def", "print"])
    {
        Language::Python
    } else {
        source.language
    };
    // What Python takes for a comment, C takes for its first line.
    let is_c_in_python = source.language == Language::Python && shows(Language::Python, &["print"]);
    Some(plain).filter(|&it| it != source.language && (it == Language::Java || !is_c_in_python))
}
