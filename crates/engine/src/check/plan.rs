//! Which games are played, and when a check has seen enough.

use super::play::Record;
use super::{Examiner, Halt, Pace, clues, order};
use crate::mistakes::Game;
use crate::mistakes::contrast::{game_rich_in_fives, random_game, varied};
use dice_yut::JUDGE_TURNS;

const RANDOM_GAMES: u32 = 40;
/// A quick program that has passed the plan gets up to this many more games, in about this time.
const FURTHER_GAMES: f64 = 4000.0;
const FURTHER_SECONDS: f64 = 4.0;
/// A hurried check takes stock after this many games.
const STRETCH: usize = 16;
/// Above this many seconds a game, short games come before all but the first few.
const SLOW_SECONDS: f64 = 0.4;
const BEFORE_SHORT_GAMES: usize = 6;
/// A hurried check may end this many games after its first failure.
const GAMES_TO_DIAGNOSE: usize = 34;
/// It gets this many more while a hypothesis fits every answer and is not yet confirmed.
const GAMES_TO_CONFIRM: usize = 12;

impl Examiner {
    pub(super) async fn follow_the_plan(&mut self) -> Result<(), Halt> {
        let (mut plan, opening) = order::most_telling_first();
        (self.record.suite_games, self.record.opening) = (plan.len(), opening);
        let mut rng = fastrand::Rng::with_seed(self.options.seed);
        let random_games = self.options.random_games.unwrap_or(RANDOM_GAMES);
        plan.extend((0..random_games).map(|_| random_game(JUDGE_TURNS, &mut rng)));
        self.record.plan.clone_from(&plan);

        self.play(&plan[..2]).await?;
        let mut played = 2;
        if self.mean_seconds() > SLOW_SECONDS && self.options.source.is_some() {
            if !self.has_failed() {
                self.play(&plan[played..BEFORE_SHORT_GAMES]).await?;
                played = BEFORE_SHORT_GAMES;
            }
            self.shorten(None).await?;
            for games in self.games_like_the_short_one().chunks(self.width()) {
                if !self.has_failed() {
                    self.play(games).await?;
                }
            }
        }
        while played < plan.len() {
            let end = match played {
                _ if played < opening => opening,
                _ if self.is_hurried() => played + STRETCH,
                // A program may be slow only on later games.
                _ => 3 * played,
            };
            self.play(&plan[played..end.min(plan.len())]).await?;
            played = end;
            if played >= plan.len() && self.options.random_games.is_none() {
                self.try_further_games(&mut rng).await?;
            }
            if played >= plan.len() || self.is_hurried() {
                self.take_stock(played >= plan.len()).await?;
            }
        }
        Ok(())
    }

    /// Rare slips of state show on one game in a thousand, or only where pieces finish early.
    #[expect(
        clippy::cast_precision_loss,
        clippy::cast_possible_truncation,
        clippy::cast_sign_loss,
        reason = "the counts are small"
    )]
    async fn try_further_games(&mut self, rng: &mut fastrand::Rng) -> Result<(), Halt> {
        if self.has_failed() || self.options.pace == Pace::ByHand {
            return Ok(());
        }
        let affordable = FURTHER_SECONDS * self.width() as f64 / self.mean_seconds();
        let games: Vec<Game> = (0..affordable.min(FURTHER_GAMES) as usize / 100 * 100)
            .map(|index| {
                if index % 2 == 0 { random_game(JUDGE_TURNS, rng) } else { game_rich_in_fives(rng) }
            })
            .collect();
        let planned = self.record.plan.len();
        self.record.plan.extend(&games);
        for games in games.chunks(100) {
            self.play(games).await?;
            let failed = self.record.failures().next().map(|run| run.rolls);
            if let Some(failed) = failed {
                // Its neighbours fail far more often, and give a diagnosis something to go on.
                self.record.plan.truncate(planned);
                return self.play(&[(); 100].map(|()| varied(failed, rng))).await;
            }
        }
        Ok(())
    }

    pub(super) fn has_failed(&self) -> bool {
        self.record.failures().next().is_some()
    }

    #[expect(clippy::cast_precision_loss, reason = "the count is small")]
    fn mean_seconds(&self) -> f64 {
        self.record.seconds() / self.record.runs.len() as f64
    }

    /// How long its user will wait: twice what the judge allows one game, and at most 15 s.
    fn patience(&self) -> f64 {
        self.options.language.map_or(15, |it| 2 * it.facts().seconds).min(15).into()
    }

    /// Whether the check stops as soon as it has something to show.
    #[expect(clippy::cast_precision_loss, reason = "the counts are small")]
    pub(super) fn is_hurried(&self) -> bool {
        let seconds =
            self.mean_seconds() * self.record.plan.len() as f64 / self.options.jobs as f64;
        match self.options.pace {
            Pace::Thorough => false,
            Pace::Usual => seconds > self.patience(),
            Pace::ByHand => true,
        }
    }

    pub(super) fn is_out_of_time(&self) -> bool {
        let Record { runs, answers, inquiry, .. } = &self.record;
        let since_failing = runs.iter().skip_while(|run| run.is_right()).count();
        let is_confirming = || !inquiry.is_confirmed() && inquiry.guess(answers).is_some();
        since_failing >= GAMES_TO_DIAGNOSE
            && self.is_hurried()
            && self.spent.get() > 1.25 * self.patience()
            && (since_failing >= GAMES_TO_DIAGNOSE + GAMES_TO_CONFIRM || !is_confirming())
    }

    /// Tries to name what is wrong so far.
    async fn take_stock(&mut self, is_last: bool) -> Result<(), Halt> {
        let record = &mut self.record;
        if clues::same_answer(&record.answers).is_some() {
            return Err(Halt::Enough);
        } else if !record.has_wrong_answer() {
            // After a run with no answer the verdict is known, and right answers add nothing.
            let is_known = record.runs.len() > record.answers.len().max(record.opening);
            return if is_known { Err(Halt::Enough) } else { Ok(()) };
        }
        // On few answers, several slips together would fit by chance.
        let most_parts = if is_last { 3 } else { (1 + record.answers.len() / 24).min(3) };
        record.inquiry.open(&record.answers, most_parts, is_last);
        loop {
            let record = &mut self.record;
            match &record.inquiry.next_games(&record.answers, &record.asked)[..] {
                [] if record.inquiry.is_confirmed() => return Err(Halt::Enough),
                [] => return Ok(()),
                games => self.play(games).await?,
            }
        }
    }
}
