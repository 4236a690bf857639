//! The games that several contenders solve, and how criterion times one of them.

use std::cell::OnceCell;
use std::hint::black_box;
use std::time::Instant;

use criterion::Bencher;
use dice_yut::{Roll, memo};

use crate::common::random_games;
use crate::contenders::Contender;

pub(crate) struct Games {
    games: Vec<Vec<Roll>>,
    /// Worked out only if criterion's filter lets a contender run.
    answers: OnceCell<Vec<u32>>,
}

impl Games {
    /// Too many for the processor to learn their branches, and few enough for the slowest search.
    pub(crate) fn random(turns: usize) -> Self {
        let games = random_games(if turns <= 10 { 300 } else { 40 }, turns);
        Self { games, answers: OnceCell::new() }
    }

    /// Ten rolls, of which one comes seven times or more.
    pub(crate) fn full_of_ties() -> Self {
        let has_ties = |game: &Vec<Roll>| {
            Roll::ALL.iter().any(|face| game.iter().filter(|&roll| roll == face).count() >= 7)
        };
        let games = random_games(100_000, 10).into_iter().filter(has_ties).take(300).collect();
        Self { games, answers: OnceCell::new() }
    }

    pub(crate) fn with_answers(&self) -> impl Iterator<Item = (&Vec<Roll>, &u32)> + Clone {
        let solve_all = || self.games.iter().map(|game| memo::solve(game).score()).collect();
        self.games.iter().zip(self.answers.get_or_init(solve_all))
    }

    /// One iteration solves every game and checks its answer. Criterion is told the time of one game.
    pub(crate) fn time(&self, contender: Contender, bencher: &mut Bencher) {
        let cases = self.with_answers();
        bencher.iter_custom(|iterations| {
            let started = Instant::now();
            for (game, answer) in (0..iterations).flat_map(|_| cases.clone()) {
                let score = (contender.solve)(black_box(game)).score;
                assert_eq!(score, *answer, "{} on {game:?}", contender.name);
            }
            started.elapsed() / self.games.len().try_into().unwrap()
        });
    }

    #[expect(clippy::cast_precision_loss, reason = "counts are far below 2^53")]
    pub(crate) fn mean_states(&self, contender: Contender) -> f64 {
        let states: usize = self.games.iter().map(|game| contender.states(game)).sum();
        states as f64 / self.games.len() as f64
    }
}
