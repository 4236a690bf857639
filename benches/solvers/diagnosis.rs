//! The engine's own work in a whole check. The program's answers are remembered, and so cost nothing.

#[path = "../../tests/diagnosis/stand_in.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod stand_in;

use std::cell::RefCell;

use dice_yut::{Roll, check_function};
use rustc_hash::FxHashMap;
use stand_in::{Bug, StandIn};

use crate::contender::{Contender, Group};

/// `parts` is how many the diagnosis must have. The work is the number of games run.
fn contender(name: &str, bugs: &[Bug], parts: usize) -> Contender<'static> {
    let (program, known) = (StandIn::new(bugs), RefCell::new(FxHashMap::default()));
    Contender::new(name, 1, move || {
        let answer = |game: &[Roll; 10]| {
            Some(
                *known
                    .borrow_mut()
                    .entry(*game)
                    .or_insert_with(|| program.answer(&game.map(Roll::get))),
            )
        };
        let report: serde_json::Value =
            serde_json::from_str(&check_function(&answer, 0.0)).unwrap();
        assert_eq!(report["diagnosis"][0]["parts"].as_array().map_or(0, Vec::len), parts);
        report["games"].as_u64().unwrap()
    })
}

pub fn group() -> Group<'static> {
    let (split, overshoot) = (Bug::Named("split-40"), Bug::Named("same-overshoot-collides"));
    let slips =
        [Bug::Landing(30, 3, None), Bug::Points(119, 18), Bug::Merged(18, 116), Bug::Arrow(34, 38)];
    let contenders = vec![
        contender("a pass", &[], 0),
        contender("a rare mistake", &[Bug::Named("finished-piece-wastes-roll")], 1),
        contender("a mistake of search", &[Bug::Named("blocked-piece-ends-loop")], 1),
        contender("a slip, with ties", &[Bug::Landing(122, 5, Some(0))], 1),
        contender("two mistakes, a slip", &[split, overshoot, slips[0]], 3),
        contender("three slips", &slips[..3], 3),
        contender("giving up: five", &[&[split][..], &slips].concat(), 0),
    ];
    Group { name: "diagnosis".to_owned(), contenders }
}
