//! Which ten-roll games a check plays, and in what order. Nothing here runs a game.
//!
//! The order is: any games that the caller brought, the official samples, the rest of the suite,
//! and then random games. The games are handed out in batches.

use rustc_hash::FxHashSet;

use crate::check::budget::PlanBudget;
use crate::check::options::Options;
use crate::check::runs::RunLog;
use crate::mistakes::contrast::{game_rich_in_fives, random_game, varied};
use crate::mistakes::hypothesis::Hypothesis;
use crate::mistakes::telling::most_telling_first;
use crate::mistakes::{Game, suite};
use dice_yut::JUDGE_TURNS;

pub(in crate::check) struct Plan {
    budget: PlanBudget,
    games: Vec<Game>,
    /// How many of `games` make up the opening batch.
    opening: usize,
    /// How many of `games` have been handed out.
    handed_out: usize,
    /// The further games that were added once the program had passed all of `games`.
    further_games: Vec<Game>,
    rng: fastrand::Rng,
}

impl Plan {
    pub(in crate::check) fn new(options: &Options, budget: PlanBudget) -> Self {
        let mut games = options.first_games.clone();
        let opening = games.len().max(budget.opening_games);
        games.extend(suite::games().take(suite::SAMPLES));

        // The games that best tell the common mistakes apart come first.
        let rest_of_suite = suite::games().skip(suite::SAMPLES).collect();
        games.extend(most_telling_first(rest_of_suite, Hypothesis::usual()));
        let mut seen = FxHashSet::default();
        games.retain(|game| seen.insert(*game));

        let mut rng = fastrand::Rng::with_seed(options.seed);
        for _ in 0..options.random_games.unwrap_or(budget.random_games) {
            let game = random_game(JUDGE_TURNS, &mut rng);
            if !options.first_games.contains(&game) {
                games.push(game);
            }
        }
        Self { budget, games, opening, handed_out: 0, further_games: Vec::new(), rng }
    }

    /// The games that a pass needs.
    pub(in crate::check) fn planned(&self) -> usize {
        self.games.len() + self.further_games.len()
    }

    /// The planned games that are not in `log`.
    pub(in crate::check) fn skipped(&self, log: &RunLog) -> usize {
        let planned = self.games.iter().chain(&self.further_games);
        planned.filter(|game| !log.games().contains(game)).count()
    }

    pub(in crate::check) fn handed_out(&self) -> usize {
        self.handed_out
    }

    pub(in crate::check) fn is_finished(&self) -> bool {
        self.handed_out == self.games.len()
    }

    /// Hands out games until `total` have been handed out in all.
    pub(in crate::check) fn take_up_to(&mut self, total: usize) -> Vec<Game> {
        let end = total.min(self.games.len());
        let batch = self.games[self.handed_out..end].to_vec();
        self.handed_out = end;
        batch
    }

    /// Hands out the next batch.
    pub(in crate::check) fn take_batch(&mut self, is_hurried: bool) -> Vec<Game> {
        if self.handed_out < self.opening {
            self.take_up_to(self.opening)
        } else if is_hurried {
            self.take_up_to(self.handed_out + self.budget.hurried_batch)
        } else {
            // We do not hand out all the rest at once, since a program may be slow only on later
            // games, and its check should then begin to hurry.
            self.take_up_to(3 * self.handed_out)
        }
    }

    /// Adds as many further games as fit in the budget, and returns them. Half of them are rich in
    /// 5s, so that pieces finish early.
    pub(in crate::check) fn add_further_games(&mut self, seconds_per_game: f64) -> Vec<Game> {
        let fits =
            |&count: &u16| f64::from(count) * seconds_per_game <= self.budget.further_seconds;
        let count = self.budget.further_games.iter().copied().find(fits).unwrap_or(0);
        for _ in 0..count / 2 {
            self.further_games.push(random_game(JUDGE_TURNS, &mut self.rng));
            self.further_games.push(game_rich_in_fives(&mut self.rng));
        }
        self.further_games.clone()
    }

    /// Drops the further games, since `failed` has settled the verdict, and returns variations of
    /// that game to play instead.
    pub(in crate::check) fn replace_further_games(&mut self, failed: Game) -> Vec<Game> {
        self.further_games.clear();
        let mut variations = Vec::new();
        for _ in 0..self.budget.variations_of_a_rare_failure {
            variations.push(varied(failed, &mut self.rng));
        }
        variations
    }
}
