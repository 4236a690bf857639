//! The puzzle as a model for `rpid`, a general solver of dynamic programs, searched by its A*.
//!
//! The model has the same speed-ups as our solvers: sorted pieces in a `u32`, one move for all the
//! pieces on start, and the upper bound of `pruned` with one price list.

use dice_yut::{Cell, Placement, Roll};
use rpid::prelude::*;

use crate::contenders::{Contender, Work};
use crate::ladder::upper_bound::UpperBound;

pub(crate) const RPID: Contender =
    Contender::new("rpid", solve).idea("A library for dynamic programs");

type State = (Placement, usize);

struct Model<'a> {
    rolls: &'a [Roll],
    bound: UpperBound,
}

impl Dp for Model<'_> {
    type State = State;
    type CostType = i32;
    type Label = ();

    fn get_target(&self) -> State {
        (Placement::START, 0)
    }

    fn get_successors(&self, &(from, turn): &State) -> impl IntoIterator<Item = (State, i32, ())> {
        let steps = from.moves(self.rolls[turn]);
        steps.map(move |step| ((step.after(), turn + 1), step.points().cast_signed(), ()))
    }

    fn get_base_cost(&self, &(placement, turn): &State) -> Option<i32> {
        (turn == self.rolls.len() || placement.cells() == [Cell::GOAL; 4]).then_some(0)
    }

    fn get_optimization_mode(&self) -> OptimizationMode {
        OptimizationMode::Maximization
    }
}

impl Dominance for Model<'_> {
    type State = State;
    type Key = (u32, usize);

    fn get_key(&self, &(placement, turn): &State) -> Self::Key {
        (placement.key(), turn)
    }
}

impl Bound for Model<'_> {
    type State = State;
    type CostType = i32;

    fn get_dual_bound(&self, &(placement, turn): &State) -> Option<i32> {
        Some(self.bound.at(placement.key().to_le_bytes(), turn))
    }
}

fn solve(rolls: &[Roll]) -> Work {
    let parameters = SearchParameters {
        quiet: true,
        initial_registry_capacity: Some(512),
        ..Default::default()
    };
    let solution =
        rpid::solvers::create_astar(Model { rolls, bound: UpperBound::new(rolls) }, parameters)
            .search();
    assert!(solution.is_optimal);
    Work { score: solution.cost.unwrap().cast_unsigned(), states: solution.expanded }
}
