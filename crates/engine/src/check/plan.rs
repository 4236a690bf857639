//! Which games are played, and when a check has seen enough. Every time here is processor time, so
//! that neither the load nor the number of jobs changes what is played.

use super::{Examiner, Halt, Pace, clues};
use crate::mistakes::contrast::{game_rich_in_fives, random_game, varied};
use crate::mistakes::hypothesis::Hypothesis;
use crate::mistakes::telling::most_telling_first;
use crate::mistakes::{Game, suite};
use dice_yut::JUDGE_TURNS;

const RANDOM_GAMES: u32 = 40;
/// About as many games as a pass needs, unless more are asked for.
const USUAL_GAMES: u16 = 160;
/// The first so many games expose every common mistake.
pub(super) const OPENING: usize = 16;
/// A quick program that has passed the plan gets the first of these that fits in the time.
const FURTHER_GAMES: [u16; 3] = [4000, 1000, 250];
const FURTHER_SECONDS: f64 = 12.0;
/// A hurried check takes stock after this many games.
const STRETCH: usize = 16;
/// Above this many seconds a game, short games come before all but the first few.
const SLOW_SECONDS: f64 = 0.4;
const BEFORE_SHORT_GAMES: usize = 6;
/// A hurried check with no hypothesis may end this many games after its first failure.
const GAMES_TO_DIAGNOSE: usize = 34;
/// It gets this many more while a hypothesis fits every answer and is not yet confirmed.
const GAMES_TO_CONFIRM: usize = 12;

impl Examiner {
    pub(super) async fn follow_the_plan(&mut self) -> Result<(), Halt> {
        let rest = suite::games().skip(suite::SAMPLES).collect();
        let mut plan: Vec<Game> = suite::games().take(suite::SAMPLES).collect();
        plan.extend(&self.options.first_games);
        let opening = plan.len().max(OPENING);
        plan.extend(most_telling_first(rest, Hypothesis::usual()));
        let mut seen = rustc_hash::FxHashSet::default();
        plan.retain(|game| seen.insert(*game));
        let mut rng = fastrand::Rng::with_seed(self.options.seed);
        let random_games = self.options.random_games.unwrap_or(RANDOM_GAMES);
        plan.extend((0..random_games).map(|_| random_game(JUDGE_TURNS, &mut rng)));
        self.record.plan.clone_from(&plan);

        let mut played = 2;
        self.play(&plan[..played]).await?;
        self.try_a_count_in_front().await?;
        if self.mean_seconds() > SLOW_SECONDS && self.options.source.is_some() {
            if !self.record.full.has_failed() {
                self.play(&plan[played..BEFORE_SHORT_GAMES]).await?;
                played = BEFORE_SHORT_GAMES;
            }
            self.shorten(None).await?;
            if !self.record.full.has_failed() {
                let games = self.games_like_the_short_one();
                self.play_until(&games, None, |_, run| !run.is_right()).await?;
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
            let is_last = played >= plan.len();
            if is_last && self.options.random_games.is_none() {
                self.try_further_games(&mut rng).await?;
            }
            let is_long = played > USUAL_GAMES.into() && self.options.pace == Pace::Usual;
            if is_last || is_long || self.is_hurried() {
                self.take_stock(is_last).await?;
            }
        }
        Ok(())
    }

    /// A mistake of a kind that we do not know may show on one game in a thousand.
    async fn try_further_games(&mut self, rng: &mut fastrand::Rng) -> Result<(), Halt> {
        if self.record.full.has_failed() || self.options.pace == Pace::ByHand {
            return Ok(());
        }
        let fits = |&count: &u16| f64::from(count) * self.mean_seconds() <= FURTHER_SECONDS;
        let games: Vec<Game> = (0..FURTHER_GAMES.into_iter().find(fits).unwrap_or(0) / 2)
            .flat_map(|_| [random_game(JUDGE_TURNS, rng), game_rich_in_fives(rng)])
            .collect();
        let planned = self.record.plan.len();
        self.record.plan.extend(&games);
        let Some(failed) = self.play_until(&games, None, |_, run| !run.is_right()).await? else {
            return Ok(());
        };
        // Its neighbours fail far more often, and give a diagnosis something to go on.
        self.record.plan.truncate(planned);
        self.play(&[(); 100].map(|()| varied(failed.rolls, rng))).await
    }

    #[expect(clippy::cast_precision_loss, reason = "the count is small")]
    fn mean_seconds(&self) -> f64 {
        let runs = self.record.full.recent();
        runs.iter().map(|run| run.seconds).sum::<f64>() / runs.len() as f64
    }

    /// What its user will wait for: four times what the judge allows one game, and at most 30 s.
    fn patience(&self) -> f64 {
        self.options.language.map_or(30, |it| 4 * it.facts().seconds).min(30).into()
    }

    /// Whether the check tells what it has as soon as it has it, and stops when it can.
    pub(super) fn is_hurried(&self) -> bool {
        match self.options.pace {
            Pace::Thorough => false,
            Pace::Usual => self.mean_seconds() * f64::from(USUAL_GAMES) > self.patience(),
            Pace::ByHand => true,
        }
    }

    pub(super) fn is_out_of_time(&self) -> bool {
        let full = &self.record.full;
        // What is confirmed has yet to meet the rest of the suite.
        if !self.is_hurried()
            || self.spent.get() < 1.25 * self.patience()
            || full.inquiry.is_confirmed()
        {
            return false;
        }
        let since_failing = full.runs.iter().skip_while(|run| run.is_right()).count();
        since_failing >= GAMES_TO_DIAGNOSE + GAMES_TO_CONFIRM
            || (since_failing >= GAMES_TO_DIAGNOSE && full.inquiry.guess(&full.answers()).is_none())
    }

    pub(super) fn has_run_the_suite(&self) -> bool {
        let asked = self.record.full.asked();
        suite::games().all(|game| asked.contains(&game))
    }

    /// Tries to name what is wrong so far.
    async fn take_stock(&mut self, is_last: bool) -> Result<(), Halt> {
        let (full, answers) = (&self.record.full, self.record.full.answers());
        let is_enough = if clues::same_answer(&answers).is_some() {
            true
        } else if full.has_wrong_answer() {
            // On few answers, several slips together would fit by chance.
            let most_parts = if is_last { 3 } else { (1 + answers.len() / 24).min(3) };
            self.inquire(JUDGE_TURNS, most_parts, is_last).await?;
            self.record.full.inquiry.is_confirmed()
                && (self.options.pace == Pace::ByHand || self.has_run_the_suite())
        } else {
            // After a run with no answer the verdict is known, and right answers add nothing.
            full.runs.len() > answers.len().max(OPENING)
        };
        if is_enough { Err(Halt::Enough) } else { Ok(()) }
    }
}
