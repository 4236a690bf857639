//! The diagnose stage: takes the answers so far, and returns the games that would best test a guess
//! at their cause. When no more games are needed, it has a diagnosis or it has none.
//!
//! It never asks the driver for anything. Its caller plays the games, and comes back with the log:
//!
//! ```text
//! inquiry.begin_round(round);
//! while let Some(games) = inquiry.next_games(log) { play the games }
//! inquiry.diagnosis(log.answers())
//! ```
//!
//! A *hypothesis* is a set of mistakes, each of which is called a *part*. The *candidates* are the
//! hypotheses that give every answer so far, and the *leader* is the likeliest candidate. Fitting
//! old answers proves little, so the leader must also predict the answers of new games.

mod candidates;
mod diagnosis;
mod leader;
mod suspect;
#[cfg(test)]
mod tests;

use candidates::Candidates;
pub use diagnosis::{Claim, Diagnosis};
use leader::{Confirmation, Leader};
pub(super) use suspect::Suspect;

use crate::check::budget::DiagnoseBudget;
use crate::check::runs::RunLog;
use crate::mistakes::Game;
use crate::mistakes::fit::Answer;
use crate::mistakes::hypothesis::Hypothesis;
use dice_yut::JUDGE_TURNS;

/// One attempt at a diagnosis, with hypotheses of up to `most_parts` mistakes.
#[derive(Clone, Copy)]
pub(super) enum Round {
    /// More games will be played after this round, and another round may follow.
    Early { most_parts: usize },
    /// No round will follow, so this one gets a larger budget.
    Last { most_parts: usize },
}

/// The search for a diagnosis. It keeps what it has learnt from one round to the next.
pub(super) struct Inquiry {
    budget: DiagnoseBudget,
    candidates: Candidates,
    leader: Option<Leader>,
    /// Whether new games have borne out every part of the leader.
    is_confirmed: bool,
    /// The most parts that a hypothesis may have in this round.
    most_parts: usize,
    /// The games that this round may still ask for.
    games_left: usize,
    /// The games that all rounds have asked for.
    games_asked: usize,
}

impl Inquiry {
    pub(super) fn new(budget: DiagnoseBudget) -> Self {
        Self {
            budget,
            candidates: Candidates::new(budget),
            leader: None,
            is_confirmed: false,
            most_parts: 0,
            games_left: 0,
            games_asked: 0,
        }
    }

    pub(super) fn begin_round(&mut self, round: Round) {
        match round {
            Round::Early { most_parts } => {
                self.most_parts = most_parts;
                self.games_left = self.budget.games_per_part * most_parts;
            }
            Round::Last { most_parts } => {
                self.most_parts = most_parts;
                self.games_left = 2 * self.budget.games_per_part * most_parts;
                self.candidates.renew_fitting_budget();
            }
        }
    }

    /// Takes in the new answers in `log`, and returns the games to play next. Returns `None` when
    /// the round is over.
    pub(super) fn next_games(&mut self, log: &RunLog) -> Option<Vec<Game>> {
        self.candidates.update(log, self.most_parts);
        let games = self.choose_games(log);
        self.games_left = self.games_left.saturating_sub(games.len());
        self.games_asked += games.len();
        if games.is_empty() { None } else { Some(games) }
    }

    /// First the leader is confirmed, then it is told from its rivals, and last we look for other
    /// mistakes behind it.
    fn choose_games(&mut self, log: &RunLog) -> Vec<Game> {
        self.is_confirmed = false;
        let Some(likeliest) = self.candidates.likeliest().cloned() else { return Vec::new() };
        let leader = match self.leader.take() {
            Some(leader) if leader.hypothesis == likeliest => leader,
            former => {
                self.candidates.forget_comparisons();
                Leader::new(likeliest, self.budget, former)
            }
        };
        let leader = self.leader.insert(leader);

        match leader.confirmation(&self.candidates, log) {
            Confirmation::Confirmed => self.is_confirmed = true,
            Confirmation::Needs(mut games) => {
                games.truncate(self.games_left);
                return games;
            }
            Confirmation::Impossible => return Vec::new(),
        }
        if self.games_left > 0
            && let Some(game) = leader.game_against_a_rival(&mut self.candidates, log)
        {
            return vec![game];
        }
        leader.games_for_masked_mistakes(log)
    }

    pub(super) fn is_confirmed(&self) -> bool {
        self.is_confirmed
    }

    /// The diagnosis, if the leader was confirmed and is still the likeliest to give all `answers`.
    /// Those begin with the log's answers, and may go on with others, such as those to short games.
    pub(super) fn diagnosis(&self, answers: &[Answer]) -> Option<Diagnosis> {
        let leader = self.leader.as_ref()?;
        if !self.is_confirmed {
            return None;
        }
        let fitting = self.candidates.still_fitting(answers);
        if fitting.first()?.hypothesis.parts != leader.hypothesis.parts {
            return None;
        }
        let short_games = answers.iter().filter(|answer| answer.rolls.len() < JUDGE_TURNS).count();
        Some(Diagnosis {
            hypotheses: fitting.iter().map(|candidate| candidate.hypothesis.clone()).collect(),
            are_equivalent: fitting[1..].iter().all(|rival| rival.is_equivalent_to_leader()),
            hides: leader.hides,
            ten_roll_games: answers.len() - short_games,
            short_games,
            is_stated: false,
            changes: None,
            extra_games: self.games_asked,
        })
    }

    /// The likeliest candidate that gives all `answers`, whether or not it has been confirmed.
    pub(super) fn best_guess(&self, answers: &[Answer]) -> Option<Hypothesis> {
        let fitting = self.candidates.still_fitting(answers);
        Some(fitting.first()?.hypothesis.clone())
    }

    /// If no hypothesis fitted exactly: for each number of parts, the one that came closest.
    pub(super) fn closest(&self) -> &[Hypothesis] {
        self.candidates.closest()
    }

    /// How many of all ten-roll games the leader changes, if the census can play its rules.
    pub(super) fn games_changed_by_leader(&self) -> Option<usize> {
        self.leader.as_ref()?.games_changed()
    }
}
