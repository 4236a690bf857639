//! The README's charts show what the benchmark times. `YUT_CHARTS=docs cargo bench` redraws them.

#[test]
fn the_ladder_has_a_bar_for_each_rung_in_order() {
    let rungs = include_str!("../benches/solvers/ladder/mod.rs").split("\n    (\"").skip(1);
    let ideas: Vec<&str> = rungs.filter_map(|rest| rest.split('"').next()).collect();
    let bars = include_str!("../docs/ladder.svg")
        .lines()
        .filter_map(|line| Some(line.split_once("</text><rect")?.0.split_once('>')?.1));
    assert!(ideas.len() >= 8);
    assert_eq!(bars.collect::<Vec<_>>(), ideas);
}

#[test]
fn growth_has_a_named_line_for_each_solver() {
    let chart = include_str!("../docs/growth.svg");
    assert_eq!(chart.matches(r#"stroke-width="3""#).count(), 4);
    for name in ["dfs", "twins", "memo", "pruned"] {
        assert!(chart.lines().any(|line| line == name), "{name}");
    }
}
