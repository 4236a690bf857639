//! Whether a line was meant as a game and is none, and what is wrong with it.

use super::line::{around, roll_digits};
use super::plain::scientific;
use super::token::{Kind, Token, roll_from_digit};
use super::{Cause, Turns};

/// The most characters of a bad value that a message repeats.
const LONGEST_QUOTE: usize = 24;

/// Why `game`, which is one of the line's `lists` and has the right length, cannot be trusted.
pub(super) fn beside_a_game(
    tokens: &[Token],
    lists: &[&[Token]],
    game: &[Token],
    turns: Turns,
) -> Option<Cause> {
    // A fixed length already shows that no roll is missing.
    if turns == Turns::Any
        && let Some(token) = intruder(tokens).or(number_beside(tokens, game))
    {
        return Some(not_a_roll(token.text));
    }
    // Anything may follow an arrow, such as what a program printed.
    let rest = game[game.len() - 1].rest;
    let has_an_arrow = ["->", "=>", "→"].iter().any(|arrow| rest.trim_start().starts_with(arrow));
    let most_beside = if turns == Turns::Any { 1 } else { (turns.usual() / 2).max(2) };
    for &list in lists.iter().filter(|&&list| list[0].rest.len() != game[0].rest.len()) {
        let follows_the_arrow = has_an_arrow && list[0].rest.len() < rest.len();
        // Up to three digits may be an answer, even if a game has as many turns.
        let is_a_game = list[0].is_run_together(turns) && list[0].text.len() > 3;
        if (is_a_game || list.len() > most_beside) && !follows_the_arrow {
            return Some(Cause::TwoLists);
        }
    }
    empty_cell(game, turns)
}

/// What is wrong with a line that holds no game, or `None` if it was no attempt at one.
pub(super) fn of_an_attempt(tokens: &[Token], lists: &[&[Token]], turns: Turns) -> Option<Cause> {
    if let Some(cause) = tokens.iter().find_map(|token| of_a_long_word(token, tokens.len(), turns))
    {
        return Some(cause);
    }
    let single_digits =
        |list: &[Token]| list.iter().filter(|token| token.is_single_digit()).count();
    let longest = *lists.iter().rev().max_by_key(|list| single_digits(list))?;
    let fewest_listed = if turns == Turns::Any { 2 } else { turns.usual().clamp(2, 3) };
    let is_an_attempt = match tokens {
        [lone] => lone.text.contains('.'),
        [first, second, ..] if first.roll().is_some() && second.is_number() => true,
        _ => {
            tokens.iter().all(Token::is_number)
                || single_digits(longest) >= fewest_listed
                || tokens.iter().filter_map(Token::roll).count() >= most_of(turns)
        }
    };
    if !is_an_attempt {
        return None;
    }

    let bad_number = longest.iter().find(|token| token.roll().is_none());
    // A posted answer is not to blame for a wrong number of rolls in front of it.
    let neighbour = number_beside(tokens, longest).filter(|token| token.digits() != Some(3));
    if let Some(token) = intruder(tokens).or(bad_number).or(neighbour) {
        return Some(not_a_roll(token.text));
    }
    let is_cut_up = lists.iter().filter(|list| list.len() > 1).count() != 1;
    if turns == Turns::Any || (is_cut_up && lists.len() > 1) {
        return Some(Cause::NotOneList);
    }
    let rolls = longest.iter().filter_map(Token::roll).collect();
    let wrong_count = Cause::WrongCount { rolls, turns: turns.usual() };
    empty_cell(longest, turns).or(Some(wrong_count))
}

/// The fewest rolls that mark a line as an attempted game.
fn most_of(turns: Turns) -> usize {
    turns.usual().saturating_sub(2).max(6)
}

/// What is wrong with a token that is nearly a game's digits run together, on a line of
/// `line_length` tokens. A date, a year or the problem's number has other digits than 1 to 5.
fn of_a_long_word(token: &Token, line_length: usize, turns: Turns) -> Option<Cause> {
    let (text, count) = (token.text, turns.usual());
    // A spreadsheet shows a large number as `1.11111E+09`.
    if scientific(text).is_some_and(|(_, exponent)| exponent.abs_diff(count) <= 2) {
        return Some(Cause::Rounded(shortened(text)));
    }
    let rolls = roll_digits(text);
    let is_mostly_rolls = rolls >= most_of(turns) && !text.contains('0');
    let Some(digits) = token.digits() else { return is_mostly_rolls.then(|| not_a_roll(text)) };
    let is_near_a_game = digits >= 6 && digits.abs_diff(count) <= 1 && rolls + 2 >= digits;
    let is_alone = line_length == 1 && digits > 3 && (rolls == digits || digits + 2 > count);
    if !(is_mostly_rolls || is_near_a_game || is_alone) {
        return None;
    }
    Some(match text.bytes().position(|digit| roll_from_digit(digit).is_none()) {
        _ if turns == Turns::Any => Cause::MustSeparate,
        Some(place) if digits == count => not_a_roll(&text[place..=place]),
        _ => Cause::RunTogether { digits, turns: count },
    })
}

/// A word between two rolls, or a stray letter beside one.
fn intruder<'a>(tokens: &'a [Token<'a>]) -> Option<&'a Token<'a>> {
    for (index, token) in tokens.iter().enumerate() {
        let follows_a_roll = index > 0 && tokens[index - 1].roll().is_some();
        let precedes_a_roll = tokens.get(index + 1).is_some_and(|next| next.roll().is_some());
        let rolls_beside = usize::from(follows_a_roll) + usize::from(precedes_a_roll);
        let fewest = if token.text.len() == 1 { 1 } else { 2 };
        if token.kind == Kind::Word && rolls_beside >= fewest {
            return Some(token);
        }
    }
    None
}

/// A number that touches `list`, with no bracket between them.
fn number_beside<'a>(tokens: &'a [Token<'a>], list: &[Token]) -> Option<&'a Token<'a>> {
    let (before, after) = around(tokens, list);
    let previous = before.last().filter(|token| token.is_number() && !list[0].follows_a_bracket());
    previous.or(after.first().filter(|token| token.is_number() && !token.follows_a_bracket()))
}

/// An empty cell in a row with no header: a gap with more delimiters than the others, or the
/// padding that a spreadsheet puts after a row that is too short.
pub(super) fn empty_cell(list: &[Token], turns: Turns) -> Option<Cause> {
    let delimiters = |gap: &str| gap.matches(['\t', ',', ';', '|']).count();
    let gaps: Vec<usize> = list[1..].iter().map(|token| delimiters(token.gap)).collect();
    if gaps.iter().min() == Some(&1)
        && let Some(gap) = gaps.iter().position(|&count| count > 1)
    {
        return Some(Cause::EmptyAfter(gap + 1));
    }
    let padding = list[list.len() - 1].rest;
    let empty_cells = delimiters(padding);
    let is_short = turns != Turns::Any && list.len() < turns.usual() && list[0].is_single_digit();
    // A column of single rolls may have a few empty columns beside it.
    let is_padded = empty_cells > 1 && (list.len() > 1 || empty_cells + 1 >= turns.usual());
    (is_short && is_padded && !padding.contains(char::is_alphanumeric))
        .then_some(Cause::EmptyAfter(list.len()))
}

pub(super) fn not_a_roll(text: &str) -> Cause {
    Cause::NotARoll(shortened(text))
}

fn shortened(text: &str) -> String {
    text.chars().take(LONGEST_QUOTE).collect()
}
