//! Everything that a check has learnt about a program.

use serde::Serialize;

use super::protocol::{Ending, Fault};
use super::{Clue, Examiner, Failure, Halt, Run, Shortened, Warning, clues, trace};
use crate::mistakes::evidence::Evidence;
use crate::mistakes::fit::Answer;
use crate::mistakes::hypothesis::{Hypothesis, Part};
use crate::source::Source;
use dice_yut::{Census, memo};

/// A hypothesis that is rarer than the likeliest by more than this is listed, but is no contender.
const CONTENTION: u32 = 5;
const COMPILER_LINES: usize = 40;

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Pass,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    Crash,
    NoAnswer,
    CompileError,
    /// It was stopped before any game had failed.
    Unfinished,
    /// The program could not be checked, through no fault in its code.
    #[default]
    Error,
}

#[derive(Default)]
pub struct Findings {
    pub verdict: Verdict,
    pub source: Option<Source>,
    /// The compiler or interpreter.
    pub tool: Option<String>,
    /// What the compiler said, and its first error, if it refused the source.
    pub refusal: Option<(Vec<String>, Option<Fault>)>,
    pub was_stopped: bool,
    /// How many games ran, gave an answer, and gave a wrong one.
    pub games: usize,
    pub answers: usize,
    pub wrong: usize,
    /// Planned games that did not run.
    pub skipped: usize,
    /// The first run that gave no answer, and its number.
    pub stop: Option<(usize, Run)>,
    /// The wrong answer that is easiest to follow.
    pub easiest: Option<Answer>,
    /// For that answer, or else for the stop.
    pub evidence: Option<Evidence>,
    /// What gives every answer; or failing that, the first mistake that short games show.
    pub diagnosis: Option<Diagnosis>,
    pub shortened: Option<Shortened>,
    pub clues: Vec<Clue>,
    pub warnings: Vec<Warning>,
    pub slowest: Option<Run>,
}

#[derive(Clone)]
pub struct Diagnosis {
    /// Every hypothesis that fits, likeliest first.
    pub hypotheses: Vec<Hypothesis>,
    /// Whether no game tells them apart.
    pub are_twins: bool,
    pub is_from_short_games: bool,
    /// How many answers it gives.
    pub games: usize,
    /// Whether the whole suite, or hundreds of short games, agree. Until then it is only likely.
    pub is_stated: bool,
    /// How many of all games it changes, if the census can say.
    pub changes: Option<usize>,
    /// A common mistake that would change no answer until the others are mended.
    pub hides: Option<Part>,
    /// Games that were run only to test a guess.
    pub extra_games: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    /// Every contender has this part.
    Exactly(Part),
    /// Every contender has some wrong value in this part's place.
    PlaceOf(Part),
    /// The contenders explain this part in different ways.
    Open,
}

impl Claim {
    pub fn part(self) -> Option<Part> {
        match self {
            Self::Exactly(part) | Self::PlaceOf(part) => Some(part),
            Self::Open => None,
        }
    }
}

impl Diagnosis {
    /// The hypotheses that are about as likely as the first, and no more complex. Short games leave
    /// so much of the board unvisited that there, rarity rules none out.
    pub(crate) fn contenders(&self) -> impl Iterator<Item = &Hypothesis> {
        let first = &self.hypotheses[0];
        self.hypotheses.iter().filter(|it| {
            it.parts.len() <= first.parts.len()
                && (self.is_from_short_games || it.rarity() <= first.rarity() + CONTENTION)
        })
    }

    /// What can be said of each part of the likeliest hypothesis.
    pub(crate) fn claims(&self) -> Vec<Claim> {
        let contenders = || self.contenders();
        let claim = |&part: &Part| {
            let has_its_place =
                |it: &Hypothesis| it.parts.iter().any(|other| other.shares_place_with(part));
            if contenders().all(|it| it.parts.contains(&part)) {
                Claim::Exactly(part)
            } else if contenders().all(has_its_place) {
                Claim::PlaceOf(part)
            } else {
                Claim::Open
            }
        };
        self.hypotheses[0].parts.iter().map(claim).collect()
    }

    fn count_changes(&self) -> Option<usize> {
        let census = self.is_certain().then(|| self.hypotheses[0].rules().census())??;
        Some(Census::new().differing_indices(&census).count())
    }

    pub(crate) fn is_certain(&self) -> bool {
        self.claims().iter().all(|claim| matches!(claim, Claim::Exactly(_)))
    }
}

impl Examiner {
    fn clues_so_far(&self) -> Vec<Clue> {
        [self.record.clues.clone(), clues::from_runs(&self.record.full.runs)].concat()
    }

    /// Whether it answers wrongly or crashes, and not for how it reads or prints.
    pub(super) fn has_a_fault_in_its_rules(&self) -> bool {
        let is_about_streams = |clue: &Clue| match clue {
            Clue::ReadsFile(_) | Clue::WritesFile(_) | Clue::RightNumber { .. } => true,
            _ => clue.clears_the_answers(),
        };
        let fails = |run: &Run| run.result.is_ok() || run.has_crashed();
        self.record.full.failures().any(fails) && !self.clues_so_far().iter().any(is_about_streams)
    }

    pub(super) fn findings(self, halt: Option<&Halt>) -> Findings {
        let (record, source) = (&self.record, self.options.source.clone());
        let (full, answers, asked) = (&record.full, record.full.answers(), record.full.asked());
        let own_lines = |said: &str| {
            let said = source.as_ref().map_or(said.to_owned(), |it| it.with_own_name(said));
            said.lines().take(COMPILER_LINES).map(str::to_owned).collect()
        };
        match (&halt, &source) {
            (Some(Halt::NoTool), _) => return Findings { source, ..Findings::default() },
            (Some(Halt::Refused(said)), Some(it)) => {
                let refusal = Some((own_lines(said), trace::first_error(said, &it.copy_name())));
                return Findings {
                    verdict: Verdict::CompileError,
                    refusal,
                    source,
                    ..Findings::default()
                };
            }
            _ => {}
        }

        let mut stop = (1..)
            .zip(&full.runs)
            .find(|(_, run)| run.result.is_err())
            .map(|(number, run)| (number, run.clone()));
        if let Some((_, run)) = &mut stop {
            run.stderr = own_lines(&run.stderr.join("\n"));
        }
        let wrong: Vec<Answer> = answers.iter().copied().filter(Answer::is_wrong).collect();
        // The fewer states a game has, the less there is to follow.
        let easiest =
            wrong.iter().copied().take(500).min_by_key(|it| memo::solve(&it.rolls).nodes());

        let mut clues = self.clues_so_far();
        let are_its_answers = !clues.iter().any(Clue::clears_the_answers);
        let diagnosis = full.inquiry.diagnosis(&answers).filter(|_| are_its_answers).map(|it| {
            Diagnosis { is_stated: self.has_run_the_suite(), changes: it.count_changes(), ..it }
        });
        if diagnosis.is_none() && !wrong.is_empty() && are_its_answers {
            let guess =
                full.inquiry.guess(&answers).or(record.suspect.clone().filter(|_| halt.is_some()));
            let from_answers = clues::from_answers(&answers, guess, &full.inquiry.closest);
            let after_files =
                clues.iter().take_while(|it| matches!(it, Clue::ReadsFile(_))).count();
            clues.splice(after_files..after_files, from_answers);
        }
        let evidence = match (&easiest, &diagnosis) {
            (Some(it), Some(cause)) => Some(Evidence::new(&cause.hypotheses[0].rules(), &it.rolls)),
            (Some(it), None) => Some(Evidence::best(&it.rolls)),
            (None, _) => stop.as_ref().map(|(_, run)| Evidence::best(&run.rolls)),
        };
        let answered = full.runs.iter().filter(|run| run.result.is_ok());
        Findings {
            verdict: match stop.as_ref().and_then(|(_, run)| run.result.as_ref().err()) {
                Some(Failure::Ended(Ending::TimeLimit { .. })) => Verdict::TimeLimit,
                Some(Failure::Ended(Ending::MemoryLimit { .. })) => Verdict::MemoryLimit,
                Some(Failure::Ended(Ending::OutputLimit)) => Verdict::OutputLimit,
                Some(Failure::Ended(_)) => Verdict::Crash,
                Some(Failure::NoAnswer(_)) => Verdict::NoAnswer,
                None if easiest.is_some() => Verdict::WrongAnswer,
                None if halt.is_some() => Verdict::Unfinished,
                None => Verdict::Pass,
            },
            source,
            tool: self.program.tool.clone(),
            refusal: None,
            was_stopped: halt.is_some(),
            games: full.runs.len(),
            answers: answers.len(),
            wrong: wrong.len(),

            skipped: record.plan.iter().filter(|game| !asked.contains(*game)).count(),
            stop,
            easiest,
            evidence,
            shortened: record.shortened.clone().filter(|_| self.has_a_fault_in_its_rules()),
            diagnosis: diagnosis.or(record.short_diagnosis.clone()),
            clues,
            warnings: self.warnings(),
            slowest: answered.max_by(|a, b| a.seconds.total_cmp(&b.seconds)).cloned(),
        }
    }
}
