//! Further runs of a program that has failed, for clues that its answers cannot give.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::protocol::{Job, Outcome, Recipe};
use super::{Clue, Diagnosis, Examiner, Failure, Halt, Pace, Run, clues, trace};
use crate::mistakes::hypothesis::Part;
use crate::source::{Source, servable};

const LIKE_A_SCORE: RangeInclusive<i64> = 100..=400;
/// How often failures are run again, and for how long in all, to see whether they repeat.
const RERUNS: usize = 12;
const RERUN_SECONDS: f64 = 1.5;

impl Examiner {
    pub(super) async fn experiment(&mut self, diagnosis: Option<&Diagnosis>) -> Result<(), Halt> {
        let full = &self.record.full;
        let failed =
            full.failures().find(|run| run.result.is_err()).or(full.failures().next()).cloned();
        let is_open = self.options.pace != Pace::ByHand && self.record.clues.is_empty();
        let Some(failed) = failed.filter(|_| is_open) else {
            return Ok(());
        };
        // A slip is how a read past the end of a table looks from outside, so it explains less.
        let is_named = diagnosis.is_some_and(|it| {
            it.hypotheses[0].parts.iter().all(|part| matches!(part, Part::Named(_)))
        });
        let is_explained =
            is_named || clues::from_runs(&full.runs).iter().any(Clue::clears_the_answers);
        match &failed.result {
            Err(failure) if failure.is_overrun() => {}
            Ok(_) | Err(Failure::NoAnswer(_)) if is_explained => return Ok(()),
            _ => {
                let mut outcome = self.run_alone(self.job(&failed.rolls)).await?;
                if let Some(clue) = self.about_its_input(&failed, &outcome).await? {
                    self.record.clues.insert(0, clue);
                    return Ok(());
                }
                if diagnosis.is_none() || failed.result.is_err() {
                    let clue = self.unsteadiness(&failed, &outcome).await?;
                    self.record.clues.extend(clue);
                }
                let recipe = self.program.recipe.as_deref().filter(|it| it.language.is_c_family());
                if let Some(recipe) = recipe {
                    let recipe = Some(Arc::new(Recipe { is_sanitized: true, ..recipe.clone() }));
                    outcome = self.run_alone(Job { recipe, ..self.job(&failed.rolls) }).await?;
                }
                let file = self.program.recipe.as_ref().map(|recipe| recipe.file.as_str());
                let fault = outcome.fault.or_else(|| trace::fault(&outcome.stderr, file?));
                self.record.clues.extend(fault.map(Clue::Fault));
            }
        }
        let warnings = self.program.compiler_warnings.iter().cloned();
        self.record.clues.extend(warnings.map(Clue::CompilerWarning));
        Ok(())
    }

    /// Evidence that the program takes or gives its numbers otherwise than the judge does. `again`
    /// is a second outcome of the game that `failed`.
    async fn about_its_input(&self, failed: &Run, again: &Outcome) -> Result<Option<Clue>, Halt> {
        let answers = self.record.full.answers();
        if !answers.is_empty() && clues::same_answer(&answers).is_none() {
            return Ok(None);
        }
        let result = |outcome: &Outcome| Run::new(failed.rolls, outcome, true).result;
        let before = result(again);
        let written = |outcome: &Outcome| file_with_a_score(outcome).filter(|_| before.is_err());
        if let Some(name) = written(again).filter(|_| self.options.output_file.is_none()) {
            return Ok(Some(Clue::WritesFile(name)));
        } else if self.options.input_file.is_some() {
            return Ok(None);
        }
        let paths = self.options.source.iter().flat_map(Source::opened_paths);
        for name in paths.filter_map(|path| servable(&path)).take(3).collect::<Vec<_>>() {
            let job = Job { input_file: Some(name.clone()), ..self.job(&failed.rolls) };
            let outcome = self.run_alone(job).await?;
            let after = result(&outcome);
            let is_a_score = after != before && after.is_ok_and(|got| LIKE_A_SCORE.contains(&got));
            if is_a_score || written(&outcome).is_some() {
                return Ok(Some(Clue::ReadsFile(Some(name))));
            }
        }
        let misses_a_file =
            [&again.stderr, &again.stdout].into_iter().any(|it| trace::misses_a_file(it));
        Ok(misses_a_file.then_some(Clue::ReadsFile(None)))
    }

    /// After the first two games. If one failed, and both are right with a 1 in front, that outranks
    /// whatever mistake would fit its answers.
    pub(super) async fn try_a_count_in_front(&mut self) -> Result<(), Halt> {
        let runs = &self.record.full.runs;
        if self.options.pace == Pace::ByHand || runs.iter().all(|run| run.shows_right_number) {
            return Ok(());
        }
        for Run { rolls, .. } in runs {
            let job = Job { input: format!("1\n{}", Job::line(rolls)), ..self.job(rolls) };
            if !self.try_job(rolls, job).await?.shows_right_number {
                return Ok(());
            }
        }
        self.record.clues.push(Clue::ReadsCount);
        if self.options.pace == Pace::Thorough { Ok(()) } else { Err(Halt::Enough) }
    }

    /// A game that has two outcomes, if a few reruns find one.
    async fn unsteadiness(&self, failed: &Run, again: &Outcome) -> Result<Option<Clue>, Halt> {
        let differs = |run: &Run, outcome: &Outcome| {
            let [one, other] = [&run.result, &Run::new(run.rolls, outcome, self.pauses).result]
                .map(|result| result.as_ref().ok().copied());
            (one != other).then_some(Clue::Unsteady { rolls: run.rolls, answers: [one, other] })
        };
        let wrong = self.record.full.failures().filter(|run| run.result.is_ok());
        let (mut clue, mut seconds) = (differs(failed, again), again.seconds);
        for run in wrong.rev().cycle().take(RERUNS) {
            if clue.is_some() || seconds > RERUN_SECONDS {
                break;
            }
            let outcome = self.run_alone(self.job(&run.rolls)).await?;
            (clue, seconds) = (differs(run, &outcome), seconds + outcome.seconds);
        }
        Ok(clue)
    }
}

fn file_with_a_score(outcome: &Outcome) -> Option<String> {
    outcome.written.iter().find_map(|(name, text)| {
        let score: i64 = text.split_whitespace().next_back()?.parse().ok()?;
        LIKE_A_SCORE.contains(&score).then(|| name.clone())
    })
}
