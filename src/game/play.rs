//! A play: which piece takes each roll, and what comes of it.

use super::board::{GOAL, Position, START};
use super::{Cell, PIECES, Placement, Refusal, Roll, Rules, Score, Step};

/// The moves of one game, in order.
///
/// It has fewer moves than the game has rolls if all four pieces reach goal early.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Play {
    moves: Vec<Move>,
    pieces: [Position; PIECES],
}

/// One turn of a [`Play`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    turn: usize,
    roll: Roll,
    piece: usize,
    from: Cell,
    to: Cell,
    points: Score,
}

impl Play {
    pub(crate) fn new() -> Self {
        Self { moves: Vec::new(), pieces: [START; PIECES] }
    }

    /// The total of the moves' points.
    #[must_use]
    pub fn score(&self) -> u32 {
        u32::try_from(self.total()).unwrap_or(0)
    }

    /// The moves, one a turn.
    #[must_use]
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub(crate) fn total(&self) -> Score {
        self.moves.iter().map(|played| played.points).sum()
    }

    /// Where the pieces stand after the last move, by piece.
    pub(crate) fn positions(&self) -> [Position; PIECES] {
        self.pieces
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.pieces == [GOAL; PIECES]
    }

    pub(crate) fn placement(&self) -> Placement {
        Placement::new(self.pieces)
    }

    /// Plays the next turn with the piece at `index`, which counts from 0, if the rules allow it.
    pub(crate) fn push<R: Rules>(
        &mut self,
        rules: &R,
        index: usize,
        roll: Roll,
    ) -> Result<Move, Refusal> {
        let Step { to, points } = rules.step(self.placement(), self.pieces[index], roll)?;
        let from = std::mem::replace(&mut self.pieces[index], to);
        let (turn, piece) = (self.moves.len() + 1, index + 1);
        let played = Move { turn, roll, piece, from: R::cell(from), to: R::cell(to), points };
        self.moves.push(played);
        Ok(played)
    }

    /// Each move, with the cells that the four pieces stood on before it.
    pub(crate) fn with_cells_before(&self) -> impl Iterator<Item = (Move, [Cell; PIECES])> {
        self.moves.iter().scan([Cell::START; PIECES], |cells, &played| {
            let before = *cells;
            cells[played.index()] = played.to;
            Some((played, before))
        })
    }
}

impl Move {
    /// The turn, counted from 1.
    #[must_use]
    pub fn turn(&self) -> usize {
        self.turn
    }

    /// The turn's roll.
    #[must_use]
    pub fn roll(&self) -> Roll {
        self.roll
    }

    /// The piece that moves, 1 to 4.
    #[must_use]
    pub fn piece(&self) -> usize {
        self.piece
    }

    /// Where the move begins.
    #[must_use]
    pub fn from(&self) -> Cell {
        self.from
    }

    /// Where the move ends.
    #[must_use]
    pub fn to(&self) -> Cell {
        self.to
    }

    /// What the move scores.
    #[must_use]
    pub fn points(&self) -> u32 {
        u32::try_from(self.points).unwrap_or(0)
    }

    /// A mistyped board can have a cell that scores less than nothing.
    pub(crate) fn signed_points(&self) -> Score {
        self.points
    }

    /// The piece, counted from 0.
    pub(crate) fn index(&self) -> usize {
        self.piece - 1
    }
}
