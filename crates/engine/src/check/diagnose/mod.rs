//! From hypotheses that fit to one that may be named: the games that put a guess to the test.

mod suspect;

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::Diagnosis;
use crate::mistakes::Game;
use crate::mistakes::catalogue::CATALOGUE;
use crate::mistakes::contrast::{Contrast, Difference};
use crate::mistakes::fit::{Answer, fit};
use crate::mistakes::hypothesis::{Hypothesis, Part};
use crate::mistakes::rules::MistakenRules;
use crate::mistakes::telling::most_telling_first;
use dice_yut::JUDGE_TURNS;

// Counts, not times, so that the report is the same on every run.
/// How many new games must bear out a part. There are far more slips to fit by chance.
const CONFIRMATIONS_OF_A_NAMED_MISTAKE: usize = 3;
const CONFIRMATIONS_OF_A_SLIP: usize = 5;
/// The games that one round of inquiry may run, for each part that a hypothesis may have.
const GAMES_PER_PART: usize = 14;
/// What fitting may cost before the last round, and again in it. A fit of n parts costs n².
const FITTING_BUDGET: usize = 36;
const RIVALS_COMPARED: usize = 64;

struct Candidate {
    hypothesis: Hypothesis,
    rules: MistakenRules,
    /// Whether no game can tell it from the leader, once a search for one has failed.
    is_twin: Option<bool>,
}

#[derive(Default)]
pub(super) struct Inquiry {
    turns: usize,
    /// They give every answer so far. The first is the leader.
    candidates: Vec<Candidate>,
    pub closest: Vec<Hypothesis>,
    /// How many answers the candidates have been held against.
    seen: usize,
    /// For each part, how many answers there were when it first fitted. Later ones test it.
    proposed: FxHashMap<Part, usize>,
    contrast: Option<(Hypothesis, Contrast)>,
    /// Whether other mistakes have been looked for beside the leader.
    has_unmasked: bool,
    hidden: Option<Part>,
    most_parts: usize,
    /// The wrong answers, and the most parts, at the last fit.
    last_fit: (usize, usize),
    fitting_cost: usize,
    games_left: usize,

    is_confirmed: bool,
    extra_games: usize,
}

impl Inquiry {
    /// Begins a round.
    pub(super) fn open(&mut self, turns: usize, most_parts: usize, is_last: bool) {
        self.turns = turns;
        (self.most_parts, self.games_left) = (most_parts, GAMES_PER_PART * most_parts);
        if is_last {
            (self.fitting_cost, self.last_fit, self.games_left) = (0, (0, 0), 2 * self.games_left);
        }
    }

    /// Whether new games have borne out every part of the leader.
    pub(super) fn is_confirmed(&self) -> bool {
        self.is_confirmed
    }

    /// What fits `answers`, if the games that confirmed the leader were chosen to test it.
    pub(super) fn diagnosis(&self, answers: &[Answer]) -> Option<Diagnosis> {
        let (hypotheses, are_twins) = self.fitting(answers);
        let (tested, _) = self.contrast.as_ref().filter(|_| self.is_confirmed)?;
        (hypotheses.first() == Some(tested)).then_some(Diagnosis {
            hypotheses,
            are_twins,
            hides: self.hidden,
            is_from_short_games: self.turns < JUDGE_TURNS,
            games: answers.len(),
            is_stated: false,
            changes: None,
            extra_games: self.extra_games,
        })
    }

    /// The likeliest hypothesis that fits `answers`, confirmed or not.
    pub(super) fn guess(&self, answers: &[Answer]) -> Option<Hypothesis> {
        self.fitting(answers).0.into_iter().next()
    }

    /// Each set of parts that still fits, likeliest first, and whether no game tells them apart.
    fn fitting(&self, answers: &[Answer]) -> (Vec<Hypothesis>, bool) {
        let mut seen = FxHashSet::default();
        let fits = |it: &&Candidate| it.rules.gives_all(&answers[self.seen..]);
        let distinct: Vec<_> = self
            .candidates
            .iter()
            .filter(fits)
            .filter(|it| seen.insert(&it.hypothesis.parts))
            .collect();
        let are_twins = distinct.iter().skip(1).all(|it| it.is_twin == Some(true));
        (distinct.into_iter().map(|it| it.hypothesis.clone()).collect(), are_twins)
    }

    /// Empty when the round is over.
    pub(super) fn next_games(&mut self, answers: &[Answer], asked: &FxHashSet<Game>) -> Vec<Game> {
        self.update(answers);
        let games = self.choose(answers, asked);
        self.games_left = self.games_left.saturating_sub(games.len());
        self.extra_games += games.len();

        games
    }

    fn update(&mut self, answers: &[Answer]) {
        let fresh = &answers[std::mem::replace(&mut self.seen, answers.len())..];
        let had_candidates = !self.candidates.is_empty();
        self.candidates.retain(|it| it.rules.gives_all(fresh));
        let situation =
            (answers.iter().filter(|answer| answer.is_wrong()).count(), self.most_parts);
        let is_news = situation != self.last_fit || had_candidates;
        if self.candidates.is_empty() && is_news && self.fitting_cost < FITTING_BUDGET {
            let fits = fit(answers, self.most_parts);
            let parts = fits.exact.first().map_or(self.most_parts, |leader| leader.parts.len());
            (self.last_fit, self.closest) = (situation, fits.closest);
            self.fitting_cost += parts * parts;
            let candidates = fits.exact.into_par_iter().map(|hypothesis| Candidate {
                rules: hypothesis.rules(),
                hypothesis,
                is_twin: None,
            });
            self.candidates = candidates.filter(|it| it.rules.gives_all(answers)).collect();
            for &part in self.candidates.iter().flat_map(|it| &it.hypothesis.parts) {
                self.proposed.entry(part).or_insert(answers.len());
            }
        }
    }

    fn choose(&mut self, answers: &[Answer], asked: &FxHashSet<Game>) -> Vec<Game> {
        self.is_confirmed = false;
        let Some(leader) = self.candidates.first().map(|it| it.hypothesis.clone()) else {
            return Vec::new();
        };
        let mut contrast = match self.contrast.take() {
            Some((hypothesis, contrast)) if hypothesis == leader => contrast,
            earlier => {
                self.candidates.iter_mut().for_each(|it| it.is_twin = None);
                (self.has_unmasked, self.hidden) = (false, None);
                Contrast::new(leader.rules(), self.turns, earlier.map(|(_, contrast)| contrast))
            }
        };
        let mut games = self.confirming_games(&leader, &mut contrast, answers, asked);
        games.truncate(self.games_left);
        if self.is_confirmed && self.games_left > 0 {
            games.extend(self.splitting_game(&leader, &mut contrast, answers, asked));
        }
        let has_looked = self.has_unmasked || self.turns < JUDGE_TURNS;
        if self.is_confirmed && games.is_empty() && !has_looked {
            self.has_unmasked = true;
            (games, self.hidden) = unmasking_games(&leader, &mut contrast, answers, asked);
        }
        self.contrast = Some((leader, contrast));
        games
    }

    /// New games whose answers depend on a part that has not been borne out often enough.
    fn confirming_games(
        &mut self,
        leader: &Hypothesis,
        contrast: &mut Contrast,
        answers: &[Answer],
        asked: &FxHashSet<Game>,
    ) -> Vec<Game> {
        for &part in &leader.parts {
            let without = leader.without(part).rules();
            let needs_it = |answer: &&Answer| !answer.follows(&without);
            let borne_out = answers[self.proposed[&part]..].iter().filter(needs_it).count();
            let needed = if let Part::Named(_) = part {
                CONFIRMATIONS_OF_A_NAMED_MISTAKE
            } else {
                CONFIRMATIONS_OF_A_SLIP
            };
            if borne_out < needed {
                let near: Vec<Game> =
                    answers.iter().filter(needs_it).map(|answer| answer.rolls).collect();
                match contrast.with(&without, &near, asked) {
                    Difference::On(games) => {
                        return self.most_telling(games, (needed - borne_out).min(2));
                    }
                    Difference::Exhausted if borne_out > 0 && self.turns == JUDGE_TURNS => {}
                    _ => return Vec::new(),
                }
            }
        }
        self.is_confirmed = true;
        Vec::new()
    }

    /// A game that rules out the leader or a rival.
    fn splitting_game(
        &mut self,
        leader: &Hypothesis,
        contrast: &mut Contrast,
        answers: &[Answer],
        asked: &FxHashSet<Game>,
    ) -> Option<Game> {
        let near: Vec<Game> =
            answers.iter().filter(|it| it.is_wrong()).map(|it| it.rolls).collect();
        for index in 1..self.candidates.len().min(RIVALS_COMPARED) {
            let rival = &self.candidates[index];
            if rival.is_twin.is_none() && rival.hypothesis.parts != leader.parts {
                let is_twin = match contrast.with(&rival.rules, &near, asked) {
                    Difference::On(games) => return self.most_telling(games, 1).pop(),
                    Difference::Exhausted => true,
                    Difference::NotFound => false,
                };
                self.candidates[index].is_twin = Some(is_twin);
            }
        }
        None
    }

    fn most_telling(&self, games: Vec<Game>, count: usize) -> Vec<Game> {
        let rivals =
            self.candidates.iter().take(4 * RIVALS_COMPARED).map(|it| it.hypothesis.clone());
        most_telling_first(games, rivals).take(count).collect()
    }
}

/// A game for each named mistake that could be hiding behind the leader's parts; and the commonest
/// mistake of all, if no game could show it.
fn unmasking_games(
    leader: &Hypothesis,
    contrast: &mut Contrast,
    answers: &[Answer],
    asked: &FxHashSet<Game>,
) -> (Vec<Game>, Option<Part>) {
    let (rules, mut games, mut hidden) = (leader.rules(), Vec::new(), None);
    for (part, mistake) in
        Part::named().zip(&CATALOGUE).filter(|(part, _)| !leader.parts.contains(part))
    {
        let both = leader.with(part).rules();
        let is_shown = games.iter().any(|game| !both.gives(game, rules.answer(game)));
        if is_shown || !both.gives_all(answers) {
            continue;
        }
        let near = contrast.glance(&both, &[mistake.example], asked);
        // Beside another, a mistake may show on so few games that only the census finds them.
        match if near.is_empty() { contrast.with(&both, &[], asked) } else { Difference::On(near) }
        {
            Difference::On(found) => games.extend(found.first()),
            Difference::Exhausted if part.rarity() == 1 => hidden = Some(part),
            _ => {}
        }
    }
    (games, hidden)
}
