//! The `yut` command, as a user runs it. These tests need only Rust, and on Unix a shell.

mod common;

mod cli {
    mod census;
    mod docs;
    mod explain;
    mod korean;
    mod mistakes;
    mod released;
    mod solve;
    #[cfg(unix)]
    mod unruly;
    mod words;
}

use common::*;
