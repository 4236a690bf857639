//! The memoized search again, under any rules.

use rustc_hash::FxHashMap;

use crate::game::{PIECES, Placement, Play, Roll, Rules, Score};

/// A program's answer under `rules`. It is 0 if no play can be finished.
pub(crate) fn answer(rules: &impl Rules, rolls: &[Roll]) -> u32 {
    let mut search = Search { rules, rolls, cache: FxHashMap::default() };
    search.best_remaining(Placement::START, 0).try_into().unwrap_or(0)
}

pub(crate) fn best_play(rules: &impl Rules, rolls: &[Roll]) -> Play {
    let mut search = Search { rules, rolls, cache: FxHashMap::default() };
    let mut reachable =
        |play: &Play| play.total() + search.best_remaining(play.placement(), play.moves().len());
    let mut play = Play::new();
    let best = reachable(&play);
    for &roll in rolls {
        let next = (0..PIECES).find_map(|index| {
            let mut next = play.clone();
            next.push(rules, index, roll).ok()?;
            (reachable(&next) == best).then_some(next)
        });
        let Some(next) = next else { break };
        play = next;
    }
    play
}

struct Search<'a, R> {
    rules: &'a R,
    rolls: &'a [Roll],
    cache: FxHashMap<(Placement, usize), Score>,
}

impl<R: Rules> Search<'_, R> {
    fn best_remaining(&mut self, placement: Placement, turn: usize) -> Score {
        let Some(&roll) = self.rolls.get(turn) else { return 0 };
        if let Some(&best) = self.cache.get(&(placement, turn)) {
            return best;
        }
        let mut best = self.rules.stuck_score();
        for (next, points) in self.rules.moves(placement, roll) {
            best = best.max(points + self.best_remaining(next, turn + 1));
        }
        self.cache.insert((placement, turn), best);
        best
    }
}
