//! The hypotheses that give every answer so far.

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::check::budget::DiagnoseBudget;
use crate::check::runs::RunLog;
use crate::mistakes::Game;
use crate::mistakes::fit::{Answer, fit};
use crate::mistakes::hypothesis::{Hypothesis, Part};
use crate::mistakes::rules::MistakenRules;
use crate::mistakes::telling::most_telling_first;

pub(super) struct Candidate {
    pub hypothesis: Hypothesis,
    /// The hypothesis as rules that can be played.
    pub rules: MistakenRules,
    pub comparison: Comparison,
}

/// What came of looking for a game on which a candidate and the leader answer differently.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Comparison {
    NotYetMade,
    /// There is no such game.
    Equivalent,
    /// We found no such game, but one may exist.
    Inconclusive,
}

impl Candidate {
    pub(super) fn is_equivalent_to_leader(&self) -> bool {
        self.comparison == Comparison::Equivalent
    }
}

/// What a fit depends on. Fitting again is pointless until one of these has changed.
#[derive(Clone, Copy, PartialEq, Eq)]
struct FitInput {
    wrong_answers: usize,
    most_parts: usize,
}

pub(super) struct Candidates {
    budget: DiagnoseBudget,
    /// The likeliest comes first.
    list: Vec<Candidate>,
    /// How many answers the candidates have been checked against.
    answers_checked: usize,
    /// For each part, the number of answers when it was first proposed. Only later answers test it.
    proposed_after: FxHashMap<Part, usize>,
    closest: Vec<Hypothesis>,
    last_fit: Option<FitInput>,
    fitting_cost: usize,
}

impl Candidates {
    pub(super) fn new(budget: DiagnoseBudget) -> Self {
        Self {
            budget,
            list: Vec::new(),
            answers_checked: 0,
            proposed_after: FxHashMap::default(),
            closest: Vec::new(),
            last_fit: None,
            fitting_cost: 0,
        }
    }

    pub(super) fn likeliest(&self) -> Option<&Hypothesis> {
        Some(&self.list.first()?.hypothesis)
    }

    /// The candidates after the likeliest, as far as the budget lets us compare them with it.
    pub(super) fn rivals(&mut self) -> impl Iterator<Item = &mut Candidate> {
        self.list.iter_mut().take(self.budget.rivals_compared).skip(1)
    }

    pub(super) fn closest(&self) -> &[Hypothesis] {
        &self.closest
    }

    /// The answers that came after `part` was first proposed.
    pub(super) fn answers_since_proposal<'a>(&self, part: Part, log: &'a RunLog) -> &'a [Answer] {
        &log.answers()[self.proposed_after[&part]..]
    }

    /// Drops the candidates that the new answers in `log` rule out. If none is left, fits new ones.
    pub(super) fn update(&mut self, log: &RunLog, most_parts: usize) {
        let answers = log.answers();
        let new_answers = &answers[self.answers_checked..];
        self.answers_checked = answers.len();
        let had_candidates = !self.list.is_empty();
        self.list.retain(|candidate| candidate.rules.gives_all(new_answers));
        if !self.list.is_empty() {
            return;
        }

        let input = FitInput { wrong_answers: log.wrong_answers(), most_parts };
        let may_find_more = had_candidates || self.last_fit != Some(input);
        if may_find_more && self.fitting_cost < self.budget.fitting_cost {
            self.last_fit = Some(input);
            self.fit_again(answers, most_parts);
        }
    }

    fn fit_again(&mut self, answers: &[Answer], most_parts: usize) {
        let fits = fit(answers, most_parts);
        let parts_tried = match fits.exact.first() {
            Some(simplest) => simplest.parts.len(),
            None => most_parts,
        };
        self.fitting_cost += parts_tried * parts_tried;
        self.closest = fits.closest;

        // `fit` looks at only a sample of a long log, so its results must meet all the answers.
        let candidates = fits.exact.into_par_iter().map(|hypothesis| Candidate {
            rules: hypothesis.rules(),
            hypothesis,
            comparison: Comparison::NotYetMade,
        });
        self.list = candidates.filter(|candidate| candidate.rules.gives_all(answers)).collect();
        for candidate in &self.list {
            for &part in &candidate.hypothesis.parts {
                self.proposed_after.entry(part).or_insert(answers.len());
            }
        }
    }

    /// Lets the last round fit again, whatever the earlier rounds have spent or tried.
    pub(super) fn renew_fitting_budget(&mut self) {
        self.fitting_cost = 0;
        self.last_fit = None;
    }

    /// Comparisons with a former leader say nothing about a new one.
    pub(super) fn forget_comparisons(&mut self) {
        for candidate in &mut self.list {
            candidate.comparison = Comparison::NotYetMade;
        }
    }

    /// The candidates that give all `answers`, some of which may have come since the last update.
    /// Of candidates that have the same parts, only the likeliest is returned.
    pub(super) fn still_fitting(&self, answers: &[Answer]) -> Vec<&Candidate> {
        let new_answers = &answers[self.answers_checked..];
        let mut seen_parts = FxHashSet::default();
        let mut fitting = Vec::new();
        for candidate in &self.list {
            if candidate.rules.gives_all(new_answers)
                && seen_parts.insert(&candidate.hypothesis.parts)
            {
                fitting.push(candidate);
            }
        }
        fitting
    }

    /// The `count` of `games` that best tell the candidates apart.
    pub(super) fn most_telling(&self, games: Vec<Game>, count: usize) -> Vec<Game> {
        let weighed = self.list.iter().take(self.budget.rivals_weighed);
        let hypotheses = weighed.map(|candidate| candidate.hypothesis.clone());
        most_telling_first(games, hypotheses).take(count).collect()
    }
}
