//! A line of text to numbers, words and punctuation.

use dice_yut::Roll;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// Anything numeric, so that `-1` and `2.5` are reported as bad rolls.
    Number,
    Word,
    /// A bracket or a quote, which may stand between the rolls of one game.
    Bracket,
    /// Other punctuation, such as `:`, `#` or an arrow, which may not.
    Mark,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// The separators in front of it.
    pub gap: &'a str,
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

    pub(super) fn roll(&self) -> Option<Roll> {
        (self.digits() == Some(1)).then(|| roll_from_digit(self.text.as_bytes()[0])).flatten()
    }
}

#[inline]
pub(super) fn roll_from_digit(byte: u8) -> Option<Roll> {
    Roll::new(byte.wrapping_sub(b'0')).ok()
}

pub(super) fn tokens(mut text: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    loop {
        let rest = text.trim_start_matches([' ', '\t', ',', ';', '|']);
        let gap = &text[..text.len() - rest.len()];
        let Some(first) = rest.chars().next() else { return tokens };
        let (kind, length) = match word_length(rest) {
            0 if "[](){}\"'`“”‘’「」".contains(first) => {
                (Kind::Bracket, first.len_utf8())
            }
            0 => (Kind::Mark, first.len_utf8()),
            length if is_numeric(&rest[..length]) => (Kind::Number, length),
            length => (Kind::Word, length),
        };
        let (token, later) = rest.split_at(length);
        // Spreadsheets write 3 as 3.0.
        let whole = token
            .split_once('.')
            .filter(|(_, fraction)| fraction.bytes().all(|digit| digit == b'0'));
        let token = whole.filter(|_| kind == Kind::Number).map_or(token, |(whole, _)| whole);
        tokens.push(Token { kind, text: token, gap });
        text = later;
    }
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

fn is_numeric(word: &str) -> bool {
    let unsigned = word.strip_prefix(['-', '+']).unwrap_or(word);
    unsigned
        .splitn(2, '.')
        .all(|part| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit()))
}
