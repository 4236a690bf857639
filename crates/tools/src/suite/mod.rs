//! What the suite must expose. [`generate`] chooses its games, and `tests/suite.rs` tests them.

pub mod extremes;
mod generate;
pub mod low_bounds;
pub mod more_pieces;
pub mod state_slips;

use std::sync::LazyLock;

use extremes::Extreme;
pub use generate::generate;
use low_bounds::LowBound;
use rayon::prelude::*;
use rustc_hash::FxHashMap;
use state_slips::StateSlip;

use dice_yut::{Census, JUDGE_TURNS, pruned};
use dice_yut_mistakes::Game;
use dice_yut_mistakes::contrast::{game_rich_in_fives, random_game};
use dice_yut_mistakes::hypothesis::{Hypothesis, Part};
use dice_yut_mistakes::slip::Slip;
use dice_yut_mistakes::suite::games;

/// The most games that the suite may have. Every check runs them all, so each costs every learner time.
pub const MOST_GAMES: usize = 125;

/// A wrong program that the suite must expose, if any game does.
#[derive(Clone, Debug)]
pub enum Target {
    Rules(Hypothesis),
    Bound(LowBound),
    State(StateSlip),
    /// A program with this many pieces, which is more than four.
    MorePieces(usize),
    /// A program that fails only at this extreme.
    Extreme(Extreme),
}

impl Target {
    pub fn fails(&self, game: &Game) -> bool {
        let right = right_answer(game);
        match self {
            Self::Rules(hypothesis) => !hypothesis.rules().gives(game, right.into()),
            Self::Bound(bound) => bound.answer(game) != right,
            Self::State(slip) => slip.answer(game) != right,
            Self::MorePieces(count) => more_pieces::answer(*count, game) != right,
            Self::Extreme(extreme) => extreme.games.contains(game),
        }
    }

    pub fn fails_any(&self, games: &[Game]) -> bool {
        games.iter().any(|game| self.fails(game))
    }
}

/// The right answer to `game`. Every target is tried on the suite, so its games are solved only once.
pub fn right_answer(game: &Game) -> u32 {
    static SUITE_ANSWERS: LazyLock<FxHashMap<Game, u32>> =
        LazyLock::new(|| games().map(|game| (game, pruned::solve(&game).score())).collect());
    match SUITE_ANSWERS.get(game) {
        Some(&answer) => answer,
        None => pruned::solve(game).score(),
    }
}

/// Where slips of state are looked for: half are rich in 5s.
pub fn sample(count: usize) -> Vec<Game> {
    let mut rng = fastrand::Rng::with_seed(5);
    (0..count / 2)
        .flat_map(|_| [random_game(JUDGE_TURNS, &mut rng), game_rich_in_fives(&mut rng)])
        .collect()
}

/// Every mistake and slip, with each number one up and one down, and every pair of named mistakes
/// that a hypothesis can have.
pub fn everything() -> Vec<Hypothesis> {
    let numbers = Slip::numbered_places().flat_map(|(cell, route)| {
        let right = i16::try_from(cell.points()).unwrap();
        [right - 1, right + 1].map(|points| Slip::WrongPoints { cell, route, points })
    });
    let slips =
        Slip::all().into_iter().chain(numbers).map(|slip| Hypothesis::from(Part::Slip(slip)));
    let pairs = Part::named().flat_map(|first| {
        Part::named()
            .filter(move |&second| second < first && Hypothesis::from(first).can_take(second))
            .map(move |second| Hypothesis::from(first).with(second))
    });
    Part::common()
        .iter()
        .flat_map(|&part| Hypothesis::from(part).variants())
        .chain(slips)
        .chain(pairs)
        .collect()
}

/// Those of `hypotheses` that no game of the suite exposes, though some game may.
pub fn missed(hypotheses: Vec<Hypothesis>) -> Vec<Hypothesis> {
    static TRUTH: LazyLock<Census> = LazyLock::new(Census::new);
    let suite: Vec<Game> = games().collect();
    let is_unexposed =
        |hypothesis: &Hypothesis| !Target::Rules(hypothesis.clone()).fails_any(&suite);
    let mut missed: Vec<Hypothesis> = hypotheses.into_par_iter().filter(is_unexposed).collect();
    missed.retain(|hypothesis| match hypothesis.rules().census() {
        Some(census) => TRUTH.differences(&census).next().is_some(),
        None => true,
    });
    missed
}
