//! Numbers that number something, as in `3)` or `예제 입력 1`, and so are not rolls.

use super::Turns;
use super::token::{Kind, Token};

/// The judge's headings, which always have a number.
const HEADINGS: [&str; 2] = ["예제입력", "예제출력"];

/// Labels that may have one. They do when the line has a number too many without it.
const COUNTED: [&str; 11] =
    ["#", "case", "example", "game", "sample", "tc", "test", "반례", "예제", "케이스", "테스트"];

/// Turns each such number into a word.
pub(super) fn absorb_numbers(tokens: &mut [Token], turns: Turns) {
    for index in 0..tokens.len() {
        let (before, from_here) = tokens.split_at(index);
        if from_here[0].digits().is_some_and(|digits| digits <= 3)
            && (numbers_a_list(before, from_here) || numbers_a_label(before, from_here, turns))
        {
            tokens[index].kind = Kind::Word;
        }
    }
}

fn numbers_a_list(before: &[Token], from_here: &[Token]) -> bool {
    // Backwards, so that a long line of numbers fails at once and not after all its marks.
    before.iter().rev().all(|token| token.kind == Kind::Mark)
        && matches!(from_here, [_, Token { text: "." | ")", gap: "", .. }, _, ..])
}

fn numbers_a_label(before: &[Token], from_here: &[Token], turns: Turns) -> bool {
    let (Some(label), number) = (before.last(), from_here[0]) else { return false };
    let is_hash = label.text == "#" && number.gap.is_empty();
    // Words that did not survive their encoding leave control characters, and may be any label.
    let is_garbled =
        before.iter().rev().take(12).any(|token| token.text.contains(char::is_control));
    if !(is_hash || ((label.kind == Kind::Word || is_garbled) && number.gap == " ")) {
        return false;
    }
    let last_two: String =
        before[before.len().saturating_sub(2)..].iter().map(|token| token.text).collect();
    if HEADINGS.iter().any(|heading| last_two.ends_with(heading)) {
        return true;
    }

    let rolls: Vec<&Token> = from_here[1..]
        .iter()
        .filter(|token| token.kind != Kind::Bracket)
        .take_while(|token| token.digits() == Some(1))
        .collect();
    // As in `Round 1<tab>1 2 3 …`.
    let set_apart = rolls.len() > 2
        && rolls[0].gap != rolls[1].gap
        && rolls[1..].iter().all(|roll| roll.gap == rolls[1].gap);
    let is_counted = is_garbled
        || before
            .iter()
            .rev()
            .take(2)
            .any(|token| COUNTED.contains(&token.text.to_lowercase().as_str()));
    let Turns::Exactly(turns) = turns else { return set_apart && is_counted };
    let run_together =
        from_here.get(1).is_some_and(|next| turns > 3 && next.digits() == Some(turns));
    let one_too_many = rolls.len() == turns;
    run_together || (one_too_many && (is_counted || set_apart)) || (is_counted && set_apart)
}
