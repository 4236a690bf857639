//! The search of [`crate::memo`] with its two ideas as switches, and a record of what it visits.

use rustc_hash::FxHashSet;
use serde::Serialize;

use crate::game::board::{Position, START};
use crate::game::{JUDGE_TURNS, PIECES, Placement};
use crate::solver::census::Game;

/// The tree is kept down to the last turn by which it has no more nodes than this.
const MOST_DRAWN: usize = 4000;

#[derive(Serialize)]
pub(crate) struct Trace {
    /// By the number of turns played, from 0 to 10.
    turns: [Count; JUDGE_TURNS + 1],
    /// In the order of the search, so a node's parent is the last one before it on an earlier turn.
    tree: Vec<Node>,
}

#[derive(Clone, Copy, Default, Serialize)]
struct Count {
    nodes: usize,
    /// The nodes that the cache answered.
    hits: usize,
}

#[derive(Serialize)]
struct Node {
    turn: usize,
    hit: bool,
}

struct Search<'a> {
    rolls: &'a Game,
    sorts: bool,
    cache: Option<FxHashSet<([Position; PIECES], usize)>>,
    trace: Trace,
}

pub(crate) fn trace(rolls: &Game, sorts: bool, caches: bool) -> Trace {
    let trace = Trace { turns: Default::default(), tree: Vec::new() };
    let mut search = Search { rolls, sorts, cache: caches.then(FxHashSet::default), trace };
    search.visit([START; PIECES], 0);
    let Trace { turns, mut tree } = search.trace;
    let fits =
        |turn: usize| turns[..=turn].iter().map(|count| count.nodes).sum::<usize>() <= MOST_DRAWN;
    let deepest = (0..=JUDGE_TURNS).rfind(|&turn| fits(turn)).unwrap_or(0);
    tree.retain(|node| node.turn <= deepest);
    Trace { turns, tree }
}

impl Search<'_> {
    fn visit(&mut self, pieces: [Position; PIECES], turn: usize) {
        let pieces = if self.sorts { Placement::of(pieces).positions() } else { pieces };
        let is_over = turn == JUDGE_TURNS;
        let hit =
            !is_over && self.cache.as_mut().is_some_and(|cache| !cache.insert((pieces, turn)));
        self.trace.turns[turn].nodes += 1;
        self.trace.turns[turn].hits += usize::from(hit);
        self.trace.tree.push(Node { turn, hit });
        for (index, &from) in pieces.iter().enumerate().filter(|_| !hit && !is_over) {
            let is_twin = self.sorts && index > 0 && from == pieces[index - 1];
            if !is_twin && let Some(to) = Placement::of(pieces).landing(from, self.rolls[turn]) {
                let mut next = pieces;
                next[index] = to;
                self.visit(next, turn + 1);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mistakes::catalogue::game;
    use crate::{dfs, memo};

    #[test]
    fn the_counts_are_those_of_the_real_solvers() {
        let rolls = game(b"5123455324");
        let plain: usize = trace(&rolls, false, false).turns.iter().map(|count| count.nodes).sum();
        assert_eq!(plain as u64, dfs::solve(&rolls).unwrap().nodes());
        // memo leaves the last turn out of its cache.
        let cached = &trace(&rolls, true, true).turns[..JUDGE_TURNS - 1];
        let (nodes, hits) = cached
            .iter()
            .fold((0, 0), |sums, it| (sums.0 + it.nodes as u64, sums.1 + it.hits as u64));
        assert_eq!(
            (nodes - hits, hits),
            (memo::solve(&rolls).nodes(), memo::solve(&rolls).cache_hits())
        );
    }
}
