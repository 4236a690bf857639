//! A cell of the board, by name.

use std::error::Error;
use std::fmt;
use std::str::FromStr;

use super::Roll;
use super::board::{self, GOAL, OUTER_40, Position, START};

/// One of the board's 33 cells.
///
/// Its name is `start`, `outer-2` … `outer-40`, `inner-13` … `inner-35` or `goal`. A name
/// parses, and so does a bare number that only one cell has.
///
/// ```
/// use dice_yut::Cell;
///
/// let cell: Cell = "inner-25".parse()?;
/// assert_eq!((cell.to_string(), cell.points()), ("inner-25".to_owned(), 25));
/// assert_eq!("25".parse(), Ok(cell));
/// # Ok::<(), dice_yut::UnknownCell>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(pub(super) Position);

/// The error for text that names no cell, or that could mean two.
///
/// ```
/// assert!("outer-25".parse::<dice_yut::Cell>().is_err());
///
/// let error = "16".parse::<dice_yut::Cell>().unwrap_err();
/// assert_eq!(error.to_string(), "two cells have the number 16: write outer-16 or inner-16");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownCell(String);

impl Cell {
    /// Where the pieces begin.
    ///
    /// ```
    /// assert_eq!("start".parse(), Ok(dice_yut::Cell::START));
    /// ```
    pub const START: Self = Self(START);

    /// Where they finish.
    ///
    /// ```
    /// assert_eq!(dice_yut::Cell::GOAL.points(), 0);
    /// ```
    pub const GOAL: Self = Self(GOAL);

    /// Where `roll` takes a piece from here, other pieces aside. From goal, that is goal.
    ///
    /// ```
    /// use dice_yut::{Cell, Roll};
    ///
    /// let corner = Cell::START.landing(Roll::new(5)?);
    /// assert_eq!(corner.landing(Roll::new(1)?).to_string(), "inner-13");
    /// # Ok::<(), dice_yut::InvalidRoll>(())
    /// ```
    #[must_use]
    #[inline]
    pub fn landing(self, roll: Roll) -> Self {
        Self(board::landing(self.0, roll))
    }

    /// The number on the cell; 0 for start and goal.
    #[must_use]
    #[inline]
    pub fn points(self) -> u32 {
        board::points(self.0).into()
    }

    /// The cell's place in their order, 0 to 32: its byte in a [key](super::Placement::key).
    ///
    /// ```
    /// use dice_yut::Cell;
    ///
    /// assert_eq!((Cell::START.position(), Cell::GOAL.position()), (0, 32));
    /// ```
    #[must_use]
    #[inline]
    pub const fn position(self) -> u8 {
        self.0
    }

    /// The cell at `position`, if there is one.
    #[must_use]
    #[inline]
    pub const fn at(position: Position) -> Option<Self> {
        if position <= GOAL { Some(Self(position)) } else { None }
    }

    /// Every cell, in the order of their positions.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (START..=GOAL).map(Self)
    }

    /// The 31 cells that score and that hold one piece: all but start and goal.
    pub fn scoring() -> impl Iterator<Item = Self> {
        (START + 1..GOAL).map(Self)
    }

    /// Whether it is on the outer ring.
    #[must_use]
    pub fn is_outer(self) -> bool {
        (START + 1..=OUTER_40).contains(&self.0)
    }

    /// The next cell for a piece that is passing through.
    #[must_use]
    pub fn onward(self) -> Self {
        Self(board::onward(self.0))
    }

    /// The first cell of its shortcut, which only a move that begins here takes.
    pub fn shortcut(self) -> Option<Self> {
        board::shortcut(self.0).map(Self)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::START => f.pad("start"),
            Self::GOAL => f.pad("goal"),
            _ if self.is_outer() => f.pad(&format!("outer-{}", self.points())),
            _ => f.pad(&format!("inner-{}", self.points())),
        }
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Cell {
    type Err = UnknownCell;

    fn from_str(name: &str) -> Result<Self, UnknownCell> {
        match cells_called(name)[..] {
            [cell] => Ok(cell),
            _ => Err(UnknownCell(name.to_owned())),
        }
    }
}

/// The cells that have `text` as their name or as their number.
fn cells_called(text: &str) -> Vec<Cell> {
    let by_name = Cell::all().filter(|cell| cell.to_string() == text);
    let by_number = Cell::scoring().filter(|cell| cell.points().to_string() == text);
    by_name.chain(by_number).collect()
}

impl fmt::Display for UnknownCell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = &self.0;
        if let [outer, inner] = cells_called(text)[..] {
            write!(f, "two cells have the number {text}: write {outer} or {inner}")
        } else {
            write!(
                f,
                "no cell is named {text:?}: names are like start, outer-10, inner-25 and goal"
            )
        }
    }
}

impl Error for UnknownCell {}
