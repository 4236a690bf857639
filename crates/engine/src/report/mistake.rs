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

/// The `right` rule, the `title` or the `wrong` behaviour, for a whole kind.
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

/// States a `behaviour` as what the user's program does. Only a diagnosis may say that.
pub(super) fn in_your_program(behaviour: Message) -> Message {
    msg!("in-your-program", behaviour = behaviour)
}

/// States a `behaviour` as what any program with the mistake does.
pub(super) fn with_this_mistake(behaviour: Message) -> Message {
    msg!("with-this-mistake", behaviour = behaviour)
}

/// What a mistake does, for a report that does not claim that the user's program has it.
pub(super) fn wrong_rule(part: Part) -> Message {
    with_this_mistake(behaviour(part))
}

/// What a program with this mistake does. Alone it would read as a rule of the game, so it is
/// worded as the end of a sentence such as [`in_your_program`].
pub(super) fn behaviour(part: Part) -> Message {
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

/// As [`behaviour`], when only the place of a slip is known, and not its wrong value.
pub(super) fn behaviour_at_place(part: Part) -> Message {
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
    let behaviour = match part {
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
        _ => return of_kind(part, "right"),
    };
    msg!("on-the-true-board", behaviour = behaviour)
}

/// The wrong rule as given, then the right rule and the fix.
pub(super) fn rule_fields(
    part: Part,
    wrong: &Message,
    language: Option<Language>,
    lang: Lang,
) -> Vec<(String, String)> {
    labelled(wrong, &right_rule(part), &fix(part, language), lang)
}

/// The same fields for a typo of which only the kind is known. The right rule is that of the whole
/// kind, since the right rule for `part` would point to that typo and not to its rivals.
pub(super) fn kind_fields(
    part: Part,
    wrong: &Message,
    language: Option<Language>,
    lang: Lang,
) -> Vec<(String, String)> {
    labelled(wrong, &of_kind(part, "right"), &fix(part, language), lang)
}

fn labelled(wrong: &Message, right: &Message, fix: &Message, lang: Lang) -> Vec<(String, String)> {
    vec![
        (t!(lang, "label-wrong"), wrong.text(lang)),
        (t!(lang, "label-right"), right.text(lang)),
        (t!(lang, "label-fix"), fix.text(lang)),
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
    use crate::mistakes::catalogue::Mistake;
    use crate::mistakes::listing::examples;

    #[test]
    fn every_behaviour_is_worded_as_the_end_of_a_sentence() {
        for (part, _) in examples() {
            for message in [behaviour(part), behaviour_at_place(part), of_kind(part, "wrong")] {
                let text = message.text(Lang::En);
                assert!(!text.starts_with(char::is_uppercase), "{part:?}: {text}");
            }
        }
        let cause = in_your_program(behaviour(Part::Named(Mistake::NoBlocking))).text(Lang::En);
        assert!(cause.starts_with("In your program, two pieces can stand on one cell."), "{cause}");
    }

    #[test]
    fn a_symptom_says_so_and_its_fix_begins_with_state_that_is_not_put_back() {
        let named = [Mistake::NoBlocking, Mistake::LastPlayNotBest, Mistake::GreedyChoice];
        for part in named.map(Part::Named).into_iter().chain([Part::Slip(Slip::TooFewPieces(1))]) {
            for (lang, symptom, recursive_call) in
                [(Lang::En, "symptom", "the recursive call"), (Lang::Ko, "증상", "재귀 호출")]
            {
                assert!(behaviour(part).text(lang).contains(symptom), "{part:?} in {lang:?}");
                let fix = fix(part, None).text(lang);
                let (first_reason, _) = fix.split_once("(2)").unwrap();
                assert!(first_reason.contains(recursive_call), "{part:?}: {fix}");
            }
        }
    }

    #[test]
    fn every_habit_that_a_hypothesis_can_assume_has_its_own_words() {
        for part in Part::named() {
            for lang in [Lang::En, Lang::Ko] {
                let mut descriptions = Vec::new();
                for variant in Hypothesis::from(part).variants() {
                    let habits = variant.habits.list().into_iter();
                    let words = join(habits.map(|assumed| habit(assumed).text(lang)), " ");
                    assert!(
                        !descriptions.contains(&words),
                        "{variant:?} reads as another: {words}"
                    );
                    descriptions.push(words);
                }
            }
        }
    }
}
