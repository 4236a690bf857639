//! Which number is the answer that was posted with a game.

use super::token::{Kind, Token, is_korean};

/// How the words begin that lead up to an answer, as in `expected 190` or `정답은 190`.
#[rustfmt::skip]
const ANSWER_WORDS: [&str; 19] = [
    "ans", "best", "expect", "get", "gives", "got", "output", "print", "result", "score", "should",
    "결과", "기대", "답", "점수", "정답", "최대", "최댓", "출력",
];

/// The first syllables of the Korean words that follow a score, as in `190점`, `190이 나옵니다` and
/// `190 나와야`. Any other word makes its number a count of something else, as in `30분 전`.
const KOREAN_SCORE_ENDINGS: &str = "점이가은는을를으로입인나";

/// The answer among the tokens that follow a game. It is the first whole number that comes straight
/// after the game (`-> 190`), after a word for an answer, or before a Korean ending for a score.
/// Any other number is part of a remark, as in `took 12 ms`.
pub(super) fn after_a_game(tokens: &[Token]) -> Option<i64> {
    let mut is_expected = true;
    let mut is_announced = false;
    for (index, token) in tokens.iter().enumerate() {
        let next = tokens.get(index + 1);
        match token.kind {
            // More rolls begin here.
            _ if token.roll().is_some() && next.is_some_and(Token::is_number) => return None,
            Kind::Number if has_a_unit(token, next) => {}
            Kind::Number if is_expected || is_announced || next.is_some_and(is_a_score_ending) => {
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

/// The answer on a line that holds no game. Such a line may be a title or a remark, so less counts
/// here: not a roll (`Output 1`), a long number (`17825`), a count (`10 games`, `조회수 42`) or one
/// of a list of numbers.
pub(super) fn on_its_own_line(tokens: &[Token]) -> Option<i64> {
    // What stands before a colon is a label, as in `Case #1: 190`, even if it has a number.
    let colon = tokens.iter().position(|token| token.text == ":");
    let start = colon.map_or(0, |colon| colon + 1);
    let place = start + tokens[start..].iter().position(Token::is_number)?;
    let (before, number, next) = (&tokens[..place], &tokens[place], tokens.get(place + 1));
    if number.roll().is_some() || has_a_unit(number, next) || next.is_some_and(Token::is_number) {
        return None;
    }
    let score: i64 = number.text.parse().ok()?;
    if before.iter().any(|token| is_an_answer_word(token.text)) {
        return Some(score);
    }

    // With no word for an answer, `12:30` is a time and `17825` is the problem's number.
    if before.iter().any(Token::is_number) || score >= 1000 {
        return None;
    }
    if next.is_some_and(is_a_score_ending) {
        return Some(score);
    }

    // Otherwise the only words on the line must be those of a label, as in `Case #1: 190`.
    let is_a_word = |token: &Token| token.kind == Kind::Word;
    let follows_a_label = before.iter().any(|token| token.kind == Kind::LabelNumber);
    let follows_a_remark = before.iter().any(is_a_word) && !follows_a_label;
    if follows_a_remark || next.is_some_and(is_a_word) { None } else { Some(score) }
}

fn is_an_answer_word(word: &str) -> bool {
    let word = word.to_lowercase();
    ANSWER_WORDS.iter().any(|start| word.starts_with(start))
}

fn is_a_score_ending(token: &Token) -> bool {
    token.text.starts_with(|c| KOREAN_SCORE_ENDINGS.contains(c))
}

/// Whether `next` shows that `number` measures something else, as in `7%`, `30분` and `(12 ms)`.
fn has_a_unit(number: &Token, next: Option<&Token>) -> bool {
    let Some(next) = next else { return false };
    let shares_its_brackets = number.follows_a_bracket() && !next.follows_a_bracket();
    let is_joined_word = next.kind == Kind::Word && (next.gap.is_empty() || shares_its_brackets);
    next.text == "%" || (is_joined_word && !is_a_score_ending(next))
}
