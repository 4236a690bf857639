//! The README's charts must show what the benchmark times today.

const REDRAW: &str = "redraw the charts with `YUT_CHARTS=docs cargo bench`";

#[test]
fn the_ladder_chart_names_every_rung() {
    let chart = include_str!("../docs/ladder.svg");
    // Each rung is a line like `("Sort the pieces", Contender::new(…)),`.
    let source = include_str!("../benches/solvers/ladder/mod.rs");
    let rungs = source.lines().filter_map(|line| line.trim_start().strip_prefix("(\""));
    let ideas: Vec<&str> = rungs.filter_map(|rung| rung.split('"').next()).collect();
    assert!(!ideas.is_empty(), "this test no longer finds the rungs in the ladder's source");
    for idea in ideas {
        assert!(chart.contains(idea), "docs/ladder.svg has no bar for {idea:?}: {REDRAW}");
    }
}

#[test]
fn the_growth_chart_names_every_solver() {
    let chart = include_str!("../docs/growth.svg");
    for name in ["dfs", "twins", "memo", "pruned"] {
        assert!(chart.contains(name), "docs/growth.svg has no line for `{name}`: {REDRAW}");
    }
}
