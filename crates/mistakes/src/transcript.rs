//! The moves that some program makes, legal or not.

use dice_yut::{Cell, Move, PIECES, Play, Roll};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Transcript(pub Vec<PlayedMove>);

/// One move of a transcript. Unlike the library's [`Move`], it may be illegal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayedMove {
    /// The turn, counted from 1.
    pub number: usize,
    /// The piece, counted from 1.
    pub piece: usize,
    pub roll: Roll,
    pub from: Cell,
    pub to: Cell,
    /// A mistyped board can have a cell that scores less than nothing.
    pub points: i32,
}

impl PlayedMove {
    /// The piece, counted from 0.
    pub fn index(&self) -> usize {
        self.piece - 1
    }
}

impl From<&Move> for PlayedMove {
    fn from(played: &Move) -> Self {
        Self {
            number: played.turn().number(),
            piece: played.piece().number(),
            roll: played.roll(),
            from: played.from(),
            to: played.to(),
            points: played.points().cast_signed(),
        }
    }
}

impl From<&Play> for Transcript {
    fn from(play: &Play) -> Self {
        Self(play.moves().iter().map(PlayedMove::from).collect())
    }
}

impl Transcript {
    pub fn push(&mut self, index: usize, roll: Roll, from: Cell, to: Cell, points: i32) {
        self.0.push(PlayedMove {
            number: self.0.len() + 1,
            piece: index + 1,
            roll,
            from,
            to,
            points,
        });
    }

    pub fn score(&self) -> i32 {
        self.0.iter().map(|turn| turn.points).sum::<i32>().max(0)
    }

    /// The cells that the four pieces stand on when the play ends.
    pub fn last_cells(&self) -> [Cell; PIECES] {
        let mut cells = [Cell::START; PIECES];
        for turn in &self.0 {
            cells[turn.index()] = turn.to;
        }
        cells
    }

    /// Each turn, with the cells that the four pieces stood on before it.
    pub fn with_cells_before(&self) -> impl Iterator<Item = (PlayedMove, [Cell; PIECES])> {
        self.0.iter().scan([Cell::START; PIECES], |cells, &turn| {
            let before = *cells;
            cells[turn.index()] = turn.to;
            Some((turn, before))
        })
    }
}
