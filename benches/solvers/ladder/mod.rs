//! From plain DFS to `memo`, one idea a rung. To try an idea, copy a rung and add it to [`RUNGS`].

mod cached;
mod last_turn;
mod packed;
mod pieces;
mod plain;
mod sorted;
mod twins;

use std::hash::RandomState;

use dice_yut::Roll;
use rustc_hash::FxBuildHasher;

use crate::group::Work;

pub(crate) struct Rung {
    pub name: &'static str,
    /// What it adds to the rung before.
    pub idea: &'static str,
    pub solve: fn(&[Roll]) -> Work,
}

#[rustfmt::skip]
pub(crate) const RUNGS: [Rung; 9] = [
    Rung { name: "1-plain", idea: "Try every piece", solve: plain::solve },
    Rung { name: "2-twins", idea: "Try twin pieces once", solve: twins::solve },
    Rung { name: "3-cached", idea: "Cache each state", solve: cached::solve },
    Rung { name: "4-sorted", idea: "Sort the pieces", solve: sorted::solve },
    Rung { name: "5-packed", idea: "Pack them in a u32", solve: |rolls| packed::solve::<RandomState>(rolls, 0) },
    Rung { name: "6-fx", idea: "Use FxHashMap", solve: |rolls| packed::solve::<FxBuildHasher>(rolls, 0) },
    Rung { name: "7-reserved", idea: "Reserve the map", solve: |rolls| packed::solve::<FxBuildHasher>(rolls, 1024) },
    Rung { name: "8-uncached", idea: "Last turn: no cache", solve: last_turn::solve::<true> },
    Rung { name: "9-unsorted", idea: "Last turn: no sort", solve: last_turn::solve::<false> },
];

/// The top rung is `memo` itself.
pub(crate) const TOP: (&str, &str) = ("memo", "Last turn: no branch (memo)");
