//! A learner's source as tokens, so that a comment or a string is never taken for code.

use logos::{Filter, Lexer, Logos};

use super::Language;

#[derive(Logos, Clone, Copy, Debug, PartialEq, Eq)]
#[logos(extras = Language, skip r"[ \t\r\n\f]+")]
pub(super) enum Kind {
    #[regex(r"([a-zA-Z_$]|[^\x00-\x7F])([a-zA-Z0-9_$]|[^\x00-\x7F])*")]
    Word,
    #[regex(r"[0-9][0-9a-zA-Z_]*")]
    Number,
    #[regex(r#""([^"\\\n]|\\(.|\n))*""#)]
    #[token("'", single_quote)]
    #[token(r#"""""#, |lexer| pass(lexer, r#"""""#))]
    #[token("'''", |lexer| pass(lexer, "'''"))]
    #[token("`", |lexer| pass(lexer, "`"))]
    Text,
    /// Also any single character that nothing else matches.
    #[regex("[<>=!+]=")]
    #[token("#", |lexer| comment(lexer, lexer.extras == Language::Python, "\n"))]
    #[token("//", |lexer| comment(lexer, lexer.extras != Language::Python, "\n"))]
    #[token("/*", |lexer| comment(lexer, lexer.extras != Language::Python, "*/"))]
    Sign,
}

fn pass(lexer: &mut Lexer<Kind>, end: &str) {
    let rest = lexer.remainder();
    lexer.bump(rest.find(end).map_or(rest.len(), |at| at + end.len()));
}

/// A string where the language has such strings, and elsewhere one character. Any other `'`, as in
/// `1'000` or a label, is a sign.
fn single_quote(lexer: &mut Lexer<Kind>) -> Kind {
    let (rest, mut is_escaped) = (lexer.remainder(), false);
    let end = rest.find(|c| {
        !std::mem::replace(&mut is_escaped, false) && {
            is_escaped = c == '\\';
            c == '\'' || c == '\n'
        }
    });
    let is_free =
        matches!(lexer.extras, Language::Python | Language::JavaScript) || rest.starts_with('\\');
    let closes = |&end: &usize| {
        rest[end..].starts_with('\'') && (is_free || rest[..end].chars().count() == 1)
    };
    let Some(end) = end.filter(closes) else { return Kind::Sign };
    lexer.bump(end + 1);
    Kind::Text
}

fn comment(lexer: &mut Lexer<Kind>, is_one: bool, end: &str) -> Filter<()> {
    if is_one {
        pass(lexer, end);
        Filter::Skip
    } else {
        Filter::Emit(())
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// Its first byte, and its line from 1.
    pub start: usize,
    pub line: usize,
}

impl<'a> Token<'a> {
    pub(super) fn bytes(&self) -> std::ops::Range<usize> {
        self.start..self.start + self.text.len()
    }

    /// What a string holds.
    pub(super) fn quoted(&self) -> Option<&'a str> {
        (self.kind == Kind::Text).then(|| self.text.trim_matches(['"', '\'', '`']))
    }
}

pub(super) fn tokens(text: &str, language: Language) -> Vec<Token<'_>> {
    let (mut line, mut counted) = (1, 0);
    let tokens = Kind::lexer_with_extras(text, language).spanned().map(|(kind, span)| {
        line += text[std::mem::replace(&mut counted, span.start)..span.start].matches('\n').count();
        Token { kind: kind.unwrap_or(Kind::Sign), start: span.start, text: &text[span], line }
    });
    tokens.collect()
}
