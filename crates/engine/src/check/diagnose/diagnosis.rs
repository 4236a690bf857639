//! A confirmed cause, and how much of it may be claimed when several hypotheses fit.

use crate::mistakes::hypothesis::{Hypothesis, Part};
use dice_yut::Cell;

/// A hypothesis whose rarity is this close to the likeliest one's is a serious alternative to it.
/// A rarer hypothesis is still listed, but does not weaken what we claim.
const CONTENDING_RARITY: u32 = 5;

#[derive(Clone)]
pub struct Diagnosis {
    /// Every hypothesis that gives all the answers. The likeliest comes first, and there is always one.
    pub hypotheses: Vec<Hypothesis>,
    /// Whether the hypotheses give the same answer on every game, so that none can tell them apart.
    pub are_equivalent: bool,
    /// How many answers the hypotheses give, to ten-roll games and to short ones.
    pub ten_roll_games: usize,
    pub short_games: usize,
    /// Whether the whole suite has been run. Until then the cause is only likely.
    pub is_stated: bool,
    /// How many of all ten-roll games the mistake changes, if the census can say.
    pub changes: Option<usize>,
    /// A common mistake that would change no answer until the diagnosed ones are mended.
    pub hides: Option<Part>,
    /// The games that were run only to test a guess.
    pub extra_games: usize,
}

/// What may be said about one part of the likeliest hypothesis.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    /// Every contender has this part.
    Exactly(Part),
    /// Every contender has some wrong value in this part's place, but the values differ.
    PlaceOf(Part),
    /// Every contender has a typo of this part's kind. The cell is given if they all share it.
    KindOf(Part, Option<Cell>),
    /// The contenders explain this part in different ways.
    Open,
}

impl Claim {
    pub fn part(self) -> Option<Part> {
        match self {
            Self::Exactly(part) | Self::PlaceOf(part) | Self::KindOf(part, _) => Some(part),
            Self::Open => None,
        }
    }
}

impl Diagnosis {
    pub(crate) fn likeliest(&self) -> &Hypothesis {
        &self.hypotheses[0]
    }

    /// The *contenders* are the hypotheses that are about as likely as the first, and have no more
    /// parts.
    pub(crate) fn contenders(&self) -> impl Iterator<Item = &Hypothesis> {
        let likeliest = self.likeliest();
        self.hypotheses.iter().filter(|hypothesis| {
            let is_as_simple = hypothesis.parts.len() <= likeliest.parts.len();
            let is_as_likely = hypothesis.rarity() <= likeliest.rarity() + CONTENDING_RARITY;
            is_as_simple && is_as_likely
        })
    }

    /// One claim for each part of the likeliest hypothesis.
    pub(crate) fn claims(&self) -> Vec<Claim> {
        self.likeliest().parts.iter().map(|&part| self.claim(part)).collect()
    }

    fn claim(&self, part: Part) -> Claim {
        let has_part = |contender: &Hypothesis| contender.parts.contains(&part);
        let has_its_place = |contender: &Hypothesis| {
            contender.parts.iter().any(|other| other.shares_place_with(part))
        };
        if self.contenders().all(has_part) {
            Claim::Exactly(part)
        } else if self.contenders().all(has_its_place) {
            Claim::PlaceOf(part)
        } else if self.all_have_as_many(|other| other.id() == part.id()) {
            let is_at_its_cell = |other: Part| other.id() == part.id() && cell(other) == cell(part);
            let shares_its_cell = self.all_have_as_many(is_at_its_cell);
            Claim::KindOf(part, if shares_its_cell { cell(part) } else { None })
        } else {
            Claim::Open
        }
    }

    /// Whether every contender has as many parts that are `alike` as the likeliest hypothesis has.
    fn all_have_as_many(&self, alike: impl Fn(Part) -> bool) -> bool {
        let count =
            |hypothesis: &Hypothesis| hypothesis.parts.iter().filter(|&&part| alike(part)).count();
        self.contenders().all(|contender| count(contender) >= count(self.likeliest()))
    }

    /// Whether every contender has exactly the parts of the likeliest hypothesis.
    pub(crate) fn is_certain(&self) -> bool {
        self.claims().iter().all(|claim| matches!(claim, Claim::Exactly(_)))
    }
}

/// The cell that a typo is about. A named mistake has none.
fn cell(part: Part) -> Option<Cell> {
    match part {
        Part::Slip(slip) => slip.cell(),
        Part::Named(_) => None,
    }
}
