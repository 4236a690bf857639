//! The ladder: a series of solvers that leads from plain DFS to `memo` and beyond. Each *rung* is a
//! short file that adds one idea to the rung before it. To try an idea of your own, copy a rung and
//! add it to [`RUNGS`].

mod bottom_up;
mod bounded;
mod cached;
mod packed;
pub(crate) mod pieces;
mod sorted;
pub(crate) mod upper_bound;

use std::hash::RandomState;

use rustc_hash::FxBuildHasher;

use crate::contenders::{Contender, DFS, MEMO};

/// Each rung, with the idea that it adds. The last is a side step: the rung `fx`, done bottom-up.
#[rustfmt::skip]
pub(crate) const RUNGS: [(&str, Contender); 8] = [
    ("Plain DFS (dfs)", DFS),
    ("Cache each state", Contender::new("cached", cached::solve)),
    ("Sort the pieces", Contender::new("sorted", sorted::solve)),
    ("Pack them in a u32", Contender::new("packed", |rolls| packed::solve::<RandomState>(rolls, 0))),
    ("Fx hasher, room reserved", Contender::new("fx", |rolls| packed::solve::<FxBuildHasher>(rolls, 1024))),
    ("Last turn uncached (memo)", MEMO),
    ("Prune by an upper bound", Contender::new("bounded", bounded::solve)),
    ("Beside Fx: bottom-up", Contender::new("bottom-up", bottom_up::solve)),
];
