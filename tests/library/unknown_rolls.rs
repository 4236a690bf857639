//! The example that plays when the rolls are not known ahead.

use dice_yut::Placement;

#[path = "../../examples/unknown_rolls.rs"]
#[expect(dead_code, reason = "its `main` only prints")]
mod example;

#[test]
fn the_sums_over_all_games_are_the_known_ones() {
    let known_sums = [
        30,
        473,
        4_796,
        38_519,
        268_641,
        1_713_042,
        10_345_013,
        60_646_257,
        349_361_881,
        1_983_515_910,
    ];
    let mut cache = rustc_hash::FxHashMap::default();
    for (turns, sum) in (1..).zip(known_sums) {
        assert_eq!(example::total(Placement::START, turns, &mut cache), sum, "{turns} turns");
    }
}

#[test]
#[cfg_attr(debug_assertions, ignore = "takes a census: run with --release")]
fn the_report_says_what_knowing_the_rolls_is_worth() {
    let report = example::report();
    assert!(report.contains("203.112") && report.contains("worth 11.70"), "{report}");
}
