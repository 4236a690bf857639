//! Slips: mistakes that could be anywhere on the board, and so name a place.

use super::position_set::PositionSet;
use super::rules::Draft;
use super::wide_board::{HOME_RUNS, cell_at, copies};
use dice_yut::board::{INNER_25, OUTER_10, OUTER_20, OUTER_30, OUTER_40};
use dice_yut::{Cell, PIECES, Roll};

/// The numbers that a mistyped cell may have. Any other would be an absurd hypothesis.
pub(crate) const POINTS: std::ops::RangeInclusive<i16> = -1..=999;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Slip {
    /// `to` is `None` where the move is refused.
    WrongLanding {
        from: Cell,
        roll: Roll,
        to: Option<Cell>,
    },
    MergedCells(Cell, Cell),
    UnguardedCell(Cell),
    /// With a route, only in that route's list of numbers.
    WrongPoints {
        cell: Cell,
        route: Option<Route>,
        points: i16,
    },
    UnguardedByRoute {
        cell: Cell,
        route: Route,
    },
    NoShortcut(Cell),
    WrongArrow {
        from: Cell,
        to: Cell,
    },
    WrongShortcut {
        from: Cell,
        to: Cell,
    },
    /// The route's 25 has an id of its own, and its later cells take the ids one before theirs.
    IdsShifted(Route),
    TooFewPieces(usize),
    /// Every route, or only this one, has its own copy of a cell that they should share.
    SplitCell {
        cell: Cell,
        route: Option<Route>,
    },
    /// Once any piece is on goal, this cell is blocked.
    FinishedPieceBlocks(Cell),
}

/// A way to the home run: by one of the three shortcuts, or round the ring to 40.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Route {
    Ten,
    Twenty,
    Thirty,
    Ring,
}

impl Route {
    const SHORTCUTS: [Self; 3] = [Self::Ten, Self::Twenty, Self::Thirty];

    /// The cell of the ring that it goes by.
    pub fn by(self) -> Cell {
        cell_at([OUTER_10, OUTER_20, OUTER_30, OUTER_40 - 1][self as usize])
    }

    /// The positions that are the route's own copies of the shared cells.
    fn positions(self) -> PositionSet {
        match HOME_RUNS.get(self as usize) {
            Some(home_run) => PositionSet::of(home_run),
            None => PositionSet::only(OUTER_40),
        }
    }

    /// Each cell that routes share, with each route to it.
    fn to_shared_cells() -> impl Iterator<Item = (Cell, Self)> {
        let routes = Self::SHORTCUTS.into_iter().chain([Self::Ring]);
        routes.flat_map(|route| route.positions().iter().map(move |at| (cell_at(at), route)))
    }
}

impl Slip {
    /// Every slip but wrong points, whose numbers are worked out from the answers.
    pub fn all() -> Vec<Self> {
        let mut slips = Vec::new();
        for from in Cell::all().filter(|&cell| cell != Cell::GOAL) {
            for roll in Roll::ALL {
                let wrong = Cell::all().filter(|&to| to != from.landing(roll));
                let landings = std::iter::once(None).chain(wrong.map(Some));
                slips.extend(landings.map(|to| Self::WrongLanding { from, roll, to }));
            }
            let others = Cell::all().filter(|&to| to != from.onward());
            slips.extend(others.clone().map(|to| Self::WrongArrow { from, to }));
            if let Some(right) = from.shortcut() {
                slips.push(Self::NoShortcut(from));
                slips.extend(
                    others.filter(|&to| to != right).map(|to| Self::WrongShortcut { from, to }),
                );
            }
        }
        for (earlier, a) in Cell::scoring().enumerate() {
            slips.extend(Cell::scoring().skip(earlier + 1).map(|b| Self::MergedCells(a, b)));
        }
        slips.extend(Cell::scoring().map(Self::UnguardedCell));
        slips.extend(
            Route::to_shared_cells().map(|(cell, route)| Self::UnguardedByRoute { cell, route }),
        );
        slips.extend(Route::SHORTCUTS.map(Self::IdsShifted));
        slips.extend(Route::to_shared_cells().flat_map(|(cell, route)| {
            let by_all = (route == Route::Ten).then_some(Self::SplitCell { cell, route: None });
            by_all.into_iter().chain([Self::SplitCell { cell, route: Some(route) }])
        }));
        slips.extend(Cell::scoring().map(Self::FinishedPieceBlocks));
        slips.extend((1..PIECES).map(Self::TooFewPieces));
        slips
    }

    /// Each place where a number can be mistyped.
    pub fn numbered_places() -> impl Iterator<Item = (Cell, Option<Route>)> {
        let whole = Cell::all().filter(|&cell| cell != Cell::START).map(|cell| (cell, None));
        whole.chain(Route::to_shared_cells().map(|(cell, route)| (cell, Some(route))))
    }

    pub fn id(self) -> &'static str {
        match self {
            Self::WrongLanding { .. } => "wrong-landing",
            Self::MergedCells(..) => "merged-cells",
            Self::UnguardedCell(_) => "unguarded-cell",
            Self::WrongPoints { .. } => "wrong-points",
            Self::UnguardedByRoute { .. } => "unguarded-by-route",
            Self::NoShortcut(_) => "no-shortcut",
            Self::WrongArrow { .. } => "wrong-arrow",
            Self::WrongShortcut { .. } => "wrong-shortcut",
            Self::IdsShifted(_) => "ids-shifted",
            Self::TooFewPieces(_) => "too-few-pieces",
            Self::SplitCell { .. } => "split-cell",
            Self::FinishedPieceBlocks(_) => "finished-piece-blocks",
        }
    }

    /// The cell where the typo is, or the first of two such cells.
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::WrongLanding { from: cell, .. }
            | Self::WrongArrow { from: cell, .. }
            | Self::WrongShortcut { from: cell, .. }
            | Self::MergedCells(cell, _)
            | Self::UnguardedCell(cell)
            | Self::WrongPoints { cell, .. }
            | Self::UnguardedByRoute { cell, .. }
            | Self::NoShortcut(cell)
            | Self::SplitCell { cell, .. }
            | Self::FinishedPieceBlocks(cell) => Some(cell),
            Self::IdsShifted(route) => Some(route.by()),
            Self::TooFewPieces(_) => None,
        }
    }

    /// How seldom this very slip is made, on the catalogue's scale. The more places a kind of slip
    /// has, the rarer each one is.
    pub(crate) fn rarity(self) -> u32 {
        match self {
            Self::NoShortcut(_) | Self::TooFewPieces(_) => 7,
            Self::IdsShifted(_) | Self::UnguardedByRoute { route: Route::Thirty, .. } => 8,
            Self::UnguardedCell(_) | Self::UnguardedByRoute { .. } | Self::SplitCell { .. } => 9,
            Self::FinishedPieceBlocks(_) => 10,
            Self::WrongPoints { route: None, .. } | Self::WrongShortcut { .. } => 11,
            Self::WrongPoints { .. } | Self::WrongArrow { .. } | Self::MergedCells(..) => 12,
            Self::WrongLanding { to: None, .. } => 13,
            Self::WrongLanding { .. } => 14,
        }
    }

    /// Whether it puts a piece back on the board that should have finished. Answers can fit such a
    /// slip, but no program is written that way: its real fault is in how it treats goal.
    pub(crate) fn is_absurd(self) -> bool {
        match self {
            Self::WrongLanding { from, roll, to: Some(to) } => {
                from.landing(roll) == Cell::GOAL && to != cell_at(OUTER_40)
            }
            _ => false,
        }
    }

    /// Whether both slips put a wrong value in the same place.
    pub(crate) fn shares_place_with(self, other: Self) -> bool {
        use Slip::{WrongArrow, WrongLanding, WrongPoints, WrongShortcut};
        match (self, other) {
            (WrongLanding { from, roll, .. }, WrongLanding { from: a, roll: b, .. }) => {
                (from, roll) == (a, b)
            }
            (WrongPoints { cell, route, .. }, WrongPoints { cell: a, route: b, .. }) => {
                (cell, route) == (a, b)
            }
            (WrongArrow { from, .. }, WrongArrow { from: a, .. })
            | (WrongShortcut { from, .. }, WrongShortcut { from: a, .. }) => from == a,
            (Self::TooFewPieces(_), Self::TooFewPieces(_)) => true,
            _ => self == other,
        }
    }

    pub(crate) fn edit(self, draft: &mut Draft) {
        match self {
            Self::WrongLanding { from, roll, to } => draft.set_landing(from, roll, to),
            Self::MergedCells(a, b) => draft.merge(a, b),
            Self::UnguardedCell(cell) => draft.unguard(copies(cell)),
            Self::WrongPoints { cell, route, points } => {
                draft.set_points(copies_on(cell, route), points);
            }
            Self::UnguardedByRoute { cell, route } => draft.unguard(copies_on(cell, Some(route))),
            Self::NoShortcut(cell) => draft.set_shortcut(cell, None),
            Self::WrongArrow { from, to } => draft.set_arrow(from, to),
            Self::WrongShortcut { from, to } => draft.set_shortcut(from, Some(to)),
            Self::IdsShifted(route) => {
                draft.unguard(route.positions());
                for (stage, own) in (0_u8..).zip(HOME_RUNS[route as usize]) {
                    // Each cell still blocks itself. After 25, it also has the id that the other
                    // routes give to the cell before it.
                    let mut same_id = PositionSet::only(own);
                    if stage > 0 {
                        let cell_before = cell_at(INNER_25 + stage - 1);
                        same_id = same_id | (copies(cell_before) - route.positions());
                    }
                    draft.join(PositionSet::only(own), same_id);
                }
            }
            Self::SplitCell { cell, route } => {
                for own in copies_on(cell, route).iter() {
                    draft.separate(PositionSet::only(own), copies(cell).without(own));
                }
            }
            Self::FinishedPieceBlocks(cell) => draft.block(copies(cell), copies(Cell::GOAL)),
            // This slip is in the search, and leaves the board alone.
            Self::TooFewPieces(_) => {}
        }
    }
}

/// The route's own copy of `cell`, or every copy if there is no route.
fn copies_on(cell: Cell, route: Option<Route>) -> PositionSet {
    copies(cell) & route.map_or(PositionSet::ALL, Route::positions)
}
