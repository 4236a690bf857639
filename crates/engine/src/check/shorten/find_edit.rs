//! Finds, by trial, an edit that makes the program play fewer turns and does nothing else.

use std::cell::OnceCell;
use std::sync::Arc;

use crate::check::protocol::{Job, Recipe};
use crate::check::{Examiner, Halt, Run};
use crate::mistakes::Game;
use crate::source::{Source, TurnLimit};
use dice_yut::{JUDGE_TURNS, Roll};

/// The first so many limits are tried in pairs too.
const MOST_PAIRED: usize = 4;
/// The highest number on the board.
const MOST_OF_ONE_TURN: i64 = 40;

#[derive(Clone, Default)]
pub(in crate::check) struct Lowering {
    /// With none, the program counts the rolls that it is given.
    pub limits: Vec<TurnLimit>,
    /// A program that lists all orders is right once its playing loop is lowered, but only fast
    /// once its listing loop is too.
    for_speed: Option<TurnLimit>,
    /// It may only cut the reading short, and leave the program to play rolls of 0.
    pub is_doubtful: bool,
    /// By the number of turns.
    copies: [OnceCell<Option<Arc<Recipe>>>; JUDGE_TURNS],
}

impl Lowering {
    pub(super) fn of(limits: &[TurnLimit]) -> Self {
        Self { limits: limits.to_vec(), ..Self::default() }
    }

    /// A program with a limit still reads ten rolls.
    pub(super) fn input(&self, game: &Game, filler: Roll) -> String {
        Job::line(&if self.limits.is_empty() { *game } else { game.filled_with(filler) })
    }
}

impl Examiner {
    fn copy(&self, lowering: &Lowering, turns: usize) -> Option<Arc<Recipe>> {
        let limits: Vec<TurnLimit> =
            lowering.limits.iter().chain(&lowering.for_speed).cloned().collect();
        let text = self.options.source.as_ref()?.lowered(&limits, turns);
        Some(Arc::new(Recipe { text, ..self.program.recipe.as_deref()?.clone() }))
    }

    pub(in crate::check) fn short_job(&self, lowering: &Lowering, game: &Game) -> Job {
        // A wrong edit may leave the search with no end.
        let answered = self.record.full.recent().iter().filter(|run| run.result.is_ok());
        let slowest = answered.map(|run| run.seconds).fold(0.0, f64::max);
        Job {
            recipe: lowering.copies[game.len()]
                .get_or_init(|| self.copy(lowering, game.len()))
                .clone(),
            input: lowering.input(game, Roll::ALL[4]),
            input_file: self.options.input_file.clone(),
            most_seconds: Some((1.0 + 2.0 * slowest).ceil()),
        }
    }

    pub(super) async fn find_lowering(&self) -> Result<Option<Lowering>, Halt> {
        if self.seems_to_play_one_turn().await? {
            return Ok(None);
        }
        let unedited = Lowering::default();
        if self.right_on_one_turn(&unedited, None).await?.is_some()
            && self.plays_an_eleventh(&unedited).await?
        {
            return Ok(Some(unedited));
        }

        let limits = self.options.source.as_ref().map(Source::turn_limits).unwrap_or_default();
        let paired = &limits[..limits.len().min(MOST_PAIRED)];
        let pairs = paired.iter().enumerate().flat_map(|(index, one)| {
            paired[..index].iter().map(|other| Lowering::of(&[other.clone(), one.clone()]))
        });
        let candidates: Vec<Lowering> = limits.chunks(1).map(Lowering::of).chain(pairs).collect();
        let mut doubtful: Option<&Lowering> = None;
        for (index, lowering) in candidates.iter().enumerate() {
            if doubtful.is_some() && index >= limits.len() {
                break;
            }
            let Some(run) = self.right_on_one_turn(lowering, candidates.get(index + 1)).await?
            else {
                continue;
            };
            if !self.zeros_do_as_well(lowering, &run).await? {
                if self.stays_in_bounds(lowering).await? {
                    return self.hastened(lowering, &run, &limits).await.map(Some);
                }
            } else if let Some(other) = doubtful.replace(lowering) {
                // One of the two reads the rolls, and the other plays them.
                let both = Lowering::of(&[&other.limits[..], &lowering.limits].concat());
                let is_right = self.right_on_one_turn(&both, None).await?.is_some();
                return Ok((is_right && self.stays_in_bounds(&both).await?).then_some(both));
            }
        }
        let Some(lowering) = doubtful else { return Ok(None) };
        // In C, a reader that is raised writes past its array, which may change any answer.
        let is_safe = self.options.language.is_some_and(|it| !it.is_c_family());
        let is_doubtful = !(is_safe && self.plays_an_eleventh(lowering).await?);
        Ok(self
            .stays_in_bounds(lowering)
            .await?
            .then(|| Lowering { is_doubtful, ..lowering.clone() }))
    }

    /// Right answers say nothing of an edit if the program gives them without it.
    async fn seems_to_play_one_turn(&self) -> Result<bool, Halt> {
        let plays_one = |run: &Run| run.result == Ok(2 * i64::from(run.rolls[0].get()));
        let mut right = 0;
        for game in Game::all(1).filter(|_| self.record.full.runs.iter().any(plays_one)) {
            let job = self.job(&game.filled_with(Roll::ALL[4]));
            right += usize::from(self.try_job(&game, job).await?.is_right());
        }
        Ok(right >= 2)
    }

    /// The second right run of the copy that plays one turn. The bug itself may spoil the others.
    /// `next` is the edit to try after this one.
    async fn right_on_one_turn(
        &self,
        lowering: &Lowering,
        next: Option<&Lowering>,
    ) -> Result<Option<Run>, Halt> {
        let games = [3, 4, 1, 0, 2].map(|face| Game::from_iter([Roll::ALL[face]]));
        let mut was_right = false;
        for (index, game) in games.iter().enumerate() {
            let ahead = next.map(|next| self.short_job(next, &games[0])).into_iter();
            let ahead = ahead.chain(games.get(index + 1).map(|it| self.short_job(lowering, it)));
            let outcome = self.run(self.short_job(lowering, game), ahead).await?;
            let run = Run::new(*game, &outcome, self.pauses);
            if !run.result.as_ref().is_ok_and(|&got| got <= MOST_OF_ONE_TURN) {
                break;
            } else if run.is_right() && std::mem::replace(&mut was_right, true) {
                return Ok(Some(run));
            }
        }
        Ok(None)
    }

    /// In C, a copy can overrun an array that the edit has shrunk, and still be right by luck.
    async fn stays_in_bounds(&self, lowering: &Lowering) -> Result<bool, Halt> {
        let game = Game::from_iter([Roll::ALL[3]]);
        let job = self.short_job(lowering, &game);
        let may_shrink = lowering.limits.iter().any(|it| it.may_be_a_size);
        let Some(recipe) =
            job.recipe.as_deref().filter(|it| may_shrink && it.language.is_c_family())
        else {
            return Ok(true);
        };
        let recipe = Some(Arc::new(Recipe { is_sanitized: true, ..recipe.clone() }));
        // MinGW has no sanitizer to tell.
        Ok(!cfg!(windows) && self.try_job(&game, Job { recipe, ..job }).await?.result.is_ok())
    }

    /// The control: whether the unedited program answers as the copy did, given zeros for the later rolls.
    async fn zeros_do_as_well(&self, lowering: &Lowering, run: &Run) -> Result<bool, Halt> {
        let input = format!("{}{}\n", run.rolls[0], " 0".repeat(JUDGE_TURNS - 1));
        let job = Job {
            recipe: self.program.recipe.clone(),
            input,
            ..self.short_job(lowering, &run.rolls)
        };
        Ok(self.try_job(&run.rolls, job).await?.result == run.result)
    }

    /// Whether an eleventh roll changes an answer once the limits allow it, as no reader's would.
    async fn plays_an_eleventh(&self, lowering: &Lowering) -> Result<bool, Halt> {
        // A bug may leave no move for it in a game that scores little.
        let Some(ten) = self.record.full.answers().into_iter().max_by_key(|it| it.got) else {
            return Ok(false);
        };
        let input = Job::line(&[&ten.rolls[..], &Roll::ALL[..1]].concat());
        let job =
            Job { recipe: self.copy(lowering, JUDGE_TURNS + 1), input, ..self.job(&ten.rolls) };
        Ok(self.try_job(&ten.rolls, job).await?.result.is_ok_and(|got| got != ten.got))
    }

    /// With one more of `limits` lowered, if the copy is slow and that makes it quicker.
    async fn hastened(
        &self,
        lowering: &Lowering,
        run: &Run,
        limits: &[TurnLimit],
    ) -> Result<Lowering, Halt> {
        let allowed = f64::from(self.options.language.map_or(0, |it| it.facts().seconds));
        let others = limits
            .iter()
            .filter(|it| run.seconds > allowed / 60.0 && !lowering.limits.contains(it));
        for other in others.take(MOST_PAIRED) {
            let faster =
                Lowering { for_speed: Some(other.clone()), ..Lowering::of(&lowering.limits) };
            let again = self.try_job(&run.rolls, self.short_job(&faster, &run.rolls)).await?;
            if again.is_right() && again.seconds < 0.6 * run.seconds {
                return Ok(faster);
            }
        }
        Ok(lowering.clone())
    }
}
