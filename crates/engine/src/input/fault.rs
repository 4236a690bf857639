//! Whether a line that is no game was meant as one, and what is wrong with it.

use super::plain::scientific;
use super::token::{Kind, Token, roll_from_digit};
use super::{Cause, Turns};
use dice_yut::{JUDGE_TURNS, Roll};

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

/// A game's digits as a spreadsheet shows a large number: `1.11111E+09`.
pub(super) fn rounded(tokens: &[Token], turns: Turns) -> Option<Cause> {
    let count = turns.usual();
    let is_rounded = |token: &&Token| {
        scientific(token.text).is_some_and(|(_, exponent)| exponent.abs_diff(count) <= 2)
    };
    tokens.iter().find(is_rounded).map(|token| Cause::Rounded(shortened(token.text)))
}

/// An empty cell among a row's rolls: one gap has more delimiters than another.
pub(super) fn hole(rolls: &[Token]) -> Option<Cause> {
    let delimiters = |token: &Token| token.gap.matches(['\t', ',', ';', '|']).count();
    let fewest = rolls.iter().skip(1).map(delimiters).min().filter(|&fewest| fewest == 1)?;
    rolls
        .iter()
        .skip(1)
        .position(|roll| delimiters(roll) > fewest)
        .map(|gap| Cause::EmptyAfter(gap + 1))
}

pub(super) fn cause(tokens: &[Token], groups: &[Vec<Token>], turns: Turns) -> Cause {
    let count = turns.usual();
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
        return match hole(longest) {
            Some(hole) => hole,
            None if rolls.len() == count + 1 => Cause::wrong_count(rolls.len(), count),
            None => Cause::BeforeAnswer {
                answer: last.text.to_owned(),
                found: rolls.len(),
                turns: count,
            },
        };
    }
    match (culprit, turns) {
        (Some(token), _)
            if longest.len() == 1 && token.digits().is_some_and(|digits| digits > 3) =>
        {
            let bad_digit = token.text.bytes().position(|digit| roll_from_digit(digit).is_none());
            match (turns, bad_digit) {
                (Turns::Any, _) => Cause::MustSeparate,
                (_, Some(at)) if token.text.len() == count => not_a_roll(&token.text[at..=at]),
                _ => Cause::RunTogether { digits: token.text.len(), turns: count },
            }
        }
        (Some(token), _) => not_a_roll(token.text),
        (None, Turns::Exactly(_))
            if groups.iter().filter(|group| group[0].roll().is_some()).count() <= 1 =>
        {
            Cause::wrong_count(longest.len(), count)
        }
        (None, _) => Cause::NotOneList,
    }
}

pub(super) fn not_a_roll(text: &str) -> Cause {
    Cause::NotARoll(shortened(text))
}

fn shortened(text: &str) -> String {
    text.chars().take(24).collect()
}
