//! The games of a benchmark, with their right answers.

use std::cell::OnceCell;
use std::fmt::Debug;
use std::hint::black_box;

use crate::timing::Race;
use crate::{numbers, random_games, reference};

/// Games that several solvers are timed on.
pub struct Games<R> {
    games: Vec<Vec<R>>,
    /// These are worked out only if criterion's filter lets a solver run.
    answers: OnceCell<Vec<u32>>,
}

impl<R: Copy + Debug + Into<u8> + TryFrom<u8>> Games<R> {
    pub fn new(games: Vec<Vec<R>>) -> Self {
        Self { games, answers: OnceCell::new() }
    }

    /// Random games of `turns` rolls, the same on every run. There are 300, which is too many for
    /// the processor to learn their branches. Longer games are fewer, since each takes far longer.
    pub fn random(turns: usize) -> Self {
        let count = if turns <= 14 { 300 } else { 60 };
        Self::new(random_games(count, turns))
    }

    /// A race over these games that has not begun.
    pub fn race(&self) -> Race {
        Race::new(self.games.len())
    }

    /// Makes `solve` ready for a race: the result solves the game with a given index, and panics at
    /// a wrong answer. The right answers come from the [`reference`](mod@reference) solver, so a bug in one
    /// solver is never blamed on another.
    pub fn checked(&self, name: &str, solve: impl Fn(&[R]) -> u32) -> impl Fn(usize) {
        let answers = self.answers.get_or_init(|| {
            self.games.iter().map(|game| reference::best_score(&numbers(game))).collect()
        });
        move |index| {
            let (game, answer) = (&self.games[index], answers[index]);
            let score = solve(black_box(game));
            assert!(
                score == answer,
                "`{name}` is wrong: it gives {score} for {game:?}, and the right answer is {answer}"
            );
        }
    }

    /// The mean of `count` over the games.
    #[expect(clippy::cast_precision_loss, reason = "counts are far below 2^53")]
    pub fn mean(&self, count: impl Fn(&[R]) -> u64) -> f64 {
        let total: u64 = self.games.iter().map(|game| count(game)).sum();
        total as f64 / self.games.len() as f64
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[should_panic = "`mine` is wrong: it gives 41 for [5, 1, 2], and the right answer is 42"]
    fn a_wrong_answer_stops_the_benchmark() {
        Games::<u8>::new(vec![vec![5, 1, 2]]).checked("mine", |_| 41)(0);
    }
}
