//! Finds an edit that can be trusted to make the program play fewer turns, and nothing else.

use std::sync::Arc;

use crate::check::protocol::{Job, Recipe};
use crate::check::{Examiner, Halt, Run};
use crate::mistakes::Game;
use crate::mistakes::fit::Answer;
use crate::source::{Source, TurnLimit};
use dice_yut::Roll;

/// Each costs a build.
const MOST_LIMITS: usize = 5;
const MOST_PAIRED: usize = 3;
/// The highest number on the board.
const MOST_OF_ONE_TURN: i64 = 40;

#[derive(Clone)]
pub(super) struct Lowering {
    /// With none, the program counts the rolls that it is given.
    pub limits: Vec<TurnLimit>,
    /// A program that lists all orders is right once its playing loop is lowered, but only fast
    /// once its listing loop is too.
    pub for_speed: Option<TurnLimit>,
    /// The program still reads ten rolls.
    pub filler: Roll,
}

impl Lowering {
    fn of(limits: &[&TurnLimit]) -> Self {
        Self {
            limits: limits.iter().copied().cloned().collect(),
            for_speed: None,
            filler: Roll::ALL[4],
        }
    }

    /// A job for another game of the same length.
    pub(super) fn job_like(&self, other: &Job, game: &Game) -> Job {
        let rolls = if self.limits.is_empty() { *game } else { game.filled_with(self.filler) };
        Job { input: Job::line(&rolls), ..other.clone() }
    }
}

/// An edited copy's runs of games of one turn.
struct Trial(Vec<Run>);

impl Trial {
    /// Two right answers are enough, since the bug itself may spoil others.
    fn is_right(&self) -> bool {
        self.0.iter().filter(|run| run.is_right()).count() >= 2
    }

    fn answers(&self) -> impl Iterator<Item = Answer> {
        self.0.iter().filter_map(Run::answer)
    }

    fn seconds(&self) -> f64 {
        self.0.iter().map(|run| run.seconds).fold(f64::INFINITY, f64::min)
    }
}

impl Examiner {
    pub(super) fn short_job(&self, lowering: &Lowering, game: &Game) -> Job {
        let limits: Vec<TurnLimit> =
            lowering.limits.iter().chain(&lowering.for_speed).cloned().collect();
        let recipe = self.options.source.as_ref().zip(self.program.recipe.as_deref()).map(
            |(source, recipe)| {
                Arc::new(Recipe { text: source.lowered(&limits, game.len()), ..recipe.clone() })
            },
        );
        // A wrong edit may leave the search with no end.
        let slowest = self
            .record
            .runs
            .iter()
            .filter(|run| run.result.is_ok())
            .map(|run| run.seconds)
            .fold(0.0, f64::max);
        let most_seconds = Some(Job::seconds(1.0 + 2.0 * slowest));
        lowering.job_like(&Job { recipe, most_seconds, ..self.job(game) }, game)
    }

    pub(super) async fn find_lowering(&self) -> Result<Option<Lowering>, Halt> {
        let limits = self.options.source.as_ref().map(Source::turn_limits).unwrap_or_default();
        if self.counts_its_rolls().await? {
            return Ok(Some(Lowering::of(&[])));
        }
        let paired = &limits[..limits.len().min(MOST_PAIRED)];
        let pairs = paired.iter().enumerate().flat_map(|(index, one)| {
            paired[..index].iter().map(move |other| Lowering::of(&[other, one]))
        });
        let candidates: Vec<Lowering> = limits
            .iter()
            .take(MOST_LIMITS)
            .map(|limit| Lowering::of(&[limit]))
            .chain(pairs)
            .collect();
        // An edit with right answers is better than one without, which may be half of a pair.
        let mut trusted = None;
        for (index, lowering) in candidates.iter().enumerate() {
            let Some(trial) = self.plays_one_turn(lowering, candidates.get(index + 1)).await?
            else {
                continue;
            };
            if trial.is_right() {
                trusted = Some((lowering, trial));
                break;
            }
            trusted.get_or_insert((lowering, trial));
        }
        let Some((lowering, trial)) = trusted else { return Ok(None) };
        let allowed = f64::from(self.options.language.map_or(0, |it| it.facts().seconds));
        let is_slow = trial.seconds() > allowed / 60.0;
        let others = limits.iter().filter(|limit| is_slow && !lowering.limits.contains(limit));
        for other in others.take(MOST_PAIRED) {
            let faster = Lowering { for_speed: Some(other.clone()), ..lowering.clone() };
            if self.plays_one_turn(&faster, None).await?.is_some_and(|it| {
                it.answers().eq(trial.answers()) && it.seconds() < trial.seconds() * 0.6
            }) {
                return Ok(Some(faster));
            }
        }
        Ok(Some(lowering.clone()))
    }

    /// Whether it plays as many turns as it is given rolls. Some programs would take missing rolls
    /// for zeros, so an eleventh must change its answer too.
    async fn counts_its_rolls(&self) -> Result<bool, Halt> {
        if self.plays_one_turn(&Lowering::of(&[]), None).await?.is_none() {
            return Ok(false);
        }
        // A bug may leave no move for it in a game that scores little.
        let Some(ten) = self.record.answers.iter().max_by_key(|it| it.got) else {
            return Ok(false);
        };
        let input = Job::line(&[&ten.rolls[..], &Roll::ALL[..1]].concat());
        let eleven = self.run_alone(Job { input, ..self.job(&ten.rolls) }).await?;
        Ok(Run::new(ten.rolls, &eleven, self.pauses).result.is_ok_and(|got| got != ten.got))
    }

    /// The games that show `lowering` to make the program play one turn, if any do. `next` is the
    /// edit to try after it.
    async fn plays_one_turn(
        &self,
        lowering: &Lowering,
        next: Option<&Lowering>,
    ) -> Result<Option<Trial>, Halt> {
        // Right answers say nothing of an edit if the program gives them without it.
        let plays_one = |it: &Answer| it.got == 2 * i64::from(it.rolls[0].get());
        let is_telling = !self.record.answers.iter().any(plays_one);
        let games = [4, 1, 3, 0, 2].map(|face| Game::from_iter([Roll::ALL[face]]));
        let mut trial = Trial(Vec::new());
        for (index, game) in games.iter().enumerate() {
            let ahead = games[index + 1..].iter().take(1).map(|it| self.short_job(lowering, it));
            let ahead = ahead.chain(next.map(|next| self.short_job(next, &games[0])));
            let outcome = self.run(self.short_job(lowering, game), ahead).await?;
            let run = Run::new(*game, &outcome, self.pauses);
            if !run.result.as_ref().is_ok_and(|&got| got <= MOST_OF_ONE_TURN) {
                return Ok(None);
            }
            trial.0.push(run);
            if is_telling && trial.is_right() {
                return Ok(Some(trial));
            }
        }
        Ok(self.heeds_one_roll(lowering, &trial).await?.then_some(trial))
    }

    /// A bug may spoil every game of one turn. Then it spoils most longer games too, and the edit
    /// shows in another way: with it, and only with it, the first roll alone sets the answer.
    async fn heeds_one_roll(&self, lowering: &Lowering, trial: &Trial) -> Result<bool, Halt> {
        let unedited = &self.record.answers;
        let is_changed = |short: Answer| {
            unedited.iter().any(|it| it.rolls[0] == short.rolls[0] && it.got != short.got)
        };
        if 2 * unedited.iter().filter(|it| it.is_wrong()).count() <= unedited.len()
            || trial.0.iter().all(|run| run.result == trial.0[0].result)
            || !trial.answers().any(is_changed)
        {
            return Ok(false);
        }
        let refilled = [0, 2].into_iter().flat_map(|face| {
            let lowering = Lowering { filler: Roll::ALL[face], ..lowering.clone() };
            trial.0.iter().map(move |run| (run, self.short_job(&lowering, &run.rolls)))
        });
        let refilled: Vec<(&Run, Job)> = refilled.collect();
        for (index, (run, job)) in refilled.iter().enumerate() {
            let ahead = refilled[index + 1..].iter().map(|(_, job)| job.clone());
            let outcome = self.run(job.clone(), ahead).await?;
            if Run::new(run.rolls, &outcome, self.pauses).result != run.result {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
