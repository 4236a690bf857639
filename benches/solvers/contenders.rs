//! What a solver must provide to be timed, and the library's three solvers in that form.

use dice_yut::memo::{self, Memo};
use dice_yut::{Placement, Roll, Solution, dfs, pruned};

/// What solving one game gave.
pub(crate) struct Work {
    pub score: u32,
    /// The number of expansions: how many times the search tried the moves from a state.
    pub states: usize,
}

impl From<Solution> for Work {
    fn from(solution: Solution) -> Self {
        Self { score: solution.score(), states: solution.nodes().try_into().unwrap() }
    }
}

/// A solver that the benchmark times.
#[derive(Clone, Copy)]
pub(crate) struct Contender {
    pub name: &'static str,
    pub solve: fn(&[Roll]) -> Work,
    /// Counts the expansions of a solver that itself counts something else, such as cached states.
    /// This function is not timed.
    recount: Option<fn(&[Roll]) -> usize>,
}

impl Contender {
    pub(crate) const fn new(name: &'static str, solve: fn(&[Roll]) -> Work) -> Self {
        Self { name, solve, recount: None }
    }

    pub(crate) fn expansions(&self, rolls: &[Roll]) -> usize {
        match self.recount {
            Some(recount) => recount(rolls),
            None => (self.solve)(rolls).states,
        }
    }
}

pub(crate) const DFS: Contender = Contender {
    recount: Some(dfs_expansions),
    ..Contender::new("dfs", |rolls| dfs::solve(rolls).unwrap().into())
};

pub(crate) const MEMO: Contender = Contender {
    recount: Some(memo_expansions),
    ..Contender::new("memo", |rolls| memo::solve(rolls).into())
};

pub(crate) const PRUNED: Contender = Contender::new("pruned", |rolls| pruned::solve(rolls).into());

/// Counts the expansions of `dfs`. Its own count of nodes includes the calls with no roll left,
/// which try no move. Solving the game without its last roll counts just the other calls.
fn dfs_expansions(rolls: &[Roll]) -> usize {
    Work::from(dfs::solve(&rolls[..rolls.len() - 1]).unwrap()).states
}

/// Counts the expansions of `memo`, which expands each cached state once. It does not cache the
/// last turn, so it expands a state of that turn each time that a move leads there.
fn memo_expansions(rolls: &[Roll]) -> usize {
    let mut memo = Memo::new(rolls);
    memo.best_remaining(Placement::START, 0);
    let mut expansions = 0;
    for (placement, turn, _) in memo.entries() {
        expansions += 1;
        if turn + 2 == rolls.len() {
            // `moves` gives one move for all the pieces on start, but `memo` tries each of them.
            for step in placement.moves(rolls[turn]) {
                expansions += placement.cells().iter().filter(|&&cell| cell == step.from()).count();
            }
        }
    }
    expansions
}
