//! Which number is the answer that was posted with a game.

use super::token::{Kind, Token, is_korean};

/// How the words begin that lead up to an answer, as in `expected 190` or `정답은 190`.
#[rustfmt::skip]
const ANSWER_WORDS: [&str; 16] = [
    "ans", "best", "expect", "gives", "output", "result", "score", "should",
    "결과", "기대", "답", "점수", "정답", "최대", "최댓", "출력",
];

/// The answer among the tokens that follow a game. It is the first whole number that comes straight
/// after the game (`-> 190`) or after a word for an answer, or that has a Korean ending (`190이`).
/// Any other number is part of a remark, as in `took 12 ms`.
pub(super) fn after_a_game(tokens: &[Token]) -> Option<i64> {
    let mut is_expected = true;
    let mut is_announced = false;
    for (index, token) in tokens.iter().enumerate() {
        let begins_more_rolls =
            token.roll().is_some() && tokens.get(index + 1).is_some_and(Token::is_number);
        match token.kind {
            _ if begins_more_rolls => return None,
            Kind::Number if is_expected || is_announced || token.rest.starts_with(is_korean) => {
                return token.text.parse().ok();
            }
            Kind::Word => {
                is_announced |= is_an_answer_word(token.text);
                // A particle that is joined to the last roll, as in `2는 190`, is like an arrow.
                is_expected &= token.gap.is_empty() && token.text.starts_with(is_korean);
            }
            _ => {}
        }
    }
    None
}

/// The answer on a line that holds no game. Such a line may be a title, so less counts here: not a
/// roll (`Output 1`), a long number (`17825`), a count (`10 games`) or one of a list of numbers.
pub(super) fn on_its_own_line(tokens: &[Token]) -> Option<i64> {
    let place = tokens.iter().position(Token::is_number)?;
    let is_announced = tokens[..place].iter().any(|token| is_an_answer_word(token.text));
    let is_part_of_more = tokens.get(place + 1).is_some_and(|next| {
        next.is_number() || (next.kind == Kind::Word && !next.gap.is_empty() && !is_announced)
    });
    if is_part_of_more || tokens[place].roll().is_some() {
        return None;
    }
    after_a_game(&tokens[..=place]).filter(|score| is_announced || *score < 1000)
}

fn is_an_answer_word(word: &str) -> bool {
    let word = word.to_lowercase();
    ANSWER_WORDS.iter().any(|start| word.starts_with(start))
}
