//! The engine's own work in a whole check. The program's answers are remembered, and so cost nothing.

#[path = "../../tests/diagnosis/stand_in.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod stand_in;

use std::cell::RefCell;

use criterion::Criterion;
use dice_yut::{Roll, check_function};
use rustc_hash::FxHashMap;
use stand_in::{Bug, StandIn};

use crate::group::Group;
use crate::table::Row;

/// `parts` is how many the diagnosis must have. The work is the number of games run.
fn add(group: &mut Group, name: &str, bugs: &[Bug], parts: usize) {
    let (program, known) = (StandIn::new(bugs), RefCell::new(FxHashMap::default()));
    group.task(name, 1, move || {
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
        report["games"].as_u64().unwrap().try_into().unwrap()
    });
}

pub fn run(criterion: &mut Criterion) -> Vec<Row> {
    let (split, overshoot) = (Bug::Named("split-40"), Bug::Named("same-overshoot-collides"));
    let slips =
        [Bug::Landing(30, 3, None), Bug::Points(119, 18), Bug::Merged(18, 116), Bug::Arrow(34, 38)];
    let mut group = Group::new(criterion, "diagnosis", Vec::new());
    add(&mut group, "pass", &[], 0);
    add(&mut group, "rare-mistake", &[Bug::Named("finished-piece-wastes-roll")], 1);
    add(&mut group, "slip-with-ties", &[Bug::Landing(122, 5, Some(0))], 1);
    add(&mut group, "three-at-once", &[split, overshoot, slips[0]], 3);
    add(&mut group, "giving-up", &[&[split][..], &slips].concat(), 0);
    group.finish()
}
