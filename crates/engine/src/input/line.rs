//! What one line is: a game, part of one, a note, or a game gone wrong.
//!
//! Words and marks cut a line into *lists* of numbers, and one list may be a game.

use super::labels::Labels;
use super::token::{Kind, Token, roll_from_digit, tokens};
use super::{Cause, Turns, answer, fault};
use dice_yut::Roll;

pub(super) enum Line<'a> {
    Game(Game<'a>),
    /// Too few rolls and no words. The marks on the line, as in `- 5`, are its bullet.
    Short {
        rolls: Vec<Roll>,
        bullet: String,
    },
    Note(Note),
    Bad(Cause),
}

#[derive(Default)]
pub(super) struct Game<'a> {
    pub rolls: Vec<Roll>,
    pub answer: Option<i64>,
    /// What follows the rolls.
    pub rest: &'a str,
    /// What stands beside the game has enough digits for another.
    pub may_hide_another: bool,
}

/// A title, header, label, comment, posted answer or empty line. The counts leave out the numbers
/// of labels.
pub(super) struct Note {
    pub answer: Option<i64>,
    pub digits: usize,
    /// The digits that could be rolls: those from 1 to 5 that no other digit touches.
    pub stray_rolls: usize,
}

pub(super) fn classify<'a>(text: &'a str, turns: Turns, labels: &mut Labels) -> Line<'a> {
    let mut tokens = tokens(text);
    let doubt = labels.mark_numbers(&mut tokens, turns);
    let lists = lists(&tokens, turns);

    let mut games = lists.iter().filter_map(|list| game_in(list, turns));
    let first_game = games.clone().find(|(_, rolls)| rolls.len() > 1);
    if let Some((list, rolls)) = first_game.or_else(|| games.find(|(list, _)| leads(&tokens, list)))
    {
        let last = list[list.len() - 1];
        let (_, after) = around(&tokens, list);
        if let Some(cause) = fault::beside_a_game(&tokens, &lists, list, turns).or(doubt) {
            return Line::Bad(cause);
        }
        let answer = answer::after_a_game(after);
        let spare = roll_digits(text) - rolls.len();
        let may_hide_another = spare >= turns.usual().max(4);
        return Line::Game(Game { rolls, answer, rest: last.rest, may_hide_another });
    }

    if let [list] = lists[..]
        && matches!(turns, Turns::Exactly(turns) if list.len() < turns)
        && tokens.iter().all(|token| token.kind != Kind::Word)
        && let Some(rolls) = list.iter().map(Token::roll).collect()
    {
        let marks = tokens.iter().filter(|token| token.kind == Kind::Mark && token.text != ".");
        let bullet = marks.map(|mark| mark.text).collect();
        return fault::empty_cell(list, turns).map_or(Line::Short { rolls, bullet }, Line::Bad);
    }
    match fault::of_an_attempt(&tokens, &lists, turns) {
        Some(cause) => Line::Bad(cause),
        None => Line::Note(note(&tokens)),
    }
}

/// What `text` would be as the only line of an input.
pub(super) fn classify_alone(text: &str, turns: Turns) -> Line<'_> {
    classify(text, turns, &mut Labels::default())
}

/// The runs of numbers on a line. A number at either end of a run is a list of its own if it is no
/// single digit, as in `12 … 190`, or if a bracket sets it apart, as in `[1] 1 2 …`.
fn lists<'t, 'a>(tokens: &'t [Token<'a>], turns: Turns) -> Vec<&'t [Token<'a>]> {
    let may_be_listed = |token: &Token| token.is_number() && !token.is_run_together(turns);
    let are_digits = |pair: &[Token]| pair.iter().all(Token::is_single_digit);
    let are_close = |pair: &[Token]| are_digits(pair) && !pair[1].follows_a_bracket();
    let mut lists = Vec::new();
    for run in tokens.chunk_by(|one, next| may_be_listed(one) && may_be_listed(next)) {
        if !run[0].is_number() {
            continue;
        }
        // In `"1","2","3"`, every roll has brackets of its own.
        let has_close_pair = run.windows(2).any(are_close);
        let is_listed = |pair| if has_close_pair { are_close(pair) } else { are_digits(pair) };
        let start = run.windows(2).position(is_listed).unwrap_or(0);
        let end = run.windows(2).rposition(is_listed).map_or(run.len(), |pair| pair + 2);
        lists.extend(run[..start].chunks(1));
        lists.push(&run[start..end]);
        lists.extend(run[end..].chunks(1));
    }
    lists
}

/// The game that `list` is, as its tokens and as rolls.
fn game_in<'t, 'a>(list: &'t [Token<'a>], turns: Turns) -> Option<(&'t [Token<'a>], Vec<Roll>)> {
    let list = match list {
        [digits] if digits.is_run_together(turns) => {
            return Some((list, digits.text.bytes().map(roll_from_digit).collect::<Option<_>>()?));
        }
        // A 0 after the last roll is the answer of a program that found no play.
        [rolls @ .., answer] if answer.text == "0" && turns == Turns::Exactly(rolls.len()) => rolls,
        _ => list,
    };
    let rolls: Vec<Roll> = list.iter().map(Token::roll).collect::<Option<_>>()?;
    (turns == Turns::Any || turns == Turns::Exactly(rolls.len())).then_some((list, rolls))
}

/// One roll is a whole game only at the head of its line. `Week 2` and `# 2` are titles.
fn leads(tokens: &[Token], list: &[Token]) -> bool {
    let (before, after) = around(tokens, list);
    after.first().is_none_or(|next| next.kind != Kind::Word)
        && before.iter().rev().all(|token| token.kind == Kind::LabelNumber)
        && after.iter().filter(|token| token.is_number()).count() <= 1
}

/// The tokens before `list`, which is a part of `tokens`, and the tokens after it.
pub(super) fn around<'t, 'a>(
    tokens: &'t [Token<'a>],
    list: &[Token],
) -> (&'t [Token<'a>], &'t [Token<'a>]) {
    let start = tokens.partition_point(|token| token.rest.len() > list[0].rest.len());
    (&tokens[..start], &tokens[start + list.len()..])
}

pub(super) fn roll_digits(text: &str) -> usize {
    text.bytes().filter_map(roll_from_digit).count()
}

fn note(tokens: &[Token]) -> Note {
    let mut note = Note { answer: answer::on_its_own_line(tokens), digits: 0, stray_rolls: 0 };
    for token in tokens.iter().filter(|token| token.kind != Kind::LabelNumber) {
        for number in token.text.split(|c: char| !c.is_numeric()) {
            let digits = number.chars().count();
            note.digits += digits;
            // A digit of another script, such as `③`, may be meant as a roll.
            if digits == 1 && (roll_digits(number) == 1 || !number.is_ascii()) {
                note.stray_rolls += 1;
            }
        }
    }
    note
}
