//! The puzzle again, sharing no table with the library: the board as four routes from start to 40.

use std::collections::BTreeMap;

const ROUTES: [&[u32]; 4] = [
    &[0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40],
    &[0, 2, 4, 6, 8, 10, 13, 16, 19, 25, 30, 35, 40],
    &[0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 25, 30, 35, 40],
    &[0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 28, 27, 26, 25, 30, 35, 40],
];

/// A route, and the number of steps taken along it. Route n leaves the ring after 5n steps.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Piece {
    route: usize,
    steps: usize,
}

impl Piece {
    fn finished(self) -> bool {
        self.steps >= ROUTES[self.route].len()
    }

    pub fn points(self) -> u32 {
        ROUTES[self.route].get(self.steps).copied().unwrap_or(0)
    }

    fn on_ring(self) -> bool {
        self.route == 0 || self.points() == 40
    }

    /// Routes share cells; a cell is identified by its side of the ring and its number.
    pub fn cell_name(self) -> String {
        match (self.steps, self.finished(), self.on_ring()) {
            (0, ..) => "start".to_owned(),
            (_, true, _) => "goal".to_owned(),
            (.., true) => format!("outer-{}", self.points()),
            (.., false) => format!("inner-{}", self.points()),
        }
    }

    fn shares_cell_with(self, other: Self) -> bool {
        self.on_ring() == other.on_ring() && self.points() == other.points()
    }
}

/// The pieces after `chosen` moves, if it may.
pub fn moved(mut pieces: [Piece; 4], chosen: usize, roll: u8) -> Option<[Piece; 4]> {
    let Piece { route, steps } = pieces[chosen];
    let route = if route == 0 && [5, 10, 15].contains(&steps) { steps / 5 } else { route };
    let mut landed = Piece { route, steps: steps + usize::from(roll) };
    if pieces[chosen].finished() {
        return None;
    } else if landed.finished() {
        landed = Piece { route: 0, steps: ROUTES[0].len() };
    } else if pieces.iter().any(|&other| landed.shares_cell_with(other)) {
        return None;
    }
    pieces[chosen] = landed;
    Some(pieces)
}

/// The highest score, from every arrangement that each turn can reach.
pub fn best_score(rolls: &[u8]) -> u32 {
    let mut reached = BTreeMap::from([([Piece::default(); 4], 0)]);
    let mut best = 0;
    for &roll in rolls {
        for (pieces, score) in std::mem::take(&mut reached) {
            for chosen in 0..4 {
                if let Some(mut next) = moved(pieces, chosen, roll) {
                    let total = score + next[chosen].points();
                    best = best.max(total);
                    next.sort_unstable();
                    reached.entry(next).and_modify(|old| *old = total.max(*old)).or_insert(total);
                }
            }
        }
    }
    best
}

/// How many ways labelled pieces can play all of `rolls`.
pub fn count_plays(pieces: [Piece; 4], rolls: &[u8]) -> u64 {
    let Some((&roll, later)) = rolls.split_first() else { return 1 };
    (0..4)
        .filter_map(|chosen| moved(pieces, chosen, roll))
        .map(|next| count_plays(next, later))
        .sum()
}
