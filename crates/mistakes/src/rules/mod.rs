//! A program's rules, as tables and switches. A mistake is an edit to them.
//!
//! The tables are indexed by the positions of the [wide board](super::wide_board).

use super::wide_board::{self, MAX_POSITIONS, is_goal, members};
use dice_yut::board::{Position, START};
use dice_yut::{Census, PIECES, Roll, Rules};

pub use draft::Draft;

mod draft;

/// The score of a play that cannot be finished. It is so low that no points lift it above zero.
const DEAD_END: i16 = i16::MIN;

/// A number of points. It is signed, because a mistyped cell may score -1.
pub(super) type Score = i32;

/// A move that the program allows.
#[derive(Clone, Copy)]
pub(super) struct AllowedMove {
    pub to: Position,
    pub points: Score,
}

/// Why the program does not choose a piece.
#[derive(Clone, Copy)]
pub(super) enum Refusal {
    Finished,
    /// The piece on `by` keeps it from ending on `to`.
    Blocked {
        to: Position,
        by: Position,
    },
    NoLanding,
}

/// The rules as some program has them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[expect(clippy::struct_excessive_bools, reason = "the switches are independent")]
pub struct MistakenRules {
    pub(super) points: [i16; MAX_POSITIONS],
    /// By roll, then by position. `None` where the move is refused.
    pub(super) landing: [[Option<Position>; MAX_POSITIONS]; Roll::FACES],
    /// For each position, a bit for each position whose piece keeps a move from ending there.
    blockers: [u64; MAX_POSITIONS],
    pub(super) finished_piece_wastes_roll: bool,
    pub(super) blocked_move_skips_turn: bool,
    /// A play with no move left keeps its score. Otherwise it counts for nothing.
    pub(super) may_stop_early: bool,
    /// The moving piece still counts as standing on the cell that it leaves.
    pub(super) blocks_itself: bool,
    pub(super) search: SearchStyle,
}

/// How a program goes through the plays. It tries labelled pieces, first to last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[expect(clippy::struct_excessive_bools, reason = "the switches are independent")]
pub(super) struct SearchStyle {
    /// How many pieces the loop over pieces reaches.
    pub pieces: usize,
    pub skips_first_roll: bool,
    pub skips_last_roll: bool,
    /// The loop has `return` or `break` where it needs `continue`.
    pub blocked_piece_ends_loop: bool,
    pub finished_piece_ends_loop: bool,
    /// A cell stays marked as occupied when its piece moves on.
    pub never_frees_a_cell: bool,
    /// A piece is not put back after the recursive call.
    pub leaves_pieces_moved: bool,
    /// A cell is not unmarked after the recursive call.
    pub leaves_cells_marked: bool,
    /// Each finished play overwrites the answer, whatever it scores.
    pub keeps_last_play: bool,
    /// Only the move with the most points is tried.
    pub is_greedy: bool,
    /// The cache knows a state by the pieces' cells alone.
    pub omits_turn_from_key: bool,
    /// A state is searched only once, though a later play may come to it with a higher score.
    pub skips_visited: bool,
    pub keying: Keying,
    /// Points are added to a running total, and not taken back before the next piece is tried.
    pub keeps_tried_points: bool,
    pub totalling: Totalling,
}

/// How a program keeps its running total. That matters only if it fails to take points back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Totalling {
    /// The total is a global variable, so points stay in it even when a call returns. Otherwise it
    /// is a parameter, and they stay only for the rest of the loop over pieces.
    pub is_global: bool,
    pub kept: KeptPoints,
}

/// The moves whose points stay in the total.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum KeptPoints {
    /// The points are added after the test for a blocked move.
    #[default]
    Legal,
    /// The points are added before that test.
    LegalAndBlocked,
    /// The points are added before that test, and taken back only after the recursive call.
    Blocked,
}

/// What a program with a cache sorts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Keying {
    /// The key has the pieces' cells in the order of the pieces.
    #[default]
    Labelled,
    /// The key has the cells sorted.
    SortedKey,
    /// The key has the cells sorted, and the program tries the pieces in that order too.
    SortedPieces,
    /// As `SortedPieces`, and the last turn is not cached, as in [`dice_yut::memo`].
    LikeMemo,
}

impl SearchStyle {
    fn sound() -> Self {
        Self { pieces: PIECES, ..Self::default() }
    }

    /// Whether the program has a faulty cache. A sound cache changes no answer, and is not imitated.
    pub(super) fn has_a_cache(self) -> bool {
        self.omits_turn_from_key || self.skips_visited
    }

    /// Whether a call depends on nothing but the turn and the pieces, and leaves the pieces as it
    /// found them.
    pub(super) fn has_only_pieces_for_state(self) -> bool {
        !(self.has_a_cache()
            || self.never_frees_a_cell
            || self.leaves_pieces_moved
            || self.leaves_cells_marked)
    }

    /// Whether imitating the search means visiting every state, which takes a hundred times as long
    /// as a search with a bound.
    pub(super) fn is_costly(self) -> bool {
        self.has_a_cache() || self.keeps_tried_points
    }

    /// Whether the answer may be other than the best play's score, so that no upper bound holds.
    pub(super) fn has_no_bound(self) -> bool {
        self.is_costly()
            || self.leaves_pieces_moved
            || self.leaves_cells_marked
            || self.keeps_last_play
            || self.is_greedy
    }
}

impl MistakenRules {
    fn blank() -> Self {
        Self {
            points: [0; MAX_POSITIONS],
            landing: [[None; MAX_POSITIONS]; Roll::FACES],
            blockers: [0; MAX_POSITIONS],
            finished_piece_wastes_roll: false,
            blocked_move_skips_turn: false,
            may_stop_early: false,
            blocks_itself: false,
            search: SearchStyle::sound(),
        }
    }

    /// The true rules after `edit`, except that every roll must be played, as in most programs.
    pub(super) fn edited(edit: impl FnOnce(&mut Draft)) -> Self {
        let mut draft = Draft::new();
        edit(&mut draft);
        draft.finish()
    }

    /// Every game's answer, unless the search is at fault: the census knows only placements.
    pub fn census(&self) -> Option<Census> {
        (self.search == SearchStyle::sound()).then(|| Census::under(&self.simplified()))
    }

    /// Without positions that no piece reaches, or copies of a cell that nothing tells apart.
    ///
    /// That shrinks a census, and makes two ways to state one rule compare equal.
    pub(super) fn simplified(&self) -> Self {
        let reachable = self.reachable();
        let blockers = |to: Position| self.blockers[usize::from(to)] & reachable;
        let told_apart = |goal: bool| {
            let mut first_copy = [None; MAX_POSITIONS];
            members(reachable).filter(|&position| is_goal(position) == goal).any(|position| {
                let cell = usize::from(wide_board::cell_at(position).position());
                let traits = (blockers(position), self.points[usize::from(position)]);
                *first_copy[cell].get_or_insert(traits) != traits
            })
        };
        let (routes_matter, overshoot_matters) = (told_apart(false), told_apart(true));
        let kept = |position: Position| {
            let matters = if is_goal(position) { overshoot_matters } else { routes_matter };
            if matters { position } else { wide_board::cell_at(position).position() }
        };

        let Self { points, landing, blockers: none, .. } = Self::blank();
        let mut simple = Self { points, landing, blockers: none, ..*self };
        for position in members(reachable) {
            let (old, new) = (usize::from(position), usize::from(kept(position)));
            simple.points[new] = self.points[old];
            for (simple, landing) in simple.landing.iter_mut().zip(&self.landing) {
                simple[new] = landing[old].map(kept);
            }
            simple.blockers[new] =
                members(blockers(position)).fold(0, |set, by| set | 1 << kept(by));
        }
        simple.blocked_move_skips_turn &= simple.blockers != none;
        simple
    }

    /// A bit for each position that a lone piece can reach.
    fn reachable(&self) -> u64 {
        let (mut reached, mut waiting) = (0, vec![START]);
        while let Some(position) = waiting.pop() {
            if reached >> position & 1 == 0 {
                reached |= 1 << position;
                waiting.extend(self.landing.iter().filter_map(|to| to[usize::from(position)]));
            }
        }
        reached
    }

    /// By roll, a bit for each cell from which a piece could take that roll in this game.
    pub(super) fn moves_within_reach(&self, rolls: &[Roll]) -> [u64; Roll::FACES] {
        // A piece that is never put back can be anywhere on any turn.
        let mut reached =
            if self.search.leaves_pieces_moved { wide_board::ALL } else { 1 << START };
        let mut moves = [0; Roll::FACES];
        for roll in rolls {
            for from in members(reached) {
                moves[roll.index()] |= 1 << wide_board::cell_at(from).position();
                reached |= self.landing[roll.index()][usize::from(from)].map_or(0, |to| 1 << to);
            }
        }
        moves
    }

    /// The move from `from`, where `taken` has a bit for each position that counts as occupied.
    #[inline]
    pub(super) fn step_among(
        &self,
        taken: u64,
        from: Position,
        roll: Roll,
    ) -> Result<AllowedMove, Refusal> {
        let wasted_if = |switch: bool, refusal: Refusal| {
            if switch { Ok(AllowedMove { to: from, points: 0 }) } else { Err(refusal) }
        };
        if is_goal(from) {
            return wasted_if(self.finished_piece_wastes_roll, Refusal::Finished);
        }
        let to = self.landing[roll.index()][usize::from(from)].ok_or(Refusal::NoLanding)?;
        let vacated = u64::from(!self.blocks_itself) << from;
        match members(self.blockers[usize::from(to)] & taken & !vacated).next() {
            Some(by) => wasted_if(self.blocked_move_skips_turn, Refusal::Blocked { to, by }),
            None => Ok(AllowedMove { to, points: self.points[usize::from(to)].into() }),
        }
    }
}

/// A bit for each piece's position.
#[inline]
pub(super) fn occupied(pieces: &[Position]) -> u64 {
    pieces.iter().fold(0, |taken, &position| taken | 1 << position)
}

impl Rules for MistakenRules {
    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "they come from a table of i16")]
    fn step(
        &self,
        pieces: [Position; PIECES],
        from: Position,
        roll: Roll,
    ) -> Option<(Position, i16)> {
        let step = self.step_among(occupied(&pieces), from, roll).ok()?;
        Some((step.to, step.points as i16))
    }

    fn stuck_score(&self) -> i16 {
        if self.may_stop_early { 0 } else { DEAD_END }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_wide_board_and_stopping_early_change_no_answer() {
        let truth = Census::new();
        assert!(Census::under(&MistakenRules::edited(|_| {})).differences(&truth).next().is_none());
        let lenient = MistakenRules::edited(|draft| draft.rules.may_stop_early = true);
        assert!(lenient.census().unwrap().differences(&truth).next().is_none());
    }
}
