//! The places in a source that may set its number of turns, and how to lower them.
//!
//! A named constant is replaced where it is used, since it may size an array or number a cell too.
//! A loop that reads or copies the rolls is never such a place: lowered, it would leave the program
//! to play rolls of 0, which looks right on one turn and fails on more.

use std::ops::Range;

use rustc_hash::FxHashMap;
use serde::Serialize;

use super::lexer::{Kind, Token};
use super::{Language, Source};
use dice_yut::JUDGE_TURNS;

const COMPARISONS: [&str; 6] = ["==", "!=", "<", ">", "<=", ">="];
/// Parts of names, in lower case.
const READERS: [&str; 11] = [
    "scan", "read", "input", "nextint", "token", "parse", "getc", "gets", "charat", "split",
    "stdin",
];
const TURN_WORDS: [&str; 11] =
    ["turn", "dep", "cnt", "count", "idx", "index", "lev", "round", "len", "size", "repeat"];
const BOARD_WORDS: [&str; 9] =
    ["pos", "score", "point", "loc", "map", "board", "val", "cur", "now"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TurnLimit {
    bytes: Range<usize>,
    line: usize,
    /// What it stands for with ten turns: 9 in `turn > 9`.
    value: usize,
}

/// A change to one line, on which `from` occurs once.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Edit {
    pub line: usize,
    pub from: String,
    pub to: String,
}

impl Source {
    /// Likeliest first.
    pub(crate) fn turn_limits(&self) -> Vec<TurnLimit> {
        let tokens = self.tokens();
        let constants = constants(&tokens);
        let mut limits: Vec<(i32, TurnLimit)> = Vec::new();
        for (index, token) in tokens.iter().enumerate() {
            let value = near_ten(token).or(constants.get(token.text).copied());
            if let Some(value) = value.filter(|_| self.may_end_the_play(&tokens, index)) {
                let bytes = token.start..token.start + token.text.len();
                limits.push((
                    -likelihood(&tokens, index),
                    TurnLimit { bytes, line: token.line, value },
                ));
            }
        }
        limits.sort_by_key(|(rank, _)| *rank);
        limits.into_iter().map(|(_, limit)| limit).collect()
    }

    /// The text with `limits` lowered to so many `turns`.
    pub(crate) fn lowered(&self, limits: &[TurnLimit], turns: usize) -> String {
        let (mut text, mut limits) = (self.text.clone(), limits.to_vec());
        limits.sort_by_key(|limit| std::cmp::Reverse(limit.bytes.start));
        for limit in limits {
            text.replace_range(limit.bytes, &(limit.value + turns - JUDGE_TURNS).to_string());
        }
        text
    }

    /// That change as a person would make it, with enough around it to be found on its line.
    pub(crate) fn edit(&self, limit: &TurnLimit, turns: usize) -> Edit {
        let line = self.text.split('\n').nth(limit.line - 1).unwrap_or_default();
        let tokens = self.tokens();
        let on_line = || tokens.iter().filter(|token| token.line == limit.line);
        let starts =
            on_line().map(|token| token.start).rev().filter(|&start| start <= limit.bytes.start);
        let ends = on_line()
            .map(|token| token.start + token.text.len())
            .filter(|&end| end > limit.bytes.end);
        let first = on_line().next().map_or(limit.bytes.start, |token| token.start);
        let mut spans =
            starts.map(|start| start..limit.bytes.end).chain(ends.map(|end| first..end));
        let span = spans
            .find(|span| line.matches(&self.text[span.clone()]).count() == 1)
            .unwrap_or(limit.bytes.clone());
        let (before, after) =
            (&self.text[span.start..limit.bytes.start], &self.text[limit.bytes.end..span.end]);
        let to = format!("{before}{}{after}", limit.value + turns - JUDGE_TURNS);
        Edit { line: limit.line, from: self.text[span].to_owned(), to }
    }

    fn may_end_the_play(&self, tokens: &[Token], index: usize) -> bool {
        let near =
            |offset: isize| tokens.get(index.wrapping_add_signed(offset)).map_or("", |it| it.text);
        let line =
            tokens[..index].iter().rev().take_while(|token| token.line == tokens[index].line);
        let before: Vec<&str> = line.map(|token| token.text).collect();
        let is_range = before.iter().take_while(|&&text| text != ")").any(|&text| text == "range")
            || ["until", "."].contains(&near(-1));
        let is_compared = COMPARISONS.contains(&near(-1)) || COMPARISONS.contains(&near(1));
        if (near(-2), near(-1)) == ("repeat", "=") {
            return true;
        } else if !is_range && !is_compared {
            return false;
        }

        let keyword = before.iter().position(|text| ["for", "while", "if", "elif"].contains(text));
        let is_loop = is_range || keyword.is_some_and(|at| ["for", "while"].contains(&before[at]));
        let (head, body) = (
            &tokens[index
                - keyword.filter(|_| self.language != Language::Python).unwrap_or(before.len())
                ..index],
            self.governed(tokens, index, is_loop),
        );
        let reads =
            head.iter().chain(body).any(|token| token.text == "cin" || has_part(token, &READERS));
        // A loop that plays decides or adds something. One that only stores does neither.
        let after_head = body.iter().skip_while(|token| ![")", ":", "{"].contains(&token.text));
        let plays = after_head
            .into_iter()
            .any(|token| ["if", "for", "while", "max", "+="].contains(&token.text));
        !reads && (plays || !is_loop)
    }

    /// The rest of the loop that the token at `index` is in the head of; or of its condition's
    /// statement and the next one.
    fn governed<'a>(&self, tokens: &'a [Token], index: usize, is_loop: bool) -> &'a [Token<'a>] {
        let rest = &tokens[index..];
        let mut statements = if is_loop { 1 } else { 2 };
        if self.language == Language::Python {
            let indent = |token: &Token| {
                let line = self.text[..token.start].rsplit('\n').next().unwrap_or_default();
                line.len() - line.trim_start().len()
            };
            let mut lines = rest.chunk_by(|a, b| a.line == b.line).skip(1);
            let end = lines.find(|line| {
                statements -= usize::from(indent(&line[0]) <= indent(&rest[0]));
                statements == 0
            });
            return &rest[..end
                .map_or(rest.len(), |line| rest.partition_point(|it| it.start < line[0].start))];
        }
        // The head's own semicolons come before its closing bracket.
        let (mut brackets, mut braces) = (1_i32, 0);
        let end = rest.iter().position(|token| {
            brackets += i32::from(token.text == "(") - i32::from(token.text == ")");
            braces += i32::from(token.text == "{") - i32::from(token.text == "}");
            let ends = braces <= 0 && (token.text == "}" || (token.text == ";" && brackets <= 0));
            statements -= usize::from(ends);
            statements == 0
        });
        &rest[..end.unwrap_or(rest.len())]
    }
}

fn near_ten(token: &Token) -> Option<usize> {
    token.text.parse().ok().filter(|value: &usize| value.abs_diff(JUDGE_TURNS) <= 1)
}

fn has_part(token: &Token, parts: &[&str]) -> bool {
    let name = token.text.to_lowercase();
    token.kind == Kind::Word && parts.iter().any(|part| name.contains(part))
}

/// The names that are given a value once, which is near ten.
fn constants<'a>(tokens: &[Token<'a>]) -> FxHashMap<&'a str, usize> {
    let mut values: FxHashMap<&str, Option<usize>> = FxHashMap::default();
    for (index, three) in tokens.windows(3).enumerate() {
        let name = match (three[0], three[1]) {
            (name, sign) if name.kind == Kind::Word && sign.text == "=" => name,
            (define, name) if define.text == "define" => name,
            _ => continue,
        };
        let is_whole = tokens
            .get(index + 3)
            .is_none_or(|it| it.line > name.line || [";", ","].contains(&it.text));
        let value = near_ten(&three[2]).filter(|_| is_whole);
        values.entry(name.text).and_modify(|known| *known = None).or_insert(value);
    }
    values.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
}

/// By the names beside it. A 10 with a 20 close behind is about the board.
fn likelihood(tokens: &[Token], index: usize) -> i32 {
    let beside = &tokens[index.saturating_sub(5)..tokens.len().min(index + 3)];
    let has = |parts: &[&str]| i32::from(beside.iter().any(|token| has_part(token, parts)));
    let next = |count: usize| tokens[index..].iter().take(count).map(|token| token.text);
    2 * has(&TURN_WORDS) - has(&BOARD_WORDS)
        + i32::from(next(20).any(|text| text == "return"))
        + i32::from(tokens[index].text != "9" && tokens[index].text != "11")
        - 3 * i32::from(next(40).any(|text| text == "20"))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each case has `@` for a 10 that is a limit, and `10` for one that is not.
    #[test]
    fn a_limit_is_never_a_reader_a_size_or_a_cell() {
        for (language, shape) in [
            (
                Language::C,
                "int d[10], b[] = {8, 10}; for (i = 0; i < 10; i++) scanf(0); f(); if (t == @) return;",
            ),
            (
                Language::Cpp,
                "for (int i = 0; i < 10; i++) { int x = get(); d[i] = x; } while (t < @) { if (a) b; }",
            ),
            (
                Language::Cpp,
                "for (int i = 0; i < 10; i++)\n{ if (1) cin >> d[i]; }\n// t == 10\nputs(\"t == 10\");",
            ),
            (Language::C, "void get(int i) { if (i == 10) return;\n scanf(0); get(i + 1); }"),
            (
                Language::Java,
                "for (i = 0; i < 10; i++) d[i] = a[i]; for (i = 0; i < @; i++) sum += f(i);",
            ),
            (
                Language::Python,
                "d = [f() for _ in range(10)]\nfor i in range(10):\n  d[i] = a[i]\nif @ == t:\n  pass",
            ),
            (
                Language::Python,
                "for o in product(range(4), repeat=@):\n  for t in range(0, @):\n    if a: break",
            ),
            (Language::Rust, "for turn in 0..@ { if a { b } }"),
        ] {
            let source = Source { name: String::new(), language, text: shape.replace('@', "10") };
            assert_eq!(source.lowered(&source.turn_limits(), 4), shape.replace('@', "4"));
        }
    }

    #[test]
    fn a_constant_is_lowered_where_it_is_used_and_the_edit_is_unambiguous() {
        let text = "#define N 10\nint d[N];\nif (INF && t > N - 1 && x != 100) return;".to_owned();
        let source = Source { name: String::new(), language: Language::C, text };
        let [limit] = &source.turn_limits()[..] else { panic!() };
        let Edit { line, from, to } = source.edit(limit, 3);
        assert_eq!((line, &*from, &*to), (3, "> N", "> 3"));
    }
}
