//! The manual's transcripts and picture are what the command gives.
//!
//! `TRYCMD=overwrite cargo test --test cli docs` rewrites the transcripts. The README's needs g++,
//! and so is in tests/toolchains.

use crate::{assert_transcripts, run, yut};

#[test]
fn transcripts_are_current() {
    assert_transcripts("docs/*.md");
}

#[test]
fn the_picture_is_current() {
    let folder = tempfile::tempdir().unwrap();
    run(yut("explain 5 1 2 3 4 5 5 3 2 4 --svg play.svg").current_dir(&folder)).says(0, "214");
    let drawn = std::fs::read_to_string(folder.path().join("play.svg")).unwrap();
    assert!(
        drawn == include_str!("../../docs/play.svg"),
        "run: yut explain 5 1 2 3 4 5 5 3 2 4 --svg docs/play.svg"
    );
}

#[test]
fn the_chart_has_a_bar_for_each_rung() {
    let ideas = include_str!("../../benches/solvers/ladder/mod.rs").split("idea: \"").skip(1);
    let ideas: Vec<&str> = ideas.filter_map(|rest| rest.split('"').next()).collect();
    let chart = roxmltree::Document::parse(include_str!("../../docs/ladder.svg")).unwrap();
    let labelled =
        |node: &roxmltree::Node| node.next_sibling().is_some_and(|it| it.has_tag_name("rect"));
    let labels: Vec<&str> = chart
        .descendants()
        .filter(|node| node.has_tag_name("text") && labelled(node))
        .filter_map(|node| node.text())
        .collect();
    assert!(
        ideas.len() >= 6 && labels.len() == ideas.len() + 1 && labels.starts_with(&ideas),
        "run: YUT_CHART=docs/ladder.svg cargo bench -- ten-rolls"
    );
}
