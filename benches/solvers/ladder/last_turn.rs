//! Leave the last turn out of the cache. It then needs no key, so the next rung does not sort it.

use dice_yut::{Cell, Roll};
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::pieces::{Pieces, START, is_twin, moved, sorted};
use crate::group::Work;

pub(super) fn solve<const SORTS_LAST: bool>(rolls: &[Roll]) -> Work {
    let mut cache = FxHashMap::with_capacity_and_hasher(1024, FxBuildHasher);
    let score = best::<SORTS_LAST>(rolls, START, 0, &mut cache);
    Work { score, nodes: cache.len() }
}

#[inline]
fn best<const SORTS_LAST: bool>(
    rolls: &[Roll],
    pieces: Pieces,
    turn: u8,
    cache: &mut FxHashMap<(u32, u8), u32>,
) -> u32 {
    let Some(&roll) = rolls.get(usize::from(turn)) else { return 0 };
    if usize::from(turn) + 1 == rolls.len() {
        let pieces = if SORTS_LAST { sorted(pieces) } else { pieces };
        let moves = (0..4).filter(|&i| !is_twin(pieces, i)).filter_map(|i| moved(pieces, i, roll));
        return moves.map(|(_, points)| points).max().unwrap_or(0);
    }
    let pieces = sorted(pieces);
    let key = (u32::from_le_bytes(pieces.map(Cell::position)), turn);
    if let Some(&known) = cache.get(&key) {
        return known;
    }
    let mut most = 0;
    for i in 0..4 {
        if !is_twin(pieces, i)
            && let Some((next, points)) = moved(pieces, i, roll)
        {
            most = most.max(points + best::<SORTS_LAST>(rolls, next, turn + 1, cache));
        }
    }
    cache.insert(key, most);
    most
}
