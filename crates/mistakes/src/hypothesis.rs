//! A guess at what is wrong with a program.
//!
//! A hypothesis has *parts*, each of which is a named mistake or a slip. It also has *habits*: ways
//! to write a program that are harmless alone, but change what a mistake does.

use std::sync::LazyLock;

use super::catalogue::Mistake;
use super::rules::{KeptPoints, Keying, MistakenRules, Totalling};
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

    /// Whether the two parts cannot be in one program, because one would overwrite the other.
    pub fn shares_place_with(self, other: Self) -> bool {
        match (self, other) {
            (Self::Slip(one), Self::Slip(other)) => one.shares_place_with(other),
            _ => self == other,
        }
    }

    /// Whether a program with this mistake is too slow to imitate beside every slip.
    pub fn is_costly(self) -> bool {
        matches!(self, Self::Named(_)) && Hypothesis::from(self).rules().search.is_costly()
    }

    /// Whether a program's habits are likely to change what this mistake does.
    pub(super) fn depends_on_habits(self) -> bool {
        self.rarity() <= COMMON || matches!(self, Self::Slip(Slip::MergedCells(..)))
    }
}

/// Ways to write a program that change no answer under the true rules, but can under others.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Habits {
    /// The moving piece still counts as standing on its old cell, as it does when a `visited[]`
    /// array is tested before that cell is unmarked.
    pub blocks_itself: bool,
    /// A play with no move left keeps its score.
    pub keeps_stuck_score: bool,
    /// A piece on goal ends the loop over pieces.
    pub stops_at_finished_piece: bool,
    pub keying: Keying,
    pub totalling: Totalling,
}

impl Habits {
    /// Each way to build a cache's key.
    fn of_a_cache() -> Vec<Self> {
        let all = [Keying::Labelled, Keying::SortedKey, Keying::SortedPieces, Keying::LikeMemo];
        all.map(|keying| Self { keying, ..Self::default() }).into()
    }

    /// Each way to keep a running total.
    fn of_a_running_total() -> Vec<Self> {
        let mut all = Vec::new();
        for is_global in [false, true] {
            for kept in [KeptPoints::Legal, KeptPoints::LegalAndBlocked, KeptPoints::Blocked] {
                all.push(Self { totalling: Totalling { is_global, kept }, ..Self::default() });
            }
        }
        all
    }

    /// Each way to write the loop over pieces.
    ///
    /// To stop at a finished piece matters only if a blocked piece ends the loop too. Otherwise the
    /// pieces of any play can be labelled so that they finish last to first, and no play is lost.
    fn of_the_loop(blocked_piece_ends_loop: bool) -> Vec<Self> {
        let mut all = Vec::new();
        for stops_at_finished_piece in [false, true] {
            if stops_at_finished_piece && !blocked_piece_ends_loop {
                continue;
            }
            for keeps_stuck_score in [false, true] {
                for blocks_itself in [false, true] {
                    all.push(Self {
                        blocks_itself,
                        keeps_stuck_score,
                        stops_at_finished_piece,
                        ..Self::default()
                    });
                }
            }
        }
        all
    }

    /// Each habit is taken to halve the likelihood of a hypothesis.
    fn rarity(self) -> u32 {
        u32::from(self.blocks_itself)
            + u32::from(self.keeps_stuck_score)
            + u32::from(self.stops_at_finished_piece)
            + u32::from(self.keying != Keying::Labelled)
            + u32::from(self.totalling != Totalling::default())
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

    pub fn with(&self, part: Part) -> Self {
        let place = self.parts.partition_point(|&other| other < part);
        let (before, after) = self.parts.split_at(place);
        Self { parts: [before, &[part], after].concat(), habits: self.habits }
    }

    pub fn without(&self, part: Part) -> Self {
        let parts = self.parts.iter().copied().filter(|&other| other != part).collect();
        Self { parts, habits: self.habits }
    }

    /// Whether any of its parts [is costly](Part::is_costly).
    pub fn is_costly(&self) -> bool {
        self.parts.iter().any(|part| part.is_costly())
    }

    /// The same mistakes with each set of habits that is worth trying, plainest first.
    pub fn variants(&self) -> Vec<Self> {
        let style = self.rules().search;
        // A costly search is tried only with the habits that matter most to it.
        let habits = if style.has_a_cache() {
            Habits::of_a_cache()
        } else if style.keeps_tried_points {
            Habits::of_a_running_total()
        } else {
            Habits::of_the_loop(style.blocked_piece_ends_loop)
        };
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
    pub(super) fn rank(&self) -> (u32, Self) {
        (self.rarity(), self.clone())
    }

    /// The rules of a program with these mistakes and habits.
    pub fn rules(&self) -> MistakenRules {
        MistakenRules::edited(|draft| {
            draft.rules.blocks_itself = self.habits.blocks_itself;
            draft.rules.may_stop_early = self.habits.keeps_stuck_score;
            draft.rules.search.finished_piece_ends_loop = self.habits.stops_at_finished_piece;
            draft.rules.search.keying = self.habits.keying;
            draft.rules.search.totalling = self.habits.totalling;
            for part in &self.parts {
                match *part {
                    Part::Named(mistake) => (mistake.entry().edit)(draft),
                    Part::Slip(slip) => slip.edit(draft),
                }
            }
        })
    }
}
