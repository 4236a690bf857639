//! The ladder: a series of solvers that leads from plain DFS to `memo` and beyond. Each *rung* adds
//! one idea to the rung before it. To try an idea of your own, copy a rung's file and add it to
//! [`RUNGS`].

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

#[rustfmt::skip]
pub(crate) const RUNGS: &[Contender] = &[
    DFS,
    Contender::new("cached", cached::solve)
        .idea("Cache each state").counts("states"),
    Contender::new("sorted", sorted::solve)
        .idea("Sort the pieces").counts("states"),
    Contender::new("packed", |rolls| packed::solve::<RandomState>(rolls, 0))
        .idea("Pack them in a u32").counts("states"),
    Contender::new("fx", |rolls| packed::solve::<FxBuildHasher>(rolls, 1024))
        .idea("Use Fx, and reserve room").counts("states"),
    MEMO,
    Contender::new("bounded", bounded::solve)
        .idea("Prune by an upper bound"),
];

/// A step to the side of the ladder: the rung `fx`, done bottom-up.
pub(crate) const BOTTOM_UP: Contender =
    Contender::new("bottom-up", bottom_up::solve).idea("As fx, but turn by turn").counts("states");
