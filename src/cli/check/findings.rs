//! Everything that a check learns about a program.

use std::time::Duration;

use anyhow::Result;

use super::program::{Failure, Program, Run};
use super::schedule::run_in_order;
use crate::cli::output;
use crate::mistakes::diagnosis::{Answer, Diagnosis, wrong_answers};
use crate::mistakes::evidence::{self, Evidence};
use crate::mistakes::hypothesis::Fit;
use crate::render::text::spaced;
use crate::solver::census::Game;
use crate::{best_play, pruned};

#[derive(Default)]
pub(super) struct Findings {
    pub answers: Vec<Answer>,
    pub stop: Option<Stop>,
    /// Best first.
    pub diagnosis: Vec<Fit>,
    /// Whether no game can tell the diagnoses apart.
    pub settled: bool,
    /// Games that were run only to tell diagnoses apart.
    pub extra_games: usize,
    pub printed_more: bool,
    pub misses_a_file: bool,
    pub slowest: Duration,
}

/// The game that stopped the check.
pub(super) struct Stop {
    pub rolls: Game,
    pub failure: Failure,
    pub stderr: Vec<String>,
}

/// The one failing game that the report shows.
pub(super) struct Exhibit {
    pub rolls: Game,
    pub expected: u32,
    pub got: Option<i64>,
    pub evidence: Evidence,
    /// Whether the play is the one that the mistake allows, and not the best legal one.
    pub is_mistaken: bool,
}

impl Findings {
    pub(super) fn gather(program: &Program, games: &[Game], jobs: usize) -> Result<Self> {
        let mut findings = Self::default();
        let bar = output::progress("Running", games.len());
        bar.tick();
        let mut any_wrong = false;
        run_in_order(program, games, jobs, |game, run| {
            bar.inc(1);
            if let Some(Answer { expected, got, .. }) =
                findings.record(game, run).filter(Answer::is_wrong)
                && !std::mem::replace(&mut any_wrong, true)
            {
                let rolls = spaced(&game);
                bar.suspend(|| output::note(format_args!("First failure: {rolls} gives {got}, not {expected}. Running on to find why.")));
            }
        })?;
        drop(bar);
        if any_wrong && findings.stop.is_none() {
            findings.diagnose(program)?;
        }
        Ok(findings)
    }

    fn record(&mut self, rolls: Game, run: Run) -> Option<Answer> {
        self.misses_a_file |= run.misses_a_file;
        match run.answer {
            Ok(got) => {
                self.printed_more |= run.printed_more;
                self.slowest = self.slowest.max(run.elapsed);
                self.answers.push(Answer::new(rolls, got));
                self.answers.last().copied()
            }
            Err(failure) => {
                self.stop = Some(Stop { rolls, failure, stderr: run.stderr });
                None
            }
        }
    }

    fn diagnose(&mut self, program: &Program) -> Result<()> {
        let mut diagnosis = Diagnosis::new(&self.answers);
        while let Some(game) = diagnosis.telling_game() {
            let mut answer = None;
            run_in_order(program, &[game], 1, |game, run| answer = self.record(game, run))?;
            // No mistake in the rules explains a crash, so none fits every game.
            let Some(answer) = answer else { return Ok(()) };
            diagnosis.observe(answer);
        }
        self.extra_games = diagnosis.extra_games();
        self.settled = diagnosis.is_settled();
        self.diagnosis = diagnosis.into_fitting();
        Ok(())
    }

    pub(super) fn games(&self) -> usize {
        self.answers.len() + usize::from(self.stop.is_some())
    }

    pub(super) fn wrong(&self) -> usize {
        self.answers.iter().filter(|answer| answer.is_wrong()).count()
    }

    /// The easiest wrong answer, or else the game that stopped the check. `None` for a pass.
    pub(super) fn exhibit(&self) -> Option<Exhibit> {
        let wrong =
            wrong_answers(&self.answers).first().map(|answer| (answer.rolls, Some(answer.got)));
        let (rolls, got) = wrong.or_else(|| Some((self.stop.as_ref()?.rolls, None)))?;
        let expected = pruned::solve(&rolls).score();
        let rules = self.diagnosis.first().map(|fit| &fit.rules);
        let is_mistaken = rules.is_some() && got > Some(expected.into());
        let evidence = match rules {
            Some(rules) if is_mistaken => evidence::wrongly_allowed(rules, &rolls),
            Some(rules) => evidence::wrongly_lost(rules, &rolls),
            None => Evidence { play: best_play(&rolls), marks: Vec::new() },
        };
        Some(Exhibit { rolls, expected, got, evidence, is_mistaken })
    }
}
