//! Feeds a check with the outcomes that it asks for, once they are beyond doubt.

use std::collections::VecDeque;

use super::launcher::Launcher;
use super::program::Program;
use super::{Progress, Result, follow_up, schedule};
use crate::check::{Check, Ending, Options, Outcome, is_too_slow};
use crate::solver::census::Game;

/// Until a program has shown that it is modest, as endless recursion is not, few run at once.
const CAUTIOUS_JOBS: usize = 2;
const MODEST_BYTES: u64 = 256 << 20;

/// The finished check; or else another launcher, under which a game that crashed does not.
pub(super) fn drive(
    program: &Program,
    others: &mut VecDeque<Launcher>,
    options: Options,
    mut jobs: usize,
    observe: &mut dyn FnMut(Progress),
) -> Result<Result<Check, Launcher>> {
    let (mut check, mut waiting) = (Check::new(options), VecDeque::new());
    let (planned, mut is_first) = (check.planned(), true);
    let mut doubts = vec![Doubt::Late, Doubt::Killed, Doubt::Silent, Doubt::Slow, Doubt::Crashed];
    loop {
        if waiting.is_empty() || check.has_given_up() {
            waiting = check.next_games().into();
        }
        if waiting.is_empty() {
            return Ok(Ok(check));
        }
        let count = if std::mem::take(&mut is_first) {
            CAUTIOUS_JOBS.min(waiting.len())
        } else {
            waiting.len()
        };
        let games: Vec<Game> = waiting.iter().take(count).copied().collect();
        let doubt = |outcome: &Outcome| {
            Doubt::of(outcome, options.allowed_seconds).filter(|it| doubts.contains(it))
        };
        let (mut doubted, mut is_hungry) = (None, false);
        let mut record = |game: Game, outcome: &Outcome, observe: &mut dyn FnMut(Progress)| {
            waiting.pop_front();
            is_hungry |=
                outcome.peak_bytes > MODEST_BYTES || matches!(outcome.ending, Ending::Crashed(_));
            observe(Progress::Ran { run: check.record(game, outcome), planned });
            !check.has_given_up()
        };
        schedule::run_in_order(
            program,
            &games,
            jobs,
            |outcome| doubt(outcome).is_some(),
            |game, outcome| {
                doubted = doubt(&outcome).map(|doubt| (doubt, game, outcome.clone()));
                doubted.is_none() && record(game, &outcome, observe)
            },
        )?;

        if let Some((kind, game, mut outcome)) = doubted {
            if kind == Doubt::Crashed {
                if let Some(better) =
                    follow_up::launcher_that_answers(program, others, &game, &outcome)?
                {
                    return Ok(Err(better));
                }
            } else {
                if kind == Doubt::Late {
                    observe(Progress::Retrying);
                }
                outcome = program.run_alone(&game)?;
            }
            record(game, &outcome, observe);
            if doubt(&outcome) == Some(kind) {
                doubts.retain(|&other| other != kind);
            } else {
                jobs = jobs.div_ceil(2);
            }
        }
        if is_hungry {
            jobs = jobs.min(CAUTIOUS_JOBS);
        }
    }
}

/// An outcome that may be the machine's or the interpreter's fault, until one like it is confirmed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Doubt {
    Late,
    /// The system kills a process when memory runs out, whoever used it up.
    Killed,
    Silent,
    Slow,
    Crashed,
}

impl Doubt {
    fn of(outcome: &Outcome, allowed_seconds: Option<u32>) -> Option<Self> {
        match outcome.ending {
            Ending::TimeLimit(_) => Some(Self::Late),
            Ending::Crashed(ref status) if status.contains("SIGKILL") => Some(Self::Killed),
            Ending::Crashed(_) => Some(Self::Crashed),
            Ending::Exited if outcome.stdout.trim().is_empty() => Some(Self::Silent),
            Ending::Exited => is_too_slow(outcome.seconds, allowed_seconds).then_some(Self::Slow),
            Ending::OutputLimit => None,
        }
    }
}
