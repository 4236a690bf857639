//! Which mistakes give exactly the answers that a program gave.

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::hypothesis::{Fit, Hypothesis};
use super::rules::MistakenRules;
use super::slip::Slip;
use crate::game::{Cell, Score};
use crate::solver::census::{Census, Game, game_at};
use crate::solver::{memo, pruned};

// Counts, not times, so that the report is the same on every run.
const MAX_EXTRA_GAMES: usize = 12;
const MAX_CENSUSES: usize = 96;
const GAMES_COMPARED: usize = 12;

/// The numbers that a mistyped cell is searched for.
const LOWEST_POINTS: Score = -1000;
const HIGHEST_POINTS: Score = 10_000_000;

/// A program's answer to one game.
#[derive(Clone, Copy)]
pub(crate) struct Answer {
    pub rolls: Game,
    pub expected: u32,
    pub got: i64,
}

impl Answer {
    pub(crate) fn new(rolls: Game, got: i64) -> Self {
        Self { rolls, expected: pruned::solve(&rolls).score(), got }
    }

    pub(crate) fn is_wrong(&self) -> bool {
        self.got != i64::from(self.expected)
    }
}

/// The wrong answers, easiest to trace first: the fewer states a game has, the less there is to follow.
pub(crate) fn wrong_answers(answers: &[Answer]) -> Vec<Answer> {
    let mut wrong: Vec<Answer> = answers.iter().copied().filter(Answer::is_wrong).collect();
    wrong.sort_by_cached_key(|answer| memo::solve(&answer.rolls).nodes());
    wrong
}

fn answer_under(rules: &MistakenRules, rolls: &Game) -> i64 {
    crate::mistakes::search::answer(rules, rolls).into()
}

/// The hypotheses that fit every answer so far, best first.
pub(crate) struct Diagnosis {
    answers: Vec<Answer>,
    fitting: Vec<Fit>,
    /// How many of the first are known to agree on every game, and their census.
    alike: Option<(usize, Census)>,
    extra_games: usize,
    censuses: usize,
}

impl Diagnosis {
    pub(crate) fn new(answers: &[Answer]) -> Self {
        let (answers, fitting) = (answers.to_vec(), all_that_fit(answers));
        Self { answers, fitting, alike: None, extra_games: 0, censuses: 0 }
    }

    /// A game whose answer would rule some of the hypotheses out.
    pub(crate) fn telling_game(&mut self) -> Option<Game> {
        while !self.is_settled()
            && self.extra_games < MAX_EXTRA_GAMES
            && self.censuses < MAX_CENSUSES
        {
            let (alike, leader) =
                self.alike.get_or_insert_with(|| (1, Census::under(&self.fitting[0].rules)));
            let rival = Census::under(&self.fitting[*alike].rules);
            self.censuses += 1;
            if !leader.agrees_with(&rival) {
                let games: Vec<usize> =
                    leader.differing_indices(&rival).map(|(game, ..)| game).collect();
                let spread = games.iter().step_by(games.len().div_ceil(GAMES_COMPARED));
                self.extra_games += 1;
                return spread
                    .map(|&game| game_at(game))
                    .max_by_key(|game| self.distinct_answers(game));
            }
            *alike += 1;
        }
        None
    }

    fn distinct_answers(&self, game: &Game) -> usize {
        let answers = self.fitting.par_iter().map(|fit| answer_under(&fit.rules, game));
        answers.collect::<FxHashSet<_>>().len()
    }

    pub(crate) fn observe(&mut self, answer: Answer) {
        self.answers.push(answer);
        if !self.fitting.first().is_some_and(|leader| gives(leader, &answer)) {
            self.alike = None;
        }
        self.fitting.retain(|fit| gives(fit, &answer));
        if self.fitting.is_empty() {
            self.fitting = all_that_fit(&self.answers);
        }
    }

    /// How many games [`Self::telling_game`] has asked for.
    pub(crate) fn extra_games(&self) -> usize {
        self.extra_games
    }

    /// Whether no ten-roll game can tell those that fit apart.
    pub(crate) fn is_settled(&self) -> bool {
        self.fitting.len() <= self.alike.as_ref().map_or(1, |&(alike, _)| alike)
    }

    /// Each hypothesis that fits, once.
    pub(crate) fn into_fitting(mut self) -> Vec<Fit> {
        self.fitting.dedup_by_key(|fit| fit.hypothesis);
        self.fitting
    }
}

fn gives(fit: &Fit, answer: &Answer) -> bool {
    answer_under(&fit.rules, &answer.rolls) == answer.got
}

/// Every distinct rule that gives all of `answers`. Variants are tried only if nothing else fits.
fn all_that_fit(answers: &[Answer]) -> Vec<Fit> {
    let wrong = wrong_answers(answers);
    if wrong.is_empty() {
        return Vec::new();
    }
    let cells: Vec<Cell> = Cell::all().filter(|&cell| cell != Cell::START).collect();
    let mistyped = cells.into_par_iter().flat_map_iter(|cell| mistyped_points(cell, &wrong));
    let hypotheses = Hypothesis::all(mistyped.collect());

    // Nearly every hypothesis fails on the first wrong answer.
    let in_order = || wrong.iter().chain(answers.iter().filter(|answer| !answer.is_wrong()));
    let fits = |fit: &Fit| in_order().all(|answer| gives(fit, answer));
    let mut fitting: Vec<Fit> =
        hypotheses.par_iter().copied().map(Fit::from).filter(fits).collect();
    if fitting.is_empty() {
        fitting =
            hypotheses.into_par_iter().flat_map_iter(Hypothesis::variants).filter(fits).collect();
    }
    let mut seen = FxHashSet::default();
    fitting.retain(|fit| seen.insert(fit.rules.clone()));
    fitting
}

/// The numbers on `cell` that would give all of the `wrong` answers.
///
/// A game's answer never falls as the number rises, so those that fit are a range.
fn mistyped_points(cell: Cell, wrong: &[Answer]) -> Vec<Slip> {
    let slip = |points: Score| Slip::WrongPoints { cell, points };
    let (mut low, mut end) = (LOWEST_POINTS, HIGHEST_POINTS);
    for answer in wrong {
        let score = |points: Score| answer_under(&slip(points).rules(), &answer.rolls);
        low = first_where(low, end, |points| score(points) >= answer.got);
        end = first_where(low, end, |points| score(points) > answer.got);
    }
    // Once a cell is not worth visiting, all lower numbers fit too: stop at 0, or the first below it.
    (low.max((end - 1).min(0))..end).map(slip).collect()
}

/// The first number in `low..end` for which `holds`, which never turns false again; or else `end`.
fn first_where(mut low: Score, mut end: Score, holds: impl Fn(Score) -> bool) -> Score {
    while low < end {
        let middle = low + (end - low) / 2;
        if holds(middle) { end = middle } else { low = middle + 1 }
    }
    end
}

#[cfg(test)]
mod tests {
    use super::super::catalogue::{self, CATALOGUE};
    use super::super::suite;
    use super::*;
    use crate::game::board::{INNER_26, INNER_30, OUTER_10, OUTER_30};

    fn diagnose(program: impl Fn(&Game) -> i64) -> Vec<Hypothesis> {
        let ask = |rolls: Game| Answer::new(rolls, program(&rolls));
        let answers: Vec<Answer> = suite::cases().iter().map(|case| ask(case.rolls)).collect();
        let mut diagnosis = Diagnosis::new(&answers);
        while let Some(game) = diagnosis.telling_game() {
            diagnosis.observe(ask(game));
        }
        diagnosis.into_fitting().into_iter().map(|fit| fit.hypothesis).collect()
    }

    fn diagnose_rules(rules: &MistakenRules) -> Vec<Hypothesis> {
        diagnose(|game| answer_under(rules, game))
    }

    fn ids(found: &[Hypothesis]) -> Vec<Vec<&str>> {
        found.iter().map(|hypothesis| hypothesis.ids()).collect()
    }

    #[test]
    fn each_named_mistake_comes_first_and_only_its_perfect_twins_follow() {
        let (finished, inner_30) = ("finished-piece-wastes-roll", "inner-30-is-shortcut");
        for mistake in &CATALOGUE {
            let mut expected = vec![vec![mistake.id]];
            expected.extend(match mistake.id {
                id @ "blocked-move-skips-turn" => vec![vec![finished, id]],
                id @ "no-blocking" => vec![vec![finished, id], vec![id, "stuck-on-40"]],
                "inner-30-is-shortcut" => vec![
                    vec![finished, inner_30],
                    vec![inner_30, "goal-holds-one"],
                    vec![inner_30, "same-overshoot-collides"],
                ],
                _ => vec![],
            });
            assert_eq!(ids(&diagnose_rules(&mistake.rules())), expected);
        }
    }

    #[test]
    fn pairs_and_slips_are_among_their_own_diagnoses() {
        let pairs = Hypothesis::pairs().take(15).step_by(3);
        let slips = Slip::all().into_iter().skip(7).step_by(480).map(Hypothesis::Slip);
        let truth = Census::new();
        for hypothesis in pairs.chain(slips) {
            let rules = hypothesis.rules();
            if Census::under(&rules).agrees_with(&truth) {
                assert!(diagnose_rules(&rules).is_empty());
                continue;
            }
            assert!(
                diagnose_rules(&rules).iter().any(|found| found.rules() == rules),
                "{:?}",
                hypothesis.ids()
            );
        }
    }

    #[test]
    fn a_named_mistake_is_found_whatever_the_programs_habits() {
        for id in ["same-number-same-cell", "two-30s-same-route", "same-overshoot-collides"] {
            for variant in Hypothesis::Named(catalogue::find(id).unwrap()).variants() {
                assert_eq!(ids(&diagnose_rules(&variant.rules))[0], [id]);
            }
        }
    }

    #[test]
    fn a_mistyped_number_is_found_whatever_it_is() {
        for (cell, points) in [
            (INNER_26, 62),
            (INNER_26, 0),
            (OUTER_10, 100_000),
            (OUTER_10, -1),
            (Cell::GOAL.position(), 40),
        ] {
            let slip = Slip::WrongPoints { cell: Cell::at(cell), points };
            let found = diagnose_rules(&slip.rules());
            assert!(
                found
                    .iter()
                    .any(|found| matches!(found, Hypothesis::Slip(found) if *found == slip)),
                "{slip}"
            );
        }
    }

    #[test]
    fn a_slip_that_is_a_named_mistake_is_left_out() {
        let slip = Slip::MergedCells(Cell::at(OUTER_30), Cell::at(INNER_30));
        assert_eq!(ids(&diagnose_rules(&slip.rules())), [["two-30s"]]);
    }

    #[test]
    fn nothing_is_guessed_for_answers_that_no_mistake_gives() {
        assert!(diagnose(|game| i64::from(memo::solve(game).score()) + 1).is_empty());
        assert!(diagnose(|_| 0).is_empty());
        assert!(diagnose(|_| i64::MIN).is_empty());
    }
}
