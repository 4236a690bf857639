//! The leading suspect, long before any is confirmed, and the answer that alone does not fit.

use super::inquiry::Inquiry;
use super::{Examiner, Halt, News, Pace};
use crate::mistakes::Game;
use crate::mistakes::fit::{self, Answer};
use crate::mistakes::hypothesis::{Hypothesis, Part};

/// A person is asked again at most this often.
const MOST_REPEATS: usize = 6;
/// Once the closest part misses this many answers, no one part will do, and none is looked for.
const HOPELESS: usize = 4;

fn misfits(hypothesis: &Hypothesis, answers: &[Answer]) -> Vec<Game> {
    let rules = hypothesis.rules();
    answers.iter().filter(|it| !it.follows(&rules)).map(|it| it.rolls).take(HOPELESS + 1).collect()
}

impl Examiner {
    /// After each game of a hurried check.
    pub(super) async fn follow_the_suspect(&mut self) -> Result<(), Halt> {
        let is_by_hand = self.options.pace == Pace::ByHand;
        // An experiment after the second game may show that its rules are not at fault.
        let is_due =
            is_by_hand || (self.record.full.runs.len() > 2 && self.record.clues.is_empty());
        if !is_due || !self.is_hurried() || !self.record.full.has_failed() {
            return Ok(());
        }
        let answers = self.record.full.answers();
        let missed = misfits(&self.record.closest, &answers);
        let is_news = missed.last() == self.record.full.runs.last().map(|run| &run.rolls)
            || self.record.full.runs.len() == 3;
        if is_news && missed.len() <= HOPELESS {
            self.record.closest = fit::closest(&answers);
        }
        if is_by_hand && let Some(odd) = self.odd_one_out(&answers) {
            self.ask_again(odd).await?;
        }

        let (answers, closest) = (self.record.full.answers(), &self.record.closest);
        let is_common = matches!(closest.parts[..], [part] if Part::common().contains(&part));
        let early = (is_common && misfits(closest, &answers).is_empty()).then(|| closest.clone());
        let suspect = self.record.full.inquiry.guess(&answers).or(early);
        if suspect.as_ref().map(|it| &it.parts) != self.record.suspect.as_ref().map(|it| &it.parts)
        {
            self.record.suspect.clone_from(&suspect);
            self.tell(News::Suspect(suspect));
        }
        Ok(())
    }

    /// The one game that has no answer, or whose answer alone spoils a close fit.
    fn odd_one_out(&self, answers: &[Answer]) -> Option<Game> {
        let (record, inquiry) = (&self.record, &self.record.full.inquiry);
        let unanswered = record.full.runs.iter().filter(|run| run.result.is_err());
        let fits = [&record.closest].into_iter().chain(&inquiry.closest);
        let spoiled =
            fits.filter(|_| inquiry.diagnosis(answers).is_none()).map(|it| misfits(it, answers));
        let mut lone = spoiled
            .chain([unanswered.map(|run| run.rolls).collect()])
            .filter(|games| games.len() == 1);
        let odd = lone.find(|games| !record.repeated.contains(&games[0]))?[0];
        (record.repeated.len() < MOST_REPEATS).then_some(odd)
    }

    async fn ask_again(&mut self, game: Game) -> Result<(), Halt> {
        self.record.repeated.push(game);
        self.tell(News::AskingAgain);
        let again = self.try_job(&game, self.job(&game)).await?;
        let full = &mut self.record.full;
        if let Some(run) =
            full.runs.iter_mut().find(|run| run.rolls == game && run.result != again.result)
        {
            *run = again;
            full.inquiry = Inquiry::default();
            self.record.closest = fit::closest(&full.answers());
        }
        Ok(())
    }
}
