//! A play: which piece takes each roll, and what comes of it.

use super::board::{Position, START};
use super::{Cell, PIECES, Placement, Refusal, Roll, Rules, Score, Step, TrueRules};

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
        u32::try_from(self.moves.iter().map(|played| played.points).sum::<Score>()).unwrap_or(0)
    }

    /// The moves, one a turn.
    #[must_use]
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Where the pieces stand after the last move, by piece.
    pub(crate) fn positions(&self) -> [Position; PIECES] {
        self.pieces
    }

    #[cfg(feature = "cli")]
    pub(crate) fn is_finished(&self) -> bool {
        self.pieces == [super::board::GOAL; PIECES]
    }

    /// Plays the next turn with the piece at `index`, which counts from 0, if the rules allow it.
    pub(crate) fn push(&mut self, index: usize, roll: Roll) -> Result<(), Refusal> {
        let from = self.pieces[index];
        let Step { to, points } = TrueRules.step(Placement::new(self.pieces), from, roll)?;
        self.record(index, roll, Cell::at(from), Cell::at(to), points);
        Ok(())
    }

    /// Adds a move, legal or not.
    pub(crate) fn record(&mut self, index: usize, roll: Roll, from: Cell, to: Cell, points: Score) {
        self.pieces[index] = to.position();
        self.moves.push(Move {
            turn: self.moves.len() + 1,
            roll,
            piece: index + 1,
            from,
            to,
            points,
        });
    }

    #[cfg(feature = "engine")]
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
    #[cfg(feature = "engine")]
    pub(crate) fn signed_points(&self) -> Score {
        self.points
    }

    /// The piece, counted from 0.
    #[cfg(feature = "engine")]
    pub(crate) fn index(&self) -> usize {
        self.piece - 1
    }
}
