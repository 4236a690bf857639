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

/// What the columns are called in a table that has a row for each turn of one game.
const ROLL_NAMES: [&str; 6] = ["roll", "die", "dice", "주사위", "주사위눈", "눈"];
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
    called(&ANSWER_NAMES, names).first().copied()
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
    let families = families(names);
    // Where some cells are bare numbers, the others are data and not names.
    let has_numbers = families.contains_key("");
    let is_of_rolls = |stem: &str, family: &Family| {
        let is_long_enough = family.len() > 2 || turns == Turns::Exactly(family.len());
        ROLL_STEMS.contains(&stem) && is_long_enough && !has_numbers
    };
    if let Some(columns) = only_family(&families, is_of_rolls, names, turns) {
        return Some(columns);
    }

    let is_a_number =
        |name: &String| name.contains(char::is_numeric) && !name.contains(char::is_alphabetic);
    let may_be_unnumbered = may_be_unnumbered && !names.iter().any(is_a_number);
    if let [place] = called(&ROLL_NAMES, names)[..]
        && (may_be_unnumbered || names.len() == 2)
        && !called(&TURN_NAMES, names).is_empty()
    {
        return Some(Err(Cause::RowPerTurn { column: names[place].clone() }));
    }
    if may_be_unnumbered && let [place] = called(&GAME_NAMES, names)[..] {
        return Some(Ok(Columns::One(place)));
    }

    // Any other numbering counts only if it is exactly a game's, and too long to be a game itself.
    let is_like_rolls = |stem: &str, family: &Family| {
        let is_long_enough = if stem.is_empty() {
            family.len() > Roll::FACES
        } else {
            family.len() > 2 && !has_numbers
        };
        is_long_enough && in_order(family, names, turns).is_ok()
    };
    let numbered = only_family(&families, is_like_rolls, names, turns);
    if numbered.is_some() || !may_be_unnumbered {
        return numbered;
    }

    let others = [called(&ID_NAMES, names), called(&ANSWER_NAMES, names)].concat();
    let rest: Vec<usize> = (0..names.len()).filter(|place| !others.contains(place)).collect();
    // A row of `NaN` is no header, but one of `roll` is.
    let can_name_a_column = |&place: &usize| {
        let is_unique = names.iter().filter(|&other| *other == names[place]).count() == 1;
        is_unique || ROLL_STEMS.contains(&plain(&names[place]).as_str())
    };
    let fills_a_game = turns == Turns::Exactly(rest.len()) && rest.len() > 2;
    (fills_a_game && rest.iter().all(can_name_a_column)).then_some(Ok(Columns::Each(rest)))
}

/// The places of the columns that have one of the `known` names.
fn called(known: &[&str], names: &[String]) -> Vec<usize> {
    (0..names.len()).filter(|&place| known.contains(&plain(&names[place]).as_str())).collect()
}

/// The numbered columns, by their stem.
fn families(names: &[String]) -> BTreeMap<String, Family> {
    let mut families: BTreeMap<String, Family> = BTreeMap::new();
    for (place, name) in names.iter().enumerate() {
        // pandas renames repeated columns `roll`, `roll.1` … `roll.9`.
        if names.get(place + 1).is_some_and(|next| next.strip_suffix(".1") == Some(name)) {
            families.entry(plain(name)).or_default().push((0, place));
        } else if let Some((stem, number)) = numbered(name) {
            families.entry(stem).or_default().push((number, place));
        }
    }
    for family in families.values_mut() {
        family.sort_unstable();
    }
    families
}

/// The columns of the family that `is_wanted` takes. It is an error if it takes two.
fn only_family(
    families: &BTreeMap<String, Family>,
    is_wanted: impl Fn(&str, &Family) -> bool,
    names: &[String],
    turns: Turns,
) -> Option<Result<Columns, Cause>> {
    let mut wanted = families.iter().filter(|(stem, family)| is_wanted(stem, family));
    let (_, family) = wanted.next()?;
    if let Some((_, rival)) = wanted.next() {
        let [one, other] = [family, rival].map(|family| names[family[0].1].clone());
        return Some(Err(Cause::TwoHeaders { one, other }));
    }
    Some(in_order(family, names, turns))
}

/// `roll3` and `3rdroll` are the stem `roll` and the number 3.
fn numbered(name: &str) -> Option<(String, usize)> {
    // Inside a name, `1 2` and `0.5` are not 12 and 5.
    if name.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty()).count() != 1 {
        return None;
    }
    let name = plain(name);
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
