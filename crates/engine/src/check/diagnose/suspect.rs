//! The leading suspect, long before any is confirmed, and the answer that alone does not fit.

use super::Inquiry;
use crate::check::{Examiner, Halt, News, Pace, Run};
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
    pub(in crate::check) async fn follow_the_suspect(&mut self) -> Result<(), Halt> {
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

    /// The place of the one run that has no answer, or whose answer alone spoils a close fit.
    fn odd_one_out(&self, answers: &[Answer]) -> Option<usize> {
        let (record, inquiry) = (&self.record, &self.record.full.inquiry);
        let unanswered = record.full.runs.iter().filter(|run| run.result.is_err());
        let fits = [&record.closest].into_iter().chain(&inquiry.closest);
        let spoiled =
            fits.filter(|_| inquiry.diagnosis(answers).is_none()).map(|it| misfits(it, answers));
        let lone = spoiled
            .chain([unanswered.map(|run| run.rolls).collect()])
            .filter(|games| games.len() == 1);
        let mut odd =
            lone.filter_map(|games| record.full.runs.iter().position(|run| run.rolls == games[0]));
        // The second answer may be the mistyped one, so only one that was given twice is beyond doubt.
        let is_new = |run: &Run| {
            !record.repeated.iter().any(|it| (it.rolls, &it.result) == (run.rolls, &run.result))
        };
        odd.find(|&index| record.repeated.len() < MOST_REPEATS && is_new(&record.full.runs[index]))
    }

    async fn ask_again(&mut self, index: usize) -> Result<(), Halt> {
        let first = self.record.full.runs[index].clone();
        self.tell(News::AskingAgain);
        let again = self.try_job(&first.rolls, self.job(&first.rolls)).await?;
        if again.result != first.result {
            let full = &mut self.record.full;
            (full.runs[index], full.inquiry) = (again, Inquiry::default());
            self.record.closest = fit::closest(&full.answers());
        }
        self.record.repeated.push(first);
        Ok(())
    }
}
