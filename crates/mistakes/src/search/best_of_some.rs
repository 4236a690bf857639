//! Searches that answer with the best of the plays that they try, though they may try too few.
//!
//! Each says which moves it tries, and leaves the rest to [`branch_and_bound`].

use dice_yut::board::{GOAL, Position, START};
use dice_yut::{PIECES, Roll};

use super::branch_and_bound::{self, Steps};
use super::record::{Choice, Outcome, Window};
use crate::position_set::PositionSet;
use crate::rules::{Refusal, Table};

pub(super) fn sound(table: &Table, rolls: &[Roll], window: Window) -> Outcome {
    branch_and_bound::run(table, rolls, window, [START; PIECES], |pieces, _, roll| {
        allowed_steps(table, &pieces, PositionSet::of(&pieces), roll)
    })
}

pub(super) fn too_few_pieces(
    table: &Table,
    rolls: &[Roll],
    window: Window,
    count: usize,
) -> Outcome {
    // The pieces that never move are put on goal, where they add nothing to the upper bound.
    let mut start = [GOAL; PIECES];
    start[..count].fill(START);
    branch_and_bound::run(table, rolls, window, start, |pieces, _, roll| {
        let moving = &pieces[..count];
        allowed_steps(table, moving, PositionSet::of(moving), roll)
    })
}

pub(super) fn first_roll_unused(table: &Table, rolls: &[Roll], window: Window) -> Outcome {
    let Some((&first, later)) = rolls.split_first() else { return Outcome::default() };
    let mut outcome = sound(table, later, window);
    if !outcome.play.is_empty() {
        outcome.play.insert(0, Choice { roll: first, ..Choice::NONE });
    }
    outcome
}

pub(super) fn last_roll_unused(table: &Table, rolls: &[Roll], window: Window) -> Outcome {
    let Some((_, earlier)) = rolls.split_last() else { return Outcome::default() };
    sound(table, earlier, window)
}

pub(super) fn blocked_piece_ends_loop(
    table: &Table,
    rolls: &[Roll],
    window: Window,
    finished_piece_too: bool,
) -> Outcome {
    branch_and_bound::run(table, rolls, window, [START; PIECES], |pieces, _, roll| {
        let taken = PositionSet::of(&pieces);
        let mut steps = [None; PIECES];
        for (piece, from) in pieces.into_iter().enumerate() {
            match table.step(taken, from, roll) {
                Ok(step) => steps[piece] = Some(step),
                Err(refusal) if ends_loop(refusal, finished_piece_too) => break,
                Err(_) => {}
            }
        }
        steps
    })
}

/// Whether a program whose loop ends at a blocked piece tries no further piece after `refusal`.
pub(crate) fn ends_loop(refusal: Refusal, finished_piece_too: bool) -> bool {
    match refusal {
        Refusal::Blocked { .. } => true,
        Refusal::Finished => finished_piece_too,
        Refusal::Missing => false,
    }
}

pub(super) fn cell_never_freed(table: &Table, rolls: &[Roll], window: Window) -> Outcome {
    branch_and_bound::run(table, rolls, window, [START; PIECES], |pieces, trail, roll| {
        allowed_steps(table, &pieces, PositionSet::of(&pieces) | trail, roll)
    })
}

/// The move of each of `pieces` that has one, when the positions in `taken` count as occupied.
#[inline]
fn allowed_steps(table: &Table, pieces: &[Position], taken: PositionSet, roll: Roll) -> Steps {
    let mut steps = [None; PIECES];
    for (piece, &from) in pieces.iter().enumerate() {
        // Two pieces on one cell have the same plays, so it is enough to try the first.
        if piece == 0 || from != pieces[piece - 1] {
            steps[piece] = table.step(taken, from, roll).ok();
        }
    }
    steps
}
