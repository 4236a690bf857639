//! The best search that we know with no cache.
//!
//! The pieces on start are twins: whichever of them enters, the same placement follows. So only the
//! first is tried. The last turn is done as in `memo`, and the one before it costs no call.

use dice_yut::Roll;
use dice_yut::board;

use crate::contenders::Work;
use crate::ladder::pieces::{Pieces, START, last_turn, moved};

pub(crate) fn solve(rolls: &[Roll]) -> Work {
    let mut states = 0;
    Work { score: best(rolls, START, &mut states), states }
}

fn best(rolls: &[Roll], pieces: Pieces, states: &mut usize) -> u32 {
    match *rolls {
        [] => 0,
        [last] => {
            *states += 1;
            last_turn(pieces, last)
        }
        [roll, last] => try_each(pieces, roll, states, |next, states| {
            *states += 1;
            last_turn(next, last)
        }),
        [roll, ..] => {
            try_each(pieces, roll, states, |next, states| best(&rolls[1..], next, states))
        }
    }
}

#[inline]
fn try_each(
    pieces: Pieces,
    roll: Roll,
    states: &mut usize,
    rest: impl Fn(Pieces, &mut usize) -> u32,
) -> u32 {
    *states += 1;
    let mut most = 0;
    for i in 0..4 {
        if let Some((next, points)) = moved(pieces, i, roll) {
            most = most.max(points + rest(next, states));
        }
        // Pieces enter in order, so the later ones are on start too.
        if pieces[i] == board::START {
            break;
        }
    }
    most
}
