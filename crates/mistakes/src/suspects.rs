//! What one wrong answer says, with no program to run.

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::evidence::Evidence;
use super::fit::{Answer, parts_that_give};
use super::hypothesis::Hypothesis;
use super::rules::MistakenRules;
use super::suite;
use crate::Game;

/// The most games that are suggested one after another. The user comes back with each game's answer,
/// and nothing is remembered in between. So that the suggestions cannot go round in a circle, the
/// suite is dealt into this many rounds, and a game leads only to a game of a later round.
const ROUNDS: usize = 3;

pub struct Suspects {
    pub answer: Answer,
    /// The common mistakes that give the answer, likeliest first.
    pub common: Vec<Hypothesis>,
    /// How many rarer slips give it too.
    pub slips: usize,
    /// For the first suspect.
    pub evidence: Evidence,
    /// The game to run next, until the suggestions have come to their end.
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
        let evidence = rules
            .first()
            .map_or_else(|| Evidence::best(&rolls), |first| Evidence::new(first, &rolls));

        let test = next_test(rolls, &rules);
        Self { answer, common, slips: slips.len(), evidence, test }
    }
}

/// The round in which `game` may be suggested, from 1 up, or 0 if it is never suggested. The samples
/// are not, because the user has tried them already.
fn round_of(game: Game) -> usize {
    let place = suite::games().skip(suite::SAMPLES).position(|other| other == game);
    place.map_or(0, |place| 1 + place % ROUNDS)
}

/// A game of a later round than `current`, which tells the likeliest suspects apart. A lone suspect
/// is told apart from the right rules instead, but only once.
fn next_test(current: Game, suspects: &[MistakenRules]) -> Option<Test> {
    let round = round_of(current);
    if suspects.is_empty() || (suspects.len() == 1 && round > 0) {
        return None;
    }
    let games: Vec<Game> = suite::games().collect();
    let test_on = |&rolls: &Game| Test {
        rolls,
        expected: dice_yut::pruned::solve(&rolls).score(),
        answers: suspects.iter().map(|rules| rules.answer(&rolls)).collect(),
    };
    let mut tests: Vec<Test> = games.par_iter().map(test_on).collect();

    // The rival is the next likeliest suspect that differs from the first on any game at all.
    let differs = |test: &Test, rival: usize| test.answers[rival] != test.answers[0];
    match (1..suspects.len()).find(|&rival| tests.iter().any(|test| differs(test, rival))) {
        Some(rival) => tests.retain(|test| differs(test, rival)),
        None => tests.retain(|test| test.is_wrong(test.answers[0])),
    }
    tests.retain(|test| round_of(test.rolls) > round);
    tests.into_iter().min_by_key(|test| (round_of(test.rolls), test.ties()))
}

impl Test {
    fn is_wrong(&self, got: i64) -> bool {
        got != i64::from(self.expected)
    }

    /// For each suspect, how many of the suspects and the right rules give its answer.
    fn ties(&self) -> Vec<usize> {
        let ties_of = |&answer: &i64| {
            let suspects = self.answers.iter().filter(|&&other| other == answer).count();
            suspects + usize::from(!self.is_wrong(answer))
        };
        self.answers.iter().map(ties_of).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hypothesis::Part;

    /// Runs a program with the mistake `part` on each game that is suggested, from `game` on.
    fn follow(part: Part, mut game: Game) {
        let rules = Hypothesis::from(part).rules();
        let mut played = vec![game];
        loop {
            let found = Suspects::new(game, rules.answer(&game));
            let Some(test) = found.test else { return };
            let splits = test.answers.iter().any(|&answer| answer != test.answers[0]);
            assert!(splits || test.is_wrong(test.answers[0]), "{:?} shows nothing.", test.rolls);
            game = test.rolls;
            assert!(!played.contains(&game), "{part:?} goes round in a circle: {played:?}");
            assert!(played.len() <= ROUNDS, "{part:?} takes too many games: {played:?}");
            played.push(game);
        }
    }

    #[test]
    #[cfg_attr(debug_assertions, ignore = "tries every slip on hundreds of answers")]
    fn the_suggestions_come_to_an_end_for_every_common_mistake() {
        for &part in Part::common() {
            let rules = Hypothesis::from(part).rules();
            let fails = |game: &Game| Answer::new(*game, rules.answer(game)).is_wrong();
            let posted = [b"5555511111", b"5115534422"].map(Game::of_digits);
            for game in posted.into_iter().chain(suite::games()).filter(fails).take(2) {
                follow(part, game);
            }
        }
    }

    #[test]
    fn the_next_game_tells_the_two_likeliest_suspects_apart() {
        for (digits, got) in [(b"5555511111", 0), (b"5115534422", 209), (b"3355555511", 212)] {
            let test = Suspects::new(Game::of_digits(digits), got).test;
            let answers = test.expect("several suspects call for another game").answers;
            assert_ne!(answers[0], answers[1], "after the answer {got}");
        }
    }
}
