//! The leading suspect, long before any is confirmed, and the answer that fits no suspect.

use std::sync::LazyLock;

use super::{Examiner, Halt, News, Run};
use crate::mistakes::fit::Answer;
use crate::mistakes::hypothesis::{Hypothesis, Part};

/// A person is asked again at most this often.
const MOST_REPEATS: usize = 3;

/// The right rules, and then each common mistake, likeliest first.
static SUSPECTS: LazyLock<Vec<Hypothesis>> = LazyLock::new(|| {
    let common = Part::common().iter().flat_map(|&part| Hypothesis::from(part).variants());
    let mut all: Vec<Hypothesis> = std::iter::once(Hypothesis::default()).chain(common).collect();
    all.sort_by_key(Hypothesis::rarity);
    all
});

impl Examiner {
    pub(super) fn leading_suspect(&self) -> Option<Hypothesis> {
        let answers = &self.record.answers;
        let common =
            || SUSPECTS.iter().find(|it| it.rules().gives_all(answers.iter().rev())).cloned();
        self.record.inquiry.guess(answers).or_else(common).filter(|it| !it.parts.is_empty())
    }

    pub(super) fn announce_suspect(&mut self) {
        let suspect = self.leading_suspect();
        if suspect.as_ref().map(|it| &it.parts) != self.record.suspect.as_ref().map(|it| &it.parts)
        {
            self.record.suspect.clone_from(&suspect);
            self.tell(News::Suspect(suspect));
        }
    }

    /// Asks a person again for the one answer that keeps a suspect, or the right rules, from fitting.
    pub(super) async fn ask_again_for_a_misfit(&mut self) -> Result<(), Halt> {
        let record = &self.record;
        let misfits = |suspect: &Hypothesis| {
            let rules = suspect.rules();
            record
                .answers
                .iter()
                .filter(|it| !it.follows(&rules))
                .take(2)
                .copied()
                .collect::<Vec<Answer>>()
        };
        let fewest = SUSPECTS.iter().map(misfits).min_by_key(Vec::len).unwrap_or_default();
        let [misfit] = fewest[..] else { return Ok(()) };
        let is_explained = record.inquiry.diagnosis(&record.answers).is_some();
        if is_explained
            || record.repeated.len() == MOST_REPEATS
            || record.repeated.contains(&misfit.rolls)
        {
            return Ok(());
        }
        self.record.repeated.push(misfit.rolls);
        self.tell(News::AskingAgain);
        let run = Run::new(misfit.rolls, &self.run_alone(self.job(&misfit.rolls)).await?, false);
        if run.result != Ok(misfit.got) {
            self.record.correct(&run);
        }
        Ok(())
    }
}
