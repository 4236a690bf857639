//! What the user sees while a check runs.

use std::path::Path;
use std::time::{Duration, Instant};

use indicatif::ProgressBar;

use crate::{Output, output};
use dice_yut_engine::check::News;
use dice_yut_engine::report::check::text;
use dice_yut_engine::report::{Message, escaped};

/// With no bar to watch, a wait this long is announced.
const LONG_WAIT: Duration = Duration::from_secs(15);
const GAMES_TO_ESTIMATE: usize = 8;

pub(super) struct Watcher {
    out: Output,
    bar: ProgressBar,
    /// One of several programs gets a bar and no remarks.
    is_quiet: bool,
    first_run: Option<Instant>,
    has_failed: bool,
    has_announced: bool,
}

impl Watcher {
    pub(super) fn new(one_of_several: Option<&Path>, out: Output) -> Self {
        let label = one_of_several.map_or_else(
            || t!(out.lang, "progress-running"),
            |path| escaped(&path.display().to_string()),
        );
        let bar = output::progress(label, 1).with_message(t!(out.lang, "progress-building"));
        bar.tick();
        Self {
            out,
            bar,
            is_quiet: one_of_several.is_some(),
            first_run: None,
            has_failed: false,
            has_announced: false,
        }
    }

    pub(super) fn observe(&mut self, news: &News) {
        match *news {
            News::Using(_) => (self.first_run, self.has_failed) = (None, false),
            News::Progress { games, planned } => self.advance(games, planned),
            News::FirstFailure(_) => self.has_failed = true,
            _ => {}
        }
        text::news(news, self.out.lang).inspect(|message| self.say(message));
    }

    #[expect(clippy::cast_precision_loss, reason = "the counts are small")]
    fn advance(&mut self, games: usize, planned: usize) {
        let elapsed = self.first_run.get_or_insert_with(Instant::now).elapsed();
        self.bar.set_length(planned as u64);
        self.bar.set_position(games as u64);
        if games < GAMES_TO_ESTIMATE {
            return self.bar.set_message("");
        }
        let wait = elapsed.mul_f64((planned - games) as f64 / (games - 1) as f64);
        let estimate = msg!("progress-left", seconds = wait.as_secs());
        self.bar.set_message(estimate.text(self.out.lang));
        let is_long = wait > LONG_WAIT && self.bar.is_hidden() && !self.has_failed;
        if is_long && !std::mem::replace(&mut self.has_announced, true) {
            self.say(&msg!("progress-long", games = planned, left = estimate));
        }
    }

    fn say(&self, message: &Message) {
        if !self.is_quiet {
            self.bar.suspend(|| output::note(message.text(self.out.lang)));
        }
    }
}
