//! Paired timing, from which every speed ratio of this project comes.
//!
//! A machine's speed drifts, so two solvers that are timed one after the other can seem to differ
//! by 10% when they are the same. Here they take turns instead. Each solves the same few games,
//! which is one *slice*, and then they go on to the next games. Each slice gives a ratio, and the
//! median of those ratios is the result.

#![expect(clippy::cast_precision_loss, reason = "counts of games are far below 2^53")]

use std::time::Duration;
// Windows counts processor time in steps of 16 ms, which is longer than a slice.
#[cfg(not(unix))]
use std::time::Instant as Clock;

// Processor time leaves out the time in which other programs have the processor.
#[cfg(unix)]
use cpu_time::ProcessTime as Clock;

/// How many games a slice has at first. Games differ in cost, and twenty of them even that out.
const FIRST_SLICE_GAMES: usize = 20;

/// A slice grows until every solver takes this long. Reading the clock takes about 1/500 of that.
const SHORTEST_SLICE: Duration = Duration::from_micros(200);

/// A solver to be timed. It solves the game with the given index.
pub type Solve<'a> = &'a dyn Fn(usize);

struct Slice {
    games: usize,
    /// The time that each solver took for those games.
    times: Vec<Duration>,
}

/// The times of some solvers that have taken turns on the same games. A solver is known by its
/// index in the list that [`Self::run`] is given.
pub struct Race {
    game_count: usize,
    games_solved: usize,
    slice_games: usize,
    slices: Vec<Slice>,
}

impl Race {
    /// A race that goes round and round a list of `game_count` games.
    pub fn new(game_count: usize) -> Self {
        Self { game_count, games_solved: 0, slice_games: FIRST_SLICE_GAMES, slices: Vec::new() }
    }

    /// Has every solver solve the next `games` games, and returns the time that the first solver
    /// took. That is what criterion's `iter_custom` asks for.
    pub fn run(&mut self, solvers: &[Solve], games: u64) -> Duration {
        let mut games_left = usize::try_from(games).unwrap();
        let mut time = Duration::ZERO;
        while games_left > 0 {
            let slice = self.time_slice(solvers, games_left.min(self.slice_games));
            let is_too_short = slice.times.iter().any(|&time| time < SHORTEST_SLICE);
            if is_too_short && slice.games == self.slice_games {
                self.slice_games *= 2;
            }
            time += slice.times[0];
            games_left -= slice.games;
            self.games_solved += slice.games;
            self.slices.push(slice);
        }
        time
    }

    fn time_slice(&self, solvers: &[Solve], games: usize) -> Slice {
        let first_game = self.games_solved % self.game_count;
        let mut times = Vec::new();
        for solve in solvers {
            let started = Clock::now();
            for index in (0..self.game_count).cycle().skip(first_game).take(games) {
                solve(index);
            }
            times.push(started.elapsed());
        }
        Slice { games, times }
    }

    /// Whether there is a time to report. Criterion solves no game for a benchmark that its filter
    /// leaves out, and only one in its test mode.
    pub fn was_timed(&self) -> bool {
        self.games_solved > 1
    }

    /// How many slices have been timed.
    pub fn slices(&self) -> usize {
        self.slices.len()
    }

    /// The mean time that `solver` took for one game, in seconds.
    pub fn seconds(&self, solver: usize) -> f64 {
        let total: Duration = self.slices.iter().map(|slice| slice.times[solver]).sum();
        total.as_secs_f64() / self.games_solved as f64
    }

    /// The time of `solver` divided by the time of `other`. This is the median over the slices, in
    /// which a slice counts once for each of its games.
    pub fn ratio(&self, solver: usize, other: usize) -> f64 {
        let mut ratios = Vec::new();
        for slice in &self.slices {
            ratios.push((slice.times[solver].div_duration_f64(slice.times[other]), slice.games));
        }
        ratios.sort_by(|a, b| a.0.total_cmp(&b.0));

        let mut games_so_far = 0;
        for (ratio, games) in ratios {
            games_so_far += games;
            if 2 * games_so_far >= self.games_solved {
                return ratio;
            }
        }
        panic!("the race has not been run");
    }
}

/// `value` to three significant digits, with commas between the thousands: 93,000 or 0.48.
pub fn figure(value: f64) -> String {
    let rounded: f64 = format!("{value:.2e}").parse().unwrap();
    let mut text = rounded.to_string();
    let mut digits_before = text.find('.').unwrap_or(text.len());
    while digits_before > 3 {
        digits_before -= 3;
        text.insert(digits_before, ',');
    }
    text
}

/// Writes `seconds` in the largest unit that keeps the number at 1 or more, as in 16.4 µs.
pub fn duration(seconds: f64) -> String {
    for (unit, name) in [(1.0, "s"), (1e-3, "ms"), (1e-6, "µs")] {
        if seconds >= unit {
            return format!("{} {name}", figure(seconds / unit));
        }
    }
    format!("{} ns", figure(seconds / 1e-9))
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use super::*;

    #[test]
    fn the_solvers_take_turns_on_the_same_games() {
        let calls = RefCell::new(Vec::new());
        let first = |game| calls.borrow_mut().push(('a', game));
        let second = |game| calls.borrow_mut().push(('b', game));
        let mut race = Race::new(3);
        race.run(&[&first, &second], 1);
        assert!(!race.was_timed());
        race.run(&[&first, &second], 3);
        assert!(race.was_timed());
        let later_calls = [('a', 1), ('a', 2), ('a', 0), ('b', 1), ('b', 2), ('b', 0)];
        assert_eq!(calls.take(), [&[('a', 0), ('b', 0)][..], &later_calls].concat());
    }

    #[test]
    fn neither_short_slices_nor_one_disturbed_slice_move_the_ratio() {
        let mut race = Race::new(1);
        let warm_up = [(1, [1, 1]), (2, [2, 2]), (4, [4, 4])];
        for (games, times) in [warm_up, [(20, [60, 20]), (20, [60, 20]), (20, [900, 20])]].concat()
        {
            race.slices.push(Slice { games, times: times.map(Duration::from_secs).into() });
            race.games_solved += games;
        }
        assert_eq!(figure(race.ratio(0, 1)), "3");
        assert_eq!(duration(race.seconds(1)), "1 s");
    }

    #[test]
    fn figures_have_three_digits_and_a_unit() {
        assert_eq!([1_234_567.0, 0.4804].map(figure), ["1,230,000", "0.48"]);
        assert_eq!([16.44e-6, 0.7e-9].map(duration), ["16.4 µs", "0.7 ns"]);
    }
}
