//! A hypothesis of a program's answers: its mistakes, and the habits that colour them.

use std::sync::LazyLock;

use super::catalogue::CATALOGUE;
use super::rules::{Keying, MistakenRules};
use super::slip::Slip;

/// One mistake. Parts sort in the order that their edits apply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Part {
    /// By its place in the catalogue.
    Named(usize),
    Slip(Slip),
}

/// Parts up to this rarity are common enough to look for first, and to suggest from one answer.
const COMMON: u32 = 8;
const FURTHER_PART: u32 = 5;

impl Part {
    pub fn named() -> impl Iterator<Item = Self> + Clone {
        (0..CATALOGUE.len()).map(Self::Named)
    }

    /// The named mistakes, and the slips that have been seen as often.
    pub(crate) fn common() -> &'static [Self] {
        static PARTS: LazyLock<Vec<Part>> = LazyLock::new(|| {
            let slips = Slip::all().into_iter().filter(|slip| slip.rarity() <= COMMON);
            Part::named().chain(slips.map(Part::Slip)).collect()
        });
        &PARTS
    }

    pub fn id(self) -> &'static str {
        match self {
            Self::Named(index) => CATALOGUE[index].id,
            Self::Slip(slip) => slip.id(),
        }
    }

    pub(crate) fn rarity(self) -> u32 {
        match self {
            Self::Named(index) => CATALOGUE[index].rarity,
            Self::Slip(slip) => slip.rarity(),
        }
    }

    pub(crate) fn shares_place_with(self, other: Self) -> bool {
        match (self, other) {
            (Self::Slip(one), Self::Slip(other)) => one.shares_place_with(other),
            _ => self == other,
        }
    }

    /// Whether its search has no bound to cut it short, and so is too slow to try beside every slip.
    pub(crate) fn is_costly(self) -> bool {
        matches!(self, Self::Named(_)) && Hypothesis::from(self).rules().search.has_a_cache()
    }

    /// Whether a program's habits are likely to change what this mistake does.
    pub(super) fn depends_on_habits(self) -> bool {
        self.rarity() <= COMMON || matches!(self, Self::Slip(Slip::MergedCells(..)))
    }
}

/// Ways to write a program that change no answer under the true rules, but can under others.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Habits {
    /// As with a `visited[]` array that is tested before the piece is lifted.
    pub blocks_itself: bool,
    /// A play with no move left keeps its score.
    pub keeps_stuck_score: bool,
    /// A piece on goal ends the loop over pieces.
    pub stops_at_finished_piece: bool,
    pub keying: Keying,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hypothesis {
    /// Sorted.
    pub parts: Vec<Part>,
    pub habits: Habits,
}

impl From<Part> for Hypothesis {
    fn from(part: Part) -> Self {
        Self { parts: vec![part], habits: Habits::default() }
    }
}

impl Hypothesis {
    /// The right rules, and each common mistake that is quick to play.
    pub(crate) fn usual() -> impl Iterator<Item = Self> {
        let common = Part::common().iter().filter(|part| !part.is_costly());
        std::iter::once(Self::default()).chain(common.map(|&part| part.into()))
    }

    pub fn with(&self, part: Part) -> Self {
        let (before, after) =
            self.parts.split_at(self.parts.partition_point(|&other| other < part));
        Self { parts: [before, &[part], after].concat(), habits: self.habits }
    }

    pub fn without(&self, part: Part) -> Self {
        let parts = self.parts.iter().copied().filter(|&other| other != part).collect();
        Self { parts, habits: self.habits }
    }

    /// The same mistakes with each set of habits, plainest first.
    pub(crate) fn variants(&self) -> Vec<Self> {
        let with = |habits| Self { habits, ..self.clone() };
        // A search with a cache is too slow to try with the habits that seldom matter.
        if self.parts.iter().any(|part| part.is_costly()) {
            let all = [Keying::Labelled, Keying::SortedKey, Keying::SortedPieces, Keying::LikeMemo];
            return all.map(|keying| with(Habits { keying, ..Habits::default() })).into();
        }
        // Some labelling has the pieces finish last to first, so alone the third habit loses nothing.
        let count = if self.rules().search.blocked_piece_ends_loop { 8 } else { 4 };
        let habits = (0..count).map(|bits| Habits {
            blocks_itself: bits & 1 != 0,
            keeps_stuck_score: bits & 2 != 0,
            stops_at_finished_piece: bits & 4 != 0,
            keying: Keying::Labelled,
        });
        habits.map(with).collect()
    }

    /// The lower, the likelier. A further part must earn its place, so each costs extra.
    pub(crate) fn rarity(&self) -> u32 {
        let it = self.habits;
        let sorts = it.keying != Keying::Labelled;
        let habits = [it.blocks_itself, it.keeps_stuck_score, it.stops_at_finished_piece, sorts];
        let further = self.parts.iter().skip(1).map(|_| FURTHER_PART);
        self.parts
            .iter()
            .map(|part| part.rarity())
            .chain(habits.map(u32::from))
            .chain(further)
            .sum()
    }

    pub(crate) fn rules(&self) -> MistakenRules {
        MistakenRules::edited(|draft| {
            draft.rules.blocks_itself = self.habits.blocks_itself;
            draft.rules.may_stop_early = self.habits.keeps_stuck_score;
            draft.rules.search.finished_piece_ends_loop = self.habits.stops_at_finished_piece;
            draft.rules.search.keying = self.habits.keying;
            for part in &self.parts {
                match *part {
                    Part::Named(index) => (CATALOGUE[index].edit)(draft),
                    Part::Slip(slip) => slip.edit(draft),
                }
            }
        })
    }
}
