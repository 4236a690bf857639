//! Programs that have more than four pieces, as after `for (p = 0; p <= 4; p++)`.
//!
//! A further piece gains only where a player would rather bring on a new piece than move any of the
//! four. That is rare, and takes high rolls.

use std::ops::RangeInclusive;

use dice_yut::{Cell, JUDGE_TURNS, PIECES, Roll};
use dice_yut_mistakes::Game;

/// The numbers of pieces that are too many. Ten rolls cannot move more than ten pieces.
pub const COUNTS: RangeInclusive<usize> = PIECES + 1..=JUDGE_TURNS;

/// The games in which a further piece is looked for: the 1,024 that have only 4s and 5s.
pub fn likely_games() -> Vec<Game> {
    let game = |fives: u32| -> Game {
        (0..JUDGE_TURNS).map(|turn| Roll::ALL[if fives >> turn & 1 == 1 { 4 } else { 3 }]).collect()
    };
    (0..1 << JUDGE_TURNS).map(game).collect()
}

/// The best score with `count` pieces.
pub fn answer(count: usize, rolls: &[Roll]) -> u32 {
    best(&mut vec![Cell::START; count], rolls)
}

fn best(cells: &mut [Cell], rolls: &[Roll]) -> u32 {
    let Some((&roll, later)) = rolls.split_first() else { return 0 };
    let mut most = 0;
    for piece in 0..cells.len() {
        let from = cells[piece];
        let to = from.landing(roll);
        let is_blocked = to != Cell::GOAL && cells.contains(&to);
        if from != Cell::GOAL && !is_blocked {
            cells[piece] = to;
            most = most.max(to.points() + best(cells, later));
            cells[piece] = from;
        }
        // The pieces after this one are all on start too, and have the same plays.
        if from == Cell::START {
            break;
        }
    }
    most
}
