//! Seeded random programs, and what the check makes of each.

use serde_json::Value;

use crate::stand_in::{Bug, HOME_RUN, SHORTCUTS, StandIn, cells, true_next};
use crate::{NAMED, check};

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
        11 => [Bug::Shifted(route), Bug::Pieces(rng.usize(1..=3))][rng.usize(..2)],
        _ => Bug::Named(NAMED[rng.usize(..NAMED.len())]),
    }
}

/// Named mistakes come first, in the catalogue's order, since a later edit overrules an earlier one.
fn random_mix(size: usize, rng: &mut fastrand::Rng) -> Vec<Bug> {
    let mut bugs = Vec::new();
    while bugs.len() < size {
        bugs.extend(Some(random_bug(rng)).filter(|bug| !bugs.contains(bug)));
    }
    bugs.sort_by_key(|bug| {
        NAMED.iter().position(|id| *bug == Bug::Named(id)).unwrap_or(NAMED.len())
    });
    bugs
}

#[derive(Debug, Default)]
pub struct Tally {
    /// Every bug that shows was named, and nothing else.
    pub rightly: usize,
    /// Only true bugs were named, but one that shows on some game was not.
    pub partly: usize,
    /// What was named is not in the program, though no game was found that tells the two apart.
    pub equivalently: usize,
    pub wrongly: usize,
    /// No diagnosis, and some clue.
    pub not_at_all: usize,
}

pub fn survey(size: usize, programs: usize, seconds: f64, seed: u64) -> Tally {
    let (mut rng, mut tally, mut done) = (fastrand::Rng::with_seed(seed), Tally::default(), 0);
    while done < programs {
        let bugs = random_mix(size, &mut rng);
        let report = check(&bugs, seconds);
        if report["verdict"] == "pass" {
            continue;
        }
        done += 1;
        let accounts = report["diagnosis"].as_array().unwrap();
        let true_bugs = |account: &Value| -> Option<Vec<Bug>> {
            let parts = account["parts"].as_array().unwrap();
            let found: Vec<Bug> =
                bugs.iter().copied().filter(|bug| parts.iter().any(|part| bug.is(part))).collect();
            (found.len() == parts.len()).then_some(found)
        };
        let named = accounts.iter().filter_map(true_bugs).max_by_key(Vec::len);
        let (count, is_notable) = match named {
            _ if accounts.is_empty() => {
                assert_ne!(report["clues"].as_array().unwrap().len(), 0, "{bugs:?}");
                (&mut tally.not_at_all, true)
            }
            Some(named) if named == bugs || agree(&named, &bugs) => (&mut tally.rightly, false),
            Some(_) => (&mut tally.partly, true),
            None if accounts.iter().any(|it| agree(&crate::stand_in::bugs_of(it), &bugs)) => {
                (&mut tally.equivalently, true)
            }
            None => (&mut tally.wrongly, true),
        };
        *count += 1;
        if is_notable {
            eprintln!("{bugs:?} -> {} {}; {tally:?}", report["summary"], accounts.len());
        }
    }
    tally
}

/// On a thousand games that the check did not choose.
fn agree(one: &[Bug], other: &[Bug]) -> bool {
    let (one, other, mut rng) =
        (StandIn::new(one), StandIn::new(other), fastrand::Rng::with_seed(2));
    (0..1000)
        .map(|_| [(); 10].map(|()| rng.u8(1..=5)))
        .all(|game| one.answer(&game) == other.answer(&game))
}
