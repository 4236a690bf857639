//! The best search that we know with no cache.
//!
//! The pieces on start are twins: whichever of them enters, the same placement follows. So only the
//! first is tried. The occupied cells are passed down as the bits of one integer. The last turn has
//! no branch, as in `memo`, and the last three turns are inlined into one call.

use dice_yut::Roll;
use dice_yut::board::{self, GOAL};

use crate::contenders::{Contender, Work};
use crate::ladder::pieces::{Pieces, START};

pub(crate) const TWINS: Contender =
    Contender::new("twins", solve).idea("No cache, try one waiting piece");

#[derive(Clone, Copy)]
struct State {
    pieces: Pieces,
    /// A bit for each cell that blocks.
    occupied: u64,
}

pub(crate) fn solve(rolls: &[Roll]) -> Work {
    let mut states = 0;
    Work { score: State { pieces: START, occupied: 0 }.best(rolls, &mut states), states }
}

#[expect(clippy::inline_always, reason = "the last turns must become one function")]
impl State {
    fn best(self, rolls: &[Roll], states: &mut usize) -> u32 {
        match *rolls {
            [] => 0,
            [roll, next, last] => self.try_each(roll, states, |child, states| {
                child
                    .try_each(next, states, |grandchild, states| grandchild.last_turn(last, states))
            }),
            [roll, ..] => {
                self.try_each(roll, states, |child, states| child.best(&rolls[1..], states))
            }
        }
    }

    #[inline(always)]
    fn try_each(
        self,
        roll: Roll,
        states: &mut usize,
        rest: impl Fn(Self, &mut usize) -> u32,
    ) -> u32 {
        *states += 1;
        let mut most = 0;
        for (i, from) in self.pieces.into_iter().enumerate() {
            let to = board::landing(from, roll);
            if from != GOAL && (self.occupied >> to) & 1 == 0 {
                let mut next = self;
                next.pieces[i] = to;
                next.occupied = (self.occupied | (1 << to)) & !((1 << from) | (1 << GOAL));
                most = most.max(u32::from(board::points(to)) + rest(next, states));
            }
            // Pieces enter in order, so the later ones are on start too.
            if from == board::START {
                break;
            }
        }
        most
    }

    #[inline(always)]
    fn last_turn(self, roll: Roll, states: &mut usize) -> u32 {
        *states += 1;
        self.pieces.iter().fold(0, |best, &from| {
            let to = board::landing(from, roll);
            best.max(u32::from(board::points(to)) * u32::from((self.occupied >> to) & 1 == 0))
        })
    }
}
