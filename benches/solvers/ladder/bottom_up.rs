//! The same states with no recursion: turn by turn, the best score so far for each placement.

use dice_yut::Roll;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::pieces::{START, moved, sorted};
use crate::contenders::Work;

pub(crate) fn solve(rolls: &[Roll]) -> Work {
    let [mut layer, mut next] =
        [(); 2].map(|()| FxHashMap::with_capacity_and_hasher(1024, FxBuildHasher));
    layer.insert(u32::from_le_bytes(START), 0);
    let mut work = Work { score: 0, states: 0 };
    for (turn, &roll) in (1..).zip(rolls) {
        work.states += layer.len();
        for (key, score) in layer.drain() {
            for (pieces, points) in (0..4).filter_map(|i| moved(key.to_le_bytes(), i, roll)) {
                work.score = work.score.max(score + points);
                if turn < rolls.len() {
                    let best = next.entry(u32::from_le_bytes(sorted(pieces))).or_insert(0);
                    *best = (score + points).max(*best);
                }
            }
        }
        std::mem::swap(&mut layer, &mut next);
    }
    work
}
