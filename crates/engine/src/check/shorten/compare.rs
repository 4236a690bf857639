//! Compares a program that has no diagnosis with the known mistakes, on short games.
//!
//! Such a program often has several mistakes. Most of them need a long game to show, so on short
//! games one mistake can give every answer. That makes a resemblance, and never a cause.

use super::copies::Copier;
use super::{ShortSearch, games};
use crate::check::build::Program;
use crate::check::clues::is_beyond_chance;
use crate::check::driver::{Context, Stopped};
use crate::check::runs::RunLog;
use crate::mistakes::fit::fit;

/// Fits one mistake, or two common ones, to the games that are as long as the short game in
/// `search`, and then to longer ones. Returns the search with those runs and its `first_mistake`.
///
/// Each further turn tells more mistakes apart, until a second mistake begins to show too.
pub(in crate::check) async fn compare_with_mistakes(
    context: &Context,
    program: &Program,
    ten_roll_log: &RunLog,
    mut search: ShortSearch,
) -> Result<ShortSearch, Stopped> {
    let (Some(source), Some(tested), Ok(short_game)) =
        (&context.options.source, &search.edit, &search.result)
    else {
        return Ok(search);
    };
    let copier = Copier { context, program, source, ten_roll_log };
    let budget = &context.budget.shorten;
    let shortest = short_game.rolls.len();
    let longest = budget.most_rolls.min(shortest + budget.further_lengths);

    for turns in shortest..=longest {
        let mut games = match &search.first_mistake {
            Some(mistake) => games::failed_by(mistake, turns, &[], budget.games_to_test_a_fit),
            None => Vec::new(),
        };
        games.extend(games::most_telling_first(turns, &[]).into_iter().take(budget.games_to_fit));
        let copy = copier.copy(&tested.edit, turns);
        let is_out_of_time = copier.timer(budget.search_seconds(turns));
        copier.play_until(&copy, &games, None, &mut search.log, |_| is_out_of_time()).await?;

        let answers = search.log.answers();
        // With a limit of one part, `fit` still tries the pairs of common mistakes.
        let fitting = fit(answers, 1).exact;
        // If no mistake fits any longer, longer games would not change that.
        let Some(likeliest) = fitting.first() else { break };
        search.first_mistake = Some(likeliest.clone());
        if fitting.len() == 1 && is_beyond_chance(likeliest, answers) {
            break;
        }
    }
    Ok(search)
}
