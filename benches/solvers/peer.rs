//! The puzzle as a model for `rpid`, a general solver of dynamic programs, searched by its A*.
//!
//! The model has what ours have: sorted pieces in a `u32`, twins tried once, and the dual bound of
//! `pruned`, with one price list.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use dice_yut::{Cell, Placement, Roll};
use rpid::prelude::*;

use crate::group::Work;

/// In the order of their positions.
static CELLS: LazyLock<Vec<Cell>> = LazyLock::new(|| {
    let mut cells = BTreeSet::from([Cell::START]);
    while cells.len() < 33 {
        let known = cells.clone();
        cells.extend(known.into_iter().flat_map(|cell| Roll::ALL.map(|roll| cell.landing(roll))));
    }
    cells.into_iter().collect()
});

type State = (Placement, usize);

struct Model<'a> {
    rolls: &'a [Roll],
    /// By turn: what a lone piece on each cell can clear, and the prices of the turns left.
    outlooks: Vec<([i32; 33], i32)>,
}

impl<'a> Model<'a> {
    fn new(rolls: &'a [Roll]) -> Self {
        let mut outlooks = vec![([0; 33], 0); rolls.len() + 1];
        for (turn, &roll) in rolls.iter().enumerate().rev() {
            let ((later, prices), price) = (outlooks[turn + 1], 20 + i32::from(roll.get()));
            let profits = std::array::from_fn(|from| {
                let to = CELLS[from].landing(roll);
                later[from]
                    .max(to.points().cast_signed() - price + later[usize::from(to.position())])
            });
            outlooks[turn] = (profits, prices + price);
        }
        Self { rolls, outlooks }
    }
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
        steps.map(move |step| ((step.after(), turn + 1), step.points().into(), ()))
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
        let (profits, prices) = &self.outlooks[turn];
        let profit = |cell: Cell| profits[usize::from(cell.position())];
        Some(prices + placement.cells().map(profit).iter().sum::<i32>())
    }
}

pub(crate) fn solve(rolls: &[Roll]) -> Work {
    let parameters = SearchParameters {
        quiet: true,
        initial_registry_capacity: Some(512),
        ..Default::default()
    };
    let solution = rpid::solvers::create_astar(Model::new(rolls), parameters).search();
    assert!(solution.is_optimal);
    Work { score: solution.cost.unwrap().cast_unsigned(), nodes: solution.expanded }
}
