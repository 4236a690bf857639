//! The games at the extremes of all ten-roll games.
//!
//! A program may be right on every usual game and still have too little room: a byte for a score
//! that reaches 284, or a table for fewer states than some game has. We cannot list every such
//! limit, but whichever one a program has, a game at the extreme goes past it.

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use dice_yut::memo::Memo;
use dice_yut::{Cell, Census, JUDGE_TURNS, Placement, Roll};
use dice_yut_mistakes::Game;
use dice_yut_mistakes::catalogue::Mistake;
use dice_yut_mistakes::hypothesis::{Hypothesis, Part};

/// States are counted after each of this many rolls, as `memo` caches them. To count on through the
/// last two rolls would take 25 times as long.
const COUNTED_ROLLS: usize = JUDGE_TURNS - 2;

/// A piece needs three moves to finish, so no more than this many finish in ten turns.
const MOST_FINISHED: usize = 3;

/// One extreme, and every game that reaches it.
#[derive(Clone)]
pub struct Extreme {
    /// Such as "the highest score, 284".
    name: String,
    pub games: Vec<Game>,
}

impl std::fmt::Debug for Extreme {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.name)
    }
}

pub fn all(truth: &Census) -> Vec<Extreme> {
    let mut extremes = of_score(truth);
    extremes.extend(of_states());
    extremes.extend(of_finishing(truth));
    extremes
}

fn of_score(truth: &Census) -> Vec<Extreme> {
    let summary = truth.summary();
    let extreme = |name: String, games: &[[Roll; JUDGE_TURNS]]| Extreme {
        name,
        games: games.iter().map(|&rolls| rolls.into()).collect(),
    };
    vec![
        extreme(format!("the lowest score, {}", summary.lowest()), summary.lowest_games()),
        extreme(format!("the highest score, {}", summary.highest()), summary.highest_games()),
    ]
}

fn of_states() -> Vec<Extreme> {
    let counts = count_states(&[], &FxHashSet::from_iter([Placement::START]), 1);
    let extreme = |which: &str, wanted: usize| {
        let mut games = Vec::new();
        for (beginning, _) in counts.iter().filter(|&&(_, states)| states == wanted) {
            for ending in Game::all(JUDGE_TURNS - COUNTED_ROLLS) {
                games.push(beginning.iter().chain(ending.iter()).copied().collect());
            }
        }
        Extreme { name: format!("the {which} states, {wanted}"), games }
    };
    let states = || counts.iter().map(|&(_, states)| states);
    vec![extreme("fewest", states().min().unwrap()), extreme("most", states().max().unwrap())]
}

/// Each way to go on from `rolls`, with its number of states. `rolls` lead to `placements`, and have
/// had `states` states so far.
fn count_states(
    rolls: &[Roll],
    placements: &FxHashSet<Placement>,
    states: usize,
) -> Vec<(Game, usize)> {
    if rolls.len() == COUNTED_ROLLS {
        return vec![(rolls.iter().copied().collect(), states)];
    }
    let count_after = |roll: Roll| {
        let mut next = FxHashSet::default();
        next.reserve(3 * placements.len());
        for placement in placements {
            next.extend(placement.moves(roll).map(|step| step.after()));
        }
        count_states(&[rolls, &[roll]].concat(), &next, states + next.len())
    };
    Roll::ALL.into_par_iter().flat_map_iter(count_after).collect()
}

/// For one, two and three pieces: the games whose best plays must finish that many the earliest.
/// A finish that a best play can do without would show nothing of how a program treats goal.
fn of_finishing(truth: &Census) -> Vec<Extreme> {
    // A game needs a piece to finish just if a program that refuses goal gets it wrong.
    let refusing_goal = Hypothesis::from(Part::Named(Mistake::GoalRefused)).rules();
    let census = refusing_goal.census().unwrap();
    let mut games: Vec<Game> = truth.differences(&census).map(|(rolls, ..)| rolls.into()).collect();

    let mut extremes = Vec::new();
    for pieces in 1..=MOST_FINISHED {
        let with_turn = |game: Game| {
            let turn = latest_finish(&mut Memo::new(&game), &game, Placement::START, 0, pieces)?;
            Some((game, turn))
        };
        let turns: Vec<(Game, usize)> = games.into_par_iter().filter_map(with_turn).collect();
        let Some(earliest) = turns.iter().map(|&(_, turn)| turn).min() else { break };
        let earliest_games = turns.iter().filter(|&&(_, turn)| turn == earliest);
        extremes.push(Extreme {
            name: format!("the earliest need for {pieces} on goal, on turn {earliest}"),
            games: earliest_games.map(|&(game, _)| game).collect(),
        });
        // Only a game that needs this many pieces on goal can need one more.
        games = turns.into_iter().map(|(game, _)| game).collect();
    }
    extremes
}

/// The turn by which every best play from `placement` has `pieces` pieces on goal. It is `None` if
/// some best play never has.
fn latest_finish(
    memo: &mut Memo,
    rolls: &[Roll],
    placement: Placement,
    turns_played: usize,
    pieces: usize,
) -> Option<usize> {
    if placement.cells().iter().filter(|&&cell| cell == Cell::GOAL).count() >= pieces {
        return Some(turns_played);
    }
    let roll = *rolls.get(turns_played)?;
    let best = memo.best_remaining(placement, turns_played);
    let mut latest = 0;
    for step in placement.moves(roll) {
        if step.points() + memo.best_remaining(step.after(), turns_played + 1) == best {
            latest =
                latest.max(latest_finish(memo, rolls, step.after(), turns_played + 1, pieces)?);
        }
    }
    Some(latest)
}
