//! A guess at what is wrong with a program.
//!
//! A hypothesis has *parts*, each of which is a named mistake or a slip. It also has *habits*: ways
//! to write a program that are harmless alone, but change what a mistake does. At most one of its
//! parts is a fault in the search, since each such fault is a [search](Search) of its own.

use std::sync::LazyLock;

use super::catalogue::Mistake;
use super::habits::Habits;
use super::rules::{Draft, Edit, MistakenRules};
use super::search::Search;
use super::slip::Slip;

/// One mistake. Parts sort in the order that their edits apply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Part {
    Named(Mistake),
    Slip(Slip),
}

/// The highest rarity of a common part. Common parts are looked for first, and may be suggested
/// from a single answer. Above this come the slips that have dozens of places or more.
const COMMON: u32 = 8;

/// The rarity that each part after the first adds to a hypothesis, on top of its own. Without it,
/// two common mistakes that fit by chance would rank above one slip.
const FURTHER_PART: u32 = 5;

impl Part {
    pub fn named() -> impl Iterator<Item = Self> + Clone {
        Mistake::ALL.into_iter().map(Self::Named)
    }

    /// The named mistakes, and the slips that have been seen as often.
    pub fn common() -> &'static [Self] {
        static PARTS: LazyLock<Vec<Part>> = LazyLock::new(|| {
            let slips = Slip::all().into_iter().filter(|slip| slip.rarity() <= COMMON);
            Part::named().chain(slips.map(Part::Slip)).collect()
        });
        &PARTS
    }

    /// Whether it is one of [`Self::common`].
    pub fn is_common(self) -> bool {
        matches!(self, Self::Named(_)) || self.rarity() <= COMMON
    }

    pub fn id(self) -> &'static str {
        match self {
            Self::Named(mistake) => mistake.id(),
            Self::Slip(slip) => slip.id(),
        }
    }

    pub fn rarity(self) -> u32 {
        match self {
            Self::Named(mistake) => mistake.entry().rarity,
            Self::Slip(slip) => slip.rarity(),
        }
    }

    /// Whether the two parts are the same mistake, or put wrong values in the same place.
    pub fn shares_place_with(self, other: Self) -> bool {
        match (self, other) {
            (Self::Slip(one), Self::Slip(other)) => one.shares_place_with(other),
            _ => self == other,
        }
    }

    /// Whether a program with this mistake is too slow to imitate beside every slip.
    pub fn is_costly(self) -> bool {
        self.faulty_search().is_some_and(Search::is_costly)
    }

    /// The search of a program with this mistake, if the mistake is in the search.
    fn faulty_search(self) -> Option<Search> {
        match self {
            Self::Named(mistake) => match mistake.entry().edit {
                Edit::Search(search) => Some(search),
                Edit::Board(_) | Edit::Table(_) => None,
            },
            Self::Slip(Slip::TooFewPieces(count)) => Some(Search::TooFewPieces(count)),
            Self::Slip(_) => None,
        }
    }

    /// Whether a program's habits are likely to change what this mistake does.
    pub(crate) fn depends_on_habits(self) -> bool {
        self.rarity() <= COMMON || matches!(self, Self::Slip(Slip::MergedCells(..)))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hypothesis {
    /// The parts are kept sorted, so that equal hypotheses compare equal.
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
    pub fn usual() -> impl Iterator<Item = Self> {
        let common = Part::common().iter().filter(|part| !part.is_costly());
        std::iter::once(Self::default()).chain(common.map(|&part| part.into()))
    }

    /// Whether `part` can be added: it overwrites no other part, and is no second fault in the search.
    pub fn can_take(&self, part: Part) -> bool {
        let is_second_search = part.faulty_search().is_some() && self.search() != Search::Sound;
        !is_second_search && !self.parts.iter().any(|other| other.shares_place_with(part))
    }

    /// The hypothesis with one more part, which must be one that it [can take](Self::can_take).
    pub fn with(&self, part: Part) -> Self {
        debug_assert!(self.can_take(part), "{self:?} cannot take {part:?}.");
        let place = self.parts.partition_point(|&other| other < part);
        let (before, after) = self.parts.split_at(place);
        Self { parts: [before, &[part], after].concat(), habits: self.habits }
    }

    pub fn without(&self, part: Part) -> Self {
        let parts = self.parts.iter().copied().filter(|&other| other != part).collect();
        let mut habits = self.habits;
        if part.faulty_search().is_some() {
            habits.search = None;
        }
        Self { parts, habits }
    }

    /// The search that its parts choose, before any habit changes it.
    fn search(&self) -> Search {
        self.parts.iter().find_map(|part| part.faulty_search()).unwrap_or(Search::Sound)
    }

    /// Whether any of its parts [is costly](Part::is_costly).
    pub fn is_costly(&self) -> bool {
        self.parts.iter().any(|part| part.is_costly())
    }

    /// The same mistakes with each set of habits that is worth trying, plainest first.
    pub fn variants(&self) -> Vec<Self> {
        let habits = Habits::all_beside(self.search());
        habits.into_iter().map(|habits| Self { parts: self.parts.clone(), habits }).collect()
    }

    /// How seldom a program is written this way. Each step up is half as likely.
    pub fn rarity(&self) -> u32 {
        let mut rarity = self.habits.rarity();
        for (index, part) in self.parts.iter().enumerate() {
            rarity += part.rarity();
            if index > 0 {
                rarity += FURTHER_PART;
            }
        }
        rarity
    }

    /// A key that sorts hypotheses likeliest first, and breaks ties the same way on every run.
    pub(crate) fn rank(&self) -> (u32, Self) {
        (self.rarity(), self.clone())
    }

    /// The rules of a program with these mistakes and habits.
    pub fn rules(&self) -> MistakenRules {
        let mut draft = Draft::new();
        for part in &self.parts {
            match *part {
                Part::Named(mistake) => {
                    if let Edit::Board(edit) = mistake.entry().edit {
                        edit(&mut draft);
                    }
                }
                Part::Slip(slip) => slip.edit(&mut draft),
            }
        }

        let mut table = draft.table();
        for part in &self.parts {
            if let Part::Named(mistake) = part
                && let Edit::Table(edit) = mistake.entry().edit
            {
                edit(&mut table, &draft);
            }
        }
        table.blocks_itself |= self.habits.blocks_itself;
        table.stuck_play_counts |= self.habits.keeps_stuck_score;
        MistakenRules { table, search: self.habits.search.unwrap_or_else(|| self.search()) }
    }
}
