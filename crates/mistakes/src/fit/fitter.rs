//! Tests hypotheses against one list of answers, with as few searches as it can.

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::extensions::extensions;
use super::{Answer, evenly_spaced};
use crate::hypothesis::{Hypothesis, Part};
use crate::position_set::PositionSet;
use crate::slip::Slip;
use dice_yut::Roll;

/// A further part is first tried on this many of the missed answers, and dropped unless it explains
/// one. The number is small because thousands of parts take this test, and nearly all fail it.
const FIRST_SAMPLE: usize = 6;

/// The parts that are left are compared on this many of the missed answers, before the best of them
/// are tried on every answer.
const SECOND_SAMPLE: usize = 4 * FIRST_SAMPLE;

/// A hypothesis, and the answers that it misses.
#[derive(Clone)]
pub(super) struct Scored {
    pub hypothesis: Hypothesis,
    /// Indices into the fitter's answers, in ascending order.
    pub missed: Vec<usize>,
}

pub(super) struct Fitter<'a> {
    answers: &'a [Answer],
}

impl<'a> Fitter<'a> {
    pub(super) fn new(answers: &'a [Answer]) -> Self {
        Self { answers }
    }

    pub(super) fn fits(&self, hypothesis: &Hypothesis) -> bool {
        hypothesis.rules().gives_all(self.answers)
    }

    pub(super) fn score(&self, hypothesis: Hypothesis) -> Scored {
        let rules = hypothesis.rules();
        let is_missed = |&index: &usize| !self.answers[index].follows(&rules);
        let missed = (0..self.answers.len()).filter(is_missed).collect();
        Scored { hypothesis, missed }
    }

    /// Each way to make `base` fit with one more part, or `base` itself if it fits already.
    pub(super) fn completions(&self, base: &Scored) -> Vec<Hypothesis> {
        if base.missed.is_empty() {
            return vec![base.hypothesis.clone()];
        }
        let missed: Vec<Answer> = base.missed.iter().map(|&index| self.answers[index]).collect();

        // Most slips are wrong landings: one roll from one cell ends on the wrong cell. Such a slip
        // changes only the games in which that move can be made. So it is worth trying only if its
        // move can be made in every missed game.
        let base_rules = base.hypothesis.rules();
        let mut shared_moves = [PositionSet::ALL; Roll::FACES];
        for answer in &missed {
            let moves = base_rules.moves_within_reach(&answer.rolls);
            for face in 0..Roll::FACES {
                shared_moves[face] = shared_moves[face] & moves[face];
            }
        }
        let may_explain_all = |part: Part| match part {
            Part::Slip(Slip::WrongLanding { from, roll, .. }) => {
                shared_moves[roll.index()].contains(from.position())
            }
            _ => true,
        };

        // The missed answers go first, because they rule out most candidates at once.
        let fits =
            |candidate: &Hypothesis| candidate.rules().gives_all(missed.iter().chain(self.answers));
        let candidates = extensions(&base.hypothesis, &missed[..1], may_explain_all);
        candidates.into_par_iter().filter(fits).collect()
    }

    /// The promising ways to make `base` miss fewer answers with one more part.
    pub(super) fn improvements_by_one_part(
        &self,
        base: &Scored,
        is_wanted: impl Fn(Part) -> bool,
    ) -> Vec<Scored> {
        let sample = self.sample_of_missed(base, FIRST_SAMPLE);
        self.improvements(base, extensions(&base.hypothesis, &sample, is_wanted))
    }

    /// Those `candidates` that do well on samples of the answers that `base` misses, and then prove
    /// to miss fewer answers than `base` in all.
    pub(super) fn improvements(&self, base: &Scored, candidates: Vec<Hypothesis>) -> Vec<Scored> {
        let first_sample = self.sample_of_missed(base, FIRST_SAMPLE);
        let second_sample = self.sample_of_missed(base, SECOND_SAMPLE);
        let count_explained = |candidate: Hypothesis| {
            let rules = candidate.rules();
            if !first_sample.iter().any(|answer| answer.follows(&rules)) {
                return None;
            }
            let explained = second_sample.iter().filter(|answer| answer.follows(&rules)).count();
            Some((explained, candidate))
        };
        let mut counted: Vec<(usize, Hypothesis)> =
            candidates.into_par_iter().filter_map(count_explained).collect();

        // A candidate that explains less than a third of what the best one does is dropped.
        let most_explained = counted.iter().map(|&(explained, _)| explained).max().unwrap_or(0);
        counted.retain(|&(explained, _)| 3 * explained >= most_explained);
        counted
            .into_par_iter()
            .filter_map(|(_, candidate)| self.score_if_better(base, candidate))
            .collect()
    }

    /// Scores `candidate`, but gives up as soon as it has missed as many answers as `base` does.
    fn score_if_better(&self, base: &Scored, candidate: Hypothesis) -> Option<Scored> {
        let rules = candidate.rules();
        let explained_by_base =
            (0..self.answers.len()).filter(|index| base.missed.binary_search(index).is_err());
        let mut missed = Vec::new();
        // The answers that `base` misses go first, because `candidate` is likeliest to miss those.
        for index in base.missed.iter().copied().chain(explained_by_base) {
            if !self.answers[index].follows(&rules) {
                missed.push(index);
            }
            if missed.len() >= base.missed.len() {
                return None;
            }
        }
        missed.sort_unstable();
        Some(Scored { hypothesis: candidate, missed })
    }

    fn sample_of_missed(&self, base: &Scored, count: usize) -> Vec<Answer> {
        evenly_spaced(&base.missed, count).into_iter().map(|index| self.answers[index]).collect()
    }

    /// Sorts `fits`, likeliest first. It drops each fit that would still fit with a part left out,
    /// and each fit whose parts add up to the same rules as a likelier fit's.
    pub(super) fn simplest(&self, fits: Vec<Hypothesis>) -> Vec<Hypothesis> {
        let mut fits: Vec<Hypothesis> =
            fits.into_par_iter().filter(|fit| !self.has_a_part_to_spare(fit)).collect();
        fits.sort_by_cached_key(Hypothesis::rank);
        let mut seen = FxHashSet::default();
        fits.retain(|fit| seen.insert(fit.rules().simplified()));
        fits
    }

    /// Whether `fit` still fits with one part left out, under any habits.
    fn has_a_part_to_spare(&self, fit: &Hypothesis) -> bool {
        let mut smaller = fit.parts.iter().flat_map(|&part| fit.without(part).variants());
        smaller.any(|hypothesis| self.fits(&hypothesis))
    }
}
