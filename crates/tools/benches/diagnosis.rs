//! The engine's own work in a whole check. The program's answers are remembered, and so cost nothing.

use std::cell::RefCell;

use criterion::{Criterion, SamplingMode};
use dice_yut::Roll;
use dice_yut_engine::check::Pace;
use dice_yut_mistakes::catalogue::Mistake;
use dice_yut_tools::driver::{self, QUICK};
use dice_yut_tools::stand_in::{Bug, StandIn};
use rustc_hash::FxHashMap;

fn main() {
    let (split, overshoot) =
        (Bug::Named(Mistake::Split40), Bug::Named(Mistake::SameOvershootCollides));
    let slips =
        [Bug::Landing(30, 3, None), Bug::Points(119, 18), Bug::Merged(18, 116), Bug::Arrow(34, 38)];
    let mut criterion = Criterion::default().sample_size(10).configure_from_args();
    let mut group = criterion.benchmark_group("diagnosis");
    group.sampling_mode(SamplingMode::Flat);
    // With how many parts the diagnosis must have.
    for (name, bugs, parts) in [
        ("pass", &[][..], 0),
        ("rare-mistake", &[Bug::Named(Mistake::FinishedPieceWastesRoll)], 1),
        ("slip-with-ties", &[Bug::Landing(122, 5, Some(0))], 1),
        ("three-at-once", &[split, overshoot, slips[0]], 3),
        ("giving-up", &[&[split][..], &slips].concat(), 0),
    ] {
        let (program, known) = (StandIn::new(bugs), RefCell::new(FxHashMap::default()));
        let answer = |game: &[Roll; 10]| {
            let mut known = known.borrow_mut();
            Some(*known.entry(*game).or_insert_with(|| program.answer(&game.map(Roll::get))))
        };
        group.bench_function(name, |bencher| {
            bencher.iter(|| {
                let report = driver::check_function(&answer, QUICK, Pace::Usual);
                assert_eq!(report["diagnosis"][0]["parts"].as_array().map_or(0, Vec::len), parts);
            });
        });
    }
}
