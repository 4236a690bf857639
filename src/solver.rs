//! The one interface that the solvers share.

use std::fmt;

use crate::{Roll, Solution, SolveError, dfs, memo, pruned};

/// A way to find the highest score. All give the same answer.
///
/// ```
/// use dice_yut::{Solver, rolls};
///
/// let game = rolls([5, 1, 2, 3, 4, 5, 5, 3, 2, 4])?;
/// for solver in [Solver::Dfs, Solver::Memo, Solver::Pruned] {
///     assert_eq!(solver.solve(&game)?.score(), 214);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Solver {
    /// Plain backtracking: see [`dfs`].
    Dfs,
    /// Backtracking with a cache: see [`memo`].
    Memo,
    /// The fastest: see [`pruned`].
    #[default]
    Pruned,
}

impl Solver {
    /// Finds the highest score of one game.
    ///
    /// # Errors
    /// [`Solver::Dfs`] refuses more than 14 rolls. The others take any number.
    pub fn solve(self, rolls: &[Roll]) -> Result<Solution, SolveError> {
        match self {
            Self::Dfs => dfs::solve(rolls),
            Self::Memo => Ok(memo::solve(rolls)),
            Self::Pruned => Ok(pruned::solve(rolls)),
        }
    }
}

impl fmt::Display for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Dfs => "dfs",
            Self::Memo => "memo",
            Self::Pruned => "pruned",
        })
    }
}
