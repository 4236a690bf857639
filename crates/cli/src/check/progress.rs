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
/// The clock starts at the first of these games, once the samples and any short games are over. An
/// estimate is made from the second on.
const TIMED_FROM: usize = 7;
const ESTIMATED_FROM: usize = 15;

pub(super) struct Watcher {
    out: Output,
    bar: ProgressBar,
    /// One of several programs gets a bar and no remarks.
    is_quiet: bool,
    timed_from: Instant,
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
            timed_from: Instant::now(),
            has_failed: false,
            has_announced: false,
        }
    }

    pub(super) fn observe(&mut self, news: &News) {
        if let News::Progress { games, planned, is_right } = *news {
            // The games begin again if the program is run another way.
            self.has_failed = !is_right || (self.has_failed && games > 1);
            self.advance(games, planned);
        }
        text::news(news, self.out.lang).inspect(|message| self.say(message));
    }

    #[expect(clippy::cast_precision_loss, reason = "the counts are small")]
    fn advance(&mut self, games: usize, planned: usize) {
        if games == TIMED_FROM {
            self.timed_from = Instant::now();
        }

        self.bar.set_length(planned as u64);
        self.bar.set_position(games as u64);
        // Only a pass is sure to need the whole plan.
        if games < ESTIMATED_FROM || self.has_failed {
            return self.bar.set_message("");
        }
        let wait = self
            .timed_from
            .elapsed()
            .mul_f64((planned - games) as f64 / (games - TIMED_FROM) as f64);
        let estimate = msg!("progress-left", seconds = wait.as_secs());
        self.bar.set_message(estimate.text(self.out.lang));
        let is_long = wait > LONG_WAIT && self.bar.is_hidden();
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
