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

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum StepView {
    Ask { request: Request, status: Status },
    Done { view: CheckView },
}

pub struct Session(Check, Status);

impl Session {
    pub fn new(code: Code) -> Self {
        let options = Options::new(Some(code.into()), Pace::Usual);
        Self(
            Check::new(Options {
                judges_speed: false,
                keeps_output_of_stopped_runs: false,
                ..options
            }),
            Status::default(),
        )
    }

    pub fn step(&mut self, reply: Option<Reply>) -> StepView {
        let Self(check, status) = self;
        let (request, all_news) = match check.step(reply) {
            CheckStep::Ask(request, news) => (request, news),
            CheckStep::Done(findings) => return StepView::Done { view: (&*findings).into() },
        };
        for news in all_news {
            let words = InBoth::of_news(&news);
            match news {
                News::Progress { games, planned, .. } => {
                    (status.games, status.planned) = (games, planned);
                }
                News::FirstFailure(_) => status.failure = words,
                News::Suspect(_) => status.suspect = words,
                News::ShortGame(_) => status.short_game = words,
                News::Using(_) | News::Retrying => {}
            }
        }
        StepView::Ask { request, status: status.clone() }
    }
}
