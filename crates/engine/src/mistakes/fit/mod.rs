//! Which hypotheses give exactly the answers that a program gave.
//!
//! Hypotheses grow a part at a time. A further part is tried on a few of the games that are still
//! unexplained, and dropped unless it explains one; the best few hypotheses of each size grow on.
//! A fit is only a guess until the program has confirmed it on new games.

use std::sync::LazyLock;

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::hypothesis::{Hypothesis, Part};
use super::rules::MistakenRules;
use super::slip::{POINTS, Slip};
use crate::mistakes::Game;
use dice_yut::{Roll, pruned};

// Counts, not times, so that the report is the same on every run.
const PROBES: usize = 6;
const KEPT: usize = 6;
/// More answers than this add time and little else.
const MAX_ANSWERS: usize = 300;

static PARTS: LazyLock<Vec<Part>> = LazyLock::new(|| {
    let slips = Slip::all().into_iter().filter(|slip| !slip.is_absurd());
    Part::named().chain(slips.map(Part::Slip)).collect()
});

/// A program's answer to one game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Answer {
    pub rolls: Game,
    pub expected: u32,
    pub got: i64,
}

impl Answer {
    pub fn new(rolls: Game, got: i64) -> Self {
        Self { rolls, expected: pruned::solve(&rolls).score(), got }
    }

    pub(crate) fn is_wrong(&self) -> bool {
        self.got != i64::from(self.expected)
    }

    pub fn follows(&self, rules: &MistakenRules) -> bool {
        rules.gives(&self.rolls, self.got)
    }
}

impl MistakenRules {
    pub(crate) fn gives_all<'a>(&self, answers: impl IntoIterator<Item = &'a Answer>) -> bool {
        answers.into_iter().all(|answer| answer.follows(self))
    }
}

#[derive(Default)]
pub(crate) struct Fits {
    /// Likeliest first. None has a part to spare.
    pub exact: Vec<Hypothesis>,
    /// Failing those: the hypothesis of each size that leaves the fewest answers unexplained.
    pub closest: Vec<Hypothesis>,
}

/// A hypothesis, and the places of the answers that it does not give.
#[derive(Clone)]
struct Scored {
    hypothesis: Hypothesis,
    missed: Vec<usize>,
}

/// The simplest hypotheses, of up to `most_parts` parts, that give all of `answers`.
pub(crate) fn fit(answers: &[Answer], most_parts: usize) -> Fits {
    let (wrong, right): (Vec<Answer>, Vec<Answer>) = answers.iter().partition(|it| it.is_wrong());
    let sample = |answers: Vec<Answer>| {
        let stride = answers.len().div_ceil(MAX_ANSWERS).max(1);
        answers.into_iter().step_by(stride)
    };
    // Wrong answers first: nearly every hypothesis fails on the first.
    let answers: Vec<Answer> = sample(wrong).chain(sample(right)).collect();
    let fitter = Fitter(&answers);
    let root = fitter.scored(Hypothesis::default());
    let mut fits = Fits::default();
    if root.missed.is_empty() {
        return fits;
    }

    let common = Part::common();
    let pairs = common.iter().enumerate().flat_map(|(index, &first)| {
        common[..index]
            .iter()
            .flat_map(move |&second| Hypothesis::from(first).with(second).variants())
    });
    let is_cheap = |it: &Hypothesis| !it.parts.iter().any(|part| part.is_costly());
    let pairs: Vec<Hypothesis> = pairs.collect();
    // Two common mistakes are as likely as one slip, so they compete from the start.
    let mut exact = fitter.completions(&root);
    exact.par_extend(pairs.par_iter().filter(|pair| fitter.fits(pair)).cloned());

    let mut level = vec![root.clone()];
    for size in 2..=most_parts {
        if !exact.is_empty() {
            break;
        }
        let mut grown: Vec<Scored> = level
            .iter()
            .flat_map(|base| {
                fitter.improvements(
                    base,
                    fitter.grown(&base.hypothesis, probes(base, PROBES).collect(), |_| true),
                )
            })
            .collect();
        if size == 3 && !level.is_empty() {
            grown.extend(
                fitter
                    .improvements(&root, pairs.iter().filter(|it| is_cheap(it)).cloned().collect()),
            );
        }
        level = best_of(grown);
        fits.closest.extend(level.first().map(|best| best.hypothesis.clone()));
        let mut bases = level.clone();
        if size == 2 {
            // Beside a slip that changes most games, a common mistake explains none by itself.
            bases.extend(common.iter().map(|&part| fitter.scored(part.into())));
        }
        bases.retain(|base| is_cheap(&base.hypothesis));
        // Of three mistakes, one explains a fair share by itself.
        level.retain(|base| {
            is_cheap(&base.hypothesis) && 10 * base.missed.len() <= 9 * root.missed.len()
        });
        exact = bases.iter().flat_map(|base| fitter.completions(base)).collect();
    }

    exact.sort_by_cached_key(|hypothesis| (hypothesis.rarity(), hypothesis.clone()));
    // Whatever could stand in for one part of the likeliest fit is its rival.
    if let Some(leader) = exact.first().filter(|leader| leader.parts.len() > 1).cloned() {
        for &part in leader.parts.iter().filter(|&&part| is_cheap(&leader.without(part))) {
            exact.extend(fitter.completions(&fitter.scored(leader.without(part))));
        }
    }
    fits.exact = fitter.simplest(exact);
    fits
}

/// The right rules or the one part that misses the fewest of `answers`. Some rare slip gives almost
/// any single answer, so such a one must explain two.
pub(crate) fn closest(answers: &[Answer]) -> Hypothesis {
    let fitter = Fitter(answers);
    let root = fitter.scored(Hypothesis::default());
    let is_wanted = |part: &Part| root.missed.len() > 1 || Part::common().contains(part);
    let mut better = fitter.improvements(
        &root,
        fitter.grown(&root.hypothesis, probes(&root, PROBES).collect(), is_wanted),
    );
    better.retain(|it| {
        it.missed.len() + 1 < root.missed.len() || Part::common().contains(&it.hypothesis.parts[0])
    });
    best_of(better).into_iter().next().unwrap_or(root).hypothesis
}

/// The single parts that would give one answer.
pub(super) fn parts_that_give(answer: Answer) -> Vec<Hypothesis> {
    let fitter = Fitter(&[answer]);
    fitter.simplest(fitter.completions(&fitter.scored(Hypothesis::default())))
}

/// The few that miss the least. Of those that miss the same games, only the likeliest.
fn best_of(mut scored: Vec<Scored>) -> Vec<Scored> {
    scored
        .sort_by_cached_key(|it| (it.missed.len(), it.hypothesis.rarity(), it.hypothesis.clone()));
    let mut seen = FxHashSet::default();
    scored.into_iter().filter(|it| seen.insert(it.missed.clone())).take(KEPT).collect()
}

struct Fitter<'a>(&'a [Answer]);

impl Fitter<'_> {
    fn fits(&self, hypothesis: &Hypothesis) -> bool {
        hypothesis.rules().gives_all(self.0)
    }

    fn scored(&self, hypothesis: Hypothesis) -> Scored {
        let rules = hypothesis.rules();
        let missed = (0..self.0.len()).filter(|&index| !self.0[index].follows(&rules)).collect();
        Scored { hypothesis, missed }
    }

    /// `hypothesis`, if it misses fewer answers than `base` does.
    fn improvement(&self, base: &Scored, hypothesis: Hypothesis) -> Option<Scored> {
        let rules = hypothesis.rules();
        let fails = |index: &usize| !self.0[*index].follows(&rules);
        let mut missed: Vec<usize> = base.missed.iter().copied().filter(fails).collect();
        let others = (0..self.0.len()).filter(|index| base.missed.binary_search(index).is_err());
        missed.extend(others.filter(fails).take(base.missed.len() - missed.len()));
        missed.sort_unstable();
        (missed.len() < base.missed.len()).then_some(Scored { hypothesis, missed })
    }

    /// Those of `grown` that miss fewer answers than `base`, and are not far behind the best on a sample.
    fn improvements(&self, base: &Scored, grown: Vec<Hypothesis>) -> Vec<Scored> {
        let sampled = grown.into_par_iter().filter_map(|hypothesis| {
            let rules = hypothesis.rules();
            let explains = |index: &usize| self.0[*index].follows(&rules);
            probes(base, PROBES).find(explains)?;
            Some((probes(base, 4 * PROBES).filter(explains).count(), hypothesis))
        });
        let sampled: Vec<(usize, Hypothesis)> = sampled.collect();
        let most = sampled.iter().map(|(count, _)| *count).max().unwrap_or(0);
        let promising = sampled.into_par_iter().filter(|(count, _)| 3 * count >= most);
        promising.filter_map(|(_, hypothesis)| self.improvement(base, hypothesis)).collect()
    }

    /// Each way to make `base` fit with one more part.
    fn completions(&self, base: &Scored) -> Vec<Hypothesis> {
        let Some(&first) = base.missed.first() else { return vec![base.hypothesis.clone()] };
        let fits = |hypothesis: &Hypothesis| {
            let missed = base.missed.iter().map(|&index| &self.0[index]);
            hypothesis.rules().gives_all(missed.chain(self.0))
        };
        // Most slips are wrong landings, and one can only mend games that have its move.
        let rules = base.hypothesis.rules();
        let moves = base.missed.iter().map(|&index| rules.moves_within_reach(&self.0[index].rolls));
        let shared = moves.fold([u64::MAX; Roll::FACES], |all, own| {
            std::array::from_fn(|face| all[face] & own[face])
        });
        let may_mend = |part: &Part| match part {
            Part::Slip(Slip::WrongLanding { from, roll, .. }) => {
                shared[roll.index()] >> from.position() & 1 == 1
            }
            _ => true,
        };
        self.grown(&base.hypothesis, vec![first], may_mend).into_par_iter().filter(fits).collect()
    }

    /// `base` with each further part. Wrong numbers are those that would explain one of `probes`.
    fn grown(
        &self,
        base: &Hypothesis,
        probes: Vec<usize>,
        is_wanted: impl Fn(&Part) -> bool,
    ) -> Vec<Hypothesis> {
        let places: Vec<_> = probes
            .into_iter()
            .flat_map(|probe| Slip::numbered_places().map(move |place| (probe, place)))
            .collect();
        let numbers = places.into_par_iter().flat_map_iter(|(probe, (cell, route))| {
            let slip = move |points| Part::Slip(Slip::WrongPoints { cell, route, points });
            numbers_that_give(base, slip, &self.0[probe])
                .filter(move |&points| i64::from(points) != i64::from(cell.points()))
                .map(slip)
        });
        let mut numbers: Vec<Part> = numbers.collect();
        numbers.sort_unstable();
        numbers.dedup();

        let mut grown = Vec::new();
        for &part in PARTS
            .iter()
            .chain(&numbers)
            .filter(|part| is_wanted(part) && (base.parts.is_empty() || !part.is_costly()))
        {
            if !base.parts.iter().any(|other| other.shares_place_with(part)) {
                if part.depends_on_habits() {
                    grown.extend(base.with(part).variants());
                } else {
                    grown.push(base.with(part));
                }
            }
        }
        grown
    }

    /// Likeliest first, without those that have a part to spare or restate an earlier one's rules.
    fn simplest(&self, mut hypotheses: Vec<Hypothesis>) -> Vec<Hypothesis> {
        let needs = |hypothesis: &Hypothesis, part: Part| {
            !hypothesis.without(part).variants().iter().any(|rest| self.fits(rest))
        };
        hypotheses = hypotheses
            .into_par_iter()
            .filter(|it| it.parts.iter().all(|&part| needs(it, part)))
            .collect();
        hypotheses.sort_by_cached_key(|hypothesis| (hypothesis.rarity(), hypothesis.clone()));
        let mut seen = FxHashSet::default();
        hypotheses.retain(|hypothesis| seen.insert(hypothesis.rules().simplified()));
        hypotheses
    }
}

fn probes(base: &Scored, count: usize) -> impl Iterator<Item = usize> {
    base.missed.iter().copied().step_by(base.missed.len().div_ceil(count).max(1))
}

/// A game's answer never falls as a cell's number rises, so the numbers that give it are a range.
fn numbers_that_give(
    base: &Hypothesis,
    slip: impl Fn(i16) -> Part,
    answer: &Answer,
) -> std::ops::Range<i16> {
    /// Once a cell is not worth visiting, every lower number fits. No cell is worth more than this.
    const MOST: i16 = 42;
    let first_above = |mut low: i16, limit: i64| {
        let mut end = POINTS.end() + 1;
        while low < end {
            let middle = low + (end - low) / 2;
            if base.with(slip(middle)).rules().answer(&answer.rolls) > limit {
                end = middle;
            } else {
                low = middle + 1;
            }
        }
        end
    };
    let low = first_above(*POINTS.start(), answer.got.saturating_sub(1));
    low..first_above(low, answer.got).min(low + MOST)
}
