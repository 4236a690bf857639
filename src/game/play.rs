//! A play: which piece takes each roll, and what comes of it.

use std::fmt;

use super::{Cell, Foul, PIECES, Piece, Placement, Roll, Turn, judge};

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
    turn: Turn,
    roll: Roll,
    piece: Piece,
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

    /// Where each piece stands now, by its [index](Piece::index).
    #[must_use]
    pub fn cells(&self) -> [Cell; PIECES] {
        self.cells
    }

    /// Where the pieces stand now, whichever is which.
    #[must_use]
    pub fn placement(&self) -> Placement {
        Placement::of(self.cells.map(Cell::position))
    }

    /// Plays the next turn: `piece` takes `roll`.
    ///
    /// ```
    /// use dice_yut::{Piece, Play, Roll};
    ///
    /// let mut play = Play::default();
    /// play.push(Piece::ALL[0], Roll::new(5)?)?;
    /// let foul = play.push(Piece::ALL[1], Roll::new(5)?).unwrap_err();
    /// assert_eq!(foul.to_string(), "piece 2 cannot land on outer-10, where piece 1 stands");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the rules do not allow the move. The play is then unchanged.
    pub fn push(&mut self, piece: Piece, roll: Roll) -> Result<(), Foul> {
        let from = self.cells[piece.index()];
        let to = judge(self.cells, piece.index(), roll)?;
        self.cells[piece.index()] = to;
        self.moves.push(Move { turn: Turn(self.moves.len()), roll, piece, from, to });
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
    /// The turn on which the move is made.
    #[must_use]
    pub fn turn(&self) -> Turn {
        self.turn
    }

    /// The turn's roll.
    #[must_use]
    pub fn roll(&self) -> Roll {
        self.roll
    }

    /// The piece that moves.
    #[must_use]
    pub fn piece(&self) -> Piece {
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
