//! Of several pieces on one cell, try only the first: the others lead to the same placements.

use dice_yut::Roll;

use super::board::{Pieces, is_twin, moved};
use crate::contender::Work;

pub fn solve(rolls: &[Roll]) -> Work {
    let mut nodes = 0;
    let score = best(rolls, [0; 4], &mut nodes);
    Work { score, nodes }
}

fn best(rolls: &[Roll], pieces: Pieces, nodes: &mut u64) -> u32 {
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
