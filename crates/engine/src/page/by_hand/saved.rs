//! The answers that the page has saved, and the order in which a check takes them.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::game_in;
use super::replay::{Replay, printed};
use crate::check::protocol::Outcome;
use crate::check::{Options, Pace, Run};
use crate::mistakes::Game;
use dice_yut::pruned;

/// The games that a right program is asked: the suite, and some random games. They are the first batch.
pub(super) static GAMES_FOR_A_PASS: LazyLock<Vec<Game>> = LazyLock::new(|| {
    let right_answer = |game: &Game| Some(printed(pruned::solve(game).score().into()));
    Replay::run(Options::new(None, Pace::ByHand), right_answer).played
});

/// What the page has saved.
#[derive(Default, Deserialize)]
#[serde(from = "SavedText")]
pub struct Saved {
    /// What the program did on each game.
    pub(super) outcomes: BTreeMap<Game, Outcome>,
    /// The games that the check plays first, whether or not it would ask for them. The answer to any
    /// other game is used only when the check asks for that game.
    pub(super) brought: Vec<Game>,
}

/// [`Saved`] as the page sends it, with each game as its ten digits.
#[derive(Deserialize)]
struct SavedText {
    outcomes: BTreeMap<String, Outcome>,
    brought: Vec<String>,
}

impl From<SavedText> for Saved {
    fn from(text: SavedText) -> Self {
        let mut saved = Self::default();
        for (digits, outcome) in text.outcomes {
            if let Some(game) = game_in(&digits) {
                saved.outcomes.insert(game, outcome);
            }
        }
        saved.brought = text.brought.iter().filter_map(|digits| game_in(digits)).collect();
        saved
    }
}

impl Saved {
    pub(super) fn runs(&self) -> impl Iterator<Item = Run> {
        self.outcomes.iter().map(|(&game, outcome)| Run::new(game, outcome, false))
    }

    /// Whether most of the first batch has been answered. A paste may lack some lines, as when the
    /// visitor's selection began too late.
    pub(super) fn has_run_the_first_batch(&self) -> bool {
        2 * self.answered_games_for_a_pass().len() > GAMES_FOR_A_PASS.len()
    }

    fn answered_games_for_a_pass(&self) -> Vec<Game> {
        GAMES_FOR_A_PASS.iter().copied().filter(|game| self.outcomes.contains_key(game)).collect()
    }

    /// Runs a check on these answers. It may add to `brought`, so that the check sees every answer that could change its result.
    pub(super) fn replay(&mut self) -> Replay {
        if self.has_run_the_first_batch() {
            self.brought = self.brought_with(&self.answered_games_for_a_pass());
        }
        let replay = self.run_check();
        if !self.has_a_telling_answer_left(&replay) {
            return replay;
        }
        let every_game: Vec<Game> = self.outcomes.keys().copied().collect();
        self.brought = self.brought_with(&every_game);
        self.run_check()
    }

    /// The brought games and `more`. Those of the first batch come first and keep their order, so
    /// that a report numbers them as the batch does.
    pub(super) fn brought_with(&self, more: &[Game]) -> Vec<Game> {
        let place_in_batch = |game: &Game| GAMES_FOR_A_PASS.iter().position(|other| other == game);
        let mut games = [&self.brought, more].concat();
        games.sort_by_cached_key(|game| (place_in_batch(game).unwrap_or(usize::MAX), *game));
        games.dedup();
        games
    }

    fn run_check(&self) -> Replay {
        Replay::run(options(self.brought.clone()), |game| self.outcomes.get(game).cloned())
    }

    /// Whether the check never came to an answer that a pass needs, or to one that goes against the
    /// check's explanation.
    ///
    /// Other unused answers are left alone. They come from a batch's games for rival hypotheses.
    /// Bringing them would make the check propose its diagnosis later, and ask for new games again.
    fn has_a_telling_answer_left(&self, replay: &Replay) -> bool {
        let rules = replay.explanation().cloned().unwrap_or_default().rules();
        for run in self.runs() {
            if replay.played.contains(&run.rolls) || self.brought.contains(&run.rolls) {
                continue;
            }
            let is_explained = run.answer().is_some_and(|answer| answer.follows(&rules));
            if GAMES_FOR_A_PASS.contains(&run.rolls) || !is_explained {
                return true;
            }
        }
        false
    }
}

/// The options of a check that plays the `brought` games first.
pub(super) fn options(brought: Vec<Game>) -> Options {
    let mut options = Options::new(None, Pace::ByHand);
    options.judges_speed = false;
    options.keeps_output_of_stopped_runs = false;
    // Looking for a suspect after each game is slow, and needless when every answer is at hand.
    if GAMES_FOR_A_PASS.iter().all(|game| brought.contains(game)) {
        options.pace = Pace::Thorough;
        // A number here also keeps the check from asking for further random games.
        options.random_games = Some(0);
    }
    options.first_games = brought;
    options
}
