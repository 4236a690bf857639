//! The manual's transcripts and picture are what the command gives.
//!
//! `TRYCMD=overwrite cargo test --test cli docs` rewrites the transcripts.

use crate::{run, yut};

#[test]
fn transcripts_are_current() {
    trycmd::TestCases::new()
        .case("README.md")
        .case("docs/*.md")
        .register_bin("yut", std::path::Path::new(env!("CARGO_BIN_EXE_yut")));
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
