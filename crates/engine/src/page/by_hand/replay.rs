//! Runs a check on answers that are known in advance.

use super::game_in;
use crate::check::protocol::{Outcome, Reply, Request};
use crate::check::{Check, CheckStep, Findings, Options};
use crate::mistakes::Game;
use crate::mistakes::hypothesis::Hypothesis;

/// What came of running a check.
pub(super) struct Replay {
    pub played: Vec<Game>,
    /// The game at which the check had to end, for want of an answer.
    pub unanswered: Option<Game>,
    pub findings: Findings,
}

impl Replay {
    /// Runs a check until it ends, or until `outcome_of` has nothing for the game that it asks for.
    pub(super) fn run(
        options: Options,
        mut outcome_of: impl FnMut(&Game) -> Option<Outcome>,
    ) -> Self {
        let mut check = Check::new(options);
        let mut played = Vec::new();
        let mut unanswered = None;
        let mut reply = None;
        loop {
            let game = match check.step(reply) {
                CheckStep::Done(mut findings) => {
                    findings.awaits_answers = unanswered.is_some();
                    return Self { played, unanswered, findings: *findings };
                }
                CheckStep::Ask(Request::Run { job, .. }, _) => game_in(&job.input),
                CheckStep::Ask(Request::Build { .. }, _) => None,
            };
            let Some(game) = game else {
                // Only games have saved answers. An experiment that gets no output finds nothing.
                reply = Some(Reply::Ran { outcome: Outcome::default() });
                continue;
            };
            let Some(outcome) = outcome_of(&game) else {
                unanswered = Some(game);
                reply = Some(Reply::Stop);
                continue;
            };
            if !played.contains(&game) {
                played.push(game);
            }
            reply = Some(Reply::Ran { outcome });
        }
    }

    /// The likeliest hypothesis that gives every answer that the check used, confirmed or not.
    pub(super) fn explanation(&self) -> Option<&Hypothesis> {
        match &self.findings.diagnosis {
            Some(diagnosis) => Some(diagnosis.likeliest()),
            None => self.findings.suspect.as_ref(),
        }
    }
}

/// The outcome of a run that printed `answer`, and ended normally.
pub(super) fn printed(answer: i64) -> Outcome {
    Outcome { stdout: answer.to_string(), ..Outcome::default() }
}
