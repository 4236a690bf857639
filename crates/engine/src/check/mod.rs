//! A check of one program, in stages. `check` and the functions below it call them in order. Each
//! stage is a folder.
//!
//! | Stage | Takes | Returns |
//! |---|---|---|
//! | `build` | A source | A program that can be run, or why there is none |
//! | `play` | A program | Its runs of ten-roll games |
//! | `diagnose` | The answers so far | The games to play next, and at last a diagnosis or none |
//! | `clues` | The runs, or the source | What they show with no further run |
//! | `probe` | A program and its failed runs | More clues, from experiments such as a sanitizer |
//! | `shorten` | A source, its failures and any diagnosis | A short failing game, or why there is none |
//! | `findings` | What the other stages returned | The findings, which `report` puts into words |
//!
//! Playing and diagnosing take turns, so `play::TenRollGames` calls the diagnose stage.
//!
//! All stages share `runs`, which holds what a program did, and `budget`, which limits how many
//! games the program plays and for how long. No stage starts a process or reads a clock. A stage
//! that needs a build or a run asks the `driver` for it ([`protocol`]), so one check serves the
//! terminal, the web page and a person who types answers.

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
pub use clues::{Clue, Feature, Matches, Resemblance};
pub use diagnose::{Claim, Diagnosis};
pub use driver::{Check, CheckStep, News, protocol};
pub use findings::{BrokenRun, Findings, Verdict};
pub use options::{Options, Pace, SEED};
pub use runs::{Failure, Run};
pub use shorten::{EditTest, NoShortGame, Shortened};

use budget::Hurry;
use driver::{Context, Stopped};
use findings::StageResults;
use play::player::EndOfPlay;
use play::{TenRollGames, pace};

/// The whole check. If the driver stops it, the findings hold what was known by then.
async fn check(context: &Context) -> Findings {
    let mut program = match build::build(context).await {
        Ok(program) => program,
        Err(failure) => return findings::without_a_program(&context.options, &failure),
    };
    loop {
        let mut games = TenRollGames::new(context, program);
        let mut found = StageResults::default();
        let played = match play_and_diagnose(context, &mut games, &mut found).await {
            Ok(()) | Err(EndOfPlay::SeenEnough) => games.player.confirm_counterexample().await,
            Err(other) => Err(other),
        };
        found.clues.extend(clues::from_runs(games.log().runs()));
        let was_stopped = match played {
            Ok(()) | Err(EndOfPlay::SeenEnough) => {
                probe_and_shorten(context, &mut games, &mut found).await == Err(Stopped)
            }
            Err(EndOfPlay::Stopped) => true,
            Err(EndOfPlay::BeginAgain(in_another_way)) => {
                program = *in_another_way;
                continue;
            }
        };
        return findings::findings(&context.options, &games, found, was_stopped);
    }
}

/// Plays the first games, and finds out whether the program takes its input as the judge gives it.
async fn play_first_games(
    context: &Context,
    games: &mut TenRollGames<'_>,
    found: &mut StageResults,
) -> Result<(), EndOfPlay> {
    let mut has_seen_enough = match games.play_up_to(context.budget.plan.first_games).await {
        Ok(()) => false,
        Err(EndOfPlay::SeenEnough) => true,
        Err(other) => return Err(other),
    };
    let (program, log) = (games.program(), games.log());
    if program.uses_files()
        && let Some(answered) = log.runs().iter().find(|run| run.got.is_some())
    {
        found.warnings = probe::needed_files(context, program, answered).await?;
        if found.warnings.is_empty() {
            // The program needs no file, so it can be checked just as the judge would run it.
            return Err(EndOfPlay::BeginAgain(Box::new(program.without_files())));
        }
    }
    if probe::reads_a_count(context, program, log).await? {
        found.clues.push(Clue::ReadsCount);
        // Its other answers would say nothing, so only a check of every game goes on.
        if context.budget.pace.hurry != Hurry::Never {
            has_seen_enough = true;
        }
    }
    if has_seen_enough { Err(EndOfPlay::SeenEnough) } else { Ok(()) }
}

/// Plays ten-roll games until the verdict is known, and the cause too if it can be named.
async fn play_and_diagnose(
    context: &Context,
    games: &mut TenRollGames<'_>,
    found: &mut StageResults,
) -> Result<(), EndOfPlay> {
    play_first_games(context, games, found).await?;

    // A slow program gets its short games first, since they take it almost no time.
    if pace::should_shorten_early(context, games.log()) {
        if !games.log().has_failed() {
            games.play_up_to(context.budget.plan.games_before_early_shortening).await?;
        }
        let (cause, earlier_search) = (None, None);
        let search =
            shorten::shorten(context, games.program(), games.log(), cause, earlier_search).await?;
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
    games: &mut TenRollGames<'_>,
    found: &mut StageResults,
) -> Result<(), Stopped> {
    let diagnosis = games.inquiry.diagnosis(games.log().answers());
    let cause = diagnosis.as_ref().map(Diagnosis::likeliest);
    // A program that reads a count first needs no other experiment.
    if !found.clues.contains(&Clue::ReadsCount) {
        let probed =
            probe::probe(context, games.program(), games.log(), cause, &found.clues).await?;
        // The clues from experiments go before those from the runs.
        found.clues.splice(0..0, probed);
    }
    if !shorten::could_help(games.log(), &found.clues) {
        return Ok(());
    }

    let earlier = found.short_search.as_ref();
    let search = shorten::shorten(context, games.program(), games.log(), cause, earlier).await?;
    games.announce(search.short_game());
    // The search is kept at once, in case the check is stopped during the comparison.
    found.short_search = Some(search.clone());
    if cause.is_none() {
        let compared =
            shorten::compare_with_mistakes(context, games.program(), games.log(), search);
        found.short_search = Some(compared.await?);
    }
    Ok(())
}
