//! The stages' line to the driver, which is whoever builds and runs the program for a check.
//!
//! A stage calls an `async` method of [`Driver`]. The method leaves a request in a mailbox, and
//! waits. [`Check::step`](crate::check::Check::step) hands that request to the real driver, and puts the
//! reply in the mailbox. No thread or runtime is involved: `async` only lets a stage be written
//! from top to bottom, although it has to pause for every reply.

mod news;
pub mod protocol;
mod steps;

pub use news::News;
pub use steps::{Check, CheckStep};

use std::cell::{Cell, RefCell};
use std::future::poll_fn;
use std::sync::Arc;
use std::task::Poll;

use crate::check::budget::Budget;
use crate::check::options::Options;
use crate::check::protocol::{Job, Outcome, Recipe, Reply, Request};

/// What every stage may read, and none may change.
pub(super) struct Context {
    pub driver: Driver,
    pub options: Options,
    pub budget: Budget,
}

/// The driver has told the check to end with what it knows, as it does after Ctrl-C.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Stopped;

/// How a build went.
pub(super) enum Built {
    /// `tool` names the compiler or interpreter, and `said` is what it printed.
    Yes {
        tool: String,
        said: String,
    },
    Refused {
        said: String,
    },
    NoTool,
}

#[derive(Default)]
pub(super) struct Driver {
    request: RefCell<Option<Request>>,
    reply: RefCell<Option<Reply>>,
    news: RefCell<Vec<News>>,
    seconds_spent: Cell<f64>,
}

/// The methods that the stages call.
impl Driver {
    pub(super) async fn build(&self, recipe: &Arc<Recipe>) -> Result<Built, Stopped> {
        match self.ask(Request::Build { recipe: Arc::clone(recipe) }).await? {
            Reply::Built { tool, said } => Ok(Built::Yes { tool, said }),
            Reply::Refused { said } => Ok(Built::Refused { said }),
            _ => Ok(Built::NoTool),
        }
    }

    /// Runs `job`. The driver may begin the jobs in `ahead` meanwhile, `width` at a time.
    ///
    /// An edited copy of the program may not build. Its job then counts as a run with no output.
    pub(super) async fn run(
        &self,
        job: Job,
        ahead: Vec<Job>,
        width: usize,
    ) -> Result<Outcome, Stopped> {
        let Reply::Ran { outcome } = self.ask(Request::Run { job, ahead, width }).await? else {
            return Ok(Outcome::default());
        };
        self.seconds_spent.set(self.seconds_spent.get() + outcome.seconds);
        Ok(outcome)
    }

    /// Runs `job` while no other job is running.
    pub(super) async fn run_alone(&self, job: Job) -> Result<Outcome, Stopped> {
        self.run(job, Vec::new(), 1).await
    }

    /// Leaves `news` for the user. It goes out with the next request.
    pub(super) fn tell(&self, news: News) {
        self.news.borrow_mut().push(news);
    }

    /// The processor time of all the runs so far.
    pub(super) fn seconds_spent(&self) -> f64 {
        self.seconds_spent.get()
    }

    async fn ask(&self, request: Request) -> Result<Reply, Stopped> {
        self.request.replace(Some(request));
        let reply = poll_fn(|_| match self.reply.take() {
            Some(reply) => Poll::Ready(reply),
            None => Poll::Pending,
        });
        match reply.await {
            Reply::Stop => Err(Stopped),
            reply => Ok(reply),
        }
    }
}

/// The methods that [`Check::step`](crate::check::Check::step) calls.
impl Driver {
    /// The request that a stage is waiting on, if there is one.
    pub(super) fn take_request(&self) -> Option<Request> {
        self.request.take()
    }

    pub(super) fn take_news(&self) -> Vec<News> {
        self.news.take()
    }

    pub(super) fn deliver(&self, reply: Reply) {
        self.reply.replace(Some(reply));
    }
}
