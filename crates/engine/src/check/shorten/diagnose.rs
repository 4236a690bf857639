//! Names the mistake that shows first, in a program whose ten-roll answers have no diagnosis.
//!
//! Such a program often has several mistakes. Most of them need a long game to show, so on short
//! games one mistake can explain every answer.

use super::copies::Copier;
use super::{ShortSearch, games};
use crate::check::build::Program;
use crate::check::diagnose::{Diagnosis, Inquiry, Round};
use crate::check::driver::{Context, Stopped};
use crate::check::runs::Run;
use crate::check::runs::RunLog;
use crate::mistakes::hypothesis::Part;

/// Fits one mistake, or two common ones, to the games that are as long as the short game in
/// `search`, and then to longer ones.
///
/// Each further turn tells more mistakes apart, until a second mistake begins to show too.
pub(in crate::check) async fn diagnose(
    context: &Context,
    program: &Program,
    ten_roll_log: &RunLog,
    search: &ShortSearch,
) -> Result<Option<Diagnosis>, Stopped> {
    let (Some(source), Some(tested), Some(short_game)) =
        (&context.options.source, &search.edit, search.short_game())
    else {
        return Ok(None);
    };
    let copier = Copier { context, program, source, ten_roll_log };
    let budget = &context.budget.shorten;
    let shortest = short_game.rolls.len();
    let longest = budget.most_rolls.min(shortest + budget.further_lengths);

    let mut log = search.log.clone();
    let mut best = None;
    for turns in shortest..=longest {
        let copy = copier.copy(&tested.edit, turns);
        let games = games::most_telling_first(turns, &[]);
        let games_to_fit = &games[..games.len().min(budget.games_to_fit)];
        let is_out_of_time = copier.timer(budget.search_seconds(turns));
        copier.play_until(&copy, games_to_fit, None, &mut log, |_, _| is_out_of_time()).await?;

        let mut inquiry = Inquiry::new(turns, context.budget.diagnose);
        inquiry.begin_round(Round::Last { most_parts: 1 });
        while let Some(tests) = inquiry.next_games(&log) {
            copier.play_until(&copy, &tests, None, &mut log, |_, _| false).await?;
        }

        // On the shortest games, any fault is only a number that is off, and some typo in the board
        // always fits that. So a typo counts only if it holds on longer games too.
        let allows_typos = turns > shortest;
        if sound_diagnosis(&inquiry, &log, allows_typos).is_some() {
            let is_out_of_time = copier.timer(budget.seconds_to_state);
            let should_stop = |_: &Run, log: &RunLog| {
                log.runs().len() >= budget.games_to_state || is_out_of_time()
            };
            copier.play_until(&copy, &games, None, &mut log, should_stop).await?;
        }
        if let Some(mut diagnosis) = sound_diagnosis(&inquiry, &log, allows_typos) {
            diagnosis.is_stated = diagnosis.games >= budget.games_to_state;
            let is_settled = diagnosis.is_stated && diagnosis.hypotheses.len() == 1;
            best = Some(diagnosis);
            if is_settled {
                break;
            }
        } else if inquiry.best_guess(log.answers()).is_none() {
            // No single mistake fits any longer, and longer games would not change that.
            break;
        }
    }
    Ok(best)
}

/// The inquiry's diagnosis, if it at least says where the mistake is.
fn sound_diagnosis(inquiry: &Inquiry, log: &RunLog, allows_typos: bool) -> Option<Diagnosis> {
    let diagnosis = inquiry.diagnosis(log.answers())?;
    for claim in diagnosis.claims() {
        let is_typo = matches!(claim.part()?, Part::Slip(_));
        if is_typo && !allows_typos {
            return None;
        }
    }
    Some(diagnosis)
}
