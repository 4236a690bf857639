//! What one wrong answer says, with no program to run.

use rustc_hash::FxHashSet;

use super::evidence::Evidence;
use super::fit::{Answer, parts_that_give};
use super::hypothesis::Hypothesis;
use super::suite;
use super::telling::most_telling_first;
use crate::Game;

pub struct Suspects {
    pub answer: Answer,
    /// The common mistakes that give the answer, likeliest first.
    pub common: Vec<Hypothesis>,
    /// How many rarer slips give it too.
    pub slips: usize,
    /// For the first suspect.
    pub evidence: Evidence,
    pub test: Option<Test>,
}

/// A game to run next.
#[derive(Clone, serde::Serialize)]
pub struct Test {
    pub rolls: Game,
    pub expected: u32,
    /// What each suspect answers.
    pub answers: Vec<i64>,
}

impl Suspects {
    pub fn new(rolls: Game, got: i64) -> Self {
        let answer = Answer::new(rolls, got);
        let mut all = if answer.is_wrong() { parts_that_give(answer) } else { Vec::new() };
        let mut seen = FxHashSet::default();
        all.retain(|hypothesis| seen.insert(hypothesis.parts.clone()));
        let (common, slips): (Vec<Hypothesis>, Vec<Hypothesis>) =
            all.into_iter().partition(|hypothesis| hypothesis.parts[0].is_common());

        let rules: Vec<_> = common.iter().map(Hypothesis::rules).collect();
        let evidence =
            rules.first().map_or_else(|| Evidence::best(&rolls), |it| Evidence::new(it, &rolls));

        let others = suite::games().filter(|game| *game != rolls && !rules.is_empty());
        let rivals = common.iter().cloned().chain([Hypothesis::default()]);
        let test = most_telling_first(others.collect(), rivals).next().map(|rolls| Test {
            rolls,
            expected: dice_yut::pruned::solve(&rolls).score(),
            answers: rules.iter().map(|rules| rules.answer(&rolls)).collect(),
        });
        Self { answer, common, slips: slips.len(), evidence, test }
    }
}
