//! A check of one program. It knows no process, clock or terminal.
//!
//! A driver calls [`Check::step`], does what it is asked by whatever means, and hands the reply to
//! the next step, until it gets the [`Findings`]. Inside, the check is an `async` function that
//! waits for each reply, so that it reads from top to bottom.

mod build;
mod clues;
mod diagnose;
mod findings;
mod pattern;
mod plan;
mod play;
mod probe;
pub mod protocol;
mod run;
mod run_log;
mod shorten;
mod trace;
mod warnings;

use std::cell::{Cell, RefCell};
use std::future::poll_fn;
use std::pin::Pin;
use std::rc::Rc;
use std::sync::Arc;
use std::task::{Context, Poll, Waker};

pub use clues::Clue;
pub use findings::{Claim, Diagnosis, Findings, Verdict};
pub use pattern::Feature;
use protocol::{Fault, Recipe, Reply, Request};
pub use run::{Failure, Run};
pub use shorten::Shortened;
pub use warnings::Warning;

use crate::mistakes::Game;
use crate::mistakes::fit::Answer;
use crate::mistakes::hypothesis::Hypothesis;
use crate::source::{Language, Source, Way};

pub const SEED: u64 = 17825;

#[derive(Clone)]
pub struct Options {
    /// `None` for a command, or for a person who types the answers.
    pub source: Option<Source>,
    pub language: Option<Language>,
    /// Games to play right after the samples, whatever else is.
    pub first_games: Vec<Game>,
    pub random_games: Option<u32>,
    pub seed: u64,
    /// How many games may run at once.
    pub jobs: usize,
    pub pace: Pace,
    /// A browser's speed, unlike a computer's, says nothing of the judge's.
    pub judges_speed: bool,
    /// The files that the program is known to use in place of its streams.
    pub input_file: Option<String>,
    pub output_file: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    /// Every game is run, however long that takes.
    Thorough,
    /// A slow program's check stops once more games would add nothing.
    Usual,
    /// Each game costs a person's time, so none is asked that need not be.
    ByHand,
}

impl Options {
    pub fn new(source: Option<Source>, pace: Pace) -> Self {
        Self {
            language: source.as_ref().map(|source| source.language),
            source,
            first_games: Vec::new(),
            random_games: None,
            seed: SEED,
            jobs: 1,
            pace,
            judges_speed: true,
            input_file: None,
            output_file: None,
        }
    }
}

/// What is worth telling while the check goes on.
pub enum News {
    /// The language has several interpreters, and the games are about to run on this one.
    Using(String),
    /// A game that ran out of time is run again, alone.
    Retrying,
    /// So many games have run, of so many that a pass needs; and how the last one went.
    Progress {
        games: usize,
        planned: usize,
        is_right: bool,
    },
    FirstFailure(Answer),
    /// The likeliest mistake that gives every answer so far, if any does.
    Suspect(Option<Hypothesis>),
    ShortGame(Shortened),
    /// One answer alone does not fit, and may have been mistyped.
    AskingAgain,
}

pub enum Step {
    Ask(Request, Vec<News>),
    Done(Box<Findings>),
}

#[derive(Default)]
struct Mailbox {
    request: Option<Request>,
    news: Vec<News>,
    reply: Option<Reply>,
}

pub struct Check {
    mailbox: Rc<RefCell<Mailbox>>,
    work: Pin<Box<dyn Future<Output = Findings>>>,
}

impl Check {
    pub fn new(options: Options) -> Self {
        let mailbox = Rc::default();
        let examiner = Examiner {
            mailbox: Rc::clone(&mailbox),
            pauses: options.source.as_ref().is_some_and(Source::pauses),
            options,
            program: Program::default(),
            record: run_log::Record::default(),
            spent: Cell::default(),
        };
        Self { mailbox, work: Box::pin(examiner.examine()) }
    }

    /// `reply` is `None` only the first time. There is no step after [`Step::Done`].
    pub fn step(&mut self, reply: Option<Reply>) -> Step {
        self.mailbox.borrow_mut().reply = reply;
        loop {
            let progress = self.work.as_mut().poll(&mut Context::from_waker(Waker::noop()));
            let mut mailbox = self.mailbox.borrow_mut();
            if let Poll::Ready(findings) = progress {
                return Step::Done(Box::new(findings));
            } else if let Some(request) = mailbox.request.take() {
                return Step::Ask(request, std::mem::take(&mut mailbox.news));
            }
        }
    }
}

/// Why the examiner breaks off what it is doing.
enum Halt {
    /// The driver said so.
    Stopped,
    /// More games would add nothing.
    Enough,
    /// The program needs to be run another way, so its games begin again.
    Rebuilt,
    NoTool,
    Refused(String),
}

/// The source, as it was built.
#[derive(Default)]
struct Program {
    recipe: Option<Arc<Recipe>>,
    tool: Option<String>,
    compiler_warnings: Vec<Fault>,
    warnings: Vec<Warning>,
    /// The ways that have not been tried.
    spare_ways: &'static [Way],
}

struct Examiner {
    mailbox: Rc<RefCell<Mailbox>>,
    options: Options,
    /// The program waits for a key at its end, and the prompt may follow its answer.
    pauses: bool,
    program: Program,
    record: run_log::Record,
    /// The processor time of all runs so far.
    spent: Cell<f64>,
}

impl Examiner {
    async fn examine(mut self) -> Findings {
        let halt = self.go_through().await.err();
        self.findings(halt.as_ref())
    }

    async fn go_through(&mut self) -> Result<(), Halt> {
        self.build().await?;
        loop {
            match self.follow_the_plan().await {
                Ok(()) | Err(Halt::Enough) => break,
                Err(Halt::Rebuilt) => self.record = run_log::Record::default(),
                Err(halt) => return Err(halt),
            }
        }
        let diagnosis = self.record.full.inquiry.diagnosis(&self.record.full.answers());
        self.experiment(diagnosis.as_ref()).await?;
        if self.has_a_fault_in_its_rules() {
            self.shorten(diagnosis.as_ref().map(|it| &it.hypotheses[0])).await?;
            if diagnosis.is_none() {
                self.diagnose_short_games().await?;
            }
        }
        Ok(())
    }

    async fn ask(&self, request: Request) -> Result<Reply, Halt> {
        self.mailbox.borrow_mut().request = Some(request);
        let reply = || self.mailbox.borrow_mut().reply.take();
        match poll_fn(|_| reply().map_or(Poll::Pending, Poll::Ready)).await {
            Reply::Stop => Err(Halt::Stopped),
            reply => Ok(reply),
        }
    }

    fn tell(&self, news: News) {
        self.mailbox.borrow_mut().news.push(news);
    }
}
