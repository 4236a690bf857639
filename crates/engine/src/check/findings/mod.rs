//! The last stage: takes what the other stages returned, and returns the findings.
//! It is a plain function, and asks the driver for nothing.

mod explanation;
mod verdict;

pub use verdict::Verdict;

use crate::check::build::BuildFailure;
use crate::check::build::warnings::{self, Warning};
use crate::check::clues::{self, Clue};
use crate::check::diagnose::Diagnosis;
use crate::check::options::Options;
use crate::check::play::TenRollGames;
use crate::check::protocol::Fault;
use crate::check::runs::{Run, RunLog, trace};
use crate::check::shorten::{self, NoShortGame, ShortSearch, Shortened};
use crate::mistakes::evidence::Evidence;
use crate::mistakes::fit::Answer;
use crate::mistakes::hypothesis::Hypothesis;
use crate::source::Source;

/// The lines that are kept of what a compiler or a crashed program said. The first error is in them.
const QUOTED_LINES: usize = 40;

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
    /// The check was stopped only because the person who runs the games has more of them to run.
    pub awaits_answers: bool,
    /// How many ten-roll games ran.
    pub games: usize,
    /// How many of those games got a wrong answer.
    pub wrong: usize,
    /// How many planned games did not run.
    pub skipped: usize,
    pub broken_run: Option<BrokenRun>,
    /// The wrong answer that is easiest to follow.
    pub easiest: Option<Answer>,
    /// For the verdict [`Verdict::WrongOutput`], the first run whose output a judge would reject.
    pub wrong_output: Option<Run>,
    /// A play to show for the game of `easiest`, or else for the first game that failed otherwise.
    pub evidence: Option<Evidence>,
    /// The cause, which gives every answer that the program gave.
    pub diagnosis: Option<Diagnosis>,
    /// The likeliest mistake that gives every ten-roll answer. It may be untested, so it is for
    /// choosing the next games, and no report states it.
    pub suspect: Option<Hypothesis>,
    pub shortened: Option<Shortened>,
    /// Why a program that has failed has no short game. A check that was stopped may give no reason.
    pub no_short_game: Option<NoShortGame>,
    pub clues: Vec<Clue>,
    pub warnings: Vec<Warning>,
    /// The slowest run that ended normally with an answer.
    pub slowest: Option<Run>,
}

/// The first run that crashed, was stopped at a limit, or ended with no score.
pub struct BrokenRun {
    pub run: Run,
    /// Its place among the ten-roll games, counted from 1.
    pub number: usize,
    /// How many runs printed no score, if this run did so, and otherwise how many did not end
    /// normally. The count is unknown after a time-out, since later runs get less time.
    pub count: Option<usize>,
    /// Whether the later runs were ended as soon as they had printed their answers.
    pub ended_later_runs_early: bool,
}

/// What the probe and shorten stages have returned so far.
#[derive(Default)]
pub(super) struct StageResults {
    pub clues: Vec<Clue>,
    pub warnings: Vec<Warning>,
    pub short_search: Option<ShortSearch>,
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
    games: &TenRollGames,
    found: StageResults,
    was_stopped: bool,
) -> Findings {
    let log = games.log();
    let mut warnings = warnings::from_runs(options, log, games.player.was_silent_on());
    warnings.extend(found.warnings.iter().chain(&games.program().warnings).cloned());
    let finished_runs = log.runs().iter().filter(|run| run.failure.is_none());
    let mut findings = Findings {
        verdict: verdict::verdict(log, was_stopped),
        source: options.source.clone(),
        tool: games.program().tool.clone(),
        was_stopped,
        games: log.runs().len(),
        skipped: games.plan.skipped(log),
        warnings,
        slowest: finished_runs.max_by(|a, b| a.seconds.total_cmp(&b.seconds)).cloned(),
        ..Findings::default()
    };
    if findings.verdict == Verdict::WrongOutput {
        findings.wrong_output = log.runs().iter().find(|run| run.odd_output.is_some()).cloned();
        findings.clues = found.clues;
    } else if log.has_failed() {
        findings.wrong = log.wrong_answers();
        findings.easiest = log.easiest_wrong_answer();
        findings.broken_run = first_broken_run(options, games);
        match short_game(log, &found) {
            Some(Ok(game)) => findings.shortened = Some(game),
            Some(Err(reason)) if !was_stopped => findings.no_short_game = Some(reason),
            Some(Err(_)) | None => {}
        }
        add_cause_or_clues(&mut findings, games, found);
    }
    findings.evidence = evidence(&findings);
    findings
}

/// Fills in the clues of a program that has failed, and its cause if one can be stated.
fn add_cause_or_clues(findings: &mut Findings, games: &TenRollGames, found: StageResults) {
    let mut clues = found.clues;
    let answers_reflect_its_rules = !clues.iter().any(Clue::makes_answers_meaningless);
    if answers_reflect_its_rules && findings.wrong > 0 {
        let search = found.short_search.as_ref();
        findings.suspect = explanation::suspect(games, findings.was_stopped);
        findings.diagnosis = explanation::cause(games, search);
        if findings.diagnosis.is_none() {
            let from_answers =
                explanation::clues_without_a_cause(games, search, findings.suspect.as_ref());
            // These go before the other clues, except a clue that the program reads a file.
            let place = clues.iter().take_while(|clue| matches!(clue, Clue::ReadsFile(_))).count();
            clues.splice(place..place, from_answers);
        }
    }
    if findings.diagnosis.is_none()
        && let Some(source) = &findings.source
    {
        let from_source = clues::from_source(source, games.log().runs(), &clues);
        clues.extend(from_source);
    }
    findings.clues = clues;
}

/// The play that shows the cause, or else the best play of the game that the report shows.
fn evidence(findings: &Findings) -> Option<Evidence> {
    if let Some(wrong) = &findings.easiest {
        return Some(match &findings.diagnosis {
            Some(cause) => Evidence::new(&cause.likeliest().rules(), &wrong.rolls),
            None => Evidence::best(&wrong.rolls),
        });
    }
    Some(Evidence::best(&findings.rejected_run()?.rolls))
}

impl Findings {
    /// The first run that a judge would reject for another reason than its number.
    pub(crate) fn rejected_run(&self) -> Option<&Run> {
        match &self.broken_run {
            Some(broken) => Some(&broken.run),
            None => self.wrong_output.as_ref(),
        }
    }
}

fn first_broken_run(options: &Options, games: &TenRollGames) -> Option<BrokenRun> {
    let (program, runs) = (games.program(), games.log().runs());
    let index = runs.iter().position(|run| run.failure.is_some())?;
    let mut run = runs[index].clone();
    run.stderr = quoted_lines(options, &run.stderr.join("\n"));
    let broke_in_the_same_way = |other: &&Run| {
        other.failure.is_some() && other.has_ended_normally() == run.has_ended_normally()
    };
    let has_timed_out = program.most_seconds.is_some();
    let count =
        if has_timed_out { None } else { Some(runs.iter().filter(broke_in_the_same_way).count()) };
    Some(BrokenRun {
        run,
        number: index + 1,
        count,
        ended_later_runs_early: program.ends_at_answer,
    })
}

/// The short game of a program that has failed, or why there is none. Returns `None` if the check
/// was stopped before it had looked for one.
fn short_game(log: &RunLog, found: &StageResults) -> Option<Result<Shortened, NoShortGame>> {
    if !shorten::could_help(log, &found.clues) {
        return Some(Err(NoShortGame::NotAboutTheRules));
    }
    Some(found.short_search.as_ref()?.result.clone())
}

/// The first lines of what a tool `said`, with the learner's file name in place of our copy's.
fn quoted_lines(options: &Options, said: &str) -> Vec<String> {
    let said = match &options.source {
        Some(source) => source.with_own_name(said),
        None => said.to_owned(),
    };
    said.lines().take(QUOTED_LINES).map(str::to_owned).collect()
}
