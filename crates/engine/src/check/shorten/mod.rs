//! Looks for a game of a few rolls that the program fails, in a copy that plays fewer turns.

mod find_edit;
mod games;

pub(super) use find_edit::Lowering;

use super::diagnose::Inquiry;
use super::protocol::Job;
use super::{Diagnosis, Examiner, Halt, News, Run};
use crate::mistakes::Game;
use crate::mistakes::hypothesis::{Hypothesis, Part};
use crate::source::Edit;
use dice_yut::Roll;

/// A longer game is not worth the edit. Beyond the second, only a diagnosis can find one in time.
const LONGEST: usize = 8;
const LONGEST_UNGUIDED: usize = 7;
/// For each length: the most games, and the most seconds up to five turns and beyond.
const GAMES: usize = 400;
const SECONDS: [f64; 2] = [6.0, 2.0];
/// A mistake is fitted to the first so many short games, and stated if the second agree.
const GAMES_TO_FIT: usize = 80;
const GAMES_TO_STATE: usize = 200;

#[derive(Clone)]
pub struct Shortened {
    /// Only the rolls that count.
    pub rolls: Game,
    pub expected: u32,
    /// `None` for a crash.
    pub got: Option<i64>,
    /// The edited copy, and what to type. With no edits that is just the rolls, which it counts.
    pub job: Job,
    pub edits: Vec<Edit>,
}

impl Shortened {
    pub fn input(&self) -> &str {
        self.job.input.trim_end()
    }
}

impl Examiner {
    /// With a `cause`, only the games that it fails are tried.
    pub(super) async fn shorten(&mut self, cause: Option<&Hypothesis>) -> Result<(), Halt> {
        let has_looked = std::mem::replace(&mut self.record.has_looked_for_a_lowering, true);
        if self.options.source.as_ref().is_none_or(|source| source.language.builds_slowly())
            || (has_looked && (cause.is_none() || self.record.lowering.is_none()))
        {
            return Ok(());
        }
        let longest = if cause.is_some() { LONGEST } else { LONGEST_UNGUIDED };
        let longest = self.record.shortened.as_ref().map_or(longest, |it| it.rolls.len() - 1);
        let failures: Vec<Game> = self.record.full.failures().map(|run| run.rolls).collect();
        for turns in 1..=longest {
            let games = match cause {
                Some(cause) => games::failed_by(cause, turns, &failures),
                None => games::most_telling_first(turns, &failures),
            };
            let Some(first) = games.first() else { continue };
            if self.record.lowering.is_none() {
                self.record.lowering = self.find_lowering().await?;
            }
            if self.record.lowering.as_ref().is_none_or(|it| it.is_doubtful && cause.is_none()) {
                return Ok(());
            }
            let longer = first.iter().chain(&first[..1]).copied().collect();
            let later = (cause.is_none() && turns < longest).then_some(longer);
            if let Some(mut run) = self.first_short_failure(&games, later).await? {
                // Shorter lengths may have been cut off, so those that are nearest get a try.
                while run.rolls.len() > 1 && cause.is_none() {
                    let nearest: Vec<Game> = run.rolls.shorter().collect();
                    let Some(shorter) = self.first_short_failure(&nearest, None).await? else {
                        break;
                    };
                    run = shorter;
                }
                return self.verify(&run, cause).await;
            }
        }
        Ok(())
    }

    /// A crash counts only if the unedited program has crashed too.
    async fn first_short_failure(
        &mut self,
        games: &[Game],
        later: Option<Game>,
    ) -> Result<Option<Run>, Halt> {
        let crashes = self.record.full.runs.iter().any(Run::has_crashed);
        let fails =
            |run: &Run| (run.result.is_ok() && !run.is_right()) || (crashes && run.has_crashed());
        let deadline = self.spent.get() + SECONDS[usize::from(games[0].len() > 5)];
        let is_enough = |it: &Self, run: &Run| fails(run) || it.spent.get() > deadline;
        Ok(self.play_until(&games[..games.len().min(GAMES)], later, is_enough).await?.filter(fails))
    }

    /// Keeps the failure if it comes again with only the edits that are needed, and other rolls
    /// after it. Under a doubtful edit, it must be the very answer that `cause` foretells.
    async fn verify(&mut self, run: &Run, cause: Option<&Hypothesis>) -> Result<(), Halt> {
        let (Some(lowering), Some(source)) = (&self.record.lowering, &self.options.source) else {
            return Ok(());
        };
        let (plain, rolls) = (Lowering::of(&lowering.limits), run.rolls);
        let job =
            Job { input: plain.input(&rolls, Roll::ALL[0]), ..self.short_job(&plain, &rolls) };
        let is_foretold =
            cause.zip(run.answer()).is_some_and(|(cause, it)| it.follows(&cause.rules()));
        if (is_foretold || !lowering.is_doubtful)
            && self.try_job(&rolls, job.clone()).await?.result == run.result
        {
            let edits = plain.limits.iter().map(|limit| source.edit(limit, rolls.len())).collect();
            let got = run.result.clone().ok();
            self.record.shortened =
                Some(Shortened { rolls, expected: run.expected, got, job, edits });
            self.announce_short_game();
        }
        Ok(())
    }

    /// Only once the unedited program has failed too.
    pub(super) fn announce_short_game(&self) {
        if let Some(found) = &self.record.shortened
            && self.is_hurried()
            && self.record.full.has_failed()
        {
            self.tell(News::ShortGame(found.clone()));
        }
    }

    /// Names the mistake that shows first. Each further turn tells more rivals apart, until another
    /// mistake shows too.
    pub(super) async fn diagnose_short_games(&mut self) -> Result<(), Halt> {
        let Some(shortest) = self.record.shortened.as_ref().map(|it| it.rolls.len()) else {
            return Ok(());
        };
        for turns in shortest..=LONGEST.min(shortest + 3) {
            let games = games::most_telling_first(turns, &[]);
            let deadline = self.spent.get() + SECONDS[usize::from(turns > 5)];
            self.play_until(&games[..games.len().min(GAMES_TO_FIT)], None, |it, _| {
                it.spent.get() > deadline
            })
            .await?;
            self.record.short.inquiry = Inquiry::default();
            self.inquire(turns, 1, true).await?;

            // Where a fault first shows, it is only a number that is off, and some slip always fits.
            let is_sound = |it: &Diagnosis| {
                let is_sound = |part: Part| turns > shortest || matches!(part, Part::Named(_));
                it.claims().iter().all(|claim| claim.part().is_some_and(is_sound))
            };
            let found = |it: &Self| {
                it.record.short.inquiry.diagnosis(&it.record.short.answers()).filter(is_sound)
            };
            if found(self).is_some() {
                let deadline = self.spent.get() + 4.0 * SECONDS[0];
                let is_enough = |it: &Self, _: &Run| {
                    it.record.short.runs.len() >= GAMES_TO_STATE || it.spent.get() > deadline
                };
                self.play_until(&games, None, is_enough).await?;
            }
            if let Some(diagnosis) = found(self) {
                let is_stated = diagnosis.games >= GAMES_TO_STATE;
                let is_settled = is_stated && diagnosis.hypotheses.len() == 1;
                self.record.short_diagnosis = Some(Diagnosis { is_stated, ..diagnosis });
                if is_settled {
                    break;
                }
            } else if self.record.short.inquiry.guess(&self.record.short.answers()).is_none() {
                break;
            }
        }
        Ok(())
    }

    /// Ten-roll games that may fail as the short one did.
    pub(super) fn games_like_the_short_one(&self) -> Vec<Game> {
        let found = self.record.shortened.iter();
        found.flat_map(|it| games::lengthened(it.rolls, &self.record.short.answers())).collect()
    }
}
