//! A mistake in words and in JSON.

use serde::Serialize;

use super::{Lang, Message, join};
use crate::check::Claim;
use crate::mistakes::habits::Habit;
use crate::mistakes::hypothesis::{Hypothesis, Part};
use crate::mistakes::slip::{Route, Slip};
use crate::source::Language;
use dice_yut::Cell;

/// Where a slip is, and what stands there.
#[derive(Default, Serialize)]
struct Place {
    #[serde(skip_serializing_if = "Option::is_none")]
    cell: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    roll: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    route: Option<String>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Value {
    /// Null for a move that is refused.
    Cell(Option<String>),
    Number(i64),
}

#[derive(Serialize)]
pub(super) struct PartReport {
    id: &'static str,
    #[serde(flatten)]
    place: Place,
    fix: String,
}

#[derive(Serialize)]
pub(super) struct HypothesisReport {
    mistakes: Vec<&'static str>,
    parts: Vec<PartReport>,
}

impl PartReport {
    pub(super) fn new(part: Part, language: Option<Language>, lang: Lang) -> Self {
        Self { id: part.id(), place: place(part), fix: fix(part, language).text(lang) }
    }

    /// `None` if the claim says nothing.
    pub(super) fn stated(claim: Claim, language: Option<Language>, lang: Lang) -> Option<Self> {
        let mut report = Self::new(claim.part()?, language, lang);
        match claim {
            Claim::PlaceOf(_) => report.place.value = None,
            Claim::KindOf(_, cell) => {
                report.place =
                    Place { cell: cell.map(|cell| cell.to_string()), ..Place::default() };
            }
            Claim::Exactly(_) | Claim::Open => {}
        }
        Some(report)
    }
}

impl HypothesisReport {
    pub(super) fn new(hypothesis: &Hypothesis, language: Option<Language>, lang: Lang) -> Self {
        let parts: Vec<_> =
            hypothesis.parts.iter().map(|&part| PartReport::new(part, language, lang)).collect();

        Self { mistakes: parts.iter().map(|part| part.id).collect(), parts }
    }
}

fn place(part: Part) -> Place {
    let Part::Slip(slip) = part else { return Place::default() };
    let at = |cell: Cell| Place { cell: Some(cell.to_string()), ..Place::default() };
    let cell_value = |cell: Option<Cell>| Some(Value::Cell(cell.map(|cell| cell.to_string())));
    let by = |route: Route| route.by().to_string();
    match slip {
        Slip::WrongLanding { from, roll, to } => {
            Place { roll: Some(roll.get()), value: cell_value(to), ..at(from) }
        }
        Slip::MergedCells(from, to)
        | Slip::WrongArrow { from, to }
        | Slip::WrongShortcut { from, to } => Place { value: cell_value(Some(to)), ..at(from) },
        Slip::UnguardedCell(cell) | Slip::NoShortcut(cell) | Slip::FinishedPieceBlocks(cell) => {
            at(cell)
        }
        Slip::WrongPoints { cell, route, points } => {
            Place { value: Some(Value::Number(points.into())), route: route.map(by), ..at(cell) }
        }
        Slip::UnguardedByRoute { cell, route } => {
            Place { value: cell_value(Some(route.by())), route: Some(by(route)), ..at(cell) }
        }
        Slip::SplitCell { cell, route } => Place { route: route.map(by), ..at(cell) },
        Slip::IdsShifted(route) => at(route.by()),
        Slip::TooFewPieces(pieces) => {
            Place { value: pieces.try_into().ok().map(Value::Number), ..Place::default() }
        }
    }
}

/// The `wrong` rule, the `right` rule or the `title`, for a whole kind.
pub(super) fn of_kind(part: Part, aspect: &str) -> Message {
    msg!(format!("mistake-{}-{aspect}", part.id()))
}

/// How to mend a mistake, with any line of code in the program's `language`.
pub(super) fn fix(part: Part, language: Option<Language>) -> Message {
    let id = format!("mistake-{}-fix", part.id());
    let Part::Named(mistake) = part else { return msg!(id) };
    match mistake.entry().fix_code {
        Some(code) if language == Some(Language::Python) => msg!(id, code = code.python),
        Some(code) => msg!(id, code = code.braces),
        None => msg!(id),
    }
}

/// Where a wrong number stands.
fn numbered(cell: Cell, route: Option<Route>) -> Message {
    route.map_or_else(
        || msg!("place-cell", cell = cell),
        |route| msg!("place-by-route", cell = cell, by = route.by()),
    )
}

pub(super) fn wrong_rule(part: Part) -> Message {
    let Part::Slip(slip) = part else { return of_kind(part, "wrong") };
    match slip {
        Slip::WrongLanding { from, roll, to: Some(to) } => {
            msg!("rule-lands", roll = roll, from = from, to = to)
        }
        Slip::WrongLanding { from, roll, to: None } => {
            msg!("rule-refused", roll = roll, from = from)
        }
        Slip::MergedCells(a, b) => msg!("rule-merged", a = a, b = b),
        Slip::UnguardedCell(cell) => msg!("rule-unguarded", cell = cell),
        Slip::WrongPoints { cell, route, points } => {
            msg!("rule-scores", place = numbered(cell, route), points = points)
        }
        Slip::UnguardedByRoute { cell, route } => {
            msg!("rule-unguarded-by-route", cell = cell, by = route.by())
        }
        Slip::NoShortcut(cell) => msg!("rule-no-shortcut", cell = cell),
        Slip::WrongArrow { from, to } => msg!("rule-arrow", from = from, to = to),
        Slip::WrongShortcut { from, to } => msg!("rule-shortcut", from = from, to = to),
        Slip::SplitCell { cell, route: None } => msg!("rule-split", cell = cell),
        Slip::SplitCell { cell, route: Some(route) } => {
            msg!("rule-split-by-route", cell = cell, by = route.by())
        }
        Slip::FinishedPieceBlocks(cell) => msg!("rule-finished-blocks", cell = cell),
        Slip::IdsShifted(route) => msg!("rule-ids-shifted", by = route.by()),
        Slip::TooFewPieces(pieces) => msg!("rule-pieces", pieces = pieces),
    }
}

/// What is known when only the place of a slip is.
pub(super) fn wrong_place(part: Part) -> Message {
    match part {
        Part::Slip(Slip::WrongLanding { from, roll, .. }) => {
            msg!("rule-not-lands", roll = roll, from = from, to = from.landing(roll))
        }
        Part::Slip(Slip::WrongPoints { cell, route, .. }) => {
            msg!("rule-not-scores", place = numbered(cell, route), points = cell.points())
        }
        Part::Slip(Slip::WrongArrow { from, .. }) => {
            msg!("rule-not-arrow", from = from, to = from.onward())
        }
        Part::Slip(Slip::WrongShortcut { from, .. }) => {
            msg!("rule-not-shortcut", from = from, to = from.shortcut().unwrap_or(from))
        }
        _ => of_kind(part, "wrong"),
    }
}

fn right_rule(part: Part) -> Message {
    match part {
        Part::Slip(Slip::WrongLanding { from, roll, .. }) => {
            msg!("rule-lands", roll = roll, from = from, to = from.landing(roll))
        }
        Part::Slip(Slip::WrongPoints { cell, .. }) => {
            msg!("rule-scores", place = numbered(cell, None), points = cell.points())
        }
        Part::Slip(Slip::WrongArrow { from, .. }) => {
            msg!("rule-arrow", from = from, to = from.onward())
        }
        Part::Slip(Slip::WrongShortcut { from, .. } | Slip::NoShortcut(from)) => {
            msg!("rule-shortcut", from = from, to = from.shortcut().unwrap_or(from))
        }
        _ => of_kind(part, "right"),
    }
}

/// The wrong rule as given, then the right rule and the fix.
pub(super) fn rule_fields(
    part: Part,
    wrong: &Message,
    language: Option<Language>,
    lang: Lang,
) -> Vec<(String, String)> {
    vec![
        (t!(lang, "label-wrong"), wrong.text(lang)),
        (t!(lang, "label-right"), right_rule(part).text(lang)),
        (t!(lang, "label-fix"), fix(part, language).text(lang)),
    ]
}

/// A way to write a program that a diagnosis takes for granted.
pub(super) fn habit(habit: Habit) -> Message {
    msg!(match habit {
        Habit::BlocksItself => "habit-blocks-itself",
        Habit::KeepsStuckScore => "habit-keeps-score",
        Habit::StopsAtFinishedPiece => "habit-stops-at-finished",
        Habit::SortsKey => "habit-sorts-key",
        Habit::TriesPiecesInKeyOrder => "habit-sorts-pieces",
        Habit::LeavesLastTurnUncached => "habit-last-turn-uncached",
        Habit::GlobalTotal => "habit-global-total",
        Habit::AddsBeforeBlockingTest => "habit-adds-before-test",
        Habit::SubtractsAfterCall => "habit-subtracts-after-call",
    })
}

pub(super) fn id(part: Part, _: Lang) -> String {
    part.id().to_owned()
}

pub(super) fn title(part: Part, lang: Lang) -> String {
    of_kind(part, "title").text(lang)
}

/// The message `id`, which names mistakes by their `ids`, their `titles` or both.
pub(super) fn naming(id: &'static str, hypothesis: &Hypothesis, lang: Lang) -> Message {
    let [ids, titles] = [self::id, title]
        .map(|name| join(hypothesis.parts.iter().map(|&part| name(part, lang)), " + "));
    msg!(id, ids = ids, titles = titles)
}

/// A hypothesis's ids and wrong rules, on one line.
pub(super) fn in_brief(hypothesis: &Hypothesis, lang: Lang) -> String {
    format!(
        "{}: {}",
        naming("name-of-mistake", hypothesis, lang).text(lang),
        join(hypothesis.parts.iter().map(|&part| wrong_rule(part).text(lang)), " ")
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mistakes::listing::examples;

    #[test]
    fn every_mistake_and_kind_of_slip_has_its_words_in_both_languages() {
        let files = [
            (Lang::En, "en", include_str!("../../i18n/en/mistakes.ftl")),
            (Lang::Ko, "ko", include_str!("../../i18n/ko/mistakes.ftl")),
        ];
        for (lang, folder, words) in files {
            for (part, _) in examples() {
                for aspect in ["title", "wrong", "right", "fix"] {
                    let id = format!("mistake-{}-{aspect}", part.id());
                    let is_worded = words.contains(&format!("\n{id} = "));
                    assert!(is_worded, "Add `{id}` to i18n/{folder}/mistakes.ftl.");
                }
                if let Part::Named(mistake) = part
                    && let Some(code) = mistake.entry().fix_code
                {
                    let shows_code = fix(part, None).text(lang).contains(code.braces);
                    assert!(shows_code, "The fix of {mistake:?} in {lang:?} lacks `{{ $code }}`.");
                }
            }
        }
    }
}
