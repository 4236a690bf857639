//! What is timed, and how its work is counted.

use dice_yut::memo::{self, Memo};
use dice_yut::{Placement, Roll, Solution, dfs, judge, pruned};

/// What solving one game gave.
pub(crate) struct Work {
    pub score: u32,
    /// The one measure of work: how many times the search tried the moves from a state.
    pub states: usize,
}

impl From<Solution> for Work {
    fn from(solution: Solution) -> Self {
        Self { score: solution.score(), states: solution.nodes().try_into().unwrap() }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Contender {
    pub name: &'static str,
    pub solve: fn(&[Roll]) -> Work,
    /// For a solver whose own count is of something else. It is not timed.
    recount: Option<fn(&[Roll]) -> usize>,
}

impl Contender {
    pub(crate) const fn new(name: &'static str, solve: fn(&[Roll]) -> Work) -> Self {
        Self { name, solve, recount: None }
    }

    pub(crate) fn states(&self, rolls: &[Roll]) -> usize {
        self.recount.map_or_else(|| (self.solve)(rolls).states, |recount| recount(rolls))
    }
}

pub(crate) const DFS: Contender = Contender {
    // It counts the ends of plays too, where no move is tried.
    recount: Some(|rolls| Work::from(dfs::solve(&rolls[..rolls.len() - 1]).unwrap()).states),
    ..Contender::new("dfs", |rolls| dfs::solve(rolls).unwrap().into())
};

pub(crate) const MEMO: Contender = Contender {
    recount: Some(memo_states),
    ..Contender::new("memo", |rolls| memo::solve(rolls).into())
};

pub(crate) const TWINS: Contender = Contender::new("twins", crate::twins::solve);
pub(crate) const PRUNED: Contender = Contender::new("pruned", |rolls| pruned::solve(rolls).into());
pub(crate) const RPID: Contender = Contender::new("rpid", crate::peer::solve);

/// Those that it caches, and the last turn's each time that a move leads to one.
fn memo_states(rolls: &[Roll]) -> usize {
    let mut memo = Memo::new(rolls);
    memo.best_remaining(Placement::START, 0);
    let states = memo.entries().map(|(placement, turn, _)| {
        let moves = (0..4).filter(|&piece| judge(placement.cells(), piece, rolls[turn]).is_ok());
        1 + if turn + 2 == rolls.len() { moves.count() } else { 0 }
    });
    states.sum()
}
