//! From plain DFS to `memo`, one idea a rung. To try an idea, copy a rung and add it to [`RUNGS`].

mod board;
mod cached;
mod packed;
mod sorted;
mod twins;

use std::hash::RandomState;

use dice_yut::{Roll, dfs, memo};
use rustc_hash::FxBuildHasher;

use crate::contender::Work;

pub struct Rung {
    pub name: &'static str,
    /// What it adds to the rung before.
    pub idea: &'static str,
    pub solve: fn(&[Roll]) -> Work,
}

pub const RUNGS: [Rung; 8] = [
    Rung { name: "1-dfs", idea: "Plain DFS", solve: |rolls| dfs::solve(rolls).unwrap().into() },
    Rung { name: "2-twins", idea: "Try twin pieces once", solve: twins::solve },
    Rung { name: "3-cached", idea: "Cache each state", solve: cached::solve },
    Rung { name: "4-sorted", idea: "Sort the pieces", solve: sorted::solve },
    Rung {
        name: "5-packed",
        idea: "Pack them in a u32",
        solve: |rolls| packed::solve::<RandomState>(rolls, 0),
    },
    Rung {
        name: "6-fx",
        idea: "Use FxHashMap",
        solve: |rolls| packed::solve::<FxBuildHasher>(rolls, 0),
    },
    Rung {
        name: "7-reserved",
        idea: "Reserve the map",
        solve: |rolls| packed::solve::<FxBuildHasher>(rolls, 1024),
    },
    Rung {
        name: "8-memo",
        idea: "Last turn uncached: memo",
        solve: |rolls| memo::solve(rolls).into(),
    },
];
