//! What a diagnosis can name.

use super::catalogue::{CATALOGUE, Mistake};
use super::rules::MistakenRules;
use super::slip::Slip;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Hypothesis {
    Named(&'static Mistake),
    Slip(Slip),
    /// In the catalogue's order, which is also the order of their edits.
    Pair(&'static Mistake, &'static Mistake),
}

impl Hypothesis {
    /// Everything a diagnosis may name, best first. The caller finds the `wrong_points` worth trying.
    pub(crate) fn all(wrong_points: Vec<Slip>) -> Vec<Self> {
        let slips =
            Slip::all().into_iter().filter(|slip| !matches!(slip, Slip::WrongPoints { .. }));
        let named = CATALOGUE.iter().map(Self::Named);
        named.chain(slips.chain(wrong_points).map(Self::Slip)).chain(Self::pairs()).collect()
    }

    pub(crate) fn pairs() -> impl Iterator<Item = Self> {
        let pairs_with = |(index, first)| {
            CATALOGUE[index + 1..].iter().map(move |second| Self::Pair(first, second))
        };
        CATALOGUE.iter().enumerate().flat_map(pairs_with)
    }

    pub(crate) fn rules(self) -> MistakenRules {
        match self {
            Self::Named(mistake) => mistake.rules(),
            Self::Slip(slip) => slip.rules(),
            Self::Pair(first, second) => MistakenRules::edited(|rules| {
                (first.edit)(rules);
                (second.edit)(rules);
            }),
        }
    }

    /// The same mistake, in programs written a little differently.
    ///
    /// Neither habit changes an answer under the true rules, but each can under mistaken ones.
    pub(super) fn variants(self) -> Vec<Fit> {
        let habits: &[(bool, bool)] = match self {
            Self::Named(_) | Self::Pair(..) => &[(true, false), (false, true), (true, true)],
            Self::Slip(Slip::MergedCells(..)) => &[(true, false)],
            Self::Slip(_) => &[],
        };
        let variant = |&(blocks_itself, may_stop_early)| {
            let mut fit = Fit::from(self);
            fit.rules.blocks_itself = blocks_itself;
            fit.rules.may_stop_early |= may_stop_early;
            fit
        };
        habits.iter().map(variant).collect()
    }

    pub(crate) fn ids(self) -> Vec<&'static str> {
        match self {
            Self::Named(mistake) => vec![mistake.id],
            Self::Slip(slip) => vec![slip.kind().id],
            Self::Pair(first, second) => vec![first.id, second.id],
        }
    }
}

/// A hypothesis, and the exact rules under which it gives a program's answers.
#[derive(Clone)]
pub(crate) struct Fit {
    pub hypothesis: Hypothesis,
    pub rules: MistakenRules,
}

impl From<Hypothesis> for Fit {
    fn from(hypothesis: Hypothesis) -> Self {
        Self { hypothesis, rules: hypothesis.rules() }
    }
}

impl Fit {
    /// What the fit assumes beyond the mistake itself.
    pub(crate) fn habits(&self) -> impl Iterator<Item = &'static str> {
        let stops_early = self.rules.may_stop_early && !self.hypothesis.rules().may_stop_early;
        let habits = [
            (self.rules.blocks_itself, "a piece can block its own move"),
            (stops_early, "a play with no move left keeps its score"),
        ];
        habits.into_iter().filter_map(|(assumed, habit)| assumed.then_some(habit))
    }
}
