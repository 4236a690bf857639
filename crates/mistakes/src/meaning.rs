//! What a low answer to a short game says, with no mistake in mind.

use super::Game;
use super::transcript::{PlayedMove, Transcript};
use dice_yut::{Cell, PIECES, judge};

/// Longer games have too many plays to share a move.
const MOST_TURNS: usize = 6;

/// A move of every legal play that scores more than `got`, and of none that scores just that.
pub fn needed_move(rolls: &Game, got: i64) -> Option<PlayedMove> {
    if rolls.len() > MOST_TURNS {
        return None;
    }
    let mut plays = vec![(Transcript::default(), [Cell::START; PIECES])];
    for &roll in rolls.iter() {
        let moved = |(mut play, mut cells): (Transcript, [Cell; PIECES]), index: usize| {
            let to = judge(cells, index, roll).ok()?;
            play.push(index, roll, cells[index], to, to.points().cast_signed());
            cells[index] = to;
            Some((play, cells))
        };
        let each = plays.iter().flat_map(|it| (0..PIECES).map(move |index| (it.clone(), index)));
        plays = each.filter_map(|(it, index)| moved(it, index)).collect();
    }
    plays.retain(|(play, _)| i64::from(play.score()) >= got);

    let is_better = |play: &Transcript| i64::from(play.score()) > got;
    let is_needed = |turn: &&PlayedMove| {
        let makes = |own: PlayedMove| (own.from, own.to) == (turn.from, turn.to);
        plays.iter().all(|(play, _)| makes(play.0[turn.number - 1]) == is_better(play))
    };
    let (better, _) = plays.iter().find(|(play, _)| is_better(play))?;
    better.0.iter().skip(1).find(is_needed).copied()
}
