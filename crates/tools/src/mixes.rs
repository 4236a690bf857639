//! Seeded random programs, and what the check makes of each.

use dice_yut_mistakes::catalogue::Mistake;
use dice_yut_mistakes::hypothesis::{Hypothesis, Part};
use dice_yut_mistakes::slip::Slip;
use serde_json::{Value, json};

use crate::driver::check;
use crate::stand_in::board::{HOME_RUN, SHORTCUTS, cells, true_next};
use crate::stand_in::json::{bugs_of, name};
use crate::stand_in::{Bug, StandIn};

/// Half are named mistakes, and half are slips of any kind.
fn random_bug(rng: &mut fastrand::Rng) -> Bug {
    let cells = cells();
    let (cell, other) = (cells[rng.usize(..cells.len())], cells[rng.usize(..cells.len())]);
    let route = SHORTCUTS[rng.usize(..3)].0;
    match rng.u8(..24) {
        0 | 1 => Bug::Landing(cell, rng.u8(1..=5), Some(other)),
        2 => Bug::Landing(cell, rng.u8(1..=5), None),
        3 if cell != other => Bug::Merged(cell, other),
        4 => Bug::Unguarded(cell),
        5 | 6 => Bug::Points(cell, rng.i64(1..=45)),
        7 => {
            let shared = HOME_RUN[rng.usize(..4)];
            [Bug::UnguardedBy(shared, route), Bug::Split(shared, route), Bug::Split(shared, 0)]
                [rng.usize(..3)]
        }
        8 => [Bug::NoShortcut(route), Bug::Shortcut(route, other)][rng.usize(..2)],
        9 | 10 if other != true_next(cell) => Bug::Arrow(cell, other),
        11 => [Bug::Shifted(route), Bug::Pieces(rng.usize(1..=3)), Bug::FinishBlocks(cell)]
            [rng.usize(..3)],
        _ => Bug::Named(Mistake::ALL[rng.usize(..Mistake::ALL.len())]),
    }
}

/// A program has no bug twice and, like a hypothesis, at most one fault in its search.
fn can_be_together(one: Bug, other: Bug) -> bool {
    let part = |bug: Bug| match bug {
        Bug::Named(mistake) => Some(Part::Named(mistake)),
        Bug::Pieces(count) => Some(Part::Slip(Slip::TooFewPieces(count))),
        _ => None,
    };
    match (part(one), part(other)) {
        (Some(one), Some(other)) => Hypothesis::from(one).can_take(other),
        _ => one != other,
    }
}

/// Named mistakes come first, in the catalogue's order, since a later edit overrules an earlier one.
fn random_mix(size: usize, rng: &mut fastrand::Rng) -> Vec<Bug> {
    let mut bugs = Vec::new();
    while bugs.len() < size {
        let bug = random_bug(rng);
        if bugs.iter().all(|&earlier| can_be_together(earlier, bug)) {
            bugs.push(bug);
        }
    }
    bugs.sort_by_key(|bug| match *bug {
        Bug::Named(mistake) => mistake as usize,
        _ => usize::MAX,
    });
    bugs
}

#[derive(Debug, Default)]
pub struct Tally {
    /// The report states every bug that shows, and nothing else.
    pub rightly: usize,
    /// All that it states is true, but it leaves a bug that shows unsaid or open.
    pub partly: usize,
    /// It states what is not in the program, though no game was found that tells the two apart.
    pub equivalently: usize,
    pub wrongly: usize,
    /// A failing game, and no diagnosis.
    pub not_at_all: usize,
    /// A pass.
    pub missed: usize,
}

/// Checks `programs` programs with `size` random bugs each. A mix that changes no answer on a
/// thousand games is not counted.
pub fn survey(size: usize, programs: usize, seconds: f64, seed: u64) -> Tally {
    let (mut rng, mut tally) = (fastrand::Rng::with_seed(seed), Tally::default());
    let mixes = std::iter::repeat_with(|| random_mix(size, &mut rng));
    for bugs in mixes.filter(|bugs| !agree(bugs, &[])).take(programs) {
        let report = check(&bugs, seconds);
        let stated = report["stated"].as_array().unwrap();
        let is_stated = |bug: &Bug| stated.iter().any(|part| bears_out(*bug, part));
        let named: Vec<Bug> = bugs.iter().copied().filter(is_stated).collect();
        let is_true = stated.iter().all(|part| bugs.iter().any(|&bug| bears_out(bug, part)));
        let count = match &report["diagnosis"][0] {
            _ if report["verdict"] == "pass" => &mut tally.missed,
            Value::Null => &mut tally.not_at_all,
            _ if is_true && (named == bugs || agree(&named, &bugs)) => &mut tally.rightly,
            _ if is_true => &mut tally.partly,
            leader if agree(&bugs_of(leader), &bugs) => &mut tally.equivalently,
            _ => &mut tally.wrongly,
        };
        *count += 1;
        if named != bugs || !is_true {
            eprintln!("{bugs:?} -> {}; {tally:?}", report["summary"]);
        }
    }
    tally
}

/// Whether `bug` makes a statement true. One that leaves out a wrong value speaks only of its place.
fn bears_out(bug: Bug, stated: &Value) -> bool {
    let mut cells = cells().into_iter().chain([0, 42]).map(|cell| json!(name(cell)));
    let mut part = stated.clone();
    let mut is_with = |value: Value| {
        part["value"] = value;
        bug.is(&part)
    };
    bug.is(stated)
        || (stated.get("value").is_none()
            && (cells.any(&mut is_with) || (0..46).map(Value::from).any(is_with)))
}

/// On a thousand games that the check did not choose. Half are rich in 5s, where rare bugs show.
fn agree(one: &[Bug], other: &[Bug]) -> bool {
    let (one, other, mut rng) =
        (StandIn::new(one), StandIn::new(other), fastrand::Rng::with_seed(2));
    (0..1000)
        .map(|index| [(); 10].map(|()| rng.u8(1..=5 + 10 * u8::from(index % 2 == 0)).min(5)))
        .all(|game| one.answer(&game) == other.answer(&game))
}
