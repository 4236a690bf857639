//! The three tests of the likeliest hypothesis: confirm it, tell it from its rivals, and look for
//! other mistakes behind it. Each test returns games for the program to play.

use super::candidates::{Candidates, Comparison};
use crate::check::budget::DiagnoseBudget;
use crate::check::runs::RunLog;
use crate::mistakes::Game;
use crate::mistakes::catalogue::CATALOGUE;
use crate::mistakes::contrast::{Contrast, Difference};
use crate::mistakes::fit::Answer;
use crate::mistakes::hypothesis::{Hypothesis, Part};

/// The rarity that the catalogue gives to the commonest mistakes.
const COMMONEST: u32 = 1;

pub(super) struct Leader {
    pub hypothesis: Hypothesis,
    /// One of the commonest mistakes that would change no answer while the leader's are there.
    pub hides: Option<Part>,
    /// Finds the games on which other rules answer differently from the leader's.
    contrast: Contrast,
    budget: DiagnoseBudget,
    has_looked_for_masked_mistakes: bool,
}

pub(super) enum Confirmation {
    /// New games have borne out every part.
    Confirmed,
    /// These games would test a part that has not been borne out often enough.
    Needs(Vec<Game>),
    /// We found no game that would test such a part.
    Impossible,
}

impl Leader {
    /// `former` is the leader that this one replaces. All leaders share one budget of censuses.
    pub(super) fn new(
        hypothesis: Hypothesis,
        budget: DiagnoseBudget,
        former: Option<Self>,
    ) -> Self {
        let former_contrast = former.map(|leader| leader.contrast);
        Self {
            contrast: Contrast::new(hypothesis.rules(), former_contrast),
            hypothesis,
            hides: None,
            budget,
            has_looked_for_masked_mistakes: false,
        }
    }

    /// Whether each part has been borne out often enough. An answer bears a part out if it came
    /// after the part was proposed, and the hypothesis would not give it without that part.
    pub(super) fn confirmation(&mut self, candidates: &Candidates, log: &RunLog) -> Confirmation {
        for &part in &self.hypothesis.parts {
            let rules_without_part = self.hypothesis.without(part).rules();
            let needs_part = |answer: &&Answer| !answer.follows(&rules_without_part);
            let new_answers = candidates.answers_since_proposal(part, log);
            let borne_out = new_answers.iter().filter(needs_part).count();
            let needed = match part {
                Part::Named(_) => self.budget.confirmations_of_a_named_mistake,
                Part::Slip(_) => self.budget.confirmations_of_a_slip,
            };
            if borne_out >= needed {
                continue;
            }

            let answers_that_need_part = log.answers().iter().filter(needs_part);
            let near: Vec<Game> = answers_that_need_part.map(|answer| answer.rolls).collect();
            match self.contrast.with(&rules_without_part, &near, log.games()) {
                Difference::On(games) => {
                    let count = (needed - borne_out).min(self.budget.confirmations_at_once);
                    return Confirmation::Needs(candidates.most_telling(games, count));
                }
                // The part changes so few games that the program has now played them all.
                Difference::Exhausted if borne_out > 0 => {}
                Difference::Exhausted | Difference::NotFound => return Confirmation::Impossible,
            }
        }
        Confirmation::Confirmed
    }

    /// A game whose answer must rule out either the leader or a rival. Each rival for which we
    /// find no such game is marked, so that we do not search for one again.
    pub(super) fn game_against_a_rival(
        &mut self,
        candidates: &mut Candidates,
        log: &RunLog,
    ) -> Option<Game> {
        let wrong_answers = log.answers().iter().filter(|answer| answer.is_wrong());
        let near: Vec<Game> = wrong_answers.map(|answer| answer.rolls).collect();
        let mut deciding_games = None;
        for rival in candidates.rivals() {
            let has_other_parts = rival.hypothesis.parts != self.hypothesis.parts;
            if rival.comparison != Comparison::NotYetMade || !has_other_parts {
                continue;
            }
            match self.contrast.with(&rival.rules, &near, log.games()) {
                Difference::On(games) => {
                    deciding_games = Some(games);
                    break;
                }
                Difference::Exhausted => rival.comparison = Comparison::Equivalent,
                Difference::NotFound => rival.comparison = Comparison::Inconclusive,
            }
        }
        candidates.most_telling(deciding_games?, 1).pop()
    }

    /// A game for each named mistake that the program could have besides the leader's, without any
    /// answer so far showing it. These games are returned only once.
    pub(super) fn games_for_masked_mistakes(&mut self, log: &RunLog) -> Vec<Game> {
        if self.has_looked_for_masked_mistakes {
            return Vec::new();
        }
        self.has_looked_for_masked_mistakes = true;

        let rules = self.hypothesis.rules();
        let mut games: Vec<Game> = Vec::new();
        for (part, mistake) in Part::named().zip(CATALOGUE.iter()) {
            // Behind a leader that is slow to imitate, looking for every mistake would double the
            // time of the check, so we look only for the commonest.
            let is_too_slow = self.hypothesis.is_costly() && part.rarity() > COMMONEST;
            if is_too_slow || !self.hypothesis.can_take(part) {
                continue;
            }
            let both = self.hypothesis.with(part).rules();
            let has_a_game_already = games.iter().any(|game| !both.gives(game, rules.answer(game)));
            if has_a_game_already || !both.gives_all(log.answers()) {
                continue;
            }
            if let Some(&game) =
                self.contrast.glance(&both, &[mistake.example], log.games()).first()
            {
                games.push(game);
                continue;
            }
            // Beside another mistake, this one may show on so few games that only a census finds them.
            match self.contrast.with(&both, &[], log.games()) {
                Difference::On(found) => games.extend(found.first()),
                Difference::Exhausted if part.rarity() == COMMONEST => self.hides = Some(part),
                Difference::Exhausted | Difference::NotFound => {}
            }
        }
        games
    }

    /// How many of all ten-roll games the leader changes, if the census can play its rules.
    pub(super) fn games_changed(&self) -> Option<usize> {
        self.contrast.games_changed()
    }
}
