//! Experiments on whether a program uses a file where the judge uses a stream.

use std::ops::RangeInclusive;

use crate::check::build::Program;
use crate::check::build::warnings::Warning;
use crate::check::clues::{self, Clue};
use crate::check::driver::{Context, Stopped};
use crate::check::protocol::{Job, Outcome};
use crate::check::runs::{Run, RunLog, last_number, trace};
use crate::mistakes::Game;
use crate::source::{Source, servable};

/// A number in this range could be the score of a ten-roll game, even from a program with a bug.
const LIKE_A_SCORE: RangeInclusive<i64> = 100..=400;

/// Returns a warning for each file that the user has named, and without which the program does not
/// repeat its `answered` run. The program is built as on the judge for this, since many use their
/// files only where `ONLINE_JUDGE` is not defined.
pub(in crate::check) async fn needed_files(
    context: &Context,
    program: &Program,
    answered: &Run,
) -> Result<Vec<Warning>, Stopped> {
    let game = answered.rolls;
    // A program that waits for its missing file must not take the whole time limit.
    let most_seconds = Some(1.0 + 2.0 * answered.seconds);
    let mut job = Job { most_seconds, ..program.without_files().job(&game) };
    let mut warnings = Vec::new();

    if let Some(name) = &program.output_file {
        let with_input_file = Job { input_file: program.input_file.clone(), ..job.clone() };
        if program.try_job(&context.driver, game, with_input_file).await?.got != answered.got {
            warnings.push(Warning::OutputFile(name.clone()));
            job.output_file = Some(name.clone());
        }
    }
    if let Some(name) = &program.input_file
        && program.try_job(&context.driver, game, job).await?.got != answered.got
    {
        warnings.insert(0, Warning::InputFile(name.clone()));
    }
    Ok(warnings)
}

/// Looks for evidence that the program uses a file where the judge uses a stream. `rerun` is a
/// second outcome of the failed `game`.
pub(super) async fn clue_about_files(
    context: &Context,
    program: &Program,
    log: &RunLog,
    game: Game,
    rerun: &Outcome,
) -> Result<Option<Clue>, Stopped> {
    // A program whose answer changes with the game is reading its input and printing its answer.
    if !log.answers().is_empty() && clues::same_answer(log.answers()).is_none() {
        return Ok(None);
    }
    let usual_result = last_number(rerun);
    let prints_no_answer = usual_result.is_none();
    if prints_no_answer
        && program.output_file.is_none()
        && let Some(name) = file_with_a_score(rerun)
    {
        return Ok(Some(Clue::WritesFile(name)));
    }
    if program.input_file.is_some() {
        return Ok(None);
    }

    let quoted_paths =
        context.options.source.as_ref().map(Source::opened_paths).unwrap_or_default();
    let names = quoted_paths.iter().filter_map(|path| servable(path));
    for name in names.take(context.budget.probe.input_files) {
        let job = Job { input_file: Some(name.clone()), ..program.job(&game) };
        let outcome = context.driver.run_alone(job).await?;
        let result = last_number(&outcome);
        let now_prints_a_score =
            result != usual_result && result.is_some_and(|got| LIKE_A_SCORE.contains(&got));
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
