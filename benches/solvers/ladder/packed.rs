//! Pack the pieces in a `u32`. The next rung only changes the map: its hasher, and room reserved.

use std::collections::HashMap;
use std::hash::BuildHasher;

use dice_yut::Roll;

use super::pieces::{Pieces, START, moved, sorted};
use crate::contenders::Work;

pub(super) fn solve<H: BuildHasher + Default>(rolls: &[Roll], capacity: usize) -> Work {
    let mut cache = HashMap::with_capacity_and_hasher(capacity, H::default());
    let score = best(rolls, START, 0, &mut cache);
    Work { score, states: cache.len() }
}

fn best<H: BuildHasher>(
    rolls: &[Roll],
    pieces: Pieces,
    turn: u8,
    cache: &mut HashMap<(u32, u8), u32, H>,
) -> u32 {
    let Some(&roll) = rolls.get(usize::from(turn)) else { return 0 };
    let pieces = sorted(pieces);
    let key = (u32::from_le_bytes(pieces), turn);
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
