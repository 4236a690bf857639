//! A resemblance: a hypothesis that gives too many of a program's answers for chance, but that is
//! no cause, because it misses other answers or because new games have not borne it out.
//!
//! A report states the counts of a resemblance. It draws no conclusion from them, and gives no fix.

use rustc_hash::FxHashSet;

use crate::mistakes::fit::Answer;
use crate::mistakes::hypothesis::{Hypothesis, Part};
use dice_yut::JUDGE_TURNS;

/// The different wrong numbers that even the commonest mistake must give. The numbers must differ
/// because many bugs print one number for most games, such as 0, and some mistake always gives that.
const FEWEST_WRONG_NUMBERS: u32 = 4;
/// The fewest short games that a resemblance may rest on. Many different bugs agree on the five
/// games of one roll.
const FEWEST_SHORT_GAMES: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub struct Resemblance {
    pub hypothesis: Hypothesis,
    pub ten_rolls: Matches,
    pub short_games: Matches,
}

/// How many of a program's answers a hypothesis gives.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Matches {
    pub answers: usize,
    pub answers_given: usize,
    pub wrong: usize,
    pub wrong_given: usize,
}

impl Matches {
    fn count(hypothesis: &Hypothesis, answers: &[Answer]) -> Self {
        let rules = hypothesis.rules();
        let mut matches = Self { answers: answers.len(), ..Self::default() };
        for answer in answers {
            let is_given = answer.follows(&rules);
            matches.answers_given += usize::from(is_given);
            if answer.is_wrong() {
                matches.wrong += 1;
                matches.wrong_given += usize::from(is_given);
            }
        }
        matches
    }

    /// Whether the hypothesis is right on every game on which the program is.
    pub(crate) fn gives_every_right_answer(self) -> bool {
        self.answers_given - self.wrong_given == self.answers - self.wrong
    }
}

impl Resemblance {
    fn answers_given(&self) -> usize {
        self.ten_rolls.answers_given + self.short_games.answers_given
    }
}

/// Of the `hypotheses` that match beyond chance, the one that gives the most answers.
pub(in crate::check) fn resemblance(
    hypotheses: Vec<Hypothesis>,
    ten_roll_answers: &[Answer],
    short_answers: &[Answer],
) -> Option<Resemblance> {
    // A second mistake may show only on longer games, so the games up to each length count apart.
    let mut groups = vec![ten_roll_answers.to_vec()];
    for most_rolls in 1..JUDGE_TURNS {
        if short_answers.iter().any(|answer| answer.rolls.len() == most_rolls) {
            let mut group = short_answers.to_vec();
            group.retain(|answer| answer.rolls.len() <= most_rolls);
            if group.len() >= FEWEST_SHORT_GAMES {
                groups.push(group);
            }
        }
    }

    let mut best: Option<Resemblance> = None;
    for hypothesis in hypotheses {
        if !groups.iter().any(|answers| is_beyond_chance(&hypothesis, answers)) {
            continue;
        }
        let found = Resemblance {
            ten_rolls: Matches::count(&hypothesis, ten_roll_answers),
            short_games: Matches::count(&hypothesis, short_answers),
            hypothesis,
        };
        if best.as_ref().is_none_or(|best| found.answers_given() > best.answers_given()) {
            best = Some(found);
        }
    }
    best
}

/// Whether every part of `hypothesis` earns its place. Without the part, the hypothesis must miss
/// over twice as many `answers`, and among those must be enough different wrong numbers.
pub(in crate::check) fn is_beyond_chance(hypothesis: &Hypothesis, answers: &[Answer]) -> bool {
    let rules = hypothesis.rules();
    let (given, missed): (Vec<&Answer>, Vec<&Answer>) =
        answers.iter().partition(|answer| answer.follows(&rules));

    for &part in &hypothesis.parts {
        let rules_without_part = hypothesis.without(part).rules();
        let is_missed_without = |answer: &&Answer| !answer.follows(&rules_without_part);
        let need_the_part: Vec<&Answer> = given.iter().copied().filter(is_missed_without).collect();
        let missed_either_way = missed.iter().copied().filter(is_missed_without).count();
        if need_the_part.len() + missed_either_way <= 2 * missed.len() {
            return false;
        }

        let wrong_answers = need_the_part.iter().filter(|answer| answer.is_wrong());
        let wrong_numbers: FxHashSet<i64> = wrong_answers.map(|answer| answer.got).collect();
        if wrong_numbers.len() < wrong_numbers_needed(part) {
            return false;
        }
    }
    !hypothesis.parts.is_empty()
}

/// A rare part is one among many like it, of which some match by chance, so it must give more
/// numbers. For example, a mistyped number has a rarity of 11, and must give 6.
fn wrong_numbers_needed(part: Part) -> usize {
    FEWEST_WRONG_NUMBERS.max(part.rarity() / 2 + 1) as usize
}
