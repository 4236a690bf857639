//! Four interchangeable pieces, packed in a `u32`, and their legal moves.

use std::error::Error;
use std::fmt;

use super::board::{self, Position, START};
use super::{Cell, PIECES, Roll, legal_landing};

/// Where the four pieces stand, whichever is which. Placements are ordered by their
/// [keys](Self::key).
///
/// ```
/// use dice_yut::{Placement, Roll};
///
/// // Five steps, then one: the same piece takes the shortcut, or another enters.
/// let first = Placement::START.moves(Roll::new(5)?).next().unwrap().after();
/// let points: Vec<u32> = first.moves(Roll::new(1)?).map(|step| step.points()).collect();
/// assert_eq!(points, [2, 13]);
/// # Ok::<(), dice_yut::InvalidRoll>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Placement(u32);

/// The error for two pieces on a cell that holds one.
///
/// ```
/// use dice_yut::{Cell, Placement};
///
/// let cell: Cell = "inner-25".parse()?;
/// let error = Placement::new([cell, Cell::START, cell, Cell::START]).unwrap_err();
/// assert_eq!(error.to_string(), "two pieces cannot share inner-25");
/// # Ok::<(), dice_yut::UnknownCell>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SharedCell(Cell);

impl fmt::Display for SharedCell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "two pieces cannot share {}", self.0)
    }
}

impl Error for SharedCell {}

impl Placement {
    /// All four on start.
    ///
    /// ```
    /// assert_eq!(dice_yut::Placement::START.key(), 0);
    /// ```
    pub const START: Self = Self::of([START; PIECES]);

    /// The pieces on these cells, in any order.
    ///
    /// ```
    /// use dice_yut::{Cell, Placement};
    ///
    /// let (start, goal) = (Cell::START, Cell::GOAL);
    /// assert_eq!(Placement::new([goal, start, goal, start])?, Placement::new([start, start, goal, goal])?);
    /// # Ok::<(), dice_yut::SharedCell>(())
    /// ```
    ///
    /// # Errors
    /// If two are on one cell other than start or goal.
    pub fn new(cells: [Cell; 4]) -> Result<Self, SharedCell> {
        let placement = Self::of(cells.map(Cell::position));
        for neighbours in placement.cells().windows(2) {
            let cell = neighbours[0];
            if cell == neighbours[1] && cell != Cell::START && cell != Cell::GOAL {
                return Err(SharedCell(cell));
            }
        }
        Ok(placement)
    }

    /// The four [positions](Cell::position), sorted, one to a byte. [`memo`](crate::memo) caches
    /// by this and the turn.
    ///
    /// ```text
    /// bits  31 … 24   23 … 16   15 … 8    7 … 0
    ///       highest                       lowest
    /// ```
    ///
    /// ```
    /// use dice_yut::{Cell, Placement};
    ///
    /// let cells = ["outer-10".parse()?, Cell::START, "inner-13".parse()?, Cell::START];
    /// assert_eq!(Placement::new(cells)?.key(), u32::from_be_bytes([21, 5, 0, 0]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    #[inline]
    pub const fn key(self) -> u32 {
        self.0
    }

    /// The four cells, in their order.
    ///
    /// ```
    /// use dice_yut::{Cell, Placement};
    ///
    /// assert_eq!(Placement::START.cells(), [Cell::START; 4]);
    /// ```
    #[must_use]
    #[inline]
    pub fn cells(self) -> [Cell; 4] {
        self.positions().map(Cell)
    }

    /// Each legal move with `roll`. Pieces on start have one move between them, and there is none
    /// at all only when every piece is on goal.
    ///
    /// ```
    /// use dice_yut::{Placement, Roll};
    ///
    /// let five = Roll::new(5)?;
    /// let entered = Placement::START.moves(five).next().unwrap().after();
    /// // The piece on outer 10 blocks the other three.
    /// assert_eq!(entered.moves(five).count(), 1);
    /// # Ok::<(), dice_yut::InvalidRoll>(())
    /// ```
    #[inline]
    pub fn moves(self, roll: Roll) -> impl Iterator<Item = Step> {
        let positions = self.positions();
        distinct(positions).filter_map(move |(slot, from)| {
            Some(Step { before: self, slot, to: legal_landing(positions, from, roll)? })
        })
    }

    /// Every order of the same four gives the same value.
    #[inline]
    pub(crate) const fn of(positions: [Position; PIECES]) -> Self {
        Self(u32::from_le_bytes(sorted(positions)))
    }

    /// The positions, lowest first.
    #[inline]
    pub(crate) const fn positions(self) -> [Position; PIECES] {
        self.0.to_le_bytes()
    }
}

/// Each of the `sorted` positions once, with its slot among them.
#[inline]
fn distinct(sorted: [Position; PIECES]) -> impl Iterator<Item = (usize, Position)> {
    let slots = (0..PIECES).filter(move |&i| i == 0 || sorted[i] != sorted[i - 1]);
    slots.map(move |slot| (slot, sorted[slot]))
}

/// The positions, sorted again, after the piece in `slot` goes to `to`.
#[inline]
pub(crate) const fn with_moved(
    positions: [Position; PIECES],
    slot: usize,
    to: Position,
) -> [Position; PIECES] {
    // In a register: a byte stored and then loaded with its neighbours stalls the processor.
    let shift = 8 * slot;
    let moved = (u32::from_le_bytes(positions) & !(0xFF << shift)) | ((to as u32) << shift);
    sorted(moved.to_le_bytes())
}

/// Five compare-and-swaps sort any four values, and compile to code with no branch.
#[inline]
const fn sorted([a, b, c, d]: [Position; PIECES]) -> [Position; PIECES] {
    let (a, b) = ordered(a, b);
    let (c, d) = ordered(c, d);
    let (a, c) = ordered(a, c);
    let (b, d) = ordered(b, d);
    let (b, c) = ordered(b, c);
    [a, b, c, d]
}

#[inline]
const fn ordered(a: Position, b: Position) -> (Position, Position) {
    if a <= b { (a, b) } else { (b, a) }
}

/// The four cells, in their order.
///
/// ```
/// assert_eq!(dice_yut::Placement::START.to_string(), "start, start, start, start");
/// ```
impl fmt::Display for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.cells().map(|cell| cell.to_string()).join(", "))
    }
}

impl fmt::Debug for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cells().fmt(f)
    }
}

/// A legal move from a [`Placement`].
///
/// ```
/// use dice_yut::{Cell, Placement, Roll};
///
/// let step = Placement::START.moves(Roll::new(3)?).next().unwrap();
/// assert_eq!((step.from(), step.to(), step.points()), (Cell::START, "outer-6".parse()?, 6));
/// assert!(step.after().cells().contains(&step.to()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Step {
    before: Placement,
    slot: usize,
    to: Position,
}

impl Step {
    /// Where the move begins.
    #[must_use]
    pub fn from(&self) -> Cell {
        self.before.cells()[self.slot]
    }

    /// Where it ends.
    #[must_use]
    pub fn to(&self) -> Cell {
        Cell(self.to)
    }

    /// What it scores.
    #[must_use]
    #[inline]
    pub fn points(&self) -> u32 {
        board::points(self.to).into()
    }

    /// The placement that it leaves.
    #[must_use]
    #[inline]
    pub fn after(&self) -> Placement {
        Placement(u32::from_le_bytes(with_moved(self.before.positions(), self.slot, self.to)))
    }
}

impl fmt::Debug for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { before, slot, to } = *self;
        f.debug_struct("Step")
            .field("before", &before)
            .field("from", &before.cells()[slot])
            .field("to", &Cell(to))
            .finish()
    }
}
