//! Finds, by trial, an edit that makes the program play fewer turns and changes nothing else.
//!
//! A 10 in a source may be the number of turns, but it may also be a cell's points, an array's
//! size, or the end of the loop that reads the rolls. A wrong edit could make a right search fail,
//! so each candidate is lowered to one turn and tested before it is trusted.

use super::copies::{Copier, TurnEdit, USUAL_FILLER};
use crate::check::driver::Stopped;
use crate::check::program::sanitized;
use crate::check::protocol::Job;
use crate::check::run::Run;
use crate::mistakes::Game;
use crate::source::TurnLimit;
use dice_yut::{JUDGE_TURNS, Roll};

/// The highest number on the board. A copy that answers more than this played more than one turn.
const MOST_OF_ONE_TURN: i64 = 40;
/// The games of one roll, in the order in which they are tried. The rolls 4 and 5 come first,
/// because a wrong edit is least likely to give their answers, 8 and 10, by chance.
const ONE_ROLL_ORDER: [Roll; 5] =
    [Roll::ALL[3], Roll::ALL[4], Roll::ALL[1], Roll::ALL[0], Roll::ALL[2]];
/// A copy must be right on this many of those games. The program's bug may spoil the others.
const RIGHT_GAMES_NEEDED: usize = 2;
/// A further limit is lowered for speed only if the copy then takes less than this share of its time.
const WORTHWHILE_TIME_SHARE: f64 = 0.6;

/// An edit that has passed its tests.
#[derive(Clone)]
pub(super) struct TestedEdit {
    pub edit: TurnEdit,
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
    fn trusted(edit: TurnEdit) -> Self {
        Self { edit, trust: Trust::Full }
    }
}

pub(super) async fn find_edit(copier: &Copier<'_>) -> Result<Option<TestedEdit>, Stopped> {
    if is_right_on_one_turn_unedited(copier).await? {
        return Ok(None);
    }
    // A program that counts the rolls in its input needs no edit.
    let no_edit = TurnEdit::default();
    if right_run_of_one_turn(copier, &no_edit, None).await?.is_some()
        && plays_an_eleventh_roll(copier, &no_edit).await?
    {
        return Ok(Some(TestedEdit::trusted(no_edit)));
    }

    let limits = copier.source.turn_limits();
    let candidates = candidate_edits(&limits, copier.context.budget.shorten.limits_paired);
    // An edit whose copy is right on one turn, but which may only have cut the reading short.
    let mut doubtful: Option<&TurnEdit> = None;
    for (index, edit) in candidates.iter().enumerate() {
        // Any pair with the doubtful limit in it would look right too, and would prove nothing.
        if doubtful.is_some() && edit.limits.len() > 1 {
            break;
        }
        let next_edit = candidates.get(index + 1);
        let Some(run) = right_run_of_one_turn(copier, edit, next_edit).await? else { continue };
        if !zeros_give_the_same_answer(copier, &run).await? {
            if stays_in_bounds(copier, edit).await? {
                let edit = with_a_limit_for_speed(copier, edit, &run, &limits).await?;
                return Ok(Some(TestedEdit::trusted(edit)));
            }
        } else if let Some(first_doubtful) = doubtful {
            return combine_doubtful_edits(copier, first_doubtful, edit).await;
        } else {
            doubtful = Some(edit);
        }
    }
    match doubtful {
        Some(edit) => test_lone_doubtful_edit(copier, edit).await,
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
    first: &TurnEdit,
    second: &TurnEdit,
) -> Result<Option<TestedEdit>, Stopped> {
    let both = TurnEdit::of(&[first.limits.as_slice(), &second.limits].concat());
    let is_right = right_run_of_one_turn(copier, &both, None).await?.is_some();
    if is_right && stays_in_bounds(copier, &both).await? {
        return Ok(Some(TestedEdit::trusted(both)));
    }
    Ok(None)
}

/// A lone doubtful edit is cleared if raising its limit makes the program play an eleventh roll.
async fn test_lone_doubtful_edit(
    copier: &Copier<'_>,
    edit: &TurnEdit,
) -> Result<Option<TestedEdit>, Stopped> {
    // In C and C++, a raised reading loop writes past its array, which could change any answer.
    let can_be_raised = !copier.source.language.is_c_family();
    let is_cleared = can_be_raised && plays_an_eleventh_roll(copier, edit).await?;
    if !stays_in_bounds(copier, edit).await? {
        return Ok(None);
    }
    let trust = if is_cleared { Trust::Full } else { Trust::OnlyIfPredicted };
    Ok(Some(TestedEdit { edit: edit.clone(), trust }))
}

/// Whether the unedited program answers with the score of its first roll alone. Every copy of such
/// a program would look right on one turn, whatever our edit did.
async fn is_right_on_one_turn_unedited(copier: &Copier<'_>) -> Result<bool, Stopped> {
    let scores_only_its_first_roll =
        |run: &Run| run.result == Ok(2 * i64::from(run.rolls[0].get()));
    if !copier.ten_roll_log.runs().iter().any(scores_only_its_first_roll) {
        return Ok(false);
    }
    let mut right_games = 0;
    for game in Game::all(1) {
        let job = copier.program.job(&game.filled_with(USUAL_FILLER));
        if copier.try_job(game, job).await?.is_right() {
            right_games += 1;
        }
    }
    Ok(right_games >= RIGHT_GAMES_NEEDED)
}

/// Lowers `edit` to one turn. If the copy is right on enough games, returns the last right run.
/// `next_edit` will be tried after this one, so the driver can build its copy meanwhile.
async fn right_run_of_one_turn(
    copier: &Copier<'_>,
    edit: &TurnEdit,
    next_edit: Option<&TurnEdit>,
) -> Result<Option<Run>, Stopped> {
    let games = ONE_ROLL_ORDER.map(|roll| Game::from_iter([roll]));
    let copy = copier.copy(edit, 1);
    let job_of_next_edit = next_edit.map(|next| copier.copy(next, 1).job(&games[0]));
    let mut right_games = 0;
    for (index, &game) in games.iter().enumerate() {
        let job_of_next_game = games.get(index + 1).map(|next| copy.job(next));
        let ahead = job_of_next_edit.iter().cloned().chain(job_of_next_game);
        let run = copier.play_one(&copy, game, ahead).await?;
        let could_be_one_turn = run.result.as_ref().is_ok_and(|&got| got <= MOST_OF_ONE_TURN);
        if !could_be_one_turn {
            break;
        }
        if run.is_right() {
            right_games += 1;
            if right_games == RIGHT_GAMES_NEEDED {
                return Ok(Some(run));
            }
        }
    }
    Ok(None)
}

/// Whether the unedited program, given zeros for rolls 2 to 10, answers as the copy did in `run`.
/// If it does, the edit may only have cut the reading short.
async fn zeros_give_the_same_answer(copier: &Copier<'_>, run: &Run) -> Result<bool, Stopped> {
    let job = Job {
        input: format!("{}{}\n", run.rolls[0], " 0".repeat(JUDGE_TURNS - 1)),
        most_seconds: Some(copier.time_limit()),
        ..copier.program.job(&run.rolls)
    };
    Ok(copier.try_job(run.rolls, job).await?.result == run.result)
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
    Ok(copier.try_job(game, job).await?.result.is_ok())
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
    Ok(run.result.is_ok_and(|got| got != ten_rolls.got))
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
        if again.is_right() && again.seconds < WORTHWHILE_TIME_SHARE * run.seconds {
            return Ok(faster);
        }
    }
    Ok(edit.clone())
}
