//! A learner's program with chosen bugs.
//!
//! It takes the names of the mistakes from the checker, but no code and no table. Each mistake is
//! therefore written twice, and the tests compare the two.

pub(crate) mod board;
pub(crate) mod json;
mod search;

use dice_yut_mistakes::catalogue::Mistake;
use rustc_hash::FxHashMap as HashMap;

use board::{Piece, cells};

/// A bug of the stand-in. Its cells are numbered as in `board.rs`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bug {
    Named(Mistake),
    Landing(u8, u8, Option<u8>),
    Merged(u8, u8),
    Unguarded(u8),
    Points(u8, i64),
    UnguardedBy(u8, u8),
    NoShortcut(u8),
    Arrow(u8, u8),
    Shortcut(u8, u8),
    Shifted(u8),
    Pieces(usize),
    /// By one route, or by every route if it is 0.
    Split(u8, u8),
    FinishBlocks(u8),
    // The rest are ways to write a program that change an answer only beside a real bug.
    BlocksItself,
    FinishedPieceEndsLoop,
    GlobalTotal,
    AddsBeforeBlockingTest,
    /// Unlike `continue` at a blocked move, the end of the recursive call takes the points back.
    SubtractsAfterCall,
}

pub struct StandIn {
    bugs: Vec<Bug>,
    landings: HashMap<(Piece, u8), Option<Piece>>,
}

impl StandIn {
    pub fn new(bugs: &[Bug]) -> Self {
        let mut program = Self { bugs: bugs.to_vec(), landings: HashMap::default() };
        for cell in cells().into_iter().chain([0]) {
            for (route, roll) in [0, 10, 20, 30, 38]
                .into_iter()
                .flat_map(|route| (1..=5).map(move |roll| (route, roll)))
            {
                program.landings.insert(((cell, route), roll), program.walk((cell, route), roll));
            }
        }
        program
    }

    fn has(&self, mistake: Mistake) -> bool {
        self.bugs.contains(&Bug::Named(mistake))
    }
}
