//! Sort the pieces, so that every naming of them shares one key.

use std::collections::HashMap;

use dice_yut::Roll;

use super::pieces::{Pieces, START, moved, sorted};
use crate::contenders::Work;

pub(super) fn solve(rolls: &[Roll]) -> Work {
    let mut cache = HashMap::new();
    let score = best(rolls, START, 0, &mut cache);
    Work { score, states: cache.len() }
}

fn best(rolls: &[Roll], pieces: Pieces, turn: u8, cache: &mut HashMap<(Pieces, u8), u32>) -> u32 {
    let Some(&roll) = rolls.get(usize::from(turn)) else { return 0 };
    let pieces = sorted(pieces);
    let key = (pieces, turn);
    if let Some(&known) = cache.get(&key) {
        return known;
    }
    let mut most = 0;
    for i in 0..4 {
        if let Some((next, points)) = moved(pieces, i, roll) {
            most = most.max(points + best(rolls, next, turn + 1, cache));
        }
    }
    cache.insert(key, most);
    most
}
