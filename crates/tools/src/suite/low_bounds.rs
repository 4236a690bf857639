//! Backtracking that prunes by a bound that is too low.

use dice_yut::{Cell, PIECES, Roll, judge};

/// It takes the turns that are left to be worth at most `slope` each, and `spare` more in all.
#[derive(Clone, Copy, Debug)]
pub struct LowBound {
    slope: u32,
    spare: u32,
}

pub fn all() -> impl Iterator<Item = LowBound> {
    (20..40).flat_map(|slope| (0..=20).map(move |spare| LowBound { slope, spare }))
}

impl LowBound {
    /// By how much some end of a play, with these points, beats the bound. If not, it is not pruned.
    pub fn excess(self, points: &[u32]) -> u32 {
        let ends = (1..points.len()).map(|turn| &points[turn..]);
        ends.map(|end| end.iter().sum::<u32>().saturating_sub(self.of(end.len()))).max().unwrap()
    }

    fn of(self, turns: usize) -> u32 {
        self.slope * u32::try_from(turns).unwrap() + self.spare
    }

    pub fn answer(self, rolls: &[Roll]) -> u32 {
        self.best([Cell::START; PIECES], rolls, 0, 0)
    }

    fn best(self, cells: [Cell; PIECES], rolls: &[Roll], score: u32, mut best: u32) -> u32 {
        let Some((&roll, later)) = rolls.split_first() else { return best.max(score) };
        if score + self.of(rolls.len()) <= best {
            return best;
        }
        for piece in (0..PIECES).filter(|&piece| !cells[..piece].contains(&cells[piece])) {
            if let Ok(to) = judge(cells, piece, roll) {
                let mut next = cells;
                next[piece] = to;
                best = self.best(next, later, score + to.points(), best);
            }
        }
        best
    }
}
