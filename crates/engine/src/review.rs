//! Someone's own play, held against the best that was possible at each turn.

use dice_yut::memo::Memo;
use dice_yut::{Foul, Move, Piece, Play, Roll};

pub struct Review {
    /// The legal moves, up to the first that is not.
    pub play: Play,
    pub foul: Option<Foul>,
    pub best: u32,
    /// After each move, the best total that was still within reach.
    pub reachable: Vec<u32>,
    pub losses: Vec<Loss>,
    /// `play`, taken to the end of the game in the best way.
    pub finished: Play,
}

/// A turn that put points out of reach.
pub struct Loss {
    pub points: u32,
    pub better: Move,
}

impl Review {
    /// `choices` has the index of a piece for each turn.
    pub fn new(rolls: &[Roll], choices: &[usize]) -> Self {
        let mut memo = Memo::new(rolls);
        let mut play = Play::default();
        let best = memo.best_total(&play);
        let (mut foul, mut reachable, mut losses) = (None, Vec::new(), Vec::new());
        for (&roll, &index) in rolls.iter().zip(choices) {
            let before = play.clone();
            foul = play.push(Piece::ALL[index], roll).err();
            if foul.is_some() {
                break;
            }
            let left = memo.best_total(&play);
            let points = memo.best_total(&before) - left;
            reachable.push(left);
            if points > 0 {
                let better =
                    memo.best_continuation(&before).and_then(|play| play.moves().last().copied());
                losses.extend(better.map(|better| Loss { points, better }));
            }
        }
        Self { finished: memo.best_finish(play.clone()), play, foul, best, reachable, losses }
    }
}
