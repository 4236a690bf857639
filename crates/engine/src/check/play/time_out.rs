//! What changes once a program has run out of time.
//!
//! That time-out has decided the verdict, so no later run is worth the whole time limit. The
//! program may also have had its answer, and then looped, as some do to keep a console window open.

use crate::check::build::Program;
use crate::check::driver::{Context, Stopped};
use crate::check::runs::{Run, RunLog};
use crate::source::Language;

/// Returns `timed_out` with any answer that the program had by then, and the program as it should
/// be run from now on. `log` has the runs before `timed_out`.
pub(super) async fn after_a_time_out(
    context: &Context,
    program: &Program,
    log: &RunLog,
    timed_out: Run,
) -> Result<(Run, Program), Stopped> {
    let program = Program { most_seconds: Some(later_time_limit(context, log)), ..program.clone() };
    let can_look_for_an_answer =
        context.budget.probe.allows_experiments && context.options.keeps_output_of_stopped_runs;
    if !can_look_for_an_answer {
        return Ok((timed_out, program));
    }
    if timed_out.got.is_some() {
        return Ok((timed_out, Program { ends_at_answer: true, ..program }));
    }

    // An answer may have been lost in the buffer of the program's output.
    let unbuffered = program.unbuffered();
    let game = timed_out.rolls;
    let rerun = unbuffered.try_job(&context.driver, game, unbuffered.job(&game)).await?;
    if rerun.got.is_none() || !rerun.has_overrun() {
        return Ok((timed_out, program));
    }
    let answered = Run { failure: timed_out.failure, seconds: timed_out.seconds, ..rerun };
    Ok((answered, Program { ends_at_answer: true, ..unbuffered }))
}

/// The seconds for each run after a time-out. They leave room for games like those already answered.
fn later_time_limit(context: &Context, log: &RunLog) -> f64 {
    let judge_seconds = context.options.language.unwrap_or(Language::C).facts().seconds;
    let share = context.budget.play.share_of_judge_limit_after_a_time_out;
    share * f64::from(judge_seconds) + 2.0 * log.slowest_seconds()
}
