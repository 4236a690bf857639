//! Which games are played, and when a check has seen enough.

use super::{Examiner, Halt, Pace, clues, order};
use crate::mistakes::contrast::random_game;
use crate::mistakes::fit::Answer;

const RANDOM_GAMES: u32 = 40;
/// A check that would take longer than this stops once it has a settled diagnosis.
const PATIENCE_SECONDS: f64 = 15.0;
/// A hurried check takes stock after this many games.
const STRETCH: usize = 16;

impl Examiner {
    pub(super) async fn follow_the_plan(&mut self) -> Result<(), Halt> {
        let (mut plan, opening) = order::most_telling_first();
        (self.record.suite_games, self.record.opening) = (plan.len(), opening);
        let mut rng = fastrand::Rng::with_seed(self.options.seed);
        let random_games = self.options.random_games.unwrap_or(RANDOM_GAMES);
        plan.extend((0..random_games).map(|_| random_game(&mut rng)));
        self.record.plan.clone_from(&plan);

        let mut played = 0;
        while played < plan.len() {
            let end = match played {
                0 => opening,
                _ if self.is_hurried() => played + STRETCH,
                // A program may be slow only on later games.
                _ => 3 * played,
            };
            self.play(&plan[played..end.min(plan.len())]).await?;
            played = end;
            if played >= plan.len() || self.is_hurried() {
                self.take_stock(played >= plan.len()).await?;
            }
        }
        Ok(())
    }

    #[expect(clippy::cast_precision_loss, reason = "the counts are small")]
    fn is_hurried(&self) -> bool {
        let runs = &self.record.runs;
        let mean = runs.iter().map(|run| run.seconds).sum::<f64>() / runs.len() as f64;
        let seconds = mean * self.record.plan.len() as f64 / self.options.jobs as f64;
        match self.options.pace {
            Pace::Thorough => false,
            Pace::Usual => seconds > PATIENCE_SECONDS,
            Pace::ByHand => true,
        }
    }

    /// Tries to name what is wrong so far.
    async fn take_stock(&mut self, is_last: bool) -> Result<(), Halt> {
        let record = &mut self.record;
        if clues::same_answer(&record.answers).is_some() {
            return Err(Halt::Enough);
        } else if !record.answers.iter().any(Answer::is_wrong) {
            // After a run with no answer the verdict is known, and right answers add nothing.
            let is_known = record.runs.len() > record.answers.len().max(record.opening);
            return if is_known { Err(Halt::Enough) } else { Ok(()) };
        }
        // On few answers, several slips together would fit by chance.
        let most_parts = if is_last { 3 } else { (record.answers.len() / 24).clamp(1, 3) };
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
