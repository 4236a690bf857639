//! The last stage: takes what the other stages returned, and returns the findings.
//! It is a plain function, and asks the driver for nothing.

use serde::Serialize;

use crate::check::build::BuildFailure;
use crate::check::build::Program;
use crate::check::build::warnings::{self, Warning};
use crate::check::clues::{self, Clue};
use crate::check::diagnose::Diagnosis;
use crate::check::options::Options;
use crate::check::play::TenRollGames;
use crate::check::probe::has_a_fault_in_its_rules;
use crate::check::protocol::{Ending, Fault};
use crate::check::runs::RunLog;
use crate::check::runs::trace;
use crate::check::runs::{Failure, Run};
use crate::check::shorten::ShortSearch;
use crate::check::shorten::{NoShortGame, Shortened};
use crate::mistakes::evidence::Evidence;
use crate::mistakes::fit::Answer;
use crate::source::Source;

/// The lines that are kept of what a compiler or a crashed program said. The first error is in them.
const QUOTED_LINES: usize = 40;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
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
    /// The check was stopped before any game had failed.
    Unfinished,
    /// The program could not be checked, through no fault in its code.
    #[default]
    Error,
}

/// Everything that a check has learnt about a program.
#[derive(Default)]
pub struct Findings {
    pub verdict: Verdict,
    pub source: Option<Source>,
    /// The compiler or interpreter.
    pub tool: Option<String>,
    /// What the compiler said, and its first error, if it refused the source.
    pub refusal: Option<(Vec<String>, Option<Fault>)>,
    pub was_stopped: bool,
    /// How many ten-roll games ran.
    pub games: usize,
    /// How many of those games got an answer.
    pub answers: usize,
    /// How many of those answers were wrong.
    pub wrong: usize,
    /// How many planned games did not run.
    pub skipped: usize,
    /// The first run that gave no answer, and its number, counted from 1.
    pub stop: Option<(usize, Run)>,
    /// The wrong answer that is easiest to follow.
    pub easiest: Option<Answer>,
    /// A play to show for the game of `easiest`, or else for the game of `stop`.
    pub evidence: Option<Evidence>,
    /// The cause that gives every answer or, failing that, the first mistake that short games show.
    pub diagnosis: Option<Diagnosis>,
    pub shortened: Option<Shortened>,
    /// Why a program that has failed has no short game. A check that was stopped may give no reason.
    pub no_short_game: Option<NoShortGame>,
    pub clues: Vec<Clue>,
    pub warnings: Vec<Warning>,
    /// The slowest run that gave an answer.
    pub slowest: Option<Run>,
}

/// What the probe and shorten stages have returned so far.
#[derive(Default)]
pub(super) struct Explanations {
    pub clues: Vec<Clue>,
    pub short_search: Option<ShortSearch>,
    pub short_diagnosis: Option<Diagnosis>,
}

/// The findings of a check that ended in its build stage.
pub(super) fn without_a_program(options: &Options, failure: &BuildFailure) -> Findings {
    let mut findings = Findings { source: options.source.clone(), ..Findings::default() };
    match failure {
        BuildFailure::NoTool => findings.verdict = Verdict::Error,
        BuildFailure::Refused(said) => {
            let file = options.source.as_ref().map(Source::copy_name).unwrap_or_default();
            findings.verdict = Verdict::CompileError;
            findings.refusal = Some((quoted_lines(options, said), trace::first_error(said, &file)));
        }
        BuildFailure::Stopped => {
            findings.verdict = Verdict::Unfinished;
            findings.was_stopped = true;
        }
    }
    findings
}

/// The findings of a check whose program was built.
pub(super) fn findings(
    options: &Options,
    program: &Program,
    games: &TenRollGames,
    found: Explanations,
    was_stopped: bool,
) -> Findings {
    let log = games.log();
    let stop = first_run_with_no_answer(options, log);
    let easiest = log.easiest_wrong_answer();

    let (shortened, no_short_game) = match short_game(log, &found) {
        Some(Ok(game)) => (Some(game), None),
        Some(Err(reason)) if !was_stopped => (None, Some(reason)),
        _ => (None, None),
    };

    let mut clues = found.clues;
    clues.extend(clues::from_runs(log.runs()));
    let mut diagnosis = None;
    let answers_reflect_its_rules = !clues.iter().any(Clue::makes_answers_meaningless);
    if answers_reflect_its_rules && log.wrong_answers() > 0 {
        diagnosis = ten_roll_diagnosis(games);
        if diagnosis.is_none() {
            // These go before the other clues, except a clue that the program reads a file.
            let place = clues.iter().take_while(|clue| matches!(clue, Clue::ReadsFile(_))).count();
            clues.splice(place..place, clues_from_answers(games, was_stopped));
        }
    }

    let mut short_diagnosis = found.short_diagnosis;
    if let Some(clue) = short_diagnosis.as_ref().and_then(|short| refutation(short, log)) {
        clues.insert(0, clue);
        short_diagnosis = None;
    }

    let evidence = match (&easiest, &diagnosis, &stop) {
        (Some(answer), Some(cause), _) => {
            Some(Evidence::new(&cause.likeliest().rules(), &answer.rolls))
        }
        (Some(answer), None, _) => Some(Evidence::best(&answer.rolls)),
        (None, _, Some((_, run))) => Some(Evidence::best(&run.rolls)),
        (None, _, None) => None,
    };
    let diagnosis = diagnosis.or(short_diagnosis);
    if let Some(source) = &options.source {
        let from_source = clues::from_source(source, log.runs(), &clues, diagnosis.as_ref());
        clues.extend(from_source);
    }
    let mut warnings = warnings::from_runs(options, log, games.player.was_silent_on());
    warnings.extend(program.warnings.iter().cloned());
    let answered_runs = log.runs().iter().filter(|run| run.result.is_ok());
    Findings {
        verdict: verdict(log, was_stopped),
        source: options.source.clone(),
        tool: program.tool.clone(),
        refusal: None,
        was_stopped,
        games: log.runs().len(),
        answers: log.answers().len(),
        wrong: log.wrong_answers(),
        skipped: games.plan.skipped(log),
        stop,
        easiest,
        evidence,
        diagnosis,
        shortened,
        no_short_game,
        clues,
        warnings,
        slowest: answered_runs.max_by(|a, b| a.seconds.total_cmp(&b.seconds)).cloned(),
    }
}

/// The first run that gave no answer decides the verdict, even if a wrong answer came before it.
fn verdict(log: &RunLog, was_stopped: bool) -> Verdict {
    let first_failure_to_answer = log.runs().iter().find_map(|run| run.result.as_ref().err());
    match first_failure_to_answer {
        Some(Failure::Ended(Ending::TimeLimit { .. })) => Verdict::TimeLimit,
        Some(Failure::Ended(Ending::MemoryLimit { .. })) => Verdict::MemoryLimit,
        Some(Failure::Ended(Ending::OutputLimit | Ending::FileLimit { .. })) => {
            Verdict::OutputLimit
        }
        Some(Failure::Ended(_)) => Verdict::Crash,
        Some(Failure::NoAnswer(_)) => Verdict::NoAnswer,
        None if log.wrong_answers() > 0 => Verdict::WrongAnswer,
        None if was_stopped => Verdict::Unfinished,
        None => Verdict::Pass,
    }
}

fn first_run_with_no_answer(options: &Options, log: &RunLog) -> Option<(usize, Run)> {
    let index = log.runs().iter().position(|run| run.result.is_err())?;
    let mut run = log.runs()[index].clone();
    run.stderr = quoted_lines(options, &run.stderr.join("\n"));
    Some((index + 1, run))
}

/// The short game, or why there is none. `None` if the program has not failed.
fn short_game(log: &RunLog, found: &Explanations) -> Option<Result<Shortened, NoShortGame>> {
    // A short game that was found early counts only if the unedited program has failed too.
    if !log.has_failed() {
        return None;
    }
    if !has_a_fault_in_its_rules(log, &found.clues) {
        return Some(Err(NoShortGame::NotAboutTheRules));
    }
    Some(found.short_search.as_ref()?.result.clone())
}

/// The clue that takes the place of a diagnosis from short games, if the ten-roll answers refute it.
///
/// Only a right answer can do that, on a game that the mistake would get wrong. A wrong answer that
/// the mistake does not give may come from a second mistake, which only longer games show.
fn refutation(short_diagnosis: &Diagnosis, log: &RunLog) -> Option<Clue> {
    let hypothesis = short_diagnosis.likeliest();
    let rules = hypothesis.rules();
    let refutes = |answer: &&Answer| !answer.is_wrong() && !answer.follows(&rules);
    let refuting = log.answers().iter().filter(refutes).count();
    if refuting == 0 {
        return None;
    }
    Some(Clue::OnlyOnShortGames {
        hypothesis: hypothesis.clone(),
        short_games: short_diagnosis.games,
        refuting,
    })
}

fn ten_roll_diagnosis(games: &TenRollGames) -> Option<Diagnosis> {
    let mut diagnosis = games.inquiry.diagnosis(games.log().answers())?;
    diagnosis.is_stated = games.log().has_played_the_suite();
    if diagnosis.is_certain() {
        diagnosis.changes = games.inquiry.games_changed_by_leader();
    }
    Some(diagnosis)
}

/// What can be said of wrong answers that have no diagnosis.
fn clues_from_answers(games: &TenRollGames, was_stopped: bool) -> Vec<Clue> {
    let answers = games.log().answers();
    let mut guess = games.inquiry.best_guess(answers);
    // A check that was stopped may have shown a suspect that its inquiry had no time to take up.
    if guess.is_none() && was_stopped {
        guess = games.progress.suspect().cloned();
    }
    clues::from_answers(answers, guess, games.inquiry.closest())
}

/// The first lines of what a tool `said`, with the learner's file name in place of our copy's.
fn quoted_lines(options: &Options, said: &str) -> Vec<String> {
    let said = match &options.source {
        Some(source) => source.with_own_name(said),
        None => said.to_owned(),
    };
    said.lines().take(QUOTED_LINES).map(str::to_owned).collect()
}
