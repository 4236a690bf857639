//! An experiment on whether a program always gives the same answer to the same game.

use crate::check::build::Program;
use crate::check::clues::Clue;
use crate::check::driver::{Context, Stopped};
use crate::check::protocol::Outcome;
use crate::check::runs::{Run, RunLog};

/// Looks for a game that gets two different answers, as it may from an uninitialised variable.
/// `rerun` is a second outcome of the game that `failed`.
pub(super) async fn unsteady_game(
    context: &Context,
    program: &Program,
    log: &RunLog,
    failed: &Run,
    rerun: &Outcome,
) -> Result<Option<Clue>, Stopped> {
    if let Some(clue) = difference(program, failed, rerun) {
        return Ok(Some(clue));
    }
    let budget = &context.budget.probe;
    let wrong_answers: Vec<&Run> = log.failures().filter(|run| run.failure.is_none()).collect();
    let mut seconds = rerun.seconds;
    // We begin with the latest wrong answer, and go round again if there are only a few.
    for run in wrong_answers.iter().rev().cycle().take(budget.reruns) {
        if seconds > budget.rerun_seconds {
            break;
        }
        let outcome = context.driver.run_alone(program.job(&run.rolls)).await?;
        if let Some(clue) = difference(program, run, &outcome) {
            return Ok(Some(clue));
        }
        seconds += outcome.seconds;
    }
    Ok(None)
}

/// The clue that `rerun` did not give the answer of the `first` run of its game.
fn difference(program: &Program, first: &Run, rerun: &Outcome) -> Option<Clue> {
    let first_answer = first.got;
    let second_answer = program.read(first.rolls, rerun).got;
    if first_answer == second_answer {
        return None;
    }
    Some(Clue::Unsteady { rolls: first.rolls, answers: [first_answer, second_answer] })
}
