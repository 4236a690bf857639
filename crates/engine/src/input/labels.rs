//! Numbers that number something, as in `3)` or `예제 입력 1`, and so are not rolls.

use super::token::{Kind, Token};
use super::{Cause, Turns};

/// Labels that may have a number.
#[rustfmt::skip]
const LABELS: [&str; 18] = [
    "#", "case", "example", "game", "no", "round", "sample", "tc", "test", "testcase",
    "게임", "라운드", "문제", "반례", "번호", "예제", "케이스", "테스트",
];

/// Labels that often have no number: `#` also begins a comment, and `반례` (counterexample) is how
/// a forum post introduces one game.
const OFTEN_BARE: [&str; 2] = ["#", "반례"];

/// How far back to look for a garbled label. One Korean word can break into this many tokens.
const GARBLED_TOKENS: usize = 12;

/// What a number on a line belongs to.
enum Owner {
    Label,
    Game,
    /// The line can be read in both ways, as `game 1` and nine rolls or as `game` and ten.
    Either,
}

/// Finds the labels' numbers on the lines of one input.
#[derive(Default)]
pub(super) struct Labels {
    /// Some label has had a number, so the later ones are likely to have one too.
    are_numbered: bool,
    /// How many rows have begun with their index, if the first of them began with 0.
    pub indexed_rows: usize,
}

impl Labels {
    /// Marks each number that belongs to a label. If a number could just as well be the first roll,
    /// this returns the reason to refuse a game on the line.
    pub(super) fn mark_numbers(&mut self, tokens: &mut [Token], turns: Turns) -> Option<Cause> {
        if self.begins_with_an_index(tokens, turns) {
            self.indexed_rows += 1;
            tokens[0].kind = Kind::LabelNumber;
        }
        let mut doubt = None;
        for index in 0..tokens.len() {
            let (before, number, after) = (&tokens[..index], tokens[index], &tokens[index + 1..]);
            let is_short = number.digits().is_some_and(|digits| digits <= 3);
            if !is_short || number.is_run_together(turns) {
                continue;
            }
            let owner = self.owner(before, number, after, turns);
            self.are_numbered |= matches!(owner, Owner::Label);
            if matches!(owner, Owner::Label) || numbers_a_list(before, number, after) {
                tokens[index].kind = Kind::LabelNumber;
            } else if matches!(owner, Owner::Either) {
                doubt = Some(Cause::LabelOrRoll(number.text.to_owned()));
            }
        }
        doubt
    }

    /// pandas counts rows from 0, which no roll can be mistaken for.
    fn begins_with_an_index(&self, tokens: &[Token], turns: Turns) -> bool {
        let [index, after @ ..] = tokens else { return false };
        index.text.parse() == Ok(self.indexed_rows)
            && after.first().is_some_and(|next| next.gap.contains(['\t', ',', ';']))
            && (self.indexed_rows > 0 || turns == Turns::Exactly(single_digits(after).len()))
    }

    fn owner(&self, before: &[Token], number: Token, after: &[Token], turns: Turns) -> Owner {
        let (earlier, word) = match before {
            // The point of `No. 3` is part of its word.
            [.., word, point] if is_a_label(word) && point.text == "." => (None, word),
            [earlier @ .., word] => (earlier.last(), word),
            [] => return Owner::Game,
        };
        let follows_a_hash = word.text == "#" && number.gap.is_empty();
        // Korean in UTF-16 with no byte-order mark turns into control characters, and may be any label.
        let mut nearby = before.iter().rev().take(GARBLED_TOKENS);
        let is_garbled = nearby.any(|token| token.text.contains(char::is_control));
        let follows_a_word = (word.kind == Kind::Word || is_garbled) && number.gap == " ";
        if !follows_a_hash && !follows_a_word {
            return Owner::Game;
        }
        // As in `Case #1` and `sample input 1`.
        let is_second_word = earlier.is_some_and(|first| first.text != "#" && is_a_label(first));
        // The judge's own headings always have a number.
        let last_two = [earlier.map_or("", |first| first.text), word.text].concat();
        let is_a_heading = last_two.ends_with("예제입력") || last_two.ends_with("예제출력");
        if is_a_heading || (follows_a_hash && is_second_word) {
            return Owner::Label;
        }

        let rolls = single_digits(after);
        // As the tab is in `Trial 1<tab>1 2 3`.
        let is_set_apart = matches!(rolls, [first, second, third, ..]
            if first.gap != second.gap && second.gap == third.gap);
        let ends_here =
            rolls.first().is_none_or(Token::follows_a_bracket) || number.roll().is_none();
        let expects_a_number =
            is_a_label(word) && (self.are_numbered || !OFTEN_BARE.contains(&word.text));
        let may_be_a_label = is_a_label(word) || is_second_word || is_set_apart || is_garbled;
        match turns {
            _ if is_a_label(word) && ends_here => Owner::Label,
            _ if (is_a_label(word) || is_second_word) && is_set_apart => Owner::Label,
            Turns::Exactly(turns) if may_be_a_label && rolls.len() == turns => Owner::Label,
            Turns::Exactly(turns) if rolls.len() + 1 != turns => Owner::Game,
            // With no fixed length, the count of the rolls settles nothing.
            Turns::Any if is_a_label(word) => Owner::Either,
            _ if expects_a_number || is_set_apart => Owner::Either,
            _ => Owner::Game,
        }
    }
}

fn is_a_label(token: &Token) -> bool {
    LABELS.iter().any(|label| label.eq_ignore_ascii_case(token.text))
}

/// Whether `number` heads an item of a list, as in `3)` or `3.`.
fn numbers_a_list(before: &[Token], number: Token, after: &[Token]) -> bool {
    number.rest.starts_with(['.', ')'])
        && !number.follows_a_bracket()
        // Backwards, so that a long line of numbers fails at once and not after all its marks.
        && before.iter().rev().all(|token| token.kind == Kind::Mark)
        && after.iter().any(|token| token.kind != Kind::Mark)
}

/// The single digits that `tokens` begins with.
fn single_digits<'a>(tokens: &'a [Token<'a>]) -> &'a [Token<'a>] {
    &tokens[..tokens.iter().take_while(|token| token.is_single_digit()).count()]
}
