//! The probe stage: takes a program and its failed runs, and returns clues that its answers alone
//! cannot give. Each clue comes from an experiment, in which a failed game is run in a changed way.

#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use crate::check::build::{Program, sanitized};
use crate::check::clues::{self, Clue};
use crate::check::driver::{Context, Stopped};
use crate::check::protocol::{Job, Outcome};
use crate::check::runs::RunLog;
use crate::check::runs::trace;
use crate::check::runs::{Failure, Run, last_number};
use crate::mistakes::Game;
use crate::mistakes::hypothesis::{Hypothesis, Part};
use crate::source::{Source, servable};

/// A number in this range could be the score of a ten-roll game, even from a program with a bug.
const LIKE_A_SCORE: RangeInclusive<i64> = 100..=400;

/// Whether a program that failed one of its first games gets them all right when a count of games
/// comes before the rolls, as it does on some other judges. If so, its rules are not at fault.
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

/// Runs experiments on the first game that got no answer, or else on the first wrong answer.
/// `cause` is the diagnosed cause of the wrong answers, if there is one.
pub(super) async fn probe(
    context: &Context,
    program: &Program,
    log: &RunLog,
    cause: Option<&Hypothesis>,
) -> Result<Vec<Clue>, Stopped> {
    let first_unanswered = log.failures().find(|run| run.result.is_err());
    let Some(failed) = first_unanswered.or(log.failures().next()) else { return Ok(Vec::new()) };
    if !context.budget.probe.allows_experiments {
        return Ok(Vec::new());
    }
    // Running into the limit again would take long, and would show nothing new.
    if failed.result.as_ref().is_err_and(Failure::is_overrun) {
        return Ok(compiler_warnings(program));
    }
    if !failed.has_crashed() && is_explained(log, cause) {
        return Ok(Vec::new());
    }

    let rerun = context.driver.run_alone(program.job(&failed.rolls)).await?;
    if let Some(clue) = clue_about_files(context, program, log, failed.rolls, &rerun).await? {
        return Ok(vec![clue]);
    }
    let mut clues = Vec::new();
    if cause.is_none() || failed.result.is_err() {
        clues.extend(unsteady_game(context, program, log, failed, &rerun).await?);
    }
    clues.extend(line_at_fault(context, program, failed.rolls, rerun).await?);
    clues.extend(compiler_warnings(program));
    Ok(clues)
}

/// Whether the program answers wrongly or crashes, and no clue puts that down to how it reads or
/// prints. Only then can a short game help. `probe_clues` are those that this stage returned.
pub(super) fn has_a_fault_in_its_rules(log: &RunLog, probe_clues: &[Clue]) -> bool {
    let fails = log.wrong_answers() > 0 || log.runs().iter().any(Run::has_crashed);
    let run_clues = clues::from_runs(log.runs());
    fails && !probe_clues.iter().chain(&run_clues).any(Clue::is_about_input_or_output)
}

/// Whether the failures have an explanation already, so that experiments would add nothing.
fn is_explained(log: &RunLog, cause: Option<&Hypothesis>) -> bool {
    // A typo in the board does not count, since a read past the end of a table looks just like one.
    let is_named = |part: &Part| matches!(part, Part::Named(_));
    let has_only_named_mistakes = cause.is_some_and(|cause| cause.parts.iter().all(is_named));
    has_only_named_mistakes
        || clues::from_runs(log.runs()).iter().any(Clue::makes_answers_meaningless)
}

fn compiler_warnings(program: &Program) -> Vec<Clue> {
    program.compiler_warnings.iter().cloned().map(Clue::CompilerWarning).collect()
}

/// Looks for evidence that the program uses a file where the judge uses a stream. `rerun` is a
/// second outcome of the failed `game`.
async fn clue_about_files(
    context: &Context,
    program: &Program,
    log: &RunLog,
    game: Game,
    rerun: &Outcome,
) -> Result<Option<Clue>, Stopped> {
    let options = &context.options;
    // A program whose answer changes with the game is reading its input and printing its answer.
    if !log.answers().is_empty() && clues::same_answer(log.answers()).is_none() {
        return Ok(None);
    }
    let usual_result = last_number(game, rerun);
    let prints_no_answer = usual_result.is_err();
    if prints_no_answer
        && options.output_file.is_none()
        && let Some(name) = file_with_a_score(rerun)
    {
        return Ok(Some(Clue::WritesFile(name)));
    }
    if options.input_file.is_some() {
        return Ok(None);
    }

    let quoted_paths = options.source.as_ref().map(Source::opened_paths).unwrap_or_default();
    let names = quoted_paths.iter().filter_map(|path| servable(path));
    for name in names.take(context.budget.probe.input_files) {
        let job = Job { input_file: Some(name.clone()), ..program.job(&game) };
        let outcome = context.driver.run_alone(job).await?;
        let result = last_number(game, &outcome);
        let now_prints_a_score =
            result != usual_result && result.is_ok_and(|got| LIKE_A_SCORE.contains(&got));
        let now_writes_a_score = prints_no_answer && file_with_a_score(&outcome).is_some();
        if now_prints_a_score || now_writes_a_score {
            return Ok(Some(Clue::ReadsFile(Some(name))));
        }
    }
    if trace::misses_a_file(&rerun.stderr) || trace::misses_a_file(&rerun.stdout) {
        return Ok(Some(Clue::ReadsFile(None)));
    }
    Ok(None)
}

/// The name of a file that the run wrote, and that ends in something like a score.
fn file_with_a_score(outcome: &Outcome) -> Option<String> {
    for (name, text) in &outcome.written {
        if let Some(last_word) = text.split_whitespace().next_back()
            && let Ok(number) = last_word.parse()
            && LIKE_A_SCORE.contains(&number)
        {
            return Some(name.clone());
        }
    }
    None
}

/// Looks for a game that gets two different answers, as it may from an uninitialised variable.
/// `rerun` is a second outcome of the game that `failed`.
async fn unsteady_game(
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
    let wrong_answers: Vec<&Run> = log.failures().filter(|run| run.result.is_ok()).collect();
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
    let first_answer = first.result.clone().ok();
    let second_answer = program.read(first.rolls, rerun).result.ok();
    if first_answer == second_answer {
        return None;
    }
    Some(Clue::Unsteady { rolls: first.rolls, answers: [first_answer, second_answer] })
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
