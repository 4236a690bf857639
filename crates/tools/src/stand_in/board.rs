//! The stand-in's board, and what it does with one piece and one roll.
//!
//! A cell is its number on the ring, or its number plus 100 inside. Goal is 42, and 43 to 46 for a
//! piece with steps to spare.

use dice_yut_mistakes::catalogue::Mistake;

use super::{Bug, StandIn};

pub(super) const GOAL: u8 = 42;
pub(crate) const SHORTCUTS: [(u8, u8); 3] = [(10, 113), (20, 122), (30, 128)];
pub(crate) const HOME_RUN: [u8; 4] = [125, 130, 135, 40];

/// The cells that score.
pub(crate) fn cells() -> Vec<u8> {
    (2..=40).step_by(2).chain([113, 116, 119, 122, 124, 128, 127, 126, 125, 130, 135]).collect()
}

/// A cell and, on the home run, the cell of the ring that the piece came by.
pub(super) type Piece = (u8, u8);

/// What the loop over pieces does with one piece.
pub(super) enum Attempt {
    Move { to: Piece, points: i64 },
    NextPiece,
    EndLoop,
}

pub(super) fn is_done((cell, _): Piece) -> bool {
    (GOAL..100).contains(&cell)
}

pub(crate) fn true_next(cell: u8) -> u8 {
    match cell {
        GOAL..100 => (cell + 1).min(46),
        113 | 116 => cell + 3,
        126..=128 => cell - 1,
        119 | 124 => 125,
        125 | 130 => cell + 5,
        135 => 40,
        _ => cell + 2,
    }
}

impl StandIn {
    fn shortcut(&self, cell: u8) -> Option<u8> {
        let mut to = SHORTCUTS.iter().find(|(from, _)| *from == cell).map(|(_, to)| *to);
        for bug in &self.bugs {
            match *bug {
                Bug::Named(Mistake::Inner30IsShortcut) if cell == 130 => to = Some(128),
                Bug::NoShortcut(from) if from == cell => to = None,
                Bug::Shortcut(from, wrong) if from == cell => to = Some(wrong),
                _ => {}
            }
        }
        to
    }

    pub(super) fn walk(&self, from: Piece, roll: u8) -> Option<Piece> {
        let placed = |cell: u8| {
            (cell, if cell == 40 { 38 } else { 10 * u8::from(HOME_RUN.contains(&cell)) })
        };
        let mut at = from;
        for step in 0..roll {
            let turn =
                self.shortcut(at.0).filter(|_| step == 0 || self.has(Mistake::ShortcutWhenPassing));
            let arrow = self.bugs.iter().find_map(|bug| {
                if let Bug::Arrow(cell, to) = *bug { (cell == at.0).then_some(to) } else { None }
            });
            at = match (turn.or(arrow), at.0, true_next(at.0)) {
                (Some(to), ..) => placed(to),
                (_, 124, to) => (to, 20),
                (_, 126, to) => (to, 30),
                (_, 125 | 130 | 135, to) => (to, at.1),
                (.., to) => placed(to),
            };
        }
        let mut to = Some(at);
        for bug in &self.bugs {
            match *bug {
                Bug::Named(Mistake::NoExactFinish) if at.0 == GOAL => to = None,
                Bug::Named(Mistake::OvershootRefused) if is_done(at) && at.0 > GOAL => to = None,
                Bug::Named(Mistake::GoalRefused) if is_done(at) => to = None,
                Bug::Named(Mistake::StuckOn40) if from.0 == 40 => to = None,
                Bug::Landing(cell, steps, wrong) if (cell, steps) == (from.0, roll) => {
                    return wrong.map(placed);
                }
                _ => {}
            }
        }
        to
    }

    fn collide(&self, a: Piece, b: Piece) -> bool {
        let stage = |piece: Piece| HOME_RUN.iter().position(|&cell| cell == piece.0);
        let either = |test: &dyn Fn(Piece, Piece) -> bool| test(a, b) || test(b, a);
        let (apart, inside) = (a.0 == b.0 && a.1 != b.1, !is_done(a) && !is_done(b));
        let mut collide = a.0 == b.0 && inside && a.0 != 0;
        for bug in &self.bugs {
            collide = match *bug {
                Bug::Named(Mistake::Split25To40) if apart => false,
                Bug::Named(Mistake::Split25To35) if apart && a.0 != 40 => false,
                Bug::Named(Mistake::Split30And35) if apart && a.0 > 125 => false,
                Bug::Named(Mistake::Split40) if apart && (a.1 == 38 || b.1 == 38) => false,
                Bug::Named(Mistake::SameNumberSameCell)
                    if inside && a.0 != 0 && a.0 % 100 == b.0 % 100 =>
                {
                    true
                }
                Bug::Named(Mistake::Two30s) if either(&|a, b| (a.0, b.0) == (30, 130)) => true,
                Bug::Named(Mistake::Two30sSameRoute)
                    if either(&|a, b| a.0 == 30 && b == (130, 30)) =>
                {
                    true
                }
                Bug::Named(Mistake::NoBlocking) if inside => false,
                Bug::Named(Mistake::GoalHoldsOne) if is_done(a) && is_done(b) => true,
                Bug::Named(Mistake::SameOvershootCollides) if is_done(a) && a.0 == b.0 => true,
                Bug::Named(Mistake::ExactFinishBlocked) if a.0 == GOAL && is_done(b) => true,
                Bug::FinishBlocks(cell) if a.0 == cell && is_done(b) => true,
                Bug::Merged(one, other) if either(&|a, b| (a.0, b.0) == (one, other)) => true,
                Bug::Unguarded(cell) if a.0 == cell || b.0 == cell => false,
                Bug::UnguardedBy(cell, route) if a == (cell, route) || b == (cell, route) => false,
                Bug::Split(cell, route)
                    if apart && a.0 == cell && [0, a.1, b.1].contains(&route) =>
                {
                    false
                }
                Bug::Shifted(route) if a.1 == route || b.1 == route => {
                    a == b
                        || either(&|a, b| {
                            a.1 == route
                                && b.1 != route
                                && stage(b).is_some_and(|earlier| stage(a) == Some(earlier + 1))
                        })
                }
                _ => collide,
            };
        }
        collide
    }

    pub(super) fn points(&self, to: Piece) -> i64 {
        let wrong = self.bugs.iter().find_map(|bug| {
            if let Bug::Points(cell, points) = *bug {
                (cell == to.0).then_some(points)
            } else {
                None
            }
        });
        wrong.unwrap_or(if is_done(to) { 0 } else { (to.0 % 100).into() })
    }

    /// Tries to move piece `i`. The cells in `left` count as occupied too.
    pub(super) fn try_move(&self, pieces: &[Piece], left: &[Piece], i: usize, roll: u8) -> Attempt {
        let from = pieces[i];
        let refuse = |wastes_roll: bool, ends_loop: bool| match (wastes_roll, ends_loop) {
            (true, _) => Attempt::Move { to: from, points: 0 },
            (false, true) => Attempt::EndLoop,
            (false, false) => Attempt::NextPiece,
        };
        if is_done(from) {
            let ends_loop = self.bugs.contains(&Bug::FinishedPieceEndsLoop);
            return refuse(self.has(Mistake::FinishedPieceWastesRoll), ends_loop);
        }
        let Some(to) = self.landings[&(from, roll)] else { return Attempt::NextPiece };
        let blocks_itself = self.bugs.contains(&Bug::BlocksItself);
        let blocks = |&other: &Piece| (other != from || blocks_itself) && self.collide(to, other);
        if pieces.iter().chain(left).any(blocks) {
            return refuse(
                self.has(Mistake::BlockedMoveSkipsTurn),
                self.has(Mistake::BlockedPieceEndsLoop),
            );
        }
        let scored = if self.has(Mistake::ScoresOldCell) { from } else { to };
        Attempt::Move { to, points: self.points(scored) }
    }
}
