//! The manual's transcripts and picture are what the command gives.
//!
//! `TRYCMD=overwrite cargo test --profile ci -p dice-yut-cli --test cli docs` rewrites the
//! transcripts. The README's needs g++, and so is among the toolchain tests.

use std::path::Path;

use crate::{ROOT, run, yut};

/// Each `console` block in the manual is what the command gives.
#[test]
#[cfg_attr(debug_assertions, ignore = "some transcripts take a census")]
fn transcripts_are_current() {
    // The pages' commands are typed in this folder. The other tests use whole paths.
    std::env::set_current_dir(ROOT).unwrap();
    trycmd::TestCases::new()
        .case("docs/*.md")
        .env("LC_ALL", "C.UTF-8")
        .register_bin("yut", Path::new(env!("CARGO_BIN_EXE_yut")));
}

#[test]
fn the_picture_is_current() {
    let folder = tempfile::tempdir().unwrap();
    run(yut("explain 5 1 2 3 4 5 5 3 2 4 --svg play.svg").current_dir(&folder)).says(0, "214");
    let drawn = std::fs::read_to_string(folder.path().join("play.svg")).unwrap();
    assert!(
        drawn == include_str!("../../../../docs/play.svg"),
        "run: yut explain 5 1 2 3 4 5 5 3 2 4 --svg docs/play.svg"
    );
}
