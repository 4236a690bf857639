//! The catalogue as `yut mistakes` lists it: an example of each kind, and how many games it changes.

use rayon::prelude::*;

use super::catalogue::CATALOGUE;
use super::contrast::random_game;
use super::fit::Answer;
use super::hypothesis::{Hypothesis, Part};
use super::slip::{Route, Slip};
use super::wide_board::cell_at;
use crate::mistakes::Game;
use dice_yut::board::{
    INNER_13, INNER_22, INNER_25, INNER_26, INNER_28, INNER_30, OUTER_10, OUTER_20, OUTER_30,
};
use dice_yut::{Cell, Census, Roll};

/// The census cannot play a mistake in the search, so it is tried on one random game in this many.
const SAMPLING: usize = 625;
/// A search with a faulty cache has no bound, and takes a hundred times as long.
const COSTLY_SAMPLING: usize = 25_000;

pub struct Entry {
    pub part: Part,
    pub example: Answer,
    pub games: usize,
    pub is_estimate: bool,
}

/// One part of each id. Without a game, its example is the first it changes.
pub fn examples() -> Vec<(Part, Option<Game>)> {
    let (at, outer_30) = (cell_at, cell_at(OUTER_30));
    let slips = [
        (
            Slip::WrongLanding { from: at(INNER_22), roll: Roll::ALL[4], to: Some(Cell::START) },
            None,
        ),
        (Slip::MergedCells(at(OUTER_20), at(INNER_22)), None),
        (Slip::UnguardedCell(at(INNER_25)), None),
        (Slip::WrongPoints { cell: at(INNER_26), route: None, points: 29 }, None),
        (Slip::UnguardedByRoute { cell: at(INNER_30), route: Route::Thirty }, Some(b"5443521242")),
        (Slip::NoShortcut(outer_30), Some(b"4444333232")),
        (Slip::WrongArrow { from: outer_30, to: at(INNER_28) }, Some(b"1111211125")),
        (Slip::WrongShortcut { from: at(OUTER_10), to: at(INNER_13).onward() }, None),
        (Slip::IdsShifted(Route::Thirty), Some(b"5115534422")),
        (Slip::TooFewPieces(2), Some(b"1111213455")),
        (Slip::SplitCell { cell: at(INNER_25), route: None }, None),
        (Slip::FinishedPieceBlocks(outer_30), Some(b"5455555521")),
    ];
    let named = Part::named().zip(&CATALOGUE).map(|(part, it)| (part, Some(it.example)));
    named
        .chain(slips.map(|(slip, digits)| (Part::Slip(slip), digits.map(Game::of_digits))))
        .collect()
}

impl Entry {
    pub fn new((part, example): (Part, Option<Game>), truth: &Census) -> Option<Self> {
        let rules = Hypothesis::from(part).rules();
        let census = rules.census();
        let rolls =
            example.or_else(|| Some(truth.differences(census.as_ref()?).next()?.0.into()))?;
        let games = census.as_ref().map_or_else(
            || {
                let sampling = if part.is_costly() { COSTLY_SAMPLING } else { SAMPLING };
                let mut rng = fastrand::Rng::with_seed(17825);
                let sample: Vec<Game> = (0..Census::GAMES / sampling)
                    .map(|_| random_game(dice_yut::JUDGE_TURNS, &mut rng))
                    .collect();
                sampling
                    * sample
                        .par_iter()
                        .filter(|game| !rules.gives(game, truth.score(game).map_or(0, i64::from)))
                        .count()
            },
            |census| truth.differing_indices(census).count(),
        );
        Some(Self {
            part,
            example: Answer::new(rolls, rules.answer(&rolls)),
            games,
            is_estimate: census.is_none(),
        })
    }
}
