//! Runs a stage against a scripted driver, and makes the replies that a script needs.

use std::fmt::Display;
use std::pin::pin;
use std::task::{self, Poll, Waker};

use crate::check::budget::Budget;
use crate::check::build::Program;
use crate::check::driver::{Context, Driver};
use crate::check::protocol::{Ending, Job, Outcome, Reply, Request};
use crate::check::runs::RunLog;
use crate::check::{Findings, News, Options, Pace, Run, build, check};
use crate::mistakes::{Game, suite};
use crate::source::{Language, Source};
use dice_yut::{Roll, pruned};

/// What a stage returned, and what it asked and told on the way.
pub(in crate::check) struct Driven<T> {
    pub result: T,
    pub requests: Vec<Request>,
    pub news: Vec<News>,
}

/// Runs `stage` to its end. `script` gives the reply to each request.
pub(in crate::check) fn drive<T>(
    context: &Context,
    stage: impl Future<Output = T>,
    mut script: impl FnMut(&Request) -> Reply,
) -> Driven<T> {
    let mut stage = pin!(stage);
    let mut requests = Vec::new();
    loop {
        if let Poll::Ready(result) =
            stage.as_mut().poll(&mut task::Context::from_waker(Waker::noop()))
        {
            return Driven { result, requests, news: context.driver.take_news() };
        }
        let request = context.driver.take_request().unwrap();
        context.driver.deliver(script(&request));
        requests.push(request);
    }
}

/// A script in which every build succeeds, and `program` gives the outcome of each job.
pub(in crate::check) fn runs(
    mut program: impl FnMut(&Job) -> Outcome,
) -> impl FnMut(&Request) -> Reply {
    move |request| match request {
        Request::Build { recipe } => built_by(recipe.tools[0]),
        Request::Run { job, .. } => Reply::Ran { outcome: program(job) },
    }
}

pub(in crate::check) fn built_by(tool: &str) -> Reply {
    Reply::Built { tool: tool.to_owned(), said: String::new() }
}

pub(in crate::check) fn context_of(options: Options) -> Context {
    let budget = Budget::for_pace(options.pace);
    Context { driver: Driver::default(), options, budget }
}

/// The context of a check of a command, which has no source.
pub(in crate::check) fn command_context() -> Context {
    context_of(Options::new(None, Pace::Usual))
}

pub(in crate::check) fn source_context(language: Language, text: &str) -> Context {
    let source = Source { name: "mine".to_owned(), language, text: text.to_owned() };
    context_of(Options::new(Some(source), Pace::Usual))
}

/// The context's program, built in its first way.
pub(in crate::check) fn built(context: &Context) -> Program {
    drive(context, build::build(context), runs(|_| Outcome::default())).result.unwrap()
}

pub(in crate::check) fn prints(output: impl Display) -> Outcome {
    Outcome { stdout: format!("{output}"), ..Outcome::default() }
}

pub(in crate::check) fn ends(ending: Ending) -> Outcome {
    Outcome { ending, ..Outcome::default() }
}

pub(in crate::check) fn crashes_saying(stderr: &str) -> Outcome {
    let ending = Ending::Crashed { status: "exit status: 1".to_owned(), cause: None };
    Outcome { stderr: stderr.to_owned(), ..ends(ending) }
}

/// The numbers in a job's input.
pub(in crate::check) fn numbers(job: &Job) -> Vec<u8> {
    job.input.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

pub(in crate::check) fn game_of(numbers: &[u8]) -> Game {
    Roll::from_slice(numbers).unwrap().into_iter().collect()
}

pub(in crate::check) fn right_score(rolls: &[Roll]) -> i64 {
    pruned::solve(rolls).score().into()
}

pub(in crate::check) fn right_answer(job: &Job) -> Outcome {
    prints(right_score(&game_of(&numbers(job))))
}

pub(in crate::check) fn first_games(count: usize) -> Vec<Game> {
    suite::games().take(count).collect()
}

/// The log of a program that has played `games`.
pub(in crate::check) fn log_of(
    games: &[Game],
    mut program: impl FnMut(&Game) -> Outcome,
) -> RunLog {
    let mut log = RunLog::default();
    for game in games {
        log.push(Run::new(*game, &program(game), false));
    }
    log
}

/// A pretend source. The script reads from it how many rolls are read, and how many are played.
/// `ten` stands for a limit that the shorten stage cannot see.
pub(in crate::check) const USUAL_SOURCE: &str = "reads < 10;\nplays < 10;";

/// A pretend program's answer to the rolls that it plays.
pub(in crate::check) type Score<'a> = &'a dyn Fn(&Game) -> i64;

/// What the pretend source in `job` prints.
/// A roll that it has not read is 0, and playing a 0 scores a point.
pub(in crate::check) fn interpret(job: &Job, score: Score) -> Outcome {
    let text = &job.recipe.as_ref().unwrap().text;
    let limit = |name: &str| {
        let (_, rest) = text.split_once(&format!("{name} < ")).unwrap();
        rest.split(';').next().unwrap().parse().unwrap_or(10)
    };
    let mut rolls = numbers(job);
    rolls.truncate(limit("reads"));
    rolls.resize(limit("plays"), 0);
    rolls.retain(|&roll| roll != 0);
    let zeros = limit("plays") - rolls.len();
    prints(score(&game_of(&rolls)) + i64::try_from(zeros).unwrap())
}

/// The findings of a whole check of `program`, with no random games.
pub(in crate::check) fn findings_in(
    mut context: Context,
    program: impl FnMut(&Job) -> Outcome,
) -> Findings {
    context.options.random_games = Some(0);
    drive(&context, check(&context), runs(program)).result
}

/// The same for a command, which has no source.
pub(in crate::check) fn findings_of(program: impl FnMut(&Job) -> Outcome) -> Findings {
    findings_in(command_context(), program)
}
