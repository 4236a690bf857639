//! Numbers that number something, as in `3)` or `예제 입력 1`, and so are not rolls.

use super::token::{Kind, Token};
use super::{Cause, Turns};

/// The judge's headings, which always have a number.
const HEADINGS: [&str; 2] = ["예제입력", "예제출력"];

/// Labels that may have a number.
#[rustfmt::skip]
const COUNTED: [&str; 18] = [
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
    /// The line can be read in both ways.
    Either,
}

/// Finds the labels' numbers on the lines of one input.
#[derive(Default)]
pub(super) struct Labels {
    /// Some label has had a number, so the later ones are likely to have one too.
    are_numbered: bool,
}

impl Labels {
    /// Turns each number that belongs to a label into a word. If a number could just as well be the
    /// first roll, this returns the reason to refuse a game on the line.
    pub(super) fn absorb_numbers(&mut self, tokens: &mut [Token], turns: Turns) -> Option<Cause> {
        let mut doubt = None;
        for index in 0..tokens.len() {
            let (before, from_here) = tokens.split_at(index);
            let (number, after) = (from_here[0], &from_here[1..]);
            if number.digits().is_none_or(|digits| digits > 3) {
                continue;
            }
            if numbers_a_list(before, after) {
                tokens[index].kind = Kind::Word;
                continue;
            }
            match self.owner(before, number, after, turns) {
                Owner::Label => {
                    self.are_numbered = true;
                    tokens[index].kind = Kind::Word;
                }
                Owner::Either => doubt = Some(Cause::LabelOrRoll(number.text.to_owned())),
                Owner::Game => {}
            }
        }
        doubt
    }

    fn owner(&self, before: &[Token], number: Token, after: &[Token], turns: Turns) -> Owner {
        let Some(label) = Label::in_front_of(number, before) else { return Owner::Game };
        if label.always_has_a_number {
            return Owner::Label;
        }
        let rolls = digits_at_the_head(after);
        let is_set_apart = has_its_own_separator(&rolls);
        if label.may_have_a_number && is_set_apart {
            return Owner::Label;
        }

        match turns {
            Turns::Exactly(turns) => {
                let game_is_run_together =
                    turns > 3 && after.first().is_some_and(|next| next.digits() == Some(turns));
                let is_one_too_many = rolls.len() == turns;
                // As in `game 1` and nine rolls, or `game` and ten.
                let completes_the_game = !rolls.is_empty() && rolls.len() + 1 == turns;
                let expects_a_number =
                    label.is_counted && (self.are_numbered || !label.is_often_bare);
                if game_is_run_together
                    || (is_one_too_many && (label.may_have_a_number || is_set_apart))
                {
                    Owner::Label
                } else if completes_the_game && (expects_a_number || is_set_apart) {
                    Owner::Either
                } else {
                    Owner::Game
                }
            }
            // With no fixed length, the count of the rolls settles nothing.
            Turns::Any => {
                let opens_a_list = after.first().is_some_and(|next| next.kind == Kind::Bracket);
                if rolls.is_empty() {
                    Owner::Game
                } else if label.is_counted && (number.roll().is_none() || opens_a_list) {
                    Owner::Label
                } else if label.is_counted || is_set_apart {
                    Owner::Either
                } else {
                    Owner::Game
                }
            }
        }
    }
}

/// What the words in front of a number say about it.
#[expect(clippy::struct_excessive_bools, reason = "each is a separate fact about the words")]
struct Label {
    /// As in `예제 입력 1` and `Case #1`.
    always_has_a_number: bool,
    /// The word just before the number is one of [`COUNTED`].
    is_counted: bool,
    /// That word or the one before it is, as in `sample input 1`, or the words cannot be read.
    may_have_a_number: bool,
    is_often_bare: bool,
}

impl Label {
    /// `None` unless `number` follows a word and one space, or stands right against a `#`.
    fn in_front_of(number: Token, before: &[Token]) -> Option<Self> {
        let before = match before {
            // The point of `No. 3` is part of its word.
            [.., word, point] if is_counted(word) && point.text == "." => {
                &before[..before.len() - 1]
            }
            _ => before,
        };
        let (last, earlier) = before.split_last()?;
        // Words that did not survive their encoding leave control characters, and may be any label.
        let mut nearby = before.iter().rev().take(GARBLED_TOKENS);
        let is_garbled = nearby.any(|token| token.text.contains(char::is_control));
        let follows_a_hash = last.text == "#" && number.gap.is_empty();
        let follows_a_word = (last.kind == Kind::Word || is_garbled) && number.gap == " ";
        if !follows_a_hash && !follows_a_word {
            return None;
        }

        let previous = earlier.last();
        let last_two = format!("{}{}", previous.map_or("", |token| token.text), last.text);
        let is_a_heading = HEADINGS.iter().any(|heading| last_two.ends_with(heading));
        let previous_is_counted = previous.is_some_and(is_counted);
        let previous_is_a_word = previous.is_some_and(|token| token.kind == Kind::Word);
        Some(Self {
            always_has_a_number: is_a_heading
                || (follows_a_hash && previous_is_counted && previous_is_a_word),
            is_counted: is_counted(last),
            may_have_a_number: is_counted(last) || previous_is_counted || is_garbled,
            is_often_bare: OFTEN_BARE.contains(&last.text),
        })
    }
}

fn is_counted(token: &Token) -> bool {
    COUNTED.contains(&token.text.to_lowercase().as_str())
}

/// Whether the number between `before` and `after` heads an item of a list, as in `3)` or `3.`.
fn numbers_a_list(before: &[Token], after: &[Token]) -> bool {
    // Backwards, so that a long line of numbers fails at once and not after all its marks.
    before.iter().rev().all(|token| token.kind == Kind::Mark)
        && matches!(after, [Token { text: "." | ")", gap: "", .. }, _, ..])
}

/// The single digits that `tokens` begins with, brackets aside.
fn digits_at_the_head<'a>(tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    let unbracketed = tokens.iter().filter(|token| token.kind != Kind::Bracket);
    unbracketed.take_while(|token| token.digits() == Some(1)).copied().collect()
}

/// Whether the separator in front of the rolls differs from the one between them, as the tab does
/// in `Round 1<tab>1 2 3`.
fn has_its_own_separator(rolls: &[Token]) -> bool {
    let [first, second, rest @ ..] = rolls else { return false };
    !rest.is_empty() && first.gap != second.gap && rest.iter().all(|roll| roll.gap == second.gap)
}
