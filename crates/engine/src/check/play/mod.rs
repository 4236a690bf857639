//! The play stage: takes a program, plays ten-roll games on it, and keeps their runs.
//!
//! The [`Plan`] and the [`Inquiry`] choose games, and the [`Player`] plays them. After each game,
//! [`Progress`] tells the user, and [`pace`] says whether to give up.

pub(super) mod pace;
mod plan;
pub(super) mod player;
mod progress;
mod retry;
#[cfg(test)]
mod tests;
mod time_out;

use crate::check::budget::Hurry;
use crate::check::build::Program;
use crate::check::clues;
use crate::check::diagnose::{Inquiry, Round};
use crate::check::driver::Context;
use crate::check::runs::RunLog;
use crate::check::shorten::Shortened;
use crate::mistakes::Game;
use plan::Plan;
use player::{EndOfPlay, Player};
use progress::Progress;

pub(super) struct TenRollGames<'a> {
    context: &'a Context,
    pub plan: Plan,
    pub player: Player<'a>,
    pub inquiry: Inquiry,
    pub progress: Progress,
}

impl<'a> TenRollGames<'a> {
    pub(super) fn new(context: &'a Context, program: Program) -> Self {
        Self {
            context,
            plan: Plan::new(&context.options, context.budget.plan),
            player: Player::new(context, program),
            inquiry: Inquiry::new(context.budget.diagnose),
            progress: Progress::default(),
        }
    }

    pub(super) fn log(&self) -> &RunLog {
        self.player.log()
    }

    pub(super) fn program(&self) -> &Program {
        self.player.program()
    }

    /// Plays the plan's games until `total` of them have been played.
    pub(super) async fn play_up_to(&mut self, total: usize) -> Result<(), EndOfPlay> {
        let games = self.plan.take_up_to(total);
        self.play(&games).await
    }

    /// Plays the plan's next batch. A program that passes the last batch gets further games.
    pub(super) async fn play_next_batch(&mut self) -> Result<(), EndOfPlay> {
        let games = self.plan.take_batch(pace::is_hurried(self.context, self.log()));
        self.play(&games).await?;

        let wants_further_games = self.context.options.random_games.is_none();
        if wants_further_games && self.plan.is_finished() && !self.log().has_failed() {
            let games = self.plan.add_further_games(self.log().mean_seconds());
            if let Some(failed) = self.play_until_failure(&games).await? {
                let variations = self.plan.replace_further_games(failed);
                self.play(&variations).await?;
            }
        }
        Ok(())
    }

    /// Plays `games` on a program that has not failed yet, and returns the first game that fails.
    pub(super) async fn play_until_failure(
        &mut self,
        games: &[Game],
    ) -> Result<Option<Game>, EndOfPlay> {
        let should_stop = |log: &RunLog| {
            self.progress.after_game(self.context, log, self.plan.planned(), &self.inquiry);
            log.has_failed()
        };
        self.player.play_until(games, should_stop).await?;
        Ok(self.log().failures().next().map(|run| run.rolls))
    }

    /// Whether to diagnose now. A quick program is diagnosed once, at the end of its plan. A
    /// hurried check, or one with an unusually long plan, is diagnosed after every batch.
    pub(super) fn is_time_to_diagnose(&self) -> bool {
        let usual_games = usize::from(self.context.budget.pace.usual_games);
        let may_hurry = self.context.budget.pace.hurry != Hurry::Never;
        let is_long = may_hurry && self.plan.handed_out() > usual_games;
        self.plan.is_finished() || is_long || pace::is_hurried(self.context, self.log())
    }

    /// Plays one round of the games that the inquiry asks for, if there are wrong answers to explain.
    pub(super) async fn diagnose(&mut self) -> Result<(), EndOfPlay> {
        if self.log().wrong_answers() == 0 || self.always_gives_one_answer() {
            return Ok(());
        }
        let budget = &self.context.budget.diagnose;
        let round = if self.plan.is_finished() {
            Round::Last { most_parts: budget.most_parts }
        } else {
            let further_parts = self.log().answers().len() / budget.answers_per_further_part;
            Round::Early { most_parts: budget.most_parts.min(1 + further_parts) }
        };
        self.inquiry.begin_round(round);
        while let Some(games) = self.inquiry.next_games(self.player.log()) {
            self.play(&games).await?;
        }
        Ok(())
    }

    /// Whether the rest of the plan could change neither the verdict nor the diagnosis.
    pub(super) fn is_settled(&self) -> bool {
        let log = self.log();
        if self.always_gives_one_answer() {
            true
        } else if log.wrong_answers() > 0 {
            let needs_the_suite = self.context.budget.pace.finishes_the_suite;
            self.inquiry.is_confirmed() && (!needs_the_suite || log.has_played_the_suite())
        } else {
            // A crash or a time-out has decided the verdict, and more right answers add nothing.
            log.has_failed() && log.runs().len() > self.context.budget.plan.opening_games
        }
    }

    /// Tells the user of the short game that the shorten stage has found, if it has found one.
    pub(super) fn announce(&mut self, short_game: Option<&Shortened>) {
        if let Some(game) = short_game {
            self.progress.found_short_game(self.context, self.player.log(), game);
        }
    }

    /// A program that prints the same number for every game is not reading its rolls.
    fn always_gives_one_answer(&self) -> bool {
        clues::same_answer(self.log().answers()).is_some()
    }

    async fn play(&mut self, games: &[Game]) -> Result<(), EndOfPlay> {
        let should_stop = |log: &RunLog| {
            self.progress.after_game(self.context, log, self.plan.planned(), &self.inquiry);
            pace::should_give_up(self.context, log, &self.inquiry)
        };
        let gave_up = self.player.play_until(games, should_stop).await?;
        if gave_up { Err(EndOfPlay::SeenEnough) } else { Ok(()) }
    }
}
