//! Finds, by trial, an edit that makes the program play fewer turns and changes nothing else.
//!
//! A 10 in a source may be the number of turns, but it may also be a cell's points, an array's
//! size, or the end of the loop that reads the rolls. A wrong edit could make a right search fail,
//! so each candidate is lowered to one turn and tested before it is trusted.
//!
//! 1. The copy must play one turn, by one of the two tests in `one_turn`. A 10 that is a cell's
//!    points fails those tests.
//! 2. The edit must do more than cut the reading short. Such an edit leaves zeros to be played,
//!    which can look like one turn. An edit that fails only this test is *doubtful*, and gets
//!    another chance if no other edit passes.
//! 3. The copy must stay inside its arrays, if the number could be an array's size.

use super::EditTest;
use super::copies::{Copier, TurnEdit};
use super::one_turn::{self, ONE_ROLL_ORDER};
use crate::check::build::sanitized;
use crate::check::driver::Stopped;
use crate::check::protocol::Job;
use crate::check::runs::Run;
use crate::mistakes::Game;
use crate::source::TurnLimit;
use dice_yut::{JUDGE_TURNS, Roll};

/// A further limit is lowered for speed only if the copy then takes less than this share of its time.
const WORTHWHILE_TIME_SHARE: f64 = 0.6;

/// An edit that has passed its tests.
#[derive(Clone)]
pub(super) struct TestedEdit {
    pub edit: TurnEdit,
    pub test: EditTest,
    pub trust: Trust,
}

/// How far an edit can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Trust {
    /// The edit lowers the number of turns.
    Full,
    /// The edit may only cut the reading short, and leave the program to play rolls of 0. So a
    /// failure under this edit counts only if the diagnosis predicts its very answer.
    OnlyIfPredicted,
}

impl TestedEdit {
    fn trusted(edit: TurnEdit, test: EditTest) -> Self {
        Self { edit, test, trust: Trust::Full }
    }
}

/// Looks for an edit whose copy is right on one roll. If there is none, and the program is wrong on
/// nearly every game, looks for an edit whose copy depends on its first roll alone.
///
/// `has_tried_before` says that an earlier search found no edit, so the first test need not be repeated.
pub(super) async fn find_edit(
    copier: &Copier<'_>,
    has_tried_before: bool,
) -> Result<Option<TestedEdit>, Stopped> {
    if one_turn::is_right_on_one_turn_unedited(copier).await? {
        return Ok(None);
    }
    if !has_tried_before && let Some(edit) = find_by(copier, EditTest::RightOnOneRoll).await? {
        return Ok(Some(edit));
    }
    if one_turn::is_grossly_wrong(copier) {
        return find_by(copier, EditTest::DependsOnFirstRoll).await;
    }
    Ok(None)
}

/// The first edit that passes `test`, and that does more than cut the reading short.
async fn find_by(copier: &Copier<'_>, test: EditTest) -> Result<Option<TestedEdit>, Stopped> {
    // A program that counts the rolls in its input needs no edit.
    let no_edit = TurnEdit::default();
    if one_turn::passes(copier, test, &no_edit, None).await?.is_some()
        && plays_an_eleventh_roll(copier, &no_edit).await?
    {
        return Ok(Some(TestedEdit::trusted(no_edit, test)));
    }

    let limits = copier.source.turn_limits();
    let limits_paired = match test {
        EditTest::RightOnOneRoll => copier.context.budget.shorten.limits_paired,
        // This test cannot notice the harm that a needless second edit does, so it gets no pairs.
        EditTest::DependsOnFirstRoll => 0,
    };
    let candidates = candidate_edits(&limits, limits_paired);
    // An edit whose copy passes the test, but which may only have cut the reading short.
    let mut doubtful: Option<&TurnEdit> = None;
    for (index, edit) in candidates.iter().enumerate() {
        // Any pair with the doubtful limit in it would pass too, and would prove nothing.
        if doubtful.is_some() && edit.limits.len() > 1 {
            break;
        }
        let next_edit = candidates.get(index + 1);
        let Some(run) = one_turn::passes(copier, test, edit, next_edit).await? else { continue };
        if !may_only_cut_the_reading(copier, test, &run).await? {
            if stays_in_bounds(copier, edit).await? {
                let edit = with_a_limit_for_speed(copier, edit, &run, &limits).await?;
                return Ok(Some(TestedEdit::trusted(edit, test)));
            }
        } else if let Some(first_doubtful) = doubtful {
            return combine_doubtful_edits(copier, test, first_doubtful, edit).await;
        } else {
            doubtful = Some(edit);
        }
    }
    match doubtful {
        Some(edit) => test_lone_doubtful_edit(copier, test, edit).await,
        None => Ok(None),
    }
}

/// Each limit alone, and then each pair of the first `limits_paired` limits.
fn candidate_edits(limits: &[TurnLimit], limits_paired: usize) -> Vec<TurnEdit> {
    let mut edits: Vec<TurnEdit> = limits.chunks(1).map(TurnEdit::of).collect();
    for (index, second) in limits.iter().enumerate().take(limits_paired) {
        for first in &limits[..index] {
            edits.push(TurnEdit::of(&[first.clone(), second.clone()]));
        }
    }
    edits
}

/// When two edits are doubtful, one of them ends the loop that reads the rolls, and the other ends
/// the loop that plays them. We cannot tell which is which, but the two together are safe.
async fn combine_doubtful_edits(
    copier: &Copier<'_>,
    test: EditTest,
    first: &TurnEdit,
    second: &TurnEdit,
) -> Result<Option<TestedEdit>, Stopped> {
    let both = TurnEdit::of(&[first.limits.as_slice(), &second.limits].concat());
    let passes = one_turn::passes(copier, test, &both, None).await?.is_some();
    if passes && stays_in_bounds(copier, &both).await? {
        return Ok(Some(TestedEdit::trusted(both, test)));
    }
    Ok(None)
}

/// A lone doubtful edit is fully trusted if raising its limit makes the program play an eleventh roll.
async fn test_lone_doubtful_edit(
    copier: &Copier<'_>,
    test: EditTest,
    edit: &TurnEdit,
) -> Result<Option<TestedEdit>, Stopped> {
    // In C and C++, a raised reading loop writes past its array, which could change any answer.
    let can_be_raised = !copier.source.language.is_c_family();
    let governs_the_playing = can_be_raised && plays_an_eleventh_roll(copier, edit).await?;
    if !stays_in_bounds(copier, edit).await? {
        return Ok(None);
    }
    let trust = if governs_the_playing { Trust::Full } else { Trust::OnlyIfPredicted };
    Ok(Some(TestedEdit { edit: edit.clone(), test, trust }))
}

/// Whether the unedited program answers as the copy did in `run`, when it is given what the copy
/// would hold for rolls 2 to 10 if it had never read them.
async fn may_only_cut_the_reading(
    copier: &Copier<'_>,
    test: EditTest,
    run: &Run,
) -> Result<bool, Stopped> {
    // An unread roll stays 0, and that stands for a 1 in a program that subtracts 1 from each roll
    // as it reads. Nine 1s score far too much to pass for a right game of one roll.
    let unread_rolls: &[&str] = match test {
        EditTest::RightOnOneRoll => &[" 0"],
        EditTest::DependsOnFirstRoll => &[" 0", " 1"],
    };
    for unread_roll in unread_rolls {
        let job = Job {
            input: format!("{}{}\n", run.rolls[0], unread_roll.repeat(JUDGE_TURNS - 1)),
            most_seconds: Some(copier.time_limit()),
            ..copier.program.job(&run.rolls)
        };
        if copier.try_job(run.rolls, job).await?.got == run.got {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Whether the copy stays inside its arrays. In C and C++, a copy can overrun an array that the
/// edit has shrunk, and still be right by luck. Other languages would crash.
async fn stays_in_bounds(copier: &Copier<'_>, edit: &TurnEdit) -> Result<bool, Stopped> {
    if !edit.limits.iter().any(|limit| limit.may_be_a_size) {
        return Ok(true);
    }
    let game = Game::from_iter([ONE_ROLL_ORDER[0]]);
    let Some(job) = sanitized(&copier.copy(edit, 1).job(&game)) else { return Ok(true) };
    // MinGW has no sanitizer, so on Windows we cannot tell.
    if cfg!(windows) {
        return Ok(false);
    }
    Ok(copier.try_job(game, job).await?.got.is_some())
}

/// Whether an eleventh roll changes an answer once the edit's limits are raised to allow it. That
/// happens only if the edit governs the playing, and not just the reading.
async fn plays_an_eleventh_roll(copier: &Copier<'_>, edit: &TurnEdit) -> Result<bool, Stopped> {
    // We take the game with the highest answer. Where a bug has made the answer low, the same bug
    // may leave the program no move for an eleventh roll.
    let answers = copier.ten_roll_log.answers();
    let Some(ten_rolls) = answers.iter().max_by_key(|answer| answer.got) else { return Ok(false) };
    let mut eleven_rolls = ten_rolls.rolls.to_vec();
    eleven_rolls.push(Roll::ALL[0]);
    let job = Job {
        recipe: copier.recipe(edit, JUDGE_TURNS + 1),
        input: Job::line(&eleven_rolls),
        ..copier.program.job(&ten_rolls.rolls)
    };
    let run = copier.try_job(ten_rolls.rolls, job).await?;
    Ok(run.got.is_some_and(|got| got != ten_rolls.got))
}

/// Returns `edit`, with one more of `limits` lowered if its `run` of one turn was slow and that
/// limit makes the copy quicker.
async fn with_a_limit_for_speed(
    copier: &Copier<'_>,
    edit: &TurnEdit,
    run: &Run,
    limits: &[TurnLimit],
) -> Result<TurnEdit, Stopped> {
    let budget = &copier.context.budget.shorten;
    let judge_seconds = f64::from(copier.source.language.facts().seconds);
    if run.seconds <= judge_seconds * budget.slow_copy_share {
        return Ok(edit.clone());
    }
    let other_limits = limits.iter().filter(|limit| !edit.limits.contains(limit));
    for limit in other_limits.take(budget.limits_paired) {
        let faster = TurnEdit { limits: edit.limits.clone(), for_speed: Some(limit.clone()) };
        let again = copier.try_job(run.rolls, copier.copy(&faster, 1).job(&run.rolls)).await?;
        if again.got == run.got && again.seconds < WORTHWHILE_TIME_SHARE * run.seconds {
            return Ok(faster);
        }
    }
    Ok(edit.clone())
}
