//! Searches that answer with one play's score, and never compare it with another play's.

use dice_yut::board::START;
use dice_yut::{PIECES, Roll};

use super::record::{Choice, MOST_CALLS, Outcome};
use crate::position_set::PositionSet;
use crate::rules::{Score, Table};
use crate::wide_board::Pieces;

pub(super) fn greedy(table: &Table, rolls: &[Roll]) -> Outcome {
    let mut pieces = [START; PIECES];
    let mut play = Vec::with_capacity(rolls.len());
    for &roll in rolls {
        // `max_by_key` takes the last of equals, and the program takes the first.
        match choices(table, pieces, roll).rev().max_by_key(|choice| choice.points) {
            Some(best) => {
                pieces = best.applied_to(pieces);
                play.push(best);
            }
            None if table.stuck_play_counts => break,
            None => return Outcome::default(),
        }
    }
    outcome_of(play)
}

/// The program's last play is the first that is found when the pieces are tried in reverse order.
pub(super) fn last_play_kept(table: &Table, rolls: &[Roll]) -> Outcome {
    let mut play = Vec::with_capacity(rolls.len());
    finish_play(table, rolls, [START; PIECES], &mut play, &mut 0);
    outcome_of(play)
}

/// Adds moves to `play` until it is finished, and says whether that was possible.
fn finish_play(
    table: &Table,
    rolls: &[Roll],
    pieces: Pieces,
    play: &mut Vec<Choice>,
    calls: &mut u32,
) -> bool {
    let Some(&roll) = rolls.get(play.len()) else { return true };
    *calls += 1;
    let mut is_stuck = true;
    if *calls <= MOST_CALLS {
        for choice in choices(table, pieces, roll).rev() {
            is_stuck = false;
            play.push(choice);
            if finish_play(table, rolls, choice.applied_to(pieces), play, calls) {
                return true;
            }
            play.pop();
        }
    }
    is_stuck && table.stuck_play_counts
}

/// The moves that the table allows, in the order of the pieces.
fn choices(table: &Table, pieces: Pieces, roll: Roll) -> impl DoubleEndedIterator<Item = Choice> {
    let taken = PositionSet::of(&pieces);
    (0..PIECES).filter_map(move |piece| {
        let step = table.step(taken, pieces[piece], roll).ok()?;
        Some(Choice::new(pieces, piece, roll, step))
    })
}

fn outcome_of(play: Vec<Choice>) -> Outcome {
    let total: Score = play.iter().map(|choice| choice.points).sum();
    Outcome { score: total.max(0), play }
}
