//! The places in a source that may set its number of turns, and how to lower them. Which of them
//! does is for a trial to say.

use std::ops::Range;

use rustc_hash::FxHashMap;
use serde::Serialize;

use super::Source;
use super::lexer::{Kind, Token};
use dice_yut::JUDGE_TURNS;

/// Each costs a build.
const MOST_LIMITS: usize = 10;
/// A number with others within so many tokens is likelier to be part of the board.
const NEARBY: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TurnLimit {
    bytes: Range<usize>,
    line: usize,
    /// What it stands for with ten turns: 9 in `turn > 9`.
    value: usize,
    /// It follows no comparison, so it may size an array.
    pub(crate) may_be_a_size: bool,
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
    /// Each 9, 10 or 11, likeliest first. A named one is taken where it is used, since it may size
    /// an array or number a cell too.
    pub(crate) fn turn_limits(&self) -> Vec<TurnLimit> {
        let tokens = self.tokens();
        let constants = constants(&tokens);
        let mut places: Vec<(usize, usize)> = Vec::new();
        for (index, token) in tokens.iter().enumerate() {
            let literal = constants.get(token.text).map_or(token, |given| &tokens[given.end - 1]);
            places.extend(near_ten(literal).map(|value| (index, value)));
        }
        let mut is_defining = vec![false; tokens.len()];
        for given in constants.into_values() {
            is_defining[given].fill(true);
        }
        places.retain(|&(index, _)| !is_defining[index]);

        places.sort_by_cached_key(|&(index, value)| {
            let near = &tokens[index.saturating_sub(NEARBY)..tokens.len().min(index + NEARBY + 1)];
            let is_other = |it: &&Token| it.kind == Kind::Number && it.start != tokens[index].start;
            let is_a_size = index > 0 && tokens[index - 1].text == "[";
            near.iter().filter(is_other).count()
                + usize::from(is_a_size)
                + value.abs_diff(JUDGE_TURNS)
        });
        let limit = |&(index, value): &(usize, usize)| TurnLimit {
            bytes: tokens[index].bytes(),
            line: tokens[index].line,
            value,
            may_be_a_size: !tokens[..index]
                .last()
                .is_some_and(|it| ["==", "!=", "<", ">", "<=", ">="].contains(&it.text)),
        };
        // Any other 9 would become a 0, which is right in too many places to prove anything.
        let limits =
            places.iter().map(limit).filter(|it| it.value >= JUDGE_TURNS || !it.may_be_a_size);
        limits.take(MOST_LIMITS).collect()
    }

    /// The text with `limits` set to so many `turns`.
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
        let mut tokens = self.tokens();
        tokens.retain(|token| token.line == limit.line);
        let own = tokens.partition_point(|token| token.start < limit.bytes.start);
        let mut spans = (0..usize::BITS).map(|bits| {
            let reach: usize = (1 << bits) / 2;
            let last = own.saturating_add(reach / 4).min(tokens.len() - 1);
            tokens[own.saturating_sub(reach)].start..tokens[last].bytes().end
        });
        let is_unique = |span: &Range<usize>| line.matches(&self.text[span.clone()]).count() == 1;
        let span = spans.find(is_unique).unwrap_or(limit.bytes.clone());
        let (before, after) =
            (&self.text[span.start..limit.bytes.start], &self.text[limit.bytes.end..span.end]);
        let to = format!("{before}{}{after}", limit.value + turns - JUDGE_TURNS);
        Edit { line: limit.line, from: self.text[span].to_owned(), to }
    }
}

/// It may have a type after it, as in `10usize` or `10L`.
fn near_ten(token: &Token) -> Option<usize> {
    let digits = token.text.split(|c: char| !c.is_ascii_digit()).next()?;
    digits.parse().ok().filter(|value: &usize| value.abs_diff(JUDGE_TURNS) <= 1)
}

/// The names that are given a value once, which is near ten, and the tokens from name to value.
fn constants<'a>(tokens: &[Token<'a>]) -> FxHashMap<&'a str, Range<usize>> {
    let mut given: FxHashMap<&str, Option<Range<usize>>> = FxHashMap::default();
    for value in 2..tokens.len() {
        let name = match tokens[..value] {
            [.., _, Token { text: ":", .. }, _, Token { text: "=", .. }] => value - 4,
            [.., Token { kind: Kind::Word, .. }, Token { text: "=", .. }] => value - 2,
            [.., Token { text: "define", .. }, _] => value - 1,
            _ => continue,
        };
        let is_whole = tokens
            .get(value + 1)
            .is_none_or(|it| it.line > tokens[value].line || [";", ","].contains(&it.text));
        let span = near_ten(&tokens[value]).filter(|_| is_whole).map(|_| name..value + 1);
        given.entry(tokens[name].text).and_modify(|known| *known = None).or_insert(span);
    }
    given.into_iter().filter_map(|(name, span)| Some((name, span?))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::Language;

    fn first_edit(language: Language, text: &str) -> (usize, String, String) {
        let source = Source { name: String::new(), language, text: text.to_owned() };
        let Edit { line, from, to } = source.edit(&source.turn_limits()[0], 3);
        (line, from, to)
    }

    #[test]
    fn a_lone_ten_is_tried_first_and_a_constant_where_it_is_used() {
        for (language, text, line, from, to) in [
            (
                Language::C,
                "int d[10], b[] = {8, 10};\n// t == 10\nif (t == 10) return;",
                3,
                "10",
                "3",
            ),
            (
                Language::C,
                "#define N 10\nint d[N];\nif (INF && t > N && x != 100) return;",
                3,
                "> N",
                "> 3",
            ),
            (Language::Rust, "const T: usize = 10;\n'a: while t < T {}", 2, "T", "3"),
            (
                Language::Rust,
                "let best = 9; if best > t {}\nif t > 9usize {} else { best = 0; }",
                2,
                "9usize",
                "2",
            ),
        ] {
            assert_eq!(
                first_edit(language, text),
                (line, from.to_owned(), to.to_owned()),
                "{text}"
            );
        }
    }

    #[test]
    fn a_flood_of_tens_gives_few_trials() {
        let text = format!("int a[] = {{{}}}; if (t == 10) return;", "10, ".repeat(100_000));
        let source = Source { name: String::new(), language: Language::C, text };
        assert_eq!(source.turn_limits().len(), MOST_LIMITS);
        assert_eq!(first_edit(Language::C, &source.text).1, "== 10");
    }
}
