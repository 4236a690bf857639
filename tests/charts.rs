//! The README's charts must show what the full study times today.
//!
//! A test cannot call a benchmark's code, so these tests read the lists in its source.

const REDRAW: &str = "Redraw the charts with `YUT_CHARTS=docs cargo bench --bench solvers`.";

/// The text between `before` and `after`, each time that `text` has `before`.
fn all_between<'a>(text: &'a str, before: &str, after: &str) -> Vec<&'a str> {
    text.split(before).skip(1).map(|rest| rest.split(after).next().unwrap().trim()).collect()
}

/// The contenders in the list constant `list` of `source`, which has one on each line that is
/// indented once. A line either gives the name in quotes, or names a constant such as `DFS`.
fn contenders(source: &str, list: &str) -> Vec<String> {
    let mut names = Vec::new();
    for line in all_between(source, &format!("const {list}"), "\n];")[0].lines().skip(1) {
        if line.starts_with("     ") {
            continue;
        }
        let name = match line.split('"').nth(1) {
            Some(quoted) => quoted,
            None => line.split(',').next().unwrap().trim_start_matches([' ', '(']),
        };
        names.push(name.to_lowercase());
    }
    names
}

#[test]
fn the_ladder_chart_has_a_bar_for_each_rung_and_no_other() {
    let rungs = contenders(include_str!("../benches/solvers/ladder/mod.rs"), "RUNGS");
    let bars = all_between(include_str!("../docs/ladder.svg"), r#"class="name">"#, "<");
    assert_eq!(bars, rungs, "docs/ladder.svg (left) differs from the ladder (right). {REDRAW}");
}

#[test]
fn the_growth_chart_has_a_line_for_each_solver_and_no_other() {
    let solvers = contenders(include_str!("../benches/solvers/growth.rs"), "CONTENDERS");
    // The chart's bold texts are its title, and then the label of each line.
    let bold = all_between(include_str!("../docs/growth.svg"), r#"font-weight="bold">"#, "<");
    assert_eq!(
        bold[1..],
        solvers,
        "docs/growth.svg (left) differs from the study (right). {REDRAW}"
    );
}
