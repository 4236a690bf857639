//! What the user sees while a check runs.

use std::path::Path;
use std::time::{Duration, Instant};

use indicatif::ProgressBar;

use crate::cli::{Output, output};
use crate::report::check::text::first_failure;
use crate::report::{Message, escaped};
use crate::runner::Progress;

/// With no bar to watch, a wait this long is announced.
const LONG_WAIT: Duration = Duration::from_secs(15);
const GAMES_TO_ESTIMATE: u32 = 8;

pub(super) struct Watcher {
    out: Output,
    bar: ProgressBar,
    /// One of several programs gets a bar and no remarks.
    is_quiet: bool,
    first_run: Option<Instant>,
    games: u32,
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
            games: 0,
            has_failed: false,
            has_announced: false,
        }
    }

    pub(super) fn observe(&mut self, progress: Progress) {
        match progress {
            Progress::Using(tool) => {
                (self.games, self.first_run, self.has_failed) = (0, None, false);
                self.say(&msg!("progress-using", tool = tool));
            }
            Progress::Retrying => self.say(&msg!("progress-retrying")),
            Progress::Ran { run, planned } => {
                let elapsed = self.first_run.get_or_insert_with(Instant::now).elapsed();
                self.games += 1;
                let left = u32::try_from(planned).unwrap_or(u32::MAX).saturating_sub(self.games);
                let wait = elapsed / (self.games - 1).max(1) * left;
                self.bar.set_length((self.games + left).into());
                self.bar.set_position(self.games.into());
                let estimate = msg!("progress-left", seconds = wait.as_secs());
                self.bar.set_message(if self.games < GAMES_TO_ESTIMATE {
                    String::new()
                } else {
                    estimate.text(self.out.lang)
                });
                if let Some(message) = first_failure(run).filter(|_| !self.has_failed) {
                    self.has_failed = true;
                    self.say(&message);
                }
                let is_long =
                    self.games >= GAMES_TO_ESTIMATE && wait > LONG_WAIT && self.bar.is_hidden();
                if is_long && !self.has_failed && !std::mem::replace(&mut self.has_announced, true)
                {
                    self.say(&msg!("progress-long", games = planned, left = estimate));
                }
            }
        }
    }

    fn say(&self, message: &Message) {
        if !self.is_quiet {
            self.bar.suspend(|| output::note(message.text(self.out.lang)));
        }
    }
}
