//! The shorten stage: takes a source and its failures, and returns a game of a few rolls that
//! fails too, or the reason why there is none.
//!
//! The program always plays ten turns, so the short games go to an edited copy that plays fewer.
//! `find_edit` finds that edit. Then games of one roll are tried, then games of two, and so on,
//! and the first failure is verified before it is returned.

mod compare;
mod copies;
mod find_edit;
mod games;
mod one_turn;
mod result;
#[cfg(test)]
mod tests;

pub(super) use compare::compare_with_mistakes;
use copies::{Copier, OTHER_FILLER, TurnEdit};
use find_edit::{TestedEdit, Trust, find_edit};
pub use result::{EditTest, NoShortGame, Shortened};

use crate::check::build::Program;
use crate::check::clues::Clue;
use crate::check::driver::{Context, Stopped};
use crate::check::protocol::Job;
use crate::check::runs::Run;
use crate::check::runs::RunLog;
use crate::mistakes::Game;
use crate::mistakes::fit::Answer;
use crate::mistakes::hypothesis::Hypothesis;

/// What a search for a short game came to, and what a later search can reuse.
#[derive(Clone)]
pub(super) struct ShortSearch {
    pub result: Result<Shortened, NoShortGame>,
    /// The likeliest mistake that gives every answer on the shortest games that were compared.
    pub first_mistake: Option<Hypothesis>,
    edit: Option<TestedEdit>,
    /// Whether an earlier search has looked for an edit, and found none.
    has_tried_to_edit: bool,
    /// The runs of the edited copies.
    log: RunLog,
}

impl ShortSearch {
    fn gave_up(reason: NoShortGame) -> Self {
        Self {
            result: Err(reason),
            first_mistake: None,
            edit: None,
            has_tried_to_edit: false,
            log: RunLog::default(),
        }
    }

    pub(super) fn short_game(&self) -> Option<&Shortened> {
        self.result.as_ref().ok()
    }

    /// The program's answers to short games. They count only if a short game was verified or the
    /// edit is fully trusted, since a fault of our edit must not count against a cause.
    pub(super) fn answers(&self) -> &[Answer] {
        let is_trusted = self.edit.as_ref().is_some_and(|tested| tested.trust == Trust::Full);
        match self.result {
            Ok(_) => self.log.answers(),
            Err(NoShortGame::NoneFailed { .. }) if is_trusted => self.log.answers(),
            Err(_) => &[],
        }
    }

    /// Ten-roll games that may fail for the same reason as the short game.
    pub(super) fn similar_ten_roll_games(&self, context: &Context) -> Vec<Game> {
        let Some(short_game) = self.short_game() else { return Vec::new() };
        let count = context.budget.shorten.lengthened_games;
        games::lengthened(short_game.rolls, self.log.answers(), count)
    }
}

/// Whether the program answers wrongly or crashes, and none of its `clues` puts that down to how it
/// reads, prints or ends. Only then can a short game help.
pub(super) fn could_help(log: &RunLog, clues: &[Clue]) -> bool {
    let fails = log.wrong_answers() > 0 || log.runs().iter().any(Run::has_crashed);
    fails && !clues.iter().any(Clue::is_about_input_or_output)
}

/// Looks for the shortest game that fails.
///
/// With a diagnosed `cause`, the games that the cause would fail are tried. `earlier` is a search
/// that was made before the diagnosis, as it is for a slow program.
pub(super) async fn shorten(
    context: &Context,
    program: &Program,
    ten_roll_log: &RunLog,
    cause: Option<&Hypothesis>,
    earlier: Option<&ShortSearch>,
) -> Result<ShortSearch, Stopped> {
    let Some(source) = &context.options.source else {
        return Ok(ShortSearch::gave_up(NoShortGame::NoSource));
    };
    if source.language.builds_slowly() {
        return Ok(ShortSearch::gave_up(NoShortGame::BuildsSlowly));
    }
    let mut search = match earlier {
        // With the same edit, a second search can do better only if a cause chooses its games.
        Some(earlier) if earlier.edit.is_some() && cause.is_none() => return Ok(earlier.clone()),
        Some(earlier) => ShortSearch { has_tried_to_edit: true, ..earlier.clone() },
        // A new search has no edit yet. `try_each_length` replaces this reason.
        None => ShortSearch::gave_up(NoShortGame::NoTrustedEdit),
    };

    let copier = Copier { context, program, source, ten_roll_log };
    try_each_length(&copier, cause, &mut search).await?;
    // If the program passed the games that the cause would fail, the cause is false. The program
    // may still fail other games, so those are tried too.
    let passed_its_games = search.result.is_err() && !search.answers().is_empty();
    if cause.is_some() && earlier.is_none() && passed_its_games {
        try_each_length(&copier, None, &mut search).await?;
    }
    Ok(search)
}

/// Tries games of one roll, then of two, and so on, until one fails. If `search` has a short game
/// already, only a shorter game takes its place.
async fn try_each_length(
    copier: &Copier<'_>,
    cause: Option<&Hypothesis>,
    search: &mut ShortSearch,
) -> Result<(), Stopped> {
    let budget = &copier.context.budget.shorten;
    let mut most_rolls =
        if cause.is_some() { budget.most_rolls } else { budget.most_rolls_unguided };
    match search.short_game() {
        Some(short_game) => most_rolls = short_game.rolls.len() - 1,
        None => search.result = Err(NoShortGame::NoneFailed { most_rolls }),
    }

    let failures: Vec<Game> = copier.ten_roll_log.failures().map(|run| run.rolls).collect();
    for turns in 1..=most_rolls {
        let games = match cause {
            Some(cause) => games::failed_by(cause, turns, &failures, budget.guided_games),
            None => games::most_telling_first(turns, &failures),
        };
        if games.is_empty() {
            continue;
        }
        // Finding the edit takes several builds, so it waits until there is a game to play.
        if search.edit.is_none() {
            search.edit = find_edit(copier, search.has_tried_to_edit).await?;
        }
        let is_usable = |tested: &&TestedEdit| tested.trust == Trust::Full || cause.is_some();
        let Some(tested) = search.edit.as_ref().filter(is_usable) else {
            search.result = Err(NoShortGame::NoTrustedEdit);
            break;
        };

        let mut next_job = None;
        if cause.is_none() && turns < most_rolls {
            // Any longer game will do. It only lets the driver build the next copy early.
            let longer_game: Game = games[0].iter().chain(&games[0][..1]).copied().collect();
            next_job = Some(copier.copy(&tested.edit, turns + 1).job(&longer_game));
        }
        let failure =
            first_failure(copier, &tested.edit, &games, next_job, &mut search.log).await?;
        let Some(mut failure) = failure else { continue };
        if cause.is_none() {
            failure = drop_rolls(copier, &tested.edit, failure, &mut search.log).await?;
        }
        match verify(copier, tested, &failure, cause).await? {
            Ok(short_game) => search.result = Ok(short_game),
            Err(reason) if search.result.is_err() => search.result = Err(reason),
            Err(_) => {}
        }
        break;
    }
    Ok(())
}

/// Plays `games`, which all have one length, until one fails or the budget for that length is spent.
async fn first_failure(
    copier: &Copier<'_>,
    edit: &TurnEdit,
    games: &[Game],
    next_job: Option<Job>,
    log: &mut RunLog,
) -> Result<Option<Run>, Stopped> {
    // A crash counts only if the unedited program has crashed too. Otherwise our edit may be its cause.
    let unedited_crashes = copier.ten_roll_log.runs().iter().any(Run::has_crashed_before_answering);
    let fails = |run: &Run| match run.answer() {
        Some(answer) => answer.is_wrong(),
        None => unedited_crashes && run.has_crashed(),
    };
    let budget = &copier.context.budget.shorten;
    let turns = games[0].len();
    let games = &games[..games.len().min(budget.games_per_length)];
    let is_out_of_time = copier.timer(budget.search_seconds(turns));
    let should_stop = |run: &Run| fails(run) || is_out_of_time();
    let copy = copier.copy(edit, turns);
    let last_run = copier.play_until(&copy, games, next_job, log, should_stop).await?;
    Ok(last_run.filter(fails))
}

/// Leaves out one roll of the failing game at a time, for as long as the game still fails. The
/// search of the shorter lengths may have run out of time before it came to these games.
async fn drop_rolls(
    copier: &Copier<'_>,
    edit: &TurnEdit,
    mut failure: Run,
    log: &mut RunLog,
) -> Result<Run, Stopped> {
    while failure.rolls.len() > 1 {
        let shorter_games: Vec<Game> = failure.rolls.shorter().collect();
        match first_failure(copier, edit, &shorter_games, None, log).await? {
            Some(shorter) => failure = shorter,
            None => break,
        }
    }
    Ok(failure)
}

/// Returns the short game if `failure` comes again with only the edits that the report will name,
/// and with other rolls after the game's own.
async fn verify(
    copier: &Copier<'_>,
    tested: &TestedEdit,
    failure: &Run,
    cause: Option<&Hypothesis>,
) -> Result<Result<Shortened, NoShortGame>, Stopped> {
    let is_predicted = match (cause, failure.answer()) {
        (Some(cause), Some(answer)) => answer.follows(&cause.rules()),
        _ => false,
    };
    if tested.trust == Trust::OnlyIfPredicted && !is_predicted {
        return Ok(Err(NoShortGame::NoTrustedEdit));
    }
    let rolls = failure.rolls;
    let limits = &tested.edit.limits;
    let job = copier.copy(&TurnEdit::of(limits), rolls.len()).job_with_filler(&rolls, OTHER_FILLER);
    let again = copier.try_job(rolls, job.clone()).await?;
    if again.got != failure.got || again.failure != failure.failure {
        return Ok(Err(NoShortGame::NotVerified));
    }
    Ok(Ok(Shortened {
        rolls,
        expected: failure.expected,
        got: failure.got,
        job,
        edits: limits.iter().map(|limit| copier.source.edit(limit, rolls.len())).collect(),
        edit_test: tested.test,
    }))
}
