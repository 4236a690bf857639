//! The distribution of a census's scores.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::fill::{self, STRETCH_ROWS, STRETCHES};
use super::graph::Graph;
use super::rules::Puzzle;
use super::table::{ROW_GAMES, ROW_LANES, Table, game_at, reversed};
use super::{Census, Game};
use crate::game::Roll;

/// How the scores of a [`Census`] are distributed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    /// Scores that occur, lowest first, each with its number of games.
    histogram: Vec<(u32, usize)>,
    lowest_games: Vec<Game>,
    highest_games: Vec<Game>,
}

impl Summary {
    pub(super) fn of(table: &Table) -> Self {
        let stretches = table.rows().par_chunks(STRETCH_ROWS);
        Self::merge(&stretches.map(Tally::of).collect::<Vec<_>>())
    }

    /// The summary of a census that is never stored, which saves the time to get its memory.
    #[must_use]
    pub fn without_a_table() -> Self {
        let mut tallies = vec![Tally::default(); STRETCHES];
        fill::fill(&Graph::explore(&Puzzle), &mut tallies, |tally, write| {
            let mut rows = vec![[0; ROW_LANES]; STRETCH_ROWS];
            write(&mut rows);
            *tally = Tally::of(&rows);
        });
        Self::merge(&tallies)
    }

    fn merge(tallies: &[Tally]) -> Self {
        let mut totals = BTreeMap::new();
        for &(score, games) in tallies.iter().flat_map(|tally| &tally.histogram) {
            *totals.entry(u32::from(score)).or_insert(0) += games;
        }
        let histogram: Vec<(u32, usize)> = totals.into_iter().collect();

        let games_with = |wanted: u32| {
            let mut games = Vec::new();
            for (first, tally) in (0..).step_by(STRETCH_ROWS).zip(tallies) {
                let extremes =
                    tally.extremes.iter().filter(|&&(score, ..)| u32::from(score) == wanted);
                games.extend(
                    extremes
                        .map(|&(_, row, lane)| game_at(reversed(first + row) * ROW_GAMES + lane)),
                );
            }
            games.sort_unstable();
            games
        };
        let lowest_games = games_with(histogram[0].0);
        let highest_games = games_with(histogram[histogram.len() - 1].0);
        Self { histogram, lowest_games, highest_games }
    }

    /// The number of games.
    #[must_use]
    pub fn games(&self) -> usize {
        self.histogram.iter().map(|&(_, games)| games).sum()
    }

    /// The lowest score.
    #[must_use]
    pub fn lowest(&self) -> u32 {
        self.histogram[0].0
    }

    /// The highest score.
    #[must_use]
    pub fn highest(&self) -> u32 {
        self.histogram[self.histogram.len() - 1].0
    }

    /// The games with the lowest score, in lexicographic order.
    #[must_use]
    pub fn lowest_games(&self) -> &[[Roll; 10]] {
        &self.lowest_games
    }

    /// The games with the highest score, in lexicographic order.
    #[must_use]
    pub fn highest_games(&self) -> &[[Roll; 10]] {
        &self.highest_games
    }

    /// The sum of all scores.
    #[must_use]
    pub fn sum(&self) -> u64 {
        self.histogram().map(|(score, games)| u64::from(score) * games as u64).sum()
    }

    /// The mean score.
    #[must_use]
    #[expect(clippy::cast_precision_loss, reason = "both numbers are far below 2^53")]
    pub fn mean(&self) -> f64 {
        self.sum() as f64 / Census::GAMES as f64
    }

    /// The middle game's score.
    #[must_use]
    pub fn median(&self) -> u32 {
        let mut seen = 0;
        let middle = self.histogram().find(|&(_, games)| {
            seen += games;
            seen > Census::GAMES / 2
        });
        middle.map_or(0, |(score, _)| score)
    }

    /// Each score that occurs, lowest first, with its number of games.
    pub fn histogram(&self) -> impl Iterator<Item = (u32, usize)> + '_ {
        self.histogram.iter().copied()
    }
}

/// The summary of one stretch of rows.
#[derive(Clone, Default)]
struct Tally {
    histogram: Vec<(u16, usize)>,
    /// The score, row and lane of each game with the stretch's lowest or highest score.
    extremes: Vec<(u16, usize, usize)>,
}

impl Tally {
    fn of(rows: &[[u16; ROW_LANES]]) -> Self {
        // Neighbouring games often tie. Several counters a score keep them from waiting on each other.
        const WAYS: usize = 5;
        let ceiling = rows.as_flattened().iter().fold(0, |highest, &score| score.max(highest));
        let mut counters = vec![[0; WAYS]; usize::from(ceiling) + 1];
        for row in rows {
            for scores in row[..ROW_GAMES].chunks_exact(WAYS) {
                for (way, &score) in scores.iter().enumerate() {
                    counters[usize::from(score)][way] += 1;
                }
            }
        }
        let counts = (0..=ceiling).zip(counters.iter().map(|ways| ways.iter().sum()));
        let histogram: Vec<(u16, usize)> = counts.filter(|&(_, games)| games > 0).collect();

        let (lowest, highest) = (histogram[0].0, histogram[histogram.len() - 1].0);
        let is_extreme = |score: u16| score == lowest || score == highest;
        let mut extremes = Vec::new();
        for (number, row) in rows.iter().enumerate() {
            // Unlike `any`, a fold has no early exit and so becomes vector code.
            if row[..ROW_GAMES].iter().fold(false, |found, &score| found | is_extreme(score)) {
                let lanes = (0..ROW_GAMES).filter(|&lane| is_extreme(row[lane]));
                extremes.extend(lanes.map(|lane| (row[lane], number, lane)));
            }
        }
        Self { histogram, extremes }
    }
}
