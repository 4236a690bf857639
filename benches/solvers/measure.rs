//! Times each contender of a group, taking turns with `memo`.

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, BenchmarkId};
use dice_yut::Roll;
use dice_yut_testing::Games;

use crate::contenders::{Contender, MEMO};

/// What was measured of one contender, on one list of games.
pub(crate) struct Row {
    pub contender: Contender,
    /// The mean time for one game.
    pub seconds: f64,
    /// How many times as fast as `memo` the contender is. `memo` itself has no such figure.
    pub times_memo: Option<f64>,
    /// The mean of the contender's own count of its work.
    pub work: f64,
}

impl Row {
    /// How many times as fast as `other` this contender is. Each was paired with `memo`.
    pub(crate) fn times(&self, other: &Self) -> f64 {
        self.times_memo.unwrap_or(1.0) / other.times_memo.unwrap_or(1.0)
    }
}

/// The row of the contender with this name, if it was timed.
pub(crate) fn find<'a>(rows: &'a [Row], name: &str) -> Option<&'a Row> {
    rows.iter().find(|row| row.contender.name == name)
}

/// Times `contender` as the benchmark `id`, unless criterion's filter leaves it out. One iteration
/// solves one game, and checks the answer.
pub(crate) fn time(
    group: &mut BenchmarkGroup<WallTime>,
    id: BenchmarkId,
    contender: Contender,
    games: &Games<Roll>,
) -> Option<Row> {
    let is_paired = contender.name != MEMO.name;
    let checked =
        |solver: Contender| games.checked(solver.name, move |game| (solver.solve)(game).score);
    let mut race = games.race();
    group.bench_function(id, |bencher| {
        let (solve, memo) = (checked(contender), checked(MEMO));
        if is_paired {
            bencher.iter_custom(|iterations| race.run(&[&solve, &memo], iterations));
        } else {
            bencher.iter_custom(|iterations| race.run(&[&solve], iterations));
        }
    });
    if !race.was_timed() {
        return None;
    }
    Some(Row {
        contender,
        seconds: race.seconds(0),
        times_memo: is_paired.then(|| race.ratio(1, 0)),
        work: games.mean(|game| (contender.solve)(game).states as u64),
    })
}
