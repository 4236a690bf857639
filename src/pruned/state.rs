//! A state of the sweep, packed in one `u64` so that a move is a single addition.
//!
//! ```text
//! bits   63 … 35   34 … 24   23 … 18   17 … 12   11 … 6    5 … 0
//!          key      score    piece 3   piece 2   piece 1   piece 0
//! ```
//!
//! The pieces are [spots](Spot), in the order in which they enter the board. The *key* names the
//! placement: each position has a random number, and the key is the sum of the four pieces' numbers.
//! A sum ignores order, so the pieces need no sorting, and its top bits serve as a hash. No two
//! placements have the same key, as a test shows by trying them all.

use crate::game::board::{self, CELLS, GOAL, START};
use crate::game::{PIECES, Roll};

/// A piece's position, or [`WAITING`].
pub(super) type Spot = usize;

/// The spot of a piece that is on start, but is not the next to enter. All the pieces on start have
/// the same move, so only one of them needs to try it.
pub(super) const WAITING: Spot = CELLS;

/// How many spots there are.
pub(super) const SPOTS: usize = CELLS + 1;

const SPOT_BITS: usize = 6;

/// Where the score begins. Its 11 bits are enough: the cells on the richest way to goal add up to
/// 451, so four pieces score at most 1,804.
const SCORE_SHIFT: usize = PIECES * SPOT_BITS;
const SCORE_BITS: usize = 11;

const KEY_SHIFT: usize = SCORE_SHIFT + SCORE_BITS;

/// By position: what a piece there adds to a key, already shifted into place.
const KEY_TERMS: [u64; CELLS] = {
    // This is the lowest seed that gives every placement a key of its own.
    let mut random: u64 = 5;
    let mut terms = [0; CELLS];
    let mut position = 0;
    while position < CELLS {
        // The factor is 2^64 divided by the golden ratio, which mixes bits well.
        random = random.wrapping_mul(0x9E37_79B9_7F4A_7C15);
        terms[position] = random >> KEY_SHIFT << KEY_SHIFT;
        position += 1;
    }
    terms
};

/// What one roll does to a piece on one spot. It has the size of an entry of the bound's tables, so
/// that one offset serves both look-ups.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Move {
    /// By piece: what the move adds to a state, with wrapping.
    change: [u64; PIECES],
    /// The bit of the spot that the move begins on.
    from_bit: u64,
    /// The move is illegal if a piece stands on a spot that has a bit here.
    blockers: u64,
}

/// The moves of one roll, by the spot that they begin on.
pub(super) struct Moves([Move; SPOTS]);

impl Moves {
    #[inline(always)]
    pub(super) fn of(roll: Roll) -> &'static Self {
        static BY_ROLL: [Moves; Roll::FACES] = {
            let [a, b, c, d, e] = Roll::ALL;
            [Moves::new(a), Moves::new(b), Moves::new(c), Moves::new(d), Moves::new(e)]
        };
        &BY_ROLL[roll.index()]
    }

    const fn new(roll: Roll) -> Self {
        // The entries for goal and `WAITING` stay as they are here: such a piece blocks itself.
        let mut moves =
            [Move { change: [0; PIECES], from_bit: 1 << GOAL, blockers: 1 << GOAL }; SPOTS];
        let mut from = START;
        while from < GOAL {
            let to = board::landing(from, roll);
            let mut change = [0; PIECES];
            let mut piece = 0;
            while piece < PIECES {
                let mut added =
                    term(piece, to as Spot) + ((board::points(to) as u64) << SCORE_SHIFT);
                let mut removed = term(piece, from as Spot);
                if from == START && piece + 1 < PIECES {
                    // The next piece stops waiting.
                    added = added.wrapping_add(term(piece + 1, START as Spot));
                    removed = removed.wrapping_add(term(piece + 1, WAITING));
                }
                change[piece] = added.wrapping_sub(removed);
                piece += 1;
            }
            let blockers = if to == GOAL { 0 } else { 1 << to };
            moves[from as usize] = Move { change, from_bit: 1 << from, blockers };
            from += 1;
        }
        Self(moves)
    }
}

/// What `piece` adds to a state by standing on `spot`.
const fn term(piece: usize, spot: Spot) -> u64 {
    let position = if spot == WAITING { START as usize } else { spot };
    KEY_TERMS[position] | (spot as u64) << (SPOT_BITS * piece)
}

/// A placement, with the score of a play that leads to it. Of two states with the same placement,
/// the one with the higher score is the greater.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct State(u64);

#[expect(clippy::cast_possible_truncation, reason = "each field is narrower than its type")]
impl State {
    pub(super) const START: Self = Self(
        term(0, START as Spot)
            .wrapping_add(term(1, WAITING))
            .wrapping_add(term(2, WAITING))
            .wrapping_add(term(3, WAITING)),
    );

    #[inline(always)]
    pub(super) fn pieces(self) -> [Spot; PIECES] {
        let spot = |piece| ((self.0 >> (SPOT_BITS * piece)) % (1 << SPOT_BITS)) as Spot;
        [spot(0), spot(1), spot(2), spot(3)]
    }

    #[inline(always)]
    pub(super) fn score(self) -> i16 {
        ((self.0 >> SCORE_SHIFT) % (1 << SCORE_BITS)) as i16
    }

    #[inline(always)]
    pub(super) fn has_placement_of(self, other: Self) -> bool {
        (self.0 ^ other.0) >> KEY_SHIFT == 0
    }

    /// This placement's slot in a hash table of 2^`bits` slots.
    #[inline(always)]
    pub(super) fn slot(self, bits: u32) -> usize {
        (self.0 >> (u64::BITS - bits)) as usize
    }

    /// If `is_marked`, a value that has this state's key and yet equals no real state. Otherwise,
    /// this state. The mark is a wrong spot for piece 0.
    #[inline(always)]
    pub(super) fn marked_if(self, is_marked: bool) -> Self {
        Self(self.0 + u64::from(is_marked))
    }

    /// For each piece, the spots on which a piece blocks its move, as bits. 0 means a legal move.
    #[inline(always)]
    pub(super) fn blockers(self, moves: &Moves) -> [u64; PIECES] {
        let mut occupied = 0;
        for spot in self.pieces() {
            occupied |= moves.0[spot].from_bit;
        }
        let mut blockers = [0; PIECES];
        for (blockers, spot) in blockers.iter_mut().zip(self.pieces()) {
            *blockers = occupied & moves.0[spot].blockers;
        }
        blockers
    }

    /// The state after `piece` moves, with no check that the move is legal.
    #[inline(always)]
    pub(super) fn moved(self, piece: usize, moves: &Moves) -> Self {
        let from = self.pieces()[piece];
        Self(self.0.wrapping_add(moves.0[from].change[piece]))
    }
}

#[cfg(test)]
mod tests {
    use rustc_hash::FxHashSet;

    use super::*;
    use crate::{Cell, Placement};

    #[test]
    fn no_two_placements_have_the_same_key() {
        let mut keys = FxHashSet::default();
        for a in START..=GOAL {
            for b in a..=GOAL {
                for c in b..=GOAL {
                    for d in c..=GOAL {
                        let pieces = [a, b, c, d];
                        if Placement::new(pieces.map(|at| Cell::at(at).unwrap())).is_err() {
                            continue;
                        }
                        let terms = pieces.map(|position| KEY_TERMS[usize::from(position)]);
                        assert!(
                            keys.insert(terms.into_iter().fold(0, u64::wrapping_add)),
                            "The sweep would take {pieces:?} for another placement. \
                             Try another seed in KEY_TERMS."
                        );
                    }
                }
            }
        }
        assert_eq!(keys.len(), 41_979);
    }
}
