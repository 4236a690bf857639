//! The games that several contenders solve, their right answers, and the timing of one contender.

use std::cell::OnceCell;
use std::hint::black_box;
use std::time::{Duration, Instant};

use criterion::Bencher;
use dice_yut::{JUDGE_TURNS, Roll};
use dice_yut_testing::{numbers, random_games, reference};

use crate::contenders::Contender;
use crate::timings::{Batch, Timings};

/// How many games of up to ten rolls are timed. That is too many for the processor to learn their
/// branches, and few enough for `dfs` to solve them all in a third of a second.
const SHORT_GAMES: usize = 300;

/// How many longer games are timed. There are fewer, since each takes far longer.
const LONG_GAMES: usize = 40;

pub(crate) struct Games {
    games: Vec<Vec<Roll>>,
    /// These are worked out only if criterion's filter lets a contender run.
    answers: OnceCell<Vec<u32>>,
}

impl Games {
    /// Random games of `turns` rolls, the same on every run.
    pub(crate) fn random(turns: usize) -> Self {
        let count = if turns <= JUDGE_TURNS { SHORT_GAMES } else { LONG_GAMES };
        Self { games: random_games(count, turns), answers: OnceCell::new() }
    }

    /// Games of ten rolls in which one roll comes seven times or more, so that many plays lead to
    /// the same state.
    pub(crate) fn full_of_ties() -> Self {
        let mut games = random_games(100_000, JUDGE_TURNS);
        games.retain(|game| {
            let times_rolled = |face| game.iter().filter(|&&roll| roll == face).count();
            Roll::ALL.into_iter().any(|face| times_rolled(face) >= 7)
        });
        games.truncate(SHORT_GAMES);
        Self { games, answers: OnceCell::new() }
    }

    /// The right answers. They come from the tests' reference solver, which shares no code or table
    /// with the library, so a bug in one contender is never blamed on another.
    pub(crate) fn answers(&self) -> &[u32] {
        self.answers.get_or_init(|| {
            self.games.iter().map(|game| reference::best_score(&numbers(game))).collect()
        })
    }

    /// Solves every game, and stops the benchmark at the first wrong answer.
    pub(crate) fn check(&self, name: &str, solve: impl Fn(&[Roll]) -> u32) {
        for (game, &answer) in self.games.iter().zip(self.answers()) {
            let score = solve(black_box(game));
            assert!(
                score == answer,
                "`{name}` is wrong: it gives {score} for {game:?}, and the right answer is {answer}"
            );
        }
    }

    /// Times `contender` as the benchmark `id`. One of criterion's iterations solves and checks
    /// every game, but reports to criterion the mean time for one game.
    pub(crate) fn time(
        &self,
        contender: Contender,
        id: &str,
        bencher: &mut Bencher,
        timings: &mut Timings,
    ) {
        // The answers are worked out before the clock starts.
        let games = self.answers().len();
        bencher.iter_custom(|iterations| {
            let started = Instant::now();
            for _ in 0..iterations {
                self.check(contender.name, |game| (contender.solve)(game).score);
            }
            let time: Duration = started.elapsed() / u32::try_from(games).unwrap();
            #[expect(clippy::cast_precision_loss, reason = "counts are far below 2^53")]
            let seconds_per_game = time.as_secs_f64() / iterations as f64;
            timings.record(id, Batch { iterations, seconds_per_game });
            time
        });
    }

    #[expect(clippy::cast_precision_loss, reason = "counts are far below 2^53")]
    pub(crate) fn mean_expansions(&self, contender: Contender) -> f64 {
        let expansions: usize = self.games.iter().map(|game| contender.expansions(game)).sum();
        expansions as f64 / self.games.len() as f64
    }
}
