//! Lowers a turn limit: in a copy of the source, and as an instruction that a person can follow.

use std::cmp::Reverse;
use std::ops::Range;

use serde::Serialize;

use super::TurnLimit;
use crate::source::Source;
use dice_yut::JUDGE_TURNS;

/// A change to one line, on which `from` occurs once.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Edit {
    pub line: usize,
    pub from: String,
    pub to: String,
}

impl TurnLimit {
    /// The number that takes its place in a game of `turns` turns. For three, `> 9` becomes `> 2`.
    fn value_for(&self, turns: usize) -> usize {
        self.value + turns - JUDGE_TURNS
    }
}

impl Source {
    /// The source's text, with each of `limits` set for a game of `turns` turns.
    pub(crate) fn lowered(&self, limits: &[TurnLimit], turns: usize) -> String {
        // The last limit is replaced first, so that the places of the others do not shift.
        let mut limits = limits.to_vec();
        limits.sort_by_key(|limit| Reverse(limit.bytes.start));
        let mut text = self.text.clone();
        for limit in limits {
            let number = limit.value_for(turns).to_string();
            text.replace_range(limit.bytes, &number);
        }
        text
    }

    /// The change that sets `limit` for a game of `turns` turns, as a person would make it.
    pub(crate) fn edit(&self, limit: &TurnLimit, turns: usize) -> Edit {
        let quoted = self.unique_surroundings(limit);
        let before = &self.text[quoted.start..limit.bytes.start];
        let after = &self.text[limit.bytes.end..quoted.end];
        let to = format!("{before}{}{after}", limit.value_for(turns));
        Edit { line: limit.line, from: self.text[quoted].to_owned(), to }
    }

    /// The bytes of `limit`, with enough tokens around it to occur only once on its line. On the
    /// line `if (t == 10) x = 100;` that is `== 10`.
    fn unique_surroundings(&self, limit: &TurnLimit) -> Range<usize> {
        let line = self.text.split('\n').nth(limit.line - 1).unwrap_or_default();
        let mut tokens = self.tokens();
        tokens.retain(|token| token.line == limit.line);
        let own = tokens.partition_point(|token| token.start < limit.bytes.start);

        // The reach doubles each time, so that even a very long line takes few tries. It is four
        // times as long to the left, where the comparison and its variable stand.
        let mut reach = 0;
        loop {
            let first = own.saturating_sub(reach);
            let last = (own + reach / 4).min(tokens.len() - 1);
            let bytes = tokens[first].start..tokens[last].bytes().end;
            if line.matches(&self.text[bytes.clone()]).count() == 1 {
                return bytes;
            }
            if first == 0 && last == tokens.len() - 1 {
                return limit.bytes.clone();
            }
            reach = (2 * reach).max(1);
        }
    }
}
