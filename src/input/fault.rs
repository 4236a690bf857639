//! Whether a line that is no game was meant as one, and what is wrong with it.

use super::Turns;
use super::token::{Kind, Token, roll_from_digit};
use crate::game::{JUDGE_TURNS, Roll};

pub(super) fn single_digits(group: &[Token]) -> usize {
    group.iter().filter(|token| token.digits() == Some(1)).count()
}

fn valid_rolls(tokens: &[Token]) -> usize {
    tokens.iter().filter_map(Token::roll).count()
}

/// So many of a game's `count` rolls that they are no accident.
fn most_of(count: usize) -> usize {
    count.saturating_sub(2).max(6)
}

/// A word between two rolls, or a stray letter beside one.
pub(super) fn intruder<'a>(tokens: &'a [Token<'a>]) -> Option<&'a Token<'a>> {
    let is_roll = |index: usize| tokens.get(index).is_some_and(|token| token.roll().is_some());
    let intrudes = |&(index, token): &(usize, &Token)| {
        let (before, after) = (is_roll(index.wrapping_sub(1)), is_roll(index + 1));
        token.kind == Kind::Word
            && ((before && after)
                || ((before || after)
                    && token.text.len() == 1
                    && !token.text.as_bytes()[0].is_ascii_digit()))
    };
    tokens.iter().enumerate().find(intrudes).map(|(_, token)| token)
}

pub(super) fn looks_like_a_game(tokens: &[Token], groups: &[Vec<Token>], turns: Turns) -> bool {
    let (count, fewest) = match turns {
        Turns::Exactly(count) => (count, count.clamp(2, 3)),
        Turns::Any => (JUDGE_TURNS, 1),
    };
    let numbers_the_columns = |group: &Vec<Token>| {
        count > Roll::FACES
            && group.len() == count
            && (1_usize..).zip(group).all(|(column, token)| token.text.parse() == Ok(column))
    };
    let listed = groups.iter().filter(|group| group.len() > 1 && !numbers_the_columns(group));
    let attempted_rolls = |group: &Vec<Token>| {
        if single_digits(group) > 2 { group.len() } else { valid_rolls(group) }
    };
    let listed: usize = listed.map(attempted_rolls).sum();
    let opens_with_rolls =
        matches!(tokens, [first, second, ..] if first.roll().is_some() && second.is_number());
    let scattered = valid_rolls(tokens) >= most_of(count);
    listed >= fewest || opens_with_rolls || scattered || garbled(tokens, count).is_some()
}

/// A token that is nearly a game's digits run together. Dates are told apart by their zeros.
fn garbled<'a>(tokens: &'a [Token<'a>], count: usize) -> Option<&'a Token<'a>> {
    tokens.iter().find(|token| {
        let rolls = token.text.bytes().filter_map(roll_from_digit).count();
        (rolls >= most_of(count) && !token.text.contains('0'))
            || token.digits().is_some_and(|digits| {
                digits >= 6 && digits.abs_diff(count) <= 1 && rolls + 2 >= digits
            })
    })
}

pub(super) fn cause(tokens: &[Token], groups: &[Vec<Token>], turns: Turns) -> String {
    let count = if let Turns::Exactly(count) = turns { count } else { JUDGE_TURNS };
    let longest =
        groups.iter().rev().max_by_key(|group| group.len()).map_or(&[][..], Vec::as_slice);
    let bad_number = longest.iter().find(|token| token.roll().is_none());
    let intruder = intruder(tokens);
    let culprit = garbled(tokens, count).or(intruder).or(bad_number);
    // A posted answer is not to blame for a wrong number of rolls in front of it.
    if let [rolls @ .., last] = longest
        && last.digits() == Some(3)
        && turns != Turns::Any
        && !rolls.is_empty()
        && rolls.iter().all(|token| token.roll().is_some())
        && intruder.is_none()
    {
        return format!("before `{}` come {}", last.text, wrong_count(rolls.len(), count));
    }
    match (culprit, turns) {
        (Some(token), _)
            if longest.len() == 1 && token.digits().is_some_and(|digits| digits > 3) =>
        {
            let bad_digit = token.text.bytes().position(|digit| roll_from_digit(digit).is_none());
            match (turns, bad_digit) {
                (Turns::Any, _) => "with --turns any, rolls must be separated".to_owned(),
                (_, Some(at)) if token.text.len() == count => not_a_roll(&token.text[at..=at]),
                _ => format!(
                    "{} digits run together, but a game has {count} rolls",
                    token.text.len()
                ),
            }
        }
        (Some(token), _) => not_a_roll(token.text),
        (None, Turns::Exactly(_))
            if groups.iter().filter(|group| group[0].roll().is_some()).count() <= 1 =>
        {
            wrong_count(longest.len(), count)
        }
        (None, _) => "the rolls are not one list: separate them with spaces or commas".to_owned(),
    }
}

pub(super) fn not_a_roll(text: &str) -> String {
    let shown: String = text.chars().take(24).flat_map(char::escape_debug).collect();
    format!("`{shown}` is not a roll: rolls are 1 to 5")
}

pub(super) fn wrong_count(found: usize, turns: usize) -> String {
    let rolls = if found == 1 { "roll" } else { "rolls" };
    format!("{found} {rolls}, but a game has {turns} (--turns sets another length)")
}
