//! Lets a driver take a check one request at a time.

use std::pin::Pin;
use std::rc::Rc;
use std::task::{self, Poll, Waker};

use super::News;
use super::{Context, Driver};
use crate::check::budget::Budget;
use crate::check::findings::Findings;
use crate::check::options::Options;
use crate::check::protocol::{Reply, Request};

/// A check that is under way.
///
/// A driver calls [`Check::step`], does what the check asks by whatever means it has, and hands the
/// reply to the next step, until it gets the [`Findings`].
pub struct Check {
    context: Rc<Context>,
    /// The stages, paused where they wait for a reply.
    stages: Pin<Box<dyn Future<Output = Findings>>>,
    has_begun: bool,
}

pub enum CheckStep {
    /// The check needs a reply to this request. The news has come up since the last step.
    Ask(Request, Vec<News>),
    Done(Box<Findings>),
}

impl Check {
    pub fn new(options: Options) -> Self {
        let budget = Budget::for_pace(options.pace);
        let context = Rc::new(Context { driver: Driver::default(), options, budget });
        let shared = Rc::clone(&context);
        let stages = Box::pin(async move { crate::check::check(&shared).await });
        Self { context, stages, has_begun: false }
    }

    /// Goes on to the next request, or to the end. There is no step after [`CheckStep::Done`].
    ///
    /// The first step has nothing to reply to, so it takes `None`. In a later step, `None` means
    /// that the driver has no reply to give, and ends the check as [`Reply::Stop`] does.
    ///
    /// # Panics
    /// If a stage waits for anything but the driver, which none does.
    pub fn step(&mut self, reply: Option<Reply>) -> CheckStep {
        let driver = &self.context.driver;
        if self.has_begun {
            driver.deliver(reply.unwrap_or(Reply::Stop));
        }
        self.has_begun = true;
        match self.stages.as_mut().poll(&mut task::Context::from_waker(Waker::noop())) {
            Poll::Ready(findings) => CheckStep::Done(Box::new(findings)),
            Poll::Pending => {
                let request = driver.take_request().expect("a stage pauses only for a request");
                CheckStep::Ask(request, driver.take_news())
            }
        }
    }
}
