//! Which of a header's columns hold the rolls, and in what order.

use std::collections::BTreeMap;

use super::{Cause, Turns};
use dice_yut::Roll;

/// What a numbered roll column is called, once its number and punctuation are gone.
#[rustfmt::skip]
const ROLL_STEMS: [&str; 22] = [
    "roll", "rolls", "dice", "die", "diceroll", "throw", "turn", "r", "d",
    "주사위", "주사위눈", "눈", "턴", "회", "회차", "차", "번", "번째", "번째주사위", "번째눈", "번주사위", "던지기",
];

/// What a column is called that holds a whole game in each cell.
const GAME_NAMES: [&str; 10] =
    ["rolls", "dice", "dicerolls", "input", "throws", "주사위", "주사위눈", "눈", "입력", "반례"];

/// What a column is called that tells the rows apart.
const ID_NAMES: [&str; 15] = [
    "", "no", "id", "idx", "index", "n", "row", "case", "game", "name", "unnamed0", "번호", "순번",
    "연번", "이름",
];

/// What a column of posted answers is called.
const ANSWER_NAMES: [&str; 11] = [
    "score", "answer", "best", "expected", "output", "result", "점수", "정답", "답", "출력", "결과",
];

/// What a column is called that numbers the turns of one game.
const TURN_NAMES: [&str; 4] = ["turn", "턴", "차례", "회차"];

pub(super) enum Columns {
    /// One roll each, in the order of the turns.
    Each(Vec<usize>),
    /// A whole game.
    One(usize),
}

/// A family of numbered columns: each one's number and place.
type Family = Vec<(usize, usize)>;

/// The first column of posted answers.
pub(super) fn answer_column(names: &[String]) -> Option<usize> {
    names.iter().position(|name| ANSWER_NAMES.contains(&plain(name).as_str()))
}

/// A name in lower case, without its spaces and punctuation.
fn plain(name: &str) -> String {
    name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "")
}

/// The columns of the rolls, or `None` if `names` is no header. Unless `may_be_unnumbered`, only
/// numbered columns count, because the line could be a title or a game gone wrong.
pub(super) fn columns(
    names: &[String],
    may_be_unnumbered: bool,
    turns: Turns,
) -> Option<Result<Columns, Cause>> {
    let plain: Vec<String> = names.iter().map(|name| plain(name)).collect();
    let mut families: BTreeMap<String, Family> = BTreeMap::new();
    for (place, (name, plain)) in names.iter().zip(&plain).enumerate() {
        // Inside a name, `1 2` and `0.5` are not 12 and 5.
        let runs = name.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty());
        if let Some((stem, number)) = numbered(plain).filter(|_| runs.count() == 1) {
            families.entry(stem).or_default().push((number, place));
        }
    }
    for family in families.values_mut() {
        family.sort_unstable();
    }
    let fits = |count: usize| turns == Turns::Any || turns == Turns::Exactly(count);
    let choose = |mut found: Vec<&Family>| match found[..] {
        [one, other, ..] => {
            let [one, other] = [one, other].map(|family| names[family[0].1].clone());
            Some(Err(Cause::TwoHeaders { one, other }))
        }
        _ => found.pop().map(|family| in_order(family, names, turns)),
    };

    // Where other cells are bare numbers, this is a row of data.
    let numbers = families.get("").map_or(0, Vec::len);
    let of_rolls = families.iter().filter(|(stem, family)| {
        ROLL_STEMS.contains(&stem.as_str())
            && numbers == 0
            && (family.len() > 2 || turns == Turns::Exactly(family.len()))
    });
    let known_families: Vec<&Family> = of_rolls.map(|(_, family)| family).collect();
    if !known_families.is_empty() {
        // As pandas renames repeats: `roll`, `roll.1` … `roll.9`.
        let first = known_families[0][0].1;
        if first > 0 && names[first] == format!("{}.1", names[first - 1]) {
            return Some(in_order(
                &[&[(0, first - 1)], &known_families[0][..]].concat(),
                names,
                turns,
            ));
        }
        return choose(known_families);
    }
    let called = |known: &[&str]| -> Vec<usize> {
        (0..names.len()).filter(|&place| known.contains(&plain[place].as_str())).collect()
    };
    let is_a_number = |name: &String| !name.is_empty() && name.chars().all(char::is_numeric);
    let may_name = may_be_unnumbered && !plain.iter().any(is_a_number);
    if let [place] = called(&["roll", "die", "dice", "주사위", "주사위눈", "눈"])[..]
        && (may_name || names.len() == 2)
        && !called(&TURN_NAMES).is_empty()
    {
        return Some(Err(Cause::RowPerTurn { column: names[place].clone() }));
    }
    if let (true, &[place]) = (may_name, &called(&GAME_NAMES)[..]) {
        return Some(Ok(Columns::One(place)));
    }

    // Any other numbering counts only if it is exactly a game's, and too long to be a game itself.
    let others = families.iter().filter(|(stem, family)| {
        let is_bare = stem.is_empty();
        fits(family.len())
            && (is_bare || numbers == 0)
            && family.len() > if is_bare { Roll::FACES } else { 2 }
            && in_order(family, names, turns).is_ok()
    });
    choose(others.map(|(_, family)| family).collect()).or_else(|| {
        let known = [called(&ID_NAMES), called(&ANSWER_NAMES)].concat();
        let rest: Vec<usize> = (0..names.len()).filter(|place| !known.contains(place)).collect();
        // A row of `NaN` is no header, but one of `roll` is.
        let can_name_a_column = |&place: &usize| {
            ROLL_STEMS.contains(&plain[place].as_str())
                || plain.iter().filter(|&other| *other == plain[place]).count() == 1
        };
        let fills_a_game = turns == Turns::Exactly(rest.len())
            && rest.len() > 2
            && rest.iter().all(can_name_a_column);
        (may_name && fills_a_game).then_some(Ok(Columns::Each(rest)))
    })
}

/// `roll3` and `3rdroll` are the stem `roll` and the number 3.
fn numbered(name: &str) -> Option<(String, usize)> {
    let (before, rest) = name.split_at(name.find(|c: char| c.is_ascii_digit())?);
    let after = rest.trim_start_matches(|c: char| c.is_ascii_digit());
    let number = rest[..rest.len() - after.len()].parse().ok()?;
    let ordinal = ["st", "nd", "rd", "th"].iter().find_map(|suffix| after.strip_prefix(suffix));
    let stem = match ordinal {
        Some("") if before.is_empty() => "roll".to_owned(),
        _ => before.to_owned() + ordinal.unwrap_or(after),
    };
    Some((stem, number))
}

/// The family's places, if its numbers count up from 0 or 1 and make a game.
fn in_order(family: &[(usize, usize)], names: &[String], turns: Turns) -> Result<Columns, Cause> {
    for (wanted, &(number, place)) in (family[0].0.min(1)..).zip(family) {
        if number < wanted {
            return Err(Cause::HeaderRepeats { column: names[place].clone() });
        } else if number > wanted {
            return Err(Cause::HeaderSkips { number: wanted });
        }
    }
    match turns {
        Turns::Exactly(turns) if turns != family.len() => {
            Err(Cause::HeaderCount { found: family.len(), turns })
        }
        _ => Ok(Columns::Each(family.iter().map(|&(_, place)| place).collect())),
    }
}

/// A header's names where spaces divide them. `roll 1` is one name.
pub(super) fn spaced_names(text: &str) -> Vec<String> {
    let words: Vec<&str> = text.trim_start_matches(['#', ' ']).split_whitespace().collect();
    let is_stem = |word: &str| ROLL_STEMS.contains(&word.to_lowercase().as_str());
    let has_own_number = words.iter().filter(|word| is_stem(word)).count() > 2;
    let mut names: Vec<String> = Vec::new();
    for word in words {
        match names.last_mut() {
            Some(last) if has_own_number && is_stem(last) && word.parse::<u8>().is_ok() => {
                *last = format!("{last} {word}");
            }
            _ => names.push(word.to_owned()),
        }
    }
    names
}
