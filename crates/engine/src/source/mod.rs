//! A learner's source, and what can be read off it without running it.

pub(crate) mod java;
mod language;
mod lexer;
mod turn_limits;

use std::path::{Component, Path, PathBuf};

pub use language::{Drawback, Language, PYTHON_3_13_FILE, Way, When};
use lexer::{Kind, Token};
pub use turn_limits::{Edit, TurnLimit};

/// Visual Studio's headers, for which an empty one will do.
pub(crate) const VISUAL_STUDIO_HEADERS: [&str; 6] =
    ["stdafx.h", "pch.h", "windows.h", "Windows.h", "conio.h", "tchar.h"];
const VISUAL_STUDIO_FUNCTIONS: [&str; 5] =
    ["scanf_s", "printf_s", "fopen_s", "freopen_s", "memcpy_s"];
const OPENERS: [&str; 6] = ["open", "stream", "File", "Path", "join", "read"];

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

    pub(crate) fn has_word(&self, words: &[&str]) -> bool {
        self.tokens().iter().any(|token| words.contains(&token.quoted().unwrap_or(token.text)))
    }

    /// Whether it calls `system("pause")`.
    pub(crate) fn pauses(&self) -> bool {
        self.tokens().windows(3).any(|call| {
            let command = call[2].quoted().unwrap_or_default().trim().to_lowercase();
            call[0].text == "system" && command.starts_with("pause")
        })
    }

    /// Whether it allows for compilers other than Visual Studio.
    pub(crate) fn guards_visual_studio(&self) -> bool {
        let defines = |pair: &[Token]| pair[0].text == "define" && pair[1].text == "scanf_s";
        self.has_word(&["_MSC_VER", "_WIN32"]) || self.tokens().windows(2).any(defines)
    }

    /// The first function or header of Visual Studio's that it uses.
    pub(crate) fn visual_studio_name(&self) -> Option<&'static str> {
        let tokens = if self.language.is_c_family() { self.tokens() } else { Vec::new() };
        tokens.chunk_by(|a, b| a.line == b.line).find_map(|line| {
            let joined: String = line.iter().map(|token| token.text).collect();
            let is_included = |name: &&str| joined.starts_with("#include") && joined.contains(name);
            let is_called = |name: &&str| line.iter().any(|token| token.text == *name);
            let header = VISUAL_STUDIO_HEADERS.into_iter().find(is_included);
            header.or_else(|| VISUAL_STUDIO_FUNCTIONS.into_iter().find(is_called))
        })
    }

    /// The paths that it quotes where it seems to open something.
    pub(crate) fn opened_paths(&self) -> Vec<String> {
        let has = |line: &[Token], parts: &[&str]| {
            let words = line.iter().filter(|token| token.kind == Kind::Word);
            words.into_iter().any(|word| parts.iter().any(|part| word.text.contains(part)))
        };
        let (tokens, mut paths) = (self.tokens(), Vec::new());
        for line in tokens.chunk_by(|a, b| a.line == b.line).filter(|line| has(line, &OPENERS)) {
            // As in `__dirname + "/input.txt"`.
            let beside: &[char] = if has(line, &["__"]) { &['/'] } else { &[] };
            let quoted =
                line.iter().filter_map(Token::quoted).map(|it| it.trim_start_matches(beside));
            paths.extend(
                quoted.filter(|it| it.len() > 2 && !it.starts_with("utf")).map(str::to_owned),
            );
        }
        paths
    }
}

/// How far above its own folder a program may look for a file.
pub const SERVED_DEPTH: usize = 4;

/// `path` without its `.` parts, if it names a file that stays inside a job's scratch folder.
pub fn servable(path: &str) -> Option<String> {
    let path: PathBuf =
        Path::new(path).components().filter(|part| *part != Component::CurDir).collect();
    let ups = path.components().take_while(|part| *part == Component::ParentDir).count();
    let stays_inside = ups <= SERVED_DEPTH
        && path.components().skip(ups).all(|part| matches!(part, Component::Normal(_)));
    (stays_inside && path.file_name().is_some()).then(|| path.display().to_string())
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
