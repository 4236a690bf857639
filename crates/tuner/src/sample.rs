//! The games that the prices are tuned on, and the states of each that a price list would prune.

use std::ops::Range;

use dice_yut::board::{self, CELLS, GOAL, Position, START};
use dice_yut::{Cell, Placement, Roll};
use fastrand::Rng;
use rustc_hash::FxHashMap;

use crate::{LISTS, Prices};

/// How many states stand for each game. The same number for all gives every game the same weight.
const STATES_PER_GAME: usize = 2000;

/// A state that some play reaches.
#[derive(Clone, Copy)]
struct State {
    turn: usize,
    pieces: [Position; 4],
    /// The game's answer, less the best score with which a play reaches this state. The sweep
    /// prunes the state if its bound is no higher than this.
    shortfall: i16,
}

/// A game, with a random choice of its states.
pub(crate) struct Sample {
    rolls: Vec<Roll>,
    states: Vec<State>,
}

impl Sample {
    /// A random game whose rolls add up to a number in `steps`, or nearly.
    pub(crate) fn random(steps: Range<usize>, rng: &mut Rng) -> Self {
        let rolls = random_rolls(rng.usize(steps), rng);

        let mut reached = Vec::new();
        let mut layer = FxHashMap::from_iter([(Placement::START, 0)]);
        let mut answer = 0;
        for (turn, &roll) in rolls.iter().enumerate() {
            for (placement, score) in std::mem::take(&mut layer) {
                reached.push((turn, placement, score));
                for step in placement.moves(roll) {
                    let best = layer.entry(step.after()).or_insert(0);
                    *best = (score + step.points()).max(*best);
                    answer = answer.max(*best);
                }
            }
        }

        // The order of a hash map depends on the machine, and the choice of states must not.
        reached.sort_unstable();
        let mut states = Vec::new();
        for _ in 0..STATES_PER_GAME {
            let &(turn, placement, score) = rng.choice(&reached).unwrap();
            let pieces = placement.cells().map(Cell::position);
            states.push(State { turn, pieces, shortfall: (answer - score).try_into().unwrap() });
        }
        Self { rolls, states }
    }

    /// The states that no list of `prices` prunes, apart from the list `ignored`.
    pub(crate) fn survivors(&self, prices: &Prices, ignored: usize) -> Self {
        let mut states = Vec::new();
        self.for_each_state(prices, |state, mut survives| {
            survives[ignored] = true;
            if survives == [true; LISTS] {
                states.push(*state);
            }
        });
        Self { rolls: self.rolls.clone(), states }
    }

    /// Adds to `counts` how many states each list of `prices` fails to prune.
    pub(crate) fn count_survivors(&self, prices: &Prices, counts: &mut [u32; LISTS]) {
        self.for_each_state(prices, |_, survives| {
            for list in 0..LISTS {
                counts[list] += u32::from(survives[list]);
            }
        });
    }

    /// Calls `visit` with each state, and with whether the state survives each list's bound. The
    /// bound is that of `src/pruned/bound.rs`.
    fn for_each_state(&self, prices: &Prices, mut visit: impl FnMut(&State, [bool; LISTS])) {
        let mut profits = vec![[[0; LISTS]; CELLS]; self.rolls.len() + 1];
        let mut total_prices = vec![[0; LISTS]; self.rolls.len() + 1];
        for (turn, &roll) in self.rolls.iter().enumerate().rev() {
            let price = prices[roll.index()];
            let later = total_prices[turn + 1];
            total_prices[turn] = std::array::from_fn(|list| (later[list] + price[list]).max(0));
            for from in START..GOAL {
                let to = board::landing(from, roll);
                let points = i16::from(board::points(to));
                let staying = profits[turn + 1][usize::from(from)];
                let moving: [i16; LISTS] = profits[turn + 1][usize::from(to)];
                profits[turn][usize::from(from)] = std::array::from_fn(|list| {
                    (moving[list] + points - price[list]).max(staying[list])
                });
            }
        }

        for state in &self.states {
            let mut bounds = total_prices[state.turn];
            for position in state.pieces {
                let profit = profits[state.turn][usize::from(position)];
                bounds = std::array::from_fn(|list| bounds[list] + profit[list]);
            }
            visit(state, bounds.map(|bound| bound > state.shortfall));
        }
    }
}

/// As many rolls as fit in `steps`. One game in four has a loaded die, so that the prices also suit
/// games that are full of low or high rolls.
fn random_rolls(mut steps: usize, rng: &mut Rng) -> Vec<Roll> {
    let mut faces = Roll::ALL;
    if rng.u8(..4) == 0 {
        faces = faces.map(|_| Roll::ALL[usize::from(rng.u8(..5))]);
    }
    let mut rolls = Vec::new();
    loop {
        let roll = faces[usize::from(rng.u8(..5))];
        let Some(steps_left) = steps.checked_sub(roll.get().into()) else { return rolls };
        steps = steps_left;
        rolls.push(roll);
    }
}
