//! Finds the hypotheses that give exactly the answers that a program gave.
//!
//! A hypothesis has up to three *parts*, each a named mistake or a slip (a typo in the board). The
//! *common* parts are the named mistakes and the likeliest slips. A *costly* part is one that is
//! slow to imitate.
//!
//! A hypothesis *explains* an answer if a program with its mistakes gives that answer, and *misses*
//! it otherwise. It *fits* if it misses none. There are thousands of parts, and so too many pairs
//! and triples to try them all. [`fit`] is therefore a beam search:
//!
//! 1. Try every single part, and every pair of common parts.
//! 2. If none fits, keep the few single parts that miss the fewest answers. Try each of them with
//!    every further part.
//! 3. If none fits, do the same with the few best pairs.
//!
//! Every limit here is a count and not a time, so that a report is the same on every run. A fit is
//! only a guess until the program has confirmed it on new games, which is the check's job.

mod answer;
mod extensions;
mod fitter;

use rayon::prelude::*;
use rustc_hash::FxHashSet;

pub use answer::Answer;
use fitter::{Fitter, Scored};

use super::hypothesis::{Hypothesis, Part};

/// How many hypotheses of each size are kept, to be tried with a further part. Each one costs a
/// search for every part, which is thousands of searches.
const BEAM_WIDTH: usize = 6;

/// The most wrong answers, and the most right answers, that a fit looks at. More would add time and
/// rule out little.
const MOST_ANSWERS: usize = 300;

#[derive(Default)]
pub struct Fits {
    /// The hypotheses that fit, likeliest first. None of them would fit with a part left out.
    pub exact: Vec<Hypothesis>,
    /// For each size that had to be extended, the hypothesis that misses the fewest answers.
    pub closest: Vec<Hypothesis>,
}

/// The simplest hypotheses, of up to `most_parts` parts, that give all of `answers`. A pair of
/// common parts is about as likely as one slip, and so is tried even if `most_parts` is 1.
pub fn fit(answers: &[Answer], most_parts: usize) -> Fits {
    let answers = sample_wrong_first(answers);
    let fitter = Fitter::new(&answers);
    let right_rules = fitter.score(Hypothesis::default());
    if right_rules.missed.is_empty() {
        return Fits::default();
    }

    let common_pairs = common_pairs();
    let mut exact = fitter.completions(&right_rules);
    // If one part of a pair fits alone, the other part is not needed, so the pair is not tried.
    let lone_fits: FxHashSet<Part> = exact.iter().map(|fit| fit.parts[0]).collect();
    let is_new_fit = |pair: &&Hypothesis| {
        !pair.parts.iter().any(|part| lone_fits.contains(part)) && fitter.fits(pair)
    };
    exact.par_extend(common_pairs.par_iter().filter(is_new_fit).cloned());

    let mut closest = Vec::new();
    let mut beam = vec![right_rules.clone()];
    // Each round finds the best hypotheses of `size` parts, and completes them with one more.
    for size in 1..most_parts {
        if !exact.is_empty() {
            break;
        }
        let mut improved = Vec::new();
        for base in &beam {
            improved.extend(fitter.improvements_by_one_part(base, |_| true));
        }
        if size == 2 && !beam.is_empty() {
            let cheap_pairs = common_pairs.iter().filter(|pair| !pair.is_costly());
            improved.extend(fitter.improvements(&right_rules, cheap_pairs.cloned().collect()));
        }
        beam = fewest_misses(improved);
        closest.extend(beam.first().map(|best| best.hypothesis.clone()));
        beam.retain(|base| !base.hypothesis.is_costly());

        for base in &beam {
            exact.extend(fitter.completions(base));
        }
        if size == 1 {
            // Beside a slip that changes most games, a common mistake explains no answer by itself,
            // and so would never enter the beam.
            for &part in Part::common().iter().filter(|part| !part.is_costly()) {
                exact.extend(fitter.completions(&fitter.score(part.into())));
            }
        }
        // Keep only the hypotheses that miss at least a tenth fewer answers than the right rules.
        // If a program has three mistakes, one of them is expected to do that well by itself.
        beam.retain(|base| 10 * base.missed.len() <= 9 * right_rules.missed.len());
    }

    exact.extend(rivals_of_likeliest(&exact, &fitter));
    Fits { exact: fitter.simplest(exact), closest }
}

/// The one part that misses the fewest of `answers`, or the right rules if no part does better.
///
/// Almost any single answer is given by some rare slip. So a part that is not common counts only if
/// it misses at least two answers fewer than the right rules do.
pub fn closest(answers: &[Answer]) -> Hypothesis {
    let fitter = Fitter::new(answers);
    let right_rules = fitter.score(Hypothesis::default());
    let wrong_answers = right_rules.missed.len();

    let is_worth_trying = |part: Part| wrong_answers >= 2 || part.is_common();
    let mut improved = fitter.improvements_by_one_part(&right_rules, is_worth_trying);
    improved.retain(|scored| {
        scored.missed.len() + 2 <= wrong_answers || scored.hypothesis.parts[0].is_common()
    });
    fewest_misses(improved).into_iter().next().unwrap_or(right_rules).hypothesis
}

/// The single parts that would give one answer, likeliest first.
pub(crate) fn parts_that_give(answer: Answer) -> Vec<Hypothesis> {
    let answers = [answer];
    let fitter = Fitter::new(&answers);
    let right_rules = fitter.score(Hypothesis::default());
    fitter.simplest(fitter.completions(&right_rules))
}

/// An even sample of `answers`. The wrong ones come first, because nearly every hypothesis misses
/// the first wrong answer, and then needs no further search.
fn sample_wrong_first(answers: &[Answer]) -> Vec<Answer> {
    let (wrong, right): (Vec<Answer>, Vec<Answer>) =
        answers.iter().partition(|answer| answer.is_wrong());
    let mut sample = evenly_spaced(&wrong, MOST_ANSWERS);
    sample.extend(evenly_spaced(&right, MOST_ANSWERS));
    sample
}

/// Up to `count` of `items`, at equal distances from the first on.
fn evenly_spaced<T: Copy>(items: &[T], count: usize) -> Vec<T> {
    let stride = items.len().div_ceil(count).max(1);
    items.iter().copied().step_by(stride).collect()
}

/// Every pair of common parts that a hypothesis can have, with each set of habits.
fn common_pairs() -> Vec<Hypothesis> {
    let common = Part::common();
    let mut pairs = Vec::new();
    for (index, &first) in common.iter().enumerate() {
        let first = Hypothesis::from(first);
        for &second in &common[..index] {
            if first.can_take(second) {
                pairs.extend(first.with(second).variants());
            }
        }
    }
    pairs
}

/// The next beam: the few hypotheses that miss the fewest answers. Of several that miss the very
/// same answers, only the likeliest is kept.
fn fewest_misses(mut candidates: Vec<Scored>) -> Vec<Scored> {
    candidates.sort_by_cached_key(|scored| (scored.missed.len(), scored.hypothesis.rank()));
    let mut seen = FxHashSet::default();
    candidates.retain(|scored| seen.insert(scored.missed.clone()));
    candidates.truncate(BEAM_WIDTH);
    candidates
}

/// The fits that differ from the likeliest of `fits` in one part. The beam search may have skipped
/// them, and a diagnosis must not name one part as the cause if another part would fit as well.
fn rivals_of_likeliest(fits: &[Hypothesis], fitter: &Fitter) -> Vec<Hypothesis> {
    let mut rivals = Vec::new();
    let Some(likeliest) = fits.iter().min_by_key(|fit| fit.rank()) else { return rivals };
    for &part in &likeliest.parts {
        let others = likeliest.without(part);
        // The rivals of a lone part have all been tried already.
        if !others.parts.is_empty() && !others.is_costly() {
            rivals.extend(fitter.completions(&fitter.score(others)));
        }
    }
    rivals
}
