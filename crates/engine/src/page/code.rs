//! The code in the page's editor, and the language that it is in.

use serde::{Deserialize, Serialize};

use crate::input::decode;
use crate::source::{Language, Source};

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
