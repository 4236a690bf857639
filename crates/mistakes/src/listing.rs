//! The catalogue as `yut mistakes` lists it: an example of each kind, and how many games it changes.

use rayon::prelude::*;

use super::catalogue::Mistake;
use super::contrast::random_game;
use super::fit::Answer;
use super::hypothesis::{Hypothesis, Part};
use super::slip::{Route, Slip};
use super::wide_board::cell_at;
use crate::Game;
use dice_yut::board::{
    INNER_13, INNER_22, INNER_25, INNER_26, INNER_28, INNER_30, OUTER_10, OUTER_20, OUTER_30,
};
use dice_yut::{Cell, Census, JUDGE_TURNS, Roll};

/// The census cannot play a mistake in the search, so it is tried on one random game in this many.
const SAMPLING: usize = 625;
/// A costly mistake takes about a hundred times as long to imitate, and gets a smaller sample.
const COSTLY_SAMPLING: usize = 25_000;

pub struct Entry {
    pub part: Part,
    pub example: Answer,
    pub games: usize,
    pub is_estimate: bool,
}

/// Each named mistake, and one slip of each kind, with an example game. Where there is no game, the
/// example is the first game that the slip changes.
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
    let named = Mistake::ALL.map(|mistake| (Part::Named(mistake), Some(mistake.example())));
    let slips = slips.map(|(slip, digits)| (Part::Slip(slip), digits.map(Game::of_digits)));
    named.into_iter().chain(slips).collect()
}

impl Entry {
    /// `None` if the part has no example, and the census finds no game that it changes.
    pub fn new((part, example): (Part, Option<Game>), truth: &Census) -> Option<Self> {
        let rules = Hypothesis::from(part).rules();
        let census = rules.census();
        let rolls = if let Some(example) = example {
            example
        } else {
            let (first_changed, ..) = truth.differences(census.as_ref()?).next()?;
            first_changed.into()
        };
        let games = match &census {
            Some(census) => truth.differing_indices(census).count(),
            None => estimate_changed_games(part, truth),
        };
        let example = Answer::new(rolls, rules.answer(&rolls));
        Some(Self { part, example, games, is_estimate: census.is_none() })
    }
}

/// How many of all games `part` changes, judging by a random sample.
fn estimate_changed_games(part: Part, truth: &Census) -> usize {
    let one_in = if part.is_costly() { COSTLY_SAMPLING } else { SAMPLING };
    let mut rng = fastrand::Rng::with_seed(17825);
    let sample: Vec<Game> =
        (0..Census::GAMES / one_in).map(|_| random_game(JUDGE_TURNS, &mut rng)).collect();

    let rules = Hypothesis::from(part).rules();
    let is_changed = |game: &&Game| !rules.gives(game, truth.score(game).map_or(0, i64::from));
    one_in * sample.par_iter().filter(is_changed).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_of_slip_has_an_example() {
        let listed: Vec<&str> = examples().iter().map(|(part, _)| part.id()).collect();
        for slip in Slip::all() {
            assert!(listed.contains(&slip.id()), "Add a `{}` slip to `examples`.", slip.id());
        }
    }
}
