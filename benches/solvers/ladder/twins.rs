//! Of several pieces on one cell, try only the first: the others lead to the same placements.

use dice_yut::Roll;

use super::pieces::{Pieces, START, is_twin, moved};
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
        if !is_twin(pieces, i)
            && let Some((next, points)) = moved(pieces, i, roll)
        {
            most = most.max(points + best(later, next, nodes));
        }
    }
    most
}
