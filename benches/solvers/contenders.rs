//! What a solver must provide to be timed, and the library's three solvers in that form.

use dice_yut::{Roll, Solution, dfs, memo, pruned};

/// What solving one game gave.
pub(crate) struct Work {
    pub score: u32,
    /// The solver's own count of its work. [`Contender::counts`] says what is counted.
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
    /// What the solver does, in a few words.
    pub idea: &'static str,
    /// What [`Work::states`] counts. An *expansion* is one time that a search tries the moves from
    /// a state.
    pub counts: &'static str,
}

impl Contender {
    pub(crate) const fn new(name: &'static str, solve: fn(&[Roll]) -> Work) -> Self {
        Self { name, solve, idea: "", counts: "expansions" }
    }

    pub(crate) const fn idea(self, idea: &'static str) -> Self {
        Self { idea, ..self }
    }

    pub(crate) const fn counts(self, counts: &'static str) -> Self {
        Self { counts, ..self }
    }
}

pub(crate) const DFS: Contender = Contender::new("dfs", |rolls| dfs::solve(rolls).unwrap().into())
    .idea("Try every piece")
    .counts("nodes");

pub(crate) const MEMO: Contender = Contender::new("memo", |rolls| memo::solve(rolls).into())
    .idea("Leave the last turn uncached")
    .counts("states");

pub(crate) const PRUNED: Contender = Contender::new("pruned", |rolls| pruned::solve(rolls).into())
    .idea("An upper bound, in vector code")
    .counts("nodes");
