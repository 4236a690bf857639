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
    #[inline]
    pub(super) fn of(table: &Table) -> Self {
        let stretches = table.rows().par_chunks(STRETCH_ROWS);
        Self::merge(&stretches.map(Tally::of).collect::<Vec<_>>())
    }

    /// The same summary as `Census::new().summary()`, but without storing the scores. That saves
    /// the table's 20 MB, and the time that it takes to allocate them.
    #[must_use]
    #[inline]
    pub fn without_a_table() -> Self {
        let mut tallies = vec![Tally::default(); STRETCHES];
        fill::fill(&Graph::explore(&Puzzle), &mut tallies, |tally, write| {
            let mut rows = vec![[0; ROW_LANES]; STRETCH_ROWS];
            write(&mut rows);
            *tally = Tally::of(&rows);
        });
        Self::merge(&tallies)
    }

    /// Adds up the tallies of all stretches, which come in the table's order.
    fn merge(tallies: &[Tally]) -> Self {
        let mut totals = BTreeMap::new();
        for &(score, games) in tallies.iter().flat_map(|tally| &tally.histogram) {
            *totals.entry(u32::from(score)).or_insert(0) += games;
        }
        let histogram: Vec<(u32, usize)> = totals.into_iter().collect();

        let lowest_games = extreme_games(tallies, histogram[0].0);
        let highest_games = extreme_games(tallies, histogram[histogram.len() - 1].0);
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
        for (score, games) in self.histogram() {
            seen += games;
            if seen > Census::GAMES / 2 {
                return score;
            }
        }
        self.highest()
    }

    /// Each score that occurs, lowest first, with its number of games.
    pub fn histogram(&self) -> impl Iterator<Item = (u32, usize)> + '_ {
        self.histogram.iter().copied()
    }
}

/// The games that score `wanted`, in lexicographic order. The tallies know them only if `wanted` is
/// the lowest or the highest score of all.
fn extreme_games(tallies: &[Tally], wanted: u32) -> Vec<Game> {
    let mut games = Vec::new();
    for (stretch, tally) in tallies.iter().enumerate() {
        for &(score, row, lane) in &tally.extremes {
            if u32::from(score) == wanted {
                let table_row = stretch * STRETCH_ROWS + row;
                games.push(game_at(reversed(table_row) * ROW_GAMES + lane));
            }
        }
    }
    games.sort_unstable();
    games
}

/// The summary of one [stretch](STRETCHES) of the table.
#[derive(Clone, Default)]
struct Tally {
    /// Scores that occur, lowest first, each with its number of games.
    histogram: Vec<(u16, usize)>,
    /// The score, row and lane of each game with the stretch's lowest or highest score.
    extremes: Vec<(u16, usize, usize)>,
}

impl Tally {
    #[inline]
    fn of(rows: &[[u16; ROW_LANES]]) -> Self {
        // How many counters each score has. Neighbouring games often tie, and with one counter each
        // increment would wait for the one before it. Five divides a row's 125 games evenly.
        const WAYS: usize = 5;
        let top_score = rows.as_flattened().iter().fold(0, |highest, &score| score.max(highest));
        let mut counters = vec![[0; WAYS]; usize::from(top_score) + 1];
        for row in rows {
            for scores in row[..ROW_GAMES].chunks_exact(WAYS) {
                for (way, &score) in scores.iter().enumerate() {
                    counters[usize::from(score)][way] += 1;
                }
            }
        }
        let counts = (0..=top_score).zip(counters.iter().map(|ways| ways.iter().sum()));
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
