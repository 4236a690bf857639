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
    // Which words are in comments and strings depends on the language that the text is read as.
    let has_all = |language: Language, words: &[&str]| {
        let read_as = Source { language, ..source.clone() };
        words.iter().all(|word| read_as.has_word(&[word]))
    };
    let java_words = ["class", "static", "void", "main", "String", "System"];
    let prints_as_python_does = has_all(Language::Python, &["print"]);
    let has_python_s_shape =
        has_all(Language::Python, &["def"]) || !has_all(Language::C, &["main"]);

    let likely = if has_all(Language::Java, &java_words) {
        Language::Java
    } else if source.language == Language::Python && prints_as_python_does {
        // This comes before the tests for C, which would take a comment `# include…` for C's first line.
        Language::Python
    } else if has_all(Language::C, &["include", "main", "std"]) {
        Language::Cpp
    } else if has_all(Language::C, &["include", "main"]) {
        if source.language.is_c_family() { source.language } else { Language::C }
    } else if prints_as_python_does && has_python_s_shape {
        Language::Python
    } else {
        source.language
    };
    if likely == source.language { None } else { Some(likely) }
}
