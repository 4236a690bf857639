//! The hypotheses that have one more part than a given one.

use std::ops::Range;
use std::sync::LazyLock;

use rayon::prelude::*;

use super::Answer;
use crate::hypothesis::{Hypothesis, Part};
use crate::slip::{POINTS, Slip};

/// The most mistyped numbers that are proposed for one cell from one answer. A limit is needed
/// because many numbers can give the same answer: all those too low for the best play to visit the
/// cell. This limit covers the numbers from -1 to 40, which is the highest on the board.
const MOST_NUMBERS: i16 = 42;

/// Every part except the mistyped numbers (`Slip::WrongPoints`). Those are too many to list, and are
/// worked out from the answers.
static LISTED_PARTS: LazyLock<Vec<Part>> = LazyLock::new(|| {
    let slips = Slip::all().into_iter().filter(|slip| !slip.is_absurd());
    Part::named().chain(slips.map(Part::Slip)).collect()
});

/// `base` with each further part that `is_wanted`. A mistyped number is proposed only if it would
/// explain one of the `missed` answers.
pub(super) fn extensions(
    base: &Hypothesis,
    missed: &[Answer],
    is_wanted: impl Fn(Part) -> bool,
) -> Vec<Hypothesis> {
    let wrong_points = wrong_points_that_explain(base, missed);
    let mut extensions = Vec::new();
    for &part in LISTED_PARTS.iter().chain(&wrong_points) {
        if !is_wanted(part) {
            continue;
        }
        let is_too_slow = !base.parts.is_empty() && part.is_costly();
        if is_too_slow || !base.can_take(part) {
            continue;
        }
        if part.depends_on_habits() {
            extensions.extend(base.with(part).variants());
        } else {
            extensions.push(base.with(part));
        }
    }
    extensions
}

/// Each mistyped number that, together with `base`, gives at least one of `answers`.
fn wrong_points_that_explain(base: &Hypothesis, answers: &[Answer]) -> Vec<Part> {
    let mut trials = Vec::new();
    for (cell, route) in Slip::numbered_places() {
        if base.can_take(Part::Slip(Slip::WrongPoints { cell, route, points: 0 })) {
            trials.extend(answers.iter().map(|answer| (answer, cell, route)));
        }
    }
    let slips = trials.into_par_iter().flat_map_iter(|(answer, cell, route)| {
        let mistyped_as = move |points| Part::Slip(Slip::WrongPoints { cell, route, points });
        let answer_with = |points| base.with(mistyped_as(points)).rules().answer(&answer.rolls);
        let is_wrong = move |&points: &i16| i64::from(points) != i64::from(cell.points());
        numbers_that_give(answer.got, answer_with).filter(is_wrong).map(mistyped_as)
    });
    let mut slips: Vec<Part> = slips.collect();
    slips.sort_unstable();
    slips.dedup();
    slips
}

/// The numbers for one cell with which `answer_with` gives `got`. A game's answer never falls as a
/// cell's number rises, so they are a range, and two binary searches find its ends.
fn numbers_that_give(got: i64, answer_with: impl Fn(i16) -> i64) -> Range<i16> {
    let start = first_number_from(*POINTS.start(), |points| answer_with(points) >= got);
    let end = first_number_from(start, |points| answer_with(points) > got);
    start..end.min(start + MOST_NUMBERS)
}

/// The first number from `low` on that `is_high_enough`, or one past [`POINTS`] if there is none.
fn first_number_from(mut low: i16, is_high_enough: impl Fn(i16) -> bool) -> i16 {
    let mut high = POINTS.end() + 1;
    while low < high {
        let middle = low + (high - low) / 2;
        if is_high_enough(middle) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    low
}
