//! Everything that a check has learnt about a program.

use super::{Check, Clue, Failure, Run, Warning, clues, warnings};
use crate::memo;
use crate::mistakes::account::{Account, Part};
use crate::mistakes::evidence::Evidence;
use crate::mistakes::fit::Answer;
use crate::solver::census::Game;

/// An account that is rarer than the likeliest by more than this is listed, but is no contender.
const CONTENTION: u32 = 5;

pub(crate) struct Findings {
    /// How many games ran, gave an answer, and gave a wrong one.
    pub games: usize,
    pub answers: usize,
    pub wrong: usize,
    pub suite_games: usize,
    /// Planned games that did not run.
    pub skipped: usize,
    /// The first run that gave no answer.
    pub stop: Option<(usize, Run)>,
    /// `None` for a pass.
    pub exhibit: Option<Exhibit>,
    pub diagnosis: Option<Diagnosis>,
    pub clues: Vec<Clue>,
    pub warnings: Vec<Warning>,
    pub slowest: Option<Run>,
}

/// The one failing game that the report shows.
pub(crate) struct Exhibit {
    pub rolls: Game,
    pub expected: u32,
    pub got: Option<i64>,
    pub evidence: Evidence,
}

pub(crate) struct Diagnosis {
    /// Every account that fits, likeliest first.
    pub accounts: Vec<Account>,
    /// What can be said of each part of the first.
    pub claims: Vec<Claim>,
    /// Whether no ten-roll game tells the accounts apart.
    pub are_twins: bool,
    /// Games that were run only to test a guess.
    pub extra_games: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Claim {
    /// Every contender has this part.
    Exactly(Part),
    /// Every contender has some wrong value in this part's place.
    PlaceOf(Part),
    /// The contenders explain this part in different ways.
    Open,
}

impl Diagnosis {
    pub(crate) fn is_certain(&self) -> bool {
        self.claims.iter().all(|claim| matches!(claim, Claim::Exactly(_)))
    }
}

impl Findings {
    /// The game to run again in search of the line at fault: a crash, an unexplained failure, or a
    /// slip, which is how a read past the end of a table looks from outside.
    pub(crate) fn game_to_trace(&self) -> Option<Game> {
        let is_named = |diagnosis: &Diagnosis| {
            diagnosis.accounts[0].parts.iter().all(|part| matches!(part, Part::Named(_)))
        };
        let is_explained = self.diagnosis.as_ref().is_some_and(is_named)
            || self.clues.iter().any(Clue::clears_the_answers);
        match self.stop.as_ref().map(|(_, run)| (run.rolls, &run.result)) {
            Some((game, Err(Failure::Crash(_) | Failure::TimeLimit(_)))) => Some(game),
            _ if is_explained => None,
            Some((game, _)) => Some(game),
            None => self.exhibit.as_ref().map(|exhibit| exhibit.rolls),
        }
    }
}

impl Check {
    pub(crate) fn findings(&self) -> Findings {
        let (accounts, are_twins) = self.inquiry.fitting(&self.answers);
        let is_confirmed = self.inquiry.is_confirmed() && self.inquiry.leads(accounts.first());
        let guess = accounts.first().filter(|_| !is_confirmed).cloned();
        let diagnosis = is_confirmed.then(|| Diagnosis {
            claims: claims(&accounts),
            accounts,
            are_twins,
            extra_games: self.inquiry.extra_games,
        });
        let stop = self.runs.iter().cloned().enumerate().find(|(_, run)| run.result.is_err());
        let wrong: Vec<Answer> = self.answers.iter().copied().filter(Answer::is_wrong).collect();

        // The fewer states a game has, the less there is to follow.
        let easiest =
            wrong.iter().take(500).min_by_key(|answer| memo::solve(&answer.rolls).nodes());
        let failing = easiest.map(|it| (it.rolls, it.expected, Some(it.got)));
        let failing = failing.or(stop.as_ref().map(|(_, run)| (run.rolls, run.expected, None)));
        let exhibit = failing.map(|(rolls, expected, got)| {
            let explained =
                diagnosis.as_ref().map(|it| Evidence::new(&it.accounts[0].rules(), &rolls));
            Exhibit {
                rolls,
                expected,
                got,
                evidence: explained.unwrap_or_else(|| Evidence::best(&rolls)),
            }
        });

        let mut clues = clues::from_runs(&self.runs);
        if diagnosis.is_none() && !wrong.is_empty() && !clues.iter().any(Clue::clears_the_answers) {
            clues.extend(clues::from_answers(&self.answers, guess, &self.inquiry.closest));
        }
        let answered = self.runs.iter().filter(|run| run.result.is_ok());
        Findings {
            games: self.runs.len(),
            answers: self.answers.len(),
            wrong: wrong.len(),
            suite_games: self.suite_games,
            skipped: self.plan.iter().filter(|game| !self.asked.contains(*game)).count(),
            stop,
            exhibit,
            diagnosis,
            clues,
            warnings: warnings::from_runs(&self.runs, self.options.allowed_seconds),
            slowest: answered.max_by(|a, b| a.seconds.total_cmp(&b.seconds)).cloned(),
        }
    }
}

fn claims(accounts: &[Account]) -> Vec<Claim> {
    let contenders =
        || accounts.iter().take_while(|it| it.rarity() <= accounts[0].rarity() + CONTENTION);
    let claim = |&part: &Part| {
        if contenders().all(|it| it.parts.contains(&part)) {
            Claim::Exactly(part)
        } else if contenders().all(|it| it.parts.iter().any(|other| other.shares_place_with(part)))
        {
            Claim::PlaceOf(part)
        } else {
            Claim::Open
        }
    };
    accounts[0].parts.iter().map(claim).collect()
}
