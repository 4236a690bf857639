//! Pass down the score that a branch must beat, and skip a branch whose upper bound does not.

use dice_yut::Roll;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::pieces::{Pieces, START, last_turn, moved, sorted};
use super::upper_bound::UpperBound;
use crate::contenders::Work;

pub(crate) fn solve(rolls: &[Roll]) -> Work {
    let cache = FxHashMap::with_capacity_and_hasher(256, FxBuildHasher);
    let mut search = Search { rolls, bound: UpperBound::new(rolls), cache, states: 0 };
    Work { score: search.best(START, 0, -1).cast_unsigned(), states: search.states }
}

struct Search<'a> {
    rolls: &'a [Roll],
    bound: UpperBound,
    /// The remaining score of each state, and whether that is exact or only an upper bound.
    cache: FxHashMap<(u32, usize), (i32, bool)>,
    states: usize,
}

impl Search<'_> {
    /// The best remaining score, if that is above `floor`. Otherwise an upper bound on the
    /// remaining score, which is at most `floor`.
    fn best(&mut self, pieces: Pieces, turn: usize, floor: i32) -> i32 {
        let bound = self.bound.at(pieces, turn);
        if bound <= floor || turn == self.rolls.len() {
            return bound;
        } else if turn + 1 == self.rolls.len() {
            self.states += 1;
            return last_turn(pieces, self.rolls[turn]).cast_signed();
        }
        let pieces = sorted(pieces);
        let key = (u32::from_le_bytes(pieces), turn);
        match self.cache.get(&key) {
            Some(&(known, is_exact)) if is_exact || known <= floor => return known,
            _ => self.states += 1,
        }
        let mut most = 0;
        // The piece furthest along tends to score most, and a good play early cuts more.
        for i in (0..4).rev() {
            if let Some((next, points)) = moved(pieces, i, self.rolls[turn]) {
                let points = points.cast_signed();
                most = most.max(points + self.best(next, turn + 1, floor.max(most) - points));
            }
        }
        self.cache.insert(key, (most, most > floor));
        most
    }
}
