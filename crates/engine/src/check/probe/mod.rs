//! The probe stage: takes a program and its failed runs, and returns clues that its answers alone
//! cannot give. Each clue comes from an experiment, in which a failed game is run in a changed way.

mod files;
mod steadiness;
#[cfg(test)]
mod tests;

use files::clue_about_files;
pub(super) use files::needed_files;
use steadiness::unsteady_game;

use crate::check::build::{Program, sanitized};
use crate::check::clues::Clue;
use crate::check::driver::{Context, Stopped};
use crate::check::protocol::{Job, Outcome};
use crate::check::runs::{RunLog, trace};
use crate::mistakes::Game;
use crate::mistakes::hypothesis::{Hypothesis, Part};

/// Whether a program that failed one of its first games gets them all right when a 1 comes before
/// the rolls, as a count of games does on some other judges. If so, its rules are not at fault.
pub(super) async fn reads_a_count(
    context: &Context,
    program: &Program,
    log: &RunLog,
) -> Result<bool, Stopped> {
    let is_right_without_a_count = log.runs().iter().all(|run| run.shows_right_number);
    if is_right_without_a_count || !context.budget.probe.allows_experiments {
        return Ok(false);
    }
    for run in log.runs() {
        let job = Job { input: format!("1\n{}", Job::line(&run.rolls)), ..program.job(&run.rolls) };
        let with_a_count = program.try_job(&context.driver, run.rolls, job).await?;
        if !with_a_count.shows_right_number {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Runs experiments on the first run that did not end with an answer, or else on the first wrong
/// answer. `cause` is the diagnosed cause of the wrong answers, and `run_clues` are the clues that
/// the runs gave as they were.
pub(super) async fn probe(
    context: &Context,
    program: &Program,
    log: &RunLog,
    cause: Option<&Hypothesis>,
    run_clues: &[Clue],
) -> Result<Vec<Clue>, Stopped> {
    let first_broken = log.failures().find(|run| run.failure.is_some());
    let Some(failed) = first_broken.or(log.failures().next()) else { return Ok(Vec::new()) };
    let is_explained =
        !failed.has_crashed() && !failed.has_overrun() && is_explained(cause, run_clues);
    if !context.budget.probe.allows_experiments || is_explained {
        return Ok(Vec::new());
    }

    // Running into a limit again would take long, and would show nothing new.
    let rerun = if failed.has_overrun() {
        Outcome::default()
    } else {
        context.driver.run_alone(program.job(&failed.rolls)).await?
    };
    if let Some(clue) = clue_about_files(context, program, log, failed.rolls, &rerun).await? {
        return Ok(vec![clue]);
    }
    let mut clues = Vec::new();
    if !failed.has_overrun() {
        if cause.is_none() || failed.failure.is_some() {
            clues.extend(unsteady_game(context, program, log, failed, &rerun).await?);
        }
        clues.extend(line_at_fault(context, program, failed.rolls, rerun).await?);
    }
    clues.extend(program.compiler_warnings.iter().cloned().map(Clue::CompilerWarning));
    Ok(clues)
}

/// Whether the failures have an explanation already, so that experiments would add nothing.
fn is_explained(cause: Option<&Hypothesis>, run_clues: &[Clue]) -> bool {
    // A typo in the board does not count, since a read past the end of a table looks just like one.
    let is_named = |part: &Part| matches!(part, Part::Named(_));
    let has_only_named_mistakes = cause.is_some_and(|cause| cause.parts.iter().all(is_named));
    has_only_named_mistakes || run_clues.iter().any(Clue::makes_answers_meaningless)
}

/// Finds where `game` goes wrong: by a sanitizer in C and C++, and otherwise by the exception in `rerun`.
async fn line_at_fault(
    context: &Context,
    program: &Program,
    game: Game,
    rerun: Outcome,
) -> Result<Option<Clue>, Stopped> {
    let outcome = match sanitized(&program.job(&game)) {
        Some(job) => context.driver.run_alone(job).await?,
        None => rerun,
    };
    if let Some(fault) = outcome.fault {
        return Ok(Some(Clue::Fault(fault)));
    }
    let Some(recipe) = &program.recipe else { return Ok(None) };
    Ok(trace::fault(&outcome.stderr, &recipe.file).map(Clue::Fault))
}
