//! A line of text to numbers, words and punctuation.

use super::Turns;
use dice_yut::Roll;

const SEPARATORS: &str = " \t,;|";
const BRACKETS: &str = "[](){}\"'`“”‘’「」";

/// Korean joins a word to the number before it. These words count something, as in `3번` (no. 3),
/// so their number is neither a roll nor an answer. Any other, as in `190이` or `190점`, is split off.
const KOREAN_COUNTERS: &str = "번개회차턴칸등초년월";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// Anything numeric, so that `-1` and `2.5` are reported as bad rolls.
    Number,
    /// A number that belongs to a label, as in `Case 3`.
    LabelNumber,
    Word,
    /// Punctuation that may not stand between the rolls of one game, such as `:` or `#`.
    Mark,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// The separators, brackets and quotes in front of the token.
    pub gap: &'a str,
    /// All that follows the token on its line.
    pub rest: &'a str,
}

impl Token<'_> {
    pub(super) fn is_number(&self) -> bool {
        self.kind == Kind::Number
    }

    /// The number of digits, if the token is nothing else.
    pub(super) fn digits(&self) -> Option<usize> {
        (self.is_number() && self.text.bytes().all(|byte| byte.is_ascii_digit()))
            .then_some(self.text.len())
    }

    pub(super) fn is_single_digit(&self) -> bool {
        self.digits() == Some(1)
    }

    pub(super) fn roll(&self) -> Option<Roll> {
        if self.is_single_digit() { roll_from_digit(self.text.as_bytes()[0]) } else { None }
    }

    /// Whether the token has exactly a game's digits, as `1234123412` has.
    pub(super) fn is_run_together(&self, turns: Turns) -> bool {
        self.digits().is_some_and(|digits| digits > 1 && turns == Turns::Exactly(digits))
    }

    pub(super) fn follows_a_bracket(&self) -> bool {
        self.gap.contains(|c| BRACKETS.contains(c))
    }
}

#[inline]
pub(super) fn roll_from_digit(byte: u8) -> Option<Roll> {
    Roll::new(byte.wrapping_sub(b'0')).ok()
}

pub(super) fn tokens(mut text: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    loop {
        let start = text.trim_start_matches(|c| SEPARATORS.contains(c) || BRACKETS.contains(c));
        let gap = &text[..text.len() - start.len()];
        let Some(first) = start.chars().next() else { return tokens };
        let word = &start[..word_length(start)];
        let (kind, length) = match number_length(word) {
            _ if word.is_empty() => (Kind::Mark, first.len_utf8()),
            Some(length) => (Kind::Number, length),
            None => (Kind::Word, word.len()),
        };
        let (mut token, rest) = start.split_at(length);
        // Spreadsheets write 3 as 3.0.
        if kind == Kind::Number
            && let Some((whole, fraction)) = token.split_once('.')
            && fraction.bytes().all(|digit| digit == b'0')
        {
            token = whole;
        }
        tokens.push(Token { kind, text: token, gap, rest });
        text = rest;
    }
}

pub(super) fn is_korean(c: char) -> bool {
    ('가'..='힣').contains(&c)
}

/// A sign or a point belongs to the word only in front of a digit.
fn word_length(text: &str) -> usize {
    let bytes = text.as_bytes();
    let digit_at = |index: usize| bytes.get(index).is_some_and(u8::is_ascii_digit);
    let ends_word = |&(index, c): &(usize, char)| match c {
        '-' | '+' => !digit_at(index + 1),
        '.' => !(index > 0 && digit_at(index - 1) && digit_at(index + 1)),
        _ => !(c.is_alphanumeric() || c == '_'),
    };
    text.char_indices().find(ends_word).map_or(text.len(), |(index, _)| index)
}

/// The length of the number that `word` is, apart from a Korean word that is joined to it.
fn number_length(word: &str) -> Option<usize> {
    let (number, korean) = word.split_at(word.find(is_korean).unwrap_or(word.len()));
    let unsigned = number.strip_prefix(['-', '+']).unwrap_or(number);
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let is_counted = korean.starts_with(|c| KOREAN_COUNTERS.contains(c));
    (unsigned.splitn(2, '.').all(is_digits) && !is_counted).then_some(number.len())
}
