//! From plain DFS to `memo` and beyond, one idea a rung. To try an idea, copy a rung and add it to
//! [`RUNGS`].

mod bottom_up;
mod cached;
mod ceiling;
mod packed;
pub(crate) mod pieces;
pub(crate) mod prices;
mod sorted;

use std::hash::RandomState;

use rustc_hash::FxBuildHasher;

use crate::contenders::{Contender, DFS, MEMO};

/// Each rung, with what it adds to the one before. Bottom-up stands beside the hasher's rung.
#[rustfmt::skip]
pub(crate) const RUNGS: [(&str, Contender); 8] = [
    ("Plain DFS (dfs)", DFS),
    ("Cache each state", Contender::new("cached", cached::solve)),
    ("Sort the pieces", Contender::new("sorted", sorted::solve)),
    ("Pack them in a u32", Contender::new("packed", |rolls| packed::solve::<RandomState>(rolls, 0))),
    ("Fx hasher, room reserved", Contender::new("fx", |rolls| packed::solve::<FxBuildHasher>(rolls, 1024))),
    ("Last turn uncached (memo)", MEMO),
    ("Cut under a ceiling", Contender::new("ceiling", ceiling::solve)),
    ("Beside Fx: bottom-up", Contender::new("bottom-up", bottom_up::solve)),
];
