//! A check of one program, in stages. `check` and the two functions below it call them in order.
//!
//! | Stage | Takes | Returns |
//! |---|---|---|
//! | `build` | A source | A program that can be run, or why there is none |
//! | `play` | A program and some games | Their runs |
//! | `diagnose` | The answers so far | The games to play next, and at last a diagnosis or none |
//! | `probe` | A program and its failed runs | Clues, from experiments such as a sanitizer |
//! | `shorten` | A source, its failures and any diagnosis | A short failing game, or why there is none |
//! | `findings` | What the other stages returned | The findings, which `report` puts into words |
//!
//! Playing and diagnosing take turns, so `TenRollGames` holds them together: its `plan` hands out
//! the usual games, its `player` plays them, and its `inquiry` is the diagnose stage.
//!
//! No stage starts a process or reads a clock. A stage that needs a build or a run asks a *driver*
//! for it ([`protocol`]), so one check serves the terminal, the web page and a person who types
//! answers. The limits on how many games the program plays, and for how long, are in `budget`.

mod budget;
mod build;
mod clues;
mod diagnose;
mod driver;
mod findings;
mod options;
mod play;
mod probe;
mod runs;
mod shorten;
#[cfg(test)]
mod tests;

pub use build::warnings::Warning;
pub use clues::{Clue, Feature};
pub use diagnose::{Claim, Diagnosis};
pub use driver::{Check, CheckStep, News, protocol};
pub use findings::{Findings, Verdict};
pub use options::{Options, Pace, SEED};
pub use runs::{Failure, Run};
pub use shorten::{EditTest, NoShortGame, Shortened};

use budget::Hurry;
use build::Program;
use driver::{Context, Stopped};
use findings::Explanations;
use play::player::EndOfPlay;
use play::{TenRollGames, pace};

/// The whole check. If the driver stops it, the findings hold what was known by then.
async fn check(context: &Context) -> Findings {
    let mut program = match build::build(context).await {
        Ok(program) => program,
        Err(failure) => return findings::without_a_program(&context.options, &failure),
    };
    loop {
        let mut games = TenRollGames::new(context, &program);
        let mut found = Explanations::default();
        let played = match play_and_diagnose(context, &program, &mut games, &mut found).await {
            Ok(()) | Err(EndOfPlay::SeenEnough) => games.player.confirm_counterexample().await,
            Err(other) => Err(other),
        };
        let was_stopped = match played {
            Ok(()) | Err(EndOfPlay::SeenEnough) => {
                let explained = probe_and_shorten(context, &program, &mut games, &mut found).await;
                explained == Err(Stopped)
            }
            Err(EndOfPlay::Stopped) => true,
            Err(EndOfPlay::BeginAgain(in_another_way)) => {
                program = *in_another_way;
                continue;
            }
        };
        return findings::findings(&context.options, &program, &games, found, was_stopped);
    }
}

/// Plays ten-roll games until the verdict is known, and the cause too if it can be named.
async fn play_and_diagnose(
    context: &Context,
    program: &Program,
    games: &mut TenRollGames<'_>,
    found: &mut Explanations,
) -> Result<(), EndOfPlay> {
    games.play_up_to(context.budget.plan.first_games).await?;
    if probe::reads_a_count(context, program, games.log()).await? {
        found.clues.push(Clue::ReadsCount);
        if context.budget.pace.hurry != Hurry::Never {
            return Ok(());
        }
    }

    // A slow program gets its short games first, since they take it almost no time.
    if pace::should_shorten_early(context, games.log()) {
        if !games.log().has_failed() {
            games.play_up_to(context.budget.plan.games_before_early_shortening).await?;
        }
        let (cause, earlier_search) = (None, None);
        let search = shorten::shorten(context, program, games.log(), cause, earlier_search).await?;
        games.announce(search.short_game());
        found.short_search = Some(search.clone());
        if !games.log().has_failed() {
            games.play_until_failure(&search.similar_ten_roll_games(context)).await?;
        }
    }

    while !games.plan.is_finished() {
        games.play_next_batch().await?;
        if games.is_time_to_diagnose() {
            games.diagnose().await?;
            if games.is_settled() {
                break;
            }
        }
    }
    Ok(())
}

/// Looks for what else can help with a program that has failed: clues, and a short game.
async fn probe_and_shorten(
    context: &Context,
    program: &Program,
    games: &mut TenRollGames<'_>,
    found: &mut Explanations,
) -> Result<(), Stopped> {
    let diagnosis = games.inquiry.diagnosis(games.log().answers());
    let cause = diagnosis.as_ref().map(Diagnosis::likeliest);
    // A program that reads a count first needs no other experiment.
    if !found.clues.contains(&Clue::ReadsCount) {
        found.clues = probe::probe(context, program, games.log(), cause).await?;
    }
    if !probe::has_a_fault_in_its_rules(games.log(), &found.clues) {
        return Ok(());
    }

    let earlier = found.short_search.as_ref();
    let search = shorten::shorten(context, program, games.log(), cause, earlier).await?;
    games.announce(search.short_game());
    found.short_search = Some(search.clone());
    if cause.is_none() {
        found.short_diagnosis = shorten::diagnose(context, program, games.log(), &search).await?;
    }
    Ok(())
}
