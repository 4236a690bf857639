//! Keeps the user informed while the ten-roll games are played. Nothing here decides which games.

use super::pace::is_hurried;
use crate::check::diagnose::{Inquiry, Suspect};
use crate::check::driver::Context;
use crate::check::driver::News;
use crate::check::runs::RunLog;
use crate::check::shorten::Shortened;
use crate::mistakes::hypothesis::Hypothesis;

/// What the user has been told so far.
#[derive(Default)]
pub(in crate::check) struct Progress {
    suspect: Suspect,
    short_game: Option<Shortened>,
}

impl Progress {
    /// The suspect that the user was last told of.
    pub(in crate::check) fn suspect(&self) -> Option<&Hypothesis> {
        self.suspect.current()
    }

    /// Tells the news of the latest run in `log`. A pass needs `planned` games.
    pub(in crate::check) fn after_game(
        &mut self,
        context: &Context,
        log: &RunLog,
        planned: usize,
        inquiry: &Inquiry,
    ) {
        let driver = &context.driver;
        let Some(run) = log.runs().last() else { return };
        if let Some(answer) = run.answer()
            && answer.is_wrong()
            && log.wrong_answers() == 1
        {
            driver.tell(News::FirstFailure(answer));
        }
        let games = log.runs().len();
        driver.tell(News::Progress {
            games,
            planned: planned.max(games),
            is_right: run.is_right(),
        });
        if log.runs_since_first_failure() == 1 {
            self.tell_short_game(context, log);
        }

        // After the first games, a probe may yet show that the program only misreads its input.
        let budget = &context.budget;
        let is_too_early = budget.probe.allows_experiments && games <= budget.plan.first_games;
        if is_too_early || !log.has_failed() || !is_hurried(context, log) {
            return;
        }
        if self.suspect.update(log, inquiry.best_guess(log.answers())) {
            driver.tell(News::Suspect(self.suspect.current().cloned()));
        }
    }

    /// Tells of a short game that fails, unless the user has heard of that game already.
    pub(in crate::check) fn found_short_game(
        &mut self,
        context: &Context,
        log: &RunLog,
        game: &Shortened,
    ) {
        let is_known = self.short_game.as_ref().is_some_and(|known| known.rolls == game.rolls);
        if !is_known {
            self.short_game = Some(game.clone());
            self.tell_short_game(context, log);
        }
    }

    /// The short game is held back until the unedited program has failed too, because until then
    /// the failure may come from our edit. A check that is not hurried leaves it to the report.
    fn tell_short_game(&self, context: &Context, log: &RunLog) {
        if let Some(game) = &self.short_game
            && log.has_failed()
            && is_hurried(context, log)
        {
            context.driver.tell(News::ShortGame(game.clone()));
        }
    }
}
