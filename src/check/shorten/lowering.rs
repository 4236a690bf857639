//! Finds an edit that can be trusted to make the program play fewer turns, and nothing else.

use std::sync::Arc;

use crate::Roll;
use crate::check::protocol::{Job, Recipe};
use crate::check::{Examiner, Halt, Run};
use crate::mistakes::Game;
use crate::source::TurnLimit;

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
        // A program that plays one turn as it is would pass for lowered by any edit.
        let plays_one =
            |it: &crate::mistakes::fit::Answer| it.got == 2 * i64::from(it.rolls[0].get());
        let source =
            self.options.source.as_ref().filter(|_| !self.record.answers.iter().any(plays_one));
        let Some(limits) = source.map(crate::source::Source::turn_limits) else { return Ok(None) };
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
        for (index, lowering) in candidates.iter().enumerate() {
            let Some(seconds) = self.plays_one_turn(lowering, candidates.get(index + 1)).await?
            else {
                continue;
            };
            let is_slow = seconds
                > f64::from(self.options.language.map_or(0, |it| it.facts().seconds)) / 60.0;
            let others = limits.iter().filter(|limit| is_slow && !lowering.limits.contains(limit));
            for other in others.take(MOST_PAIRED) {
                let faster = Lowering { for_speed: Some(other.clone()), ..lowering.clone() };
                if self.plays_one_turn(&faster, None).await?.is_some_and(|it| it < seconds * 0.6) {
                    return Ok(Some(faster));
                }
            }
            return Ok(Some(lowering.clone()));
        }
        Ok(None)
    }

    /// Whether it plays as many turns as it is given rolls. Some programs would take missing rolls
    /// for zeros, so an eleventh must change its answer too.
    async fn counts_its_rolls(&self) -> Result<bool, Halt> {
        if self.plays_one_turn(&Lowering::of(&[]), None).await?.is_none() {
            return Ok(false);
        }
        let (fives, mut answers) = (Game::of_digits(b"5555555555"), Vec::new());
        for count in [10, 11] {
            let job = Job { input: Job::line(&vec![fives[0]; count]), ..self.job(&fives) };
            answers.extend(Run::new(fives, &self.run_alone(job).await?, self.pauses).result);
        }
        Ok(matches!(answers[..], [ten, eleven] if ten != eleven))
    }

    /// The seconds that a game of one turn takes, if two are answered with twice their roll. The bug
    /// itself may spoil others.
    async fn plays_one_turn(
        &self,
        lowering: &Lowering,
        next: Option<&Lowering>,
    ) -> Result<Option<f64>, Halt> {
        let games = [4, 1, 3, 0].map(|face| Game::from_iter([Roll::ALL[face]]));
        let mut right_seconds: Option<f64> = None;
        for (index, game) in games.iter().enumerate() {
            let ahead = games[index + 1..].iter().take(1).map(|it| self.short_job(lowering, it));
            let ahead = ahead.chain(next.map(|next| self.short_job(next, &games[0])));
            let outcome = self.run(self.short_job(lowering, game), ahead).await?;
            let run = Run::new(*game, &outcome, self.pauses);
            if run.is_right() {
                if let Some(seconds) = right_seconds.replace(outcome.seconds) {
                    return Ok(Some(seconds.min(outcome.seconds)));
                }
            } else if !run.result.is_ok_and(|got| got <= MOST_OF_ONE_TURN) {
                break;
            }
        }
        Ok(None)
    }
}
