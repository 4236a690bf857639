//! A check of a source, which the page builds and runs in its workers.

use serde::Serialize;

use super::check_view::CheckView;
use super::code::Code;
use super::in_both::InBoth;
use crate::check::protocol::{Reply, Request};
use crate::check::{Check, CheckStep, News, Options, Pace};

/// What is known so far.
#[derive(Clone, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Status {
    games: usize,
    planned: usize,
    failure: Option<InBoth<String>>,
    suspect: Option<InBoth<String>>,
    short_game: Option<InBoth<String>>,
}

impl Status {
    fn update(&mut self, news: &News) {
        match *news {
            News::Progress { games, planned, .. } => {
                self.games = games;
                self.planned = planned;
            }
            News::FirstFailure(_) => self.failure = InBoth::of_news(news),
            News::Suspect(_) => self.suspect = InBoth::of_news(news),
            News::ShortGame(_) => self.short_game = InBoth::of_news(news),
            News::Using(_) | News::Retrying => {}
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum StepView {
    Ask { request: Request, status: Status },
    Done { view: CheckView },
}

/// A check that is under way.
pub struct Session {
    check: Check,
    status: Status,
}

impl Session {
    pub fn new(code: Code) -> Self {
        let mut options = Options::new(Some(code.into()), Pace::Usual);
        options.judges_speed = false;
        // The page stops a run by ending its worker, which takes the run's output with it.
        options.keeps_output_of_stopped_runs = false;
        Self { check: Check::new(options), status: Status::default() }
    }

    /// Takes the reply to the last request, and returns the next request or the findings.
    pub fn step(&mut self, reply: Option<Reply>) -> StepView {
        match self.check.step(reply) {
            CheckStep::Ask(request, all_news) => {
                for news in &all_news {
                    self.status.update(news);
                }
                StepView::Ask { request, status: self.status.clone() }
            }
            CheckStep::Done(findings) => StepView::Done { view: CheckView::from(&*findings) },
        }
    }
}
