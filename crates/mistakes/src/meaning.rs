//! What a low answer to a short game says, with no mistake in mind.

use super::Game;
use super::transcript::{PlayedMove, Transcript};
use dice_yut::{PIECES, judge};

/// Longer games have too many plays to share a move.
const MOST_TURNS: usize = 6;

/// A move of every legal play that scores more than `got`, and of none that scores just that.
pub fn needed_move(rolls: &Game, got: i64) -> Option<PlayedMove> {
    if rolls.len() > MOST_TURNS {
        return None;
    }
    let mut plays = legal_plays(rolls);
    plays.retain(|play| i64::from(play.score()) >= got);

    let is_better = |play: &Transcript| i64::from(play.score()) > got;
    let is_needed = |candidate: &&PlayedMove| {
        plays.iter().all(|play| {
            let own = play.0[candidate.number - 1];
            let makes_the_move = (own.from, own.to) == (candidate.from, candidate.to);
            makes_the_move == is_better(play)
        })
    };
    let better = plays.iter().find(|play| is_better(play))?;
    better.0.iter().skip(1).find(is_needed).copied()
}

fn legal_plays(rolls: &Game) -> Vec<Transcript> {
    let mut plays = vec![Transcript::default()];
    for &roll in rolls.iter() {
        for play in std::mem::take(&mut plays) {
            let cells = play.last_cells();
            for piece in 0..PIECES {
                if let Ok(to) = judge(cells, piece, roll) {
                    let mut longer = play.clone();
                    longer.push(piece, roll, cells[piece], to, to.points().cast_signed());
                    plays.push(longer);
                }
            }
        }
    }
    plays
}
