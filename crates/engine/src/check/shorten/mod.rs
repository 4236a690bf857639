//! Looks for a game of a few rolls that the program fails, in a copy that plays fewer turns.

mod games;
mod lowering;

use lowering::Lowering;
use rustc_hash::FxHashSet;

use super::inquiry::Inquiry;
use super::{Diagnosis, Examiner, Failure, Halt, News, Run};
use crate::mistakes::Game;
use crate::mistakes::fit::Answer;
use crate::mistakes::hypothesis::{Hypothesis, Part};
use crate::source::Edit;
use dice_yut::Roll;

/// A longer game is not worth the edit. Beyond the second, only a diagnosis can find one in time.
const LONGEST: usize = 8;
const LONGEST_UNGUIDED: usize = 7;
/// For each length: the most games, and the most seconds up to five turns and beyond.
const GAMES: usize = 400;
const GAMES_TO_FIT: usize = 80;
const SECONDS: [f64; 2] = [3.0, 1.0];

#[derive(Clone)]
pub struct Shortened {
    /// Only the rolls that count.
    pub rolls: Game,
    pub expected: u32,
    /// `None` for a crash.
    pub got: Option<i64>,
    /// What to type. With no edits it is just the rolls, which the program counts.
    pub input: String,
    pub edits: Vec<Edit>,
}

/// What the edited copies have done.
#[derive(Default)]
pub(super) struct ShortRecord {
    has_looked: bool,
    lowering: Option<Lowering>,
    answers: Vec<Answer>,
    asked: FxHashSet<Game>,
    pub found: Option<Shortened>,
    /// The first mistake to show, with the number of answers that it gives.
    pub diagnosis: Option<(Diagnosis, usize)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Until {
    AFailure,
    /// If there is none, games of one more turn will follow.
    AFailureOrLonger,
    TheEnd,
}

impl Examiner {
    /// With a `cause`, only the games that it fails are tried.
    pub(super) async fn shorten(&mut self, cause: Option<&Hypothesis>) -> Result<(), Halt> {
        let short = &mut self.record.short;
        let has_looked = std::mem::replace(&mut short.has_looked, true);
        if self.options.source.as_ref().is_none_or(|source| source.language.builds_slowly())
            || (has_looked && (cause.is_none() || short.lowering.is_none()))
        {
            return Ok(());
        }
        let longest = if cause.is_some() { LONGEST } else { LONGEST_UNGUIDED };
        let longest = short.found.as_ref().map_or(longest, |it| it.rolls.len() - 1);
        let failures: Vec<Game> = self.record.failures().map(|run| run.rolls).collect();
        for turns in 1..=longest {
            let mut games = match cause {
                Some(cause) => games::failed_by(cause, turns, &failures),
                None => games::most_telling_first(turns, &failures),
            };
            games.truncate(GAMES);
            if !games.is_empty() && self.record.short.lowering.is_none() {
                self.record.short.lowering = self.find_lowering().await?;
                if self.record.short.lowering.is_none() {
                    return Ok(());
                }
            }
            if let Some(mut run) = self
                .play_short(
                    &games,
                    if cause.is_some() { Until::AFailure } else { Until::AFailureOrLonger },
                )
                .await?
            {
                // Shorter lengths may have been cut off, so those that are nearest get a try.
                while run.rolls.len() > 1 && cause.is_none() {
                    let nearest: Vec<Game> = run.rolls.shorter().collect();
                    let Some(shorter) = self.play_short(&nearest, Until::AFailure).await? else {
                        break;
                    };
                    run = shorter;
                }
                return self.verify(&run).await;
            }
        }
        Ok(())
    }

    /// Returns the failure that it stopped at. A crash counts only if the unedited program has crashed too.
    async fn play_short(&mut self, games: &[Game], until: Until) -> Result<Option<Run>, Halt> {
        let Some((lowering, first)) = self.record.short.lowering.clone().zip(games.first()) else {
            return Ok(None);
        };
        let games: Vec<Game> =
            games.iter().copied().filter(|game| !self.record.short.asked.contains(game)).collect();
        let deadline = self.spent.get() + SECONDS[usize::from(first.len() > 5)];
        let crashes =
            self.record.runs.iter().any(|run| matches!(run.result, Err(Failure::Crash(..))));
        let template = self.short_job(&lowering, first);
        // Asked for ahead, the next length is built while this one runs.
        let longer = first.iter().chain(&first[..1]).copied().collect();
        let next = (until == Until::AFailureOrLonger && first.len() < LONGEST_UNGUIDED)
            .then(|| self.short_job(&lowering, &longer));
        for (index, game) in games.iter().enumerate() {
            let ahead = games[index + 1..].iter().map(|game| lowering.job_like(&template, game));
            let outcome = self
                .run(lowering.job_like(&template, game), next.clone().into_iter().chain(ahead))
                .await?;
            let run = Run::new(*game, &outcome, self.pauses);
            self.record.short.asked.insert(*game);
            self.record.short.answers.extend(run.answer());
            match run.result {
                _ if until == Until::TheEnd && self.spent.get() <= deadline => {}
                Ok(_) if !run.is_right() => return Ok(Some(run)),
                Err(Failure::Crash(..)) if crashes => return Ok(Some(run)),
                _ if self.spent.get() > deadline => break,
                _ => {}
            }
        }
        Ok(None)
    }

    /// Keeps the failure if it comes again with only the edits that are needed, and other rolls after it.
    async fn verify(&mut self, run: &Run) -> Result<(), Halt> {
        let (Some(lowering), Some(source)) = (&self.record.short.lowering, &self.options.source)
        else {
            return Ok(());
        };
        let plain = Lowering { for_speed: None, filler: Roll::ALL[0], ..lowering.clone() };
        let job = self.short_job(&plain, &run.rolls);
        let input = job.input.trim_end().to_owned();
        let again = Run::new(run.rolls, &self.run_alone(job).await?, self.pauses);
        if again.result == run.result {
            let edits =
                plain.limits.iter().map(|limit| source.edit(limit, run.rolls.len())).collect();
            let got = run.result.clone().ok();
            self.record.short.found =
                Some(Shortened { rolls: run.rolls, expected: run.expected, got, input, edits });
            self.announce_short_game();
        }
        Ok(())
    }

    /// Only once the unedited program has failed too.
    pub(super) fn announce_short_game(&self) {
        let found = self.record.short.found.clone().filter(|_| self.is_hurried());
        if let Some(found) = found.filter(|_| self.has_failed()) {
            self.tell(News::ShortGame(found));
        }
    }

    /// Names the mistake that shows first. Each further turn tells more rivals apart, until another
    /// mistake shows too.
    pub(super) async fn diagnose_short_games(&mut self) -> Result<(), Halt> {
        let Some(shortest) = self.record.short.found.as_ref().map(|it| it.rolls.len()) else {
            return Ok(());
        };
        for turns in shortest..=LONGEST.min(shortest + 2) {
            let mut games = games::most_telling_first(turns, &[]);
            games.truncate(GAMES_TO_FIT);
            self.play_short(&games, Until::TheEnd).await?;
            let mut inquiry = Inquiry::of_length(turns);
            inquiry.open(&self.record.short.answers, 1, true);
            while let games @ [_, ..] =
                &inquiry.next_games(&self.record.short.answers, &self.record.short.asked)[..]
            {
                self.play_short(games, Until::TheEnd).await?;
            }
            let short = &mut self.record.short;
            // Where a fault first shows, it is only a number that is off, and some slip always fits.
            let is_sound = |diagnosis: &Diagnosis| {
                let is_sound = |part: Part| turns > shortest || matches!(part, Part::Named(_));
                diagnosis.claims().iter().all(|claim| claim.part().is_some_and(is_sound))
            };
            if let Some(diagnosis) = inquiry.diagnosis(&short.answers).filter(is_sound) {
                let is_settled = diagnosis.hypotheses.len() == 1;
                short.diagnosis = Some((diagnosis, short.answers.len()));
                if is_settled {
                    break;
                }
            } else if inquiry.guess(&short.answers).is_none() {
                break;
            }
        }
        Ok(())
    }

    /// Ten-roll games that may fail as the short one did.
    pub(super) fn games_like_the_short_one(&self) -> Vec<Game> {
        let short = &self.record.short;
        short
            .found
            .iter()
            .flat_map(|found| games::lengthened(found.rolls, &short.answers, &self.record.plan))
            .collect()
    }
}
