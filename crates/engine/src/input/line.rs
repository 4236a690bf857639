//! What one line is: a game, part of one, something else, or a game gone wrong.
//!
//! Words and marks cut a line into groups of numbers. One group may be a game. A line with no such
//! group is skipped only if nothing on it looks like an attempt at one.

use super::fault::{cause, hole, intruder, looks_like_a_game, not_a_roll, rounded, single_digits};
use super::labels::Labels;
use super::token::{Kind, Token, roll_from_digit, tokens};
use super::{Cause, Turns};
use dice_yut::{JUDGE_TURNS, Roll};

pub(super) enum Line {
    Game(Vec<Roll>),
    /// Nothing but rolls, and too few.
    Short(Vec<Roll>),
    /// A title, header, label, comment, posted answer or empty row.
    Other,
    /// A row of cells that is a game if its first cell numbers it, and else has this fault.
    Numbered {
        number: usize,
        rolls: Vec<Roll>,
        cause: Cause,
    },
    Bad(Cause),
}

/// The fast path: single digits with one separator between them.
#[inline]
pub(super) fn read_clean(bytes: &[u8], turns: Turns, rolls: &mut Vec<Roll>) -> bool {
    let bytes = bytes.strip_suffix(b" ").unwrap_or(bytes);
    let count = bytes.len().div_ceil(2);
    if bytes.len().is_multiple_of(2) || matches!(turns, Turns::Exactly(turns) if turns != count) {
        return false;
    }
    rolls.resize(count, Roll::ALL[0]);
    // Given the usual length as a constant, the compiler unrolls the loop.
    if count == JUDGE_TURNS {
        read_separated(&bytes[..2 * JUDGE_TURNS - 1], &mut rolls[..JUDGE_TURNS])
    } else {
        read_separated(bytes, rolls)
    }
}

#[inline]
fn read_separated(bytes: &[u8], rolls: &mut [Roll]) -> bool {
    let separator = bytes.get(1).copied().unwrap_or(b' ');
    for (turn, roll) in rolls.iter_mut().enumerate() {
        match roll_from_digit(bytes[2 * turn]) {
            Some(read) if turn == 0 || bytes[2 * turn - 1] == separator => *roll = read,
            _ => return false,
        }
    }
    matches!(separator, b' ' | b',' | b'\t' | b';')
}

pub(super) fn classify(text: &str, turns: Turns, labels: &mut Labels) -> Line {
    let mut tokens = tokens(text);
    let doubt = labels.absorb_numbers(&mut tokens, turns);
    let groups = groups(&tokens, turns);
    let numbers: Vec<Token> = tokens.iter().copied().filter(Token::is_number).collect();

    // One roll is a whole game only at the head of a line: elsewhere it is a label's number.
    let mut unbracketed = tokens.iter().filter(|token| token.kind != Kind::Bracket);
    let leads = unbracketed.next().is_some_and(|first| first.roll().is_some())
        && unbracketed.next().is_none_or(|next| next.kind != Kind::Word)
        && numbers.len() <= 2;
    let games =
        groups.iter().enumerate().filter_map(|(index, group)| Some((index, game(group, turns)?)));
    let mut games = games.filter(|(index, rolls)| rolls.len() > 1 || (leads && *index == 0));

    if let Some((index, rolls)) = games.next() {
        let rivals = groups.iter().enumerate().filter(|&(other, _)| other != index);
        let rival = rivals.map(|(_, group)| single_digits(group)).max().unwrap_or(0);
        // A fixed length already shows that no roll is missing.
        let intruder = if turns == Turns::Any { intruder(&tokens) } else { None };
        return match intruder {
            Some(word) => Line::Bad(not_a_roll(word.text)),
            None if games.next().is_some() || rival > (rolls.len() / 2).max(2) => {
                Line::Bad(Cause::TwoLists)
            }
            None => {
                let listed: Vec<Token> =
                    groups[index].iter().copied().filter(|token| token.roll().is_some()).collect();
                hole(&listed).or(doubt).map_or(Line::Game(rolls), Line::Bad)
            }
        };
    }
    if let Some(line) = rounded(&tokens, turns).map(Line::Bad).or_else(|| numbered(&tokens, turns))
    {
        return line;
    }

    let bare = tokens.iter().all(|token| matches!(token.kind, Kind::Number | Kind::Bracket));
    let rolls: Option<Vec<Roll>> = numbers.iter().map(Token::roll).collect();
    match (rolls, turns) {
        (Some(rolls), Turns::Exactly(turns))
            if bare
                && groups
                    .first()
                    .is_some_and(|group| group.len() == rolls.len() && rolls.len() < turns) =>
        {
            // A row that a spreadsheet padded with empty cells is not the first half of a game.
            let padding = text.rsplit(|c: char| c.is_ascii_digit()).next();
            let empty = padding.unwrap_or_default().matches(['\t', ',', ';']).count();
            let is_padded = empty > 1 && (rolls.len() > 1 || empty + 1 >= turns);
            let padded = is_padded.then_some(Cause::EmptyAfter(rolls.len()));
            hole(&numbers).or(padded).map_or(Line::Short(rolls), Line::Bad)
        }
        _ if bare
            && numbers.len() <= 1
            && numbers.iter().all(|number| is_a_title(number, turns)) =>
        {
            Line::Other
        }
        _ if bare || looks_like_a_game(&tokens, &groups, turns) => {
            Line::Bad(cause(&tokens, &groups, turns))
        }
        _ => Line::Other,
    }
}

/// A lone number that is no attempt at a game: an answer, a year, the problem's number.
fn is_a_title(number: &Token, turns: Turns) -> bool {
    let Some(digits) = number.digits() else { return false };
    let has_other_digits = number.text.bytes().any(|digit| roll_from_digit(digit).is_none());
    let count = turns.usual();
    digits <= 3 || (has_other_digits && digits + 2 <= count)
}

/// A number that is no roll, or may be none, and then a game, in cells.
fn numbered(tokens: &[Token], turns: Turns) -> Option<Line> {
    let (first, rest) = tokens.split_first()?;
    let Turns::Exactly(count) = turns else { return None };
    let rolls = game(rest, turns)
        .filter(|_| first.digits() == Some(1) && rest[0].gap.contains(['\t', ',', ';']))?;
    let cause = Cause::OneTooMany { turns: count, all_rolls: first.roll().is_some() };
    Some(Line::Numbered { number: first.text.parse().ok()?, rolls, cause })
}

/// The runs of numbers between words and marks.
fn groups<'a>(tokens: &[Token<'a>], turns: Turns) -> Vec<Vec<Token<'a>>> {
    let is_list = |part: &&[Token]| part.len() > 1 || is_run_together(&part[0], turns);
    let group = |stretch: &[Token<'a>]| {
        let parts: Vec<_> = stretch
            .split(|token| token.kind == Kind::Bracket)
            .filter(|part| !part.is_empty())
            .collect();
        // A lone number that brackets set apart from a list, as in `[1] 1 2 …`, is not in it.
        match (parts.iter().position(is_list), parts.iter().rposition(is_list)) {
            (Some(first), Some(last)) => parts[first..=last].concat(),
            _ => parts.concat(),
        }
    };
    let stretches = tokens.split(|token| matches!(token.kind, Kind::Word | Kind::Mark));
    stretches.map(group).filter(|group| !group.is_empty()).collect()
}

fn is_run_together(token: &Token, turns: Turns) -> bool {
    token.digits().is_some_and(|digits| digits > 1 && turns == Turns::Exactly(digits))
}

/// The group as a game, allowing for a row's number before it and posted answers after it.
fn game(group: &[Token], turns: Turns) -> Option<Vec<Roll>> {
    let Turns::Exactly(count) = turns else { return group.iter().map(Token::roll).collect() };
    let exactly = |numbers: &[Token]| match numbers {
        [digits] if is_run_together(digits, turns) => {
            digits.text.bytes().map(roll_from_digit).collect()
        }
        _ if numbers.len() == count => numbers.iter().map(Token::roll).collect(),
        _ => None,
    };
    let is_aside = |token: &Token| matches!(token.digits(), Some(2 | 3));
    let answers = group.get(1..)?.iter().rev().take_while(|token| is_aside(token)).count();
    let numbers = &group[..group.len() - answers];
    let has_heading = numbers[0].digits().is_some_and(|digits| (2..=5).contains(&digits));
    exactly(numbers).or_else(|| exactly(&numbers[1..]).filter(|_| has_heading))
}
