//! The seam between the census and the rules that it solves under.

use super::board::{self, GOAL, Position};
use super::{PIECES, Placement, Roll};

/// Points. Signed, because under mistaken rules a dead end is worth less than any real play.
pub(crate) type Score = i32;

/// One piece's legal move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub to: Position,
    pub points: Score,
}

/// Why a piece may not be chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    /// It is on goal.
    Finished,
    /// The piece on `by` keeps it from ending on `to`. Only mistaken rules make the two differ.
    Blocked { to: Position, by: Position },
    /// The rules have no such move. Only mistaken rules lack one.
    NoLanding,
}

/// All that the census knows about the game.
pub(crate) trait Rules: Sync {
    /// The move of a piece that stands on `from`.
    fn step(&self, placement: Placement, from: Position, roll: Roll) -> Result<Step, Refusal>;

    /// What the rolls that are left are worth when no piece can move.
    fn stuck_score(&self) -> Score;

    /// Each distinct move, as the placement that it leads to and the points that it scores.
    #[inline]
    fn moves(&self, placement: Placement, roll: Roll) -> impl Iterator<Item = (Placement, Score)> {
        let positions = placement.positions();
        (0..PIECES)
            // Pieces on one cell have the same move, and sorting has put them side by side.
            .filter(move |&slot| slot == 0 || positions[slot] != positions[slot - 1])
            .filter_map(move |slot| {
                let step = self.step(placement, positions[slot], roll).ok()?;
                Some((placement.with_moved(slot, step.to), step.points))
            })
    }
}

/// The puzzle's own rules. They hold no data: the board's tables are constants.
pub(crate) struct TrueRules;

impl Rules for TrueRules {
    #[inline]
    fn step(&self, placement: Placement, from: Position, roll: Roll) -> Result<Step, Refusal> {
        let to = board::landing(from, roll);
        if from == GOAL {
            Err(Refusal::Finished)
        } else if to != GOAL && placement.contains(to) {
            Err(Refusal::Blocked { to, by: to })
        } else {
            Ok(Step { to, points: board::points(to).into() })
        }
    }

    /// The piece furthest along is never blocked, so all four are on goal and the game is over.
    fn stuck_score(&self) -> Score {
        0
    }
}

#[cfg(test)]
mod tests {
    use rustc_hash::FxHashSet;

    use super::*;

    fn after(layer: &FxHashSet<Placement>, rolls: &[Roll]) -> FxHashSet<Placement> {
        let moves = |from| rolls.iter().flat_map(move |&roll| TrueRules.moves(from, roll));
        layer.iter().copied().flat_map(moves).map(|(next, _)| next).collect()
    }

    #[test]
    fn reachable_placements_match_the_known_counts() {
        let mut layer = FxHashSet::from_iter([Placement::START]);
        let mut seen = FxHashSet::default();
        let mut sizes = Vec::new();
        while !layer.is_empty() {
            sizes.push(layer.len());
            seen.extend(layer.iter().copied());
            layer = after(&layer, &Roll::ALL);
        }
        assert_eq!(sizes[..10], [1, 5, 23, 85, 261, 719, 1776, 3841, 7322, 12300]);
        assert_eq!(sizes.len(), 85, "the longest game has 84 moves");
        assert_eq!(seen.len(), 41_979);
    }

    #[test]
    fn the_samples_have_the_known_numbers_of_final_placements() {
        let finals = crate::testing::SAMPLES.map(|sample| {
            let start = FxHashSet::from_iter([Placement::START]);
            let game = crate::rolls(sample).unwrap();
            game.iter().fold(start, |layer, &roll| after(&layer, &[roll])).len()
        });
        assert_eq!(finals, [414, 10, 1195, 1]);
    }
}
