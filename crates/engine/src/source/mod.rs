//! A learner's source, and what can be read off it without running it.
//!
//! | Module | Job |
//! |---|---|
//! | `language` | How each language is built and run, and what the judge allows it |
//! | `lexer` | Splits a source into tokens, which the modules below read |
//! | `files` | The files that a source seems to open |
//! | `java` | The names of a Java source's classes |
//! | `turn_limits` | The numbers that may decide how many turns a program plays |
//! | `windows` | What a source uses that only Windows or Visual Studio has |

mod files;
pub(crate) mod java;
mod language;
mod lexer;
mod turn_limits;
mod windows;

pub use files::{SERVED_DEPTH, servable};
pub use language::{Drawback, Language, Way, When};
use lexer::Token;
pub use turn_limits::{Edit, TurnLimit};
pub(crate) use windows::VISUAL_STUDIO_HEADERS;

#[derive(Clone)]
pub struct Source {
    /// The file as its author calls it.
    pub name: String,
    pub language: Language,
    pub text: String,
}

impl Source {
    /// The name of the copy that tools get. It is plain, since MinGW cannot open a Korean one, and
    /// unlike any module's, which it could hide or be mistaken for.
    pub(crate) fn copy_name(&self) -> String {
        if self.language == Language::Java {
            java::outline(self).public_class.unwrap_or_else(|| "Main".to_owned()) + ".java"
        } else {
            format!("solution.{}", self.language.facts().extensions[0])
        }
    }

    /// What a tool said of the copy, as if it had said it of the author's file.
    pub(crate) fn with_own_name(&self, said: &str) -> String {
        said.replace(&self.copy_name(), &self.name)
    }

    fn tokens(&self) -> Vec<Token<'_>> {
        lexer::tokens(&self.text, self.language)
    }

    /// The tokens of each line that has any, with the line's number. Comments are left out.
    pub(crate) fn code_lines(&self) -> Vec<(usize, Vec<&str>)> {
        let mut lines = Vec::new();
        for line in self.tokens().chunk_by(|a, b| a.line == b.line) {
            lines.push((line[0].line, line.iter().map(|token| token.text).collect()));
        }
        lines
    }

    /// Whether one of `words` is a whole token or a whole string in the source.
    pub(crate) fn has_word(&self, words: &[&str]) -> bool {
        self.tokens().iter().any(|token| words.contains(&token.quoted().unwrap_or(token.text)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_strings_are_not_code() {
        let call = "system ( \"PAUSE\" ); scanf_s(0); fopen(\"in.txt\"); ONLINE_JUDGE";
        for (language, shape, is_code) in [
            (Language::Cpp, "int a = '\"'; @", true),
            (Language::Cpp, "int a = 1'000, b = '\\''; @ f('x');", true),
            (Language::Rust, "'turns: loop { @ break 'turns; }", true),
            (Language::JavaScript, "'it\\'s @'", false),
            (Language::Cpp, "puts(\"http://\"); /**/ @", true),
            (Language::Cpp, "/* 정답\n@ */", false),
            (Language::Cpp, "// @", false),
            (Language::Python, "a = 7 // 2; b = '#'; @", true),
            (Language::Python, "# @", false),
            (Language::Python, "'''\n@\n'''", false),
            (Language::JavaScript, "`@`", false),
            (Language::C, "/* @", false),
        ] {
            let source = Source { name: String::new(), language, text: shape.replace('@', call) };
            let has_path = source.opened_paths().contains(&"in.txt".to_owned());
            assert_eq!([source.pauses(), has_path], [is_code; 2], "{shape}");
            assert_eq!(source.visual_studio_name().is_some(), is_code && language.is_c_family());
        }
    }
}
