//! When a check hurries, and when it gives up. These are plain functions of the runs so far.
//!
//! A check is *hurried* if its games are costly: the program is slow, or a person runs it by hand.
//! A hurried check tells what it knows as soon as it knows it, and stops as soon as it can.

use crate::check::budget::Hurry;
use crate::check::diagnose::Inquiry;
use crate::check::driver::Context;
use crate::check::runs::RunLog;

/// The seconds that we expect a user to wait for a whole check.
fn patience(context: &Context) -> f64 {
    let budget = &context.budget.pace;
    let seconds = match context.options.language {
        Some(language) => budget.wait_in_judge_limits * language.facts().seconds,
        None => budget.longest_wait_seconds,
    };
    f64::from(seconds.min(budget.longest_wait_seconds))
}

pub(in crate::check) fn is_hurried(context: &Context, log: &RunLog) -> bool {
    match context.budget.pace.hurry {
        Hurry::Never => false,
        Hurry::IfSlow => {
            let whole_check = log.mean_seconds() * f64::from(context.budget.pace.usual_games);
            whole_check > patience(context)
        }
        Hurry::Always => true,
    }
}

/// Whether the program is so slow that its short games should come before most ten-roll games.
pub(in crate::check) fn should_shorten_early(context: &Context, log: &RunLog) -> bool {
    context.options.source.is_some() && log.mean_seconds() > context.budget.pace.slow_game_seconds
}

/// Whether to play no more ten-roll games after the latest run in `log`.
pub(in crate::check) fn should_give_up(context: &Context, log: &RunLog, inquiry: &Inquiry) -> bool {
    let has_just_failed = log.runs().last().is_some_and(|run| run.failure.is_some());
    (has_just_failed && answers_too_seldom(context, log)) || is_out_of_time(context, log, inquiry)
}

/// Whether the program has run into a limit too often, or has had enough games without any answer.
fn answers_too_seldom(context: &Context, log: &RunLog) -> bool {
    let budget = &context.budget.pace;
    let runs = log.recent();
    let overruns = runs.iter().filter(|run| run.has_overrun()).count();
    let has_answered = runs.iter().any(|run| run.got.is_some());
    if has_answered {
        return overruns >= budget.most_overruns;
    }

    let seconds: f64 = runs.iter().map(|run| run.seconds).sum();
    let is_costly = overruns > 0 || seconds > budget.costly_seconds;
    if is_costly {
        runs.len() >= budget.costly_games_unanswered
    } else {
        runs.len() >= budget.games_unanswered
    }
}

/// Whether a hurried check has spent too long on a failing program without confirming a cause.
fn is_out_of_time(context: &Context, log: &RunLog, inquiry: &Inquiry) -> bool {
    let budget = &context.budget.pace;
    let has_time_left = context.driver.seconds_spent() < budget.overtime * patience(context);
    // A confirmed cause is worth the rest of the suite, which turns it into a diagnosis.
    if !is_hurried(context, log) || has_time_left || inquiry.is_confirmed() {
        return false;
    }
    let games = log.runs_since_first_failure();
    if games < budget.games_to_diagnose {
        return false;
    }
    games >= budget.games_to_diagnose + budget.games_to_confirm
        || inquiry.best_guess(log.answers()).is_none()
}
