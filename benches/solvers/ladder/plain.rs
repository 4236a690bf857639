//! Try every piece on every turn. This is `dfs`, in the simpler style that the rungs share.

use dice_yut::Roll;

use super::pieces::{Pieces, START, moved};
use crate::group::Work;

pub(super) fn solve(rolls: &[Roll]) -> Work {
    let mut nodes = 0;
    let score = best(rolls, START, &mut nodes);
    Work { score, nodes }
}

fn best(rolls: &[Roll], pieces: Pieces, nodes: &mut usize) -> u32 {
    *nodes += 1;
    let Some((&roll, later)) = rolls.split_first() else { return 0 };
    let mut most = 0;
    for i in 0..4 {
        if let Some((next, points)) = moved(pieces, i, roll) {
            most = most.max(points + best(later, next, nodes));
        }
    }
    most
}
