//! A play: which piece takes each roll, and what comes of it.

use std::fmt;

use super::{Cell, Foul, PIECES, Placement, Roll, judge};

/// The moves of one game, in order.
///
/// It has fewer moves than the game has rolls if all four pieces reach goal early.
///
/// ```
/// let play = dice_yut::best_play(&dice_yut::rolls([5])?);
/// assert_eq!(play.to_string(), "1. piece 1 takes 5: start -> outer-10, +10\ntotal 10");
/// # Ok::<(), dice_yut::InvalidRoll>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Play {
    moves: Vec<Move>,
    cells: [Cell; PIECES],
}

/// One turn of a [`Play`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    turn: usize,
    roll: Roll,
    piece: usize,
    from: Cell,
    to: Cell,
}

/// No move yet.
impl Default for Play {
    fn default() -> Self {
        Self { moves: Vec::new(), cells: [Cell::START; PIECES] }
    }
}

impl Play {
    /// The total of the moves' points.
    #[must_use]
    pub fn score(&self) -> u32 {
        self.moves.iter().map(Move::points).sum()
    }

    /// The moves, one a turn.
    #[must_use]
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub(crate) fn placement(&self) -> Placement {
        Placement::of(self.cells.map(Cell::position))
    }

    /// Plays the next turn with the piece at `index`, which counts from 0.
    ///
    /// # Errors
    /// If the rules do not allow it.
    ///
    /// # Panics
    /// If `index` is 4 or more.
    pub fn push(&mut self, index: usize, roll: Roll) -> Result<(), Foul> {
        let to = judge(self.cells, index, roll)?;
        let from = std::mem::replace(&mut self.cells[index], to);
        self.moves.push(Move { turn: self.moves.len() + 1, roll, piece: index + 1, from, to });
        Ok(())
    }
}

impl fmt::Display for Play {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for Move { turn, roll, piece, from, to } in &self.moves {
            writeln!(f, "{turn}. piece {piece} takes {roll}: {from} -> {to}, +{}", to.points())?;
        }
        write!(f, "total {}", self.score())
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
        self.to.points()
    }
}
