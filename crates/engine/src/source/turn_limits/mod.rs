//! The places in a source that may set its number of turns, such as the 10 in `turn == 10`.
//!
//! A check shortens a failing game by lowering such a limit in a copy of the program. The text alone
//! cannot say which place is the real limit, so this module only lists the candidates, likeliest
//! first. The check then builds and runs a copy for each.

mod constants;
mod edit;
#[cfg(test)]
mod tests;

use std::ops::Range;

use constants::Constants;
pub use edit::Edit;

use super::Source;
use super::lexer::{Kind, Token};
use dice_yut::JUDGE_TURNS;

/// The most candidates that are listed. Each one costs a build of the program.
const MOST_LIMITS: usize = 10;

/// How many tokens on each side of a candidate are searched for other numbers. Four reach two
/// neighbours each way in a list such as `6, 8, 10, 12, 14`, which is the board and not a limit.
const NEARBY_TOKENS: usize = 4;

const COMPARISONS: [&str; 6] = ["==", "!=", "<", ">", "<=", ">="];

/// A number, or the name of a constant, that may limit the program's turns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TurnLimit {
    /// Where it stands in the source's text.
    bytes: Range<usize>,
    /// Its line, counted from 1.
    line: usize,
    /// Its value in the program as written: 10 in `turn == 10`, but 9 in `turn > 9`.
    value: usize,
    /// It follows no comparison, so it may be the size of an array.
    pub(crate) may_be_a_size: bool,
}

impl Source {
    /// Each 9, 10 or 11 that may be the limit, likeliest first.
    ///
    /// A constant such as `N = 10` is listed at each place where it is used, and not where it is
    /// defined, because the same constant may also size an array or number a cell.
    pub(crate) fn turn_limits(&self) -> Vec<TurnLimit> {
        let tokens = self.tokens();
        let constants = Constants::find(&tokens, self.language);
        let mut candidates = Vec::new();
        for (index, token) in tokens.iter().enumerate() {
            if constants.is_in_a_definition(index) {
                continue;
            }
            let Some(value) = constants.value_of(token.text).or_else(|| number_near_ten(token))
            else {
                continue;
            };
            let is_compared = index > 0 && COMPARISONS.contains(&tokens[index - 1].text);
            // A 9 counts only after a comparison, as in `turn > 9`. For a game of one turn any other
            // 9 would become a 0, which gives right answers in too many places to prove anything.
            if value < JUDGE_TURNS && !is_compared {
                continue;
            }
            let limit = TurnLimit {
                bytes: token.bytes(),
                line: token.line,
                value,
                may_be_a_size: !is_compared,
            };
            candidates.push((doubts(&tokens, index, value), limit));
        }
        candidates.sort_by_key(|&(doubts, _)| doubts);
        candidates.into_iter().map(|(_, limit)| limit).take(MOST_LIMITS).collect()
    }
}

/// Counts the signs that the token at `index`, which stands for `value`, is not the turn limit.
fn doubts(tokens: &[Token], index: usize, value: usize) -> usize {
    let before = &tokens[index.saturating_sub(NEARBY_TOKENS)..index];
    let after = tokens[index + 1..].iter().take(NEARBY_TOKENS);
    let nearby_numbers = before.iter().chain(after).filter(|token| token.kind == Kind::Number);
    let is_in_brackets = before.last().is_some_and(|token| token.text == "[");
    nearby_numbers.count() + usize::from(is_in_brackets) + usize::from(value != JUDGE_TURNS)
}

/// The value of a token that is 9, 10 or 11. A type may follow the digits, as in `10usize` or `10L`.
fn number_near_ten(token: &Token) -> Option<usize> {
    let digits = token.text.split(|c: char| !c.is_ascii_digit()).next()?;
    let value: usize = digits.parse().ok()?;
    (value.abs_diff(JUDGE_TURNS) <= 1).then_some(value)
}
