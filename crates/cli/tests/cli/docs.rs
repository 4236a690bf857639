//! The manual's transcripts and picture are what the command gives.
//!
//! `TRYCMD=overwrite cargo test -p dice-yut-cli --test cli docs` rewrites the transcripts. The README's needs g++,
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
        drawn == include_str!("../../../../docs/play.svg"),
        "run: yut explain 5 1 2 3 4 5 5 3 2 4 --svg docs/play.svg"
    );
}
