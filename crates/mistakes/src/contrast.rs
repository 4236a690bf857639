//! Finds games on which two sets of rules give different answers.

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::rules::MistakenRules;
use crate::Game;
use dice_yut::{Census, JUDGE_TURNS, Roll};

/// How many random games two sets of rules are compared on first. That finds most differences that
/// show on one game in a hundred, for less than a census costs.
const RANDOM_GAMES: usize = 600;
/// Games of up to this many turns are all tried. There are 3,125 games of five turns.
const LISTED_TURNS: usize = 5;
/// How many variations of known games are tried where no census can be taken.
const VARIED_GAMES: usize = 1500;
/// A costly search is tried on this many times fewer games, to take about as long as the others.
const COSTLY_DIVISOR: usize = 10;
/// The most censuses that one diagnosis takes. Each solves all 9,765,625 games.
const MAX_CENSUSES: usize = 48;
/// How many differing games are handed back. The caller picks the one or two most telling of them.
const WANTED: usize = 12;

/// A random game. A seed gives the same games on every platform, as the manual promises.
pub fn random_game(turns: usize, rng: &mut fastrand::Rng) -> Game {
    (0..turns).map(|_| Roll::ALL[usize::from(rng.u8(0..5))]).collect()
}

/// A random game in which five rolls in nine are 5s. Pieces finish early in such a game, and meet
/// at the end of the board.
pub fn game_rich_in_fives(rng: &mut fastrand::Rng) -> Game {
    (0..JUDGE_TURNS).map(|_| Roll::ALL[usize::from(rng.u8(0..9).min(4))]).collect()
}

/// Games of `turns` turns in random order: all of them if they are few, and otherwise `count`.
pub fn pool(turns: usize, count: usize, rng: &mut fastrand::Rng) -> Vec<Game> {
    if turns > LISTED_TURNS {
        return (0..count).map(|_| random_game(turns, rng)).collect();
    }
    let mut games: Vec<Game> = Game::all(turns).collect();
    games.sort_by_cached_key(|_| rng.u32(..));
    games
}

/// `game` with a roll or two changed. Rare mistakes show on games that resemble each other.
pub fn varied(mut game: Game, rng: &mut fastrand::Rng) -> Game {
    let turns = game.len();
    let place = |rng: &mut fastrand::Rng| usize::from(rng.u8(..)) % turns;
    for _ in 0..rng.u8(1..=3) {
        if rng.bool() {
            game[place(rng)] = Roll::ALL[usize::from(rng.u8(0..5))];
        } else {
            game.swap(place(rng), place(rng));
        }
    }
    game
}

/// What a search for games that tell two sets of rules apart has found.
pub enum Difference {
    /// They differ on these games, which have not been run yet.
    On(Vec<Game>),
    /// They differ on no ten-roll game that has not been run.
    Exhausted,
    /// No such game was found, but there may be one.
    NotFound,
}

/// One set of rules, ready to be held against others on ten-roll games.
pub struct Contrast {
    rules: MistakenRules,
    census: Option<Census>,
    random: Vec<(Game, i64)>,
    rng: fastrand::Rng,
    censuses: usize,
}

impl Contrast {
    /// `earlier` is the contrast that this one replaces, whose budget it inherits.
    pub fn new(rules: MistakenRules, earlier: Option<Self>) -> Self {
        let (mut rng, censuses) = match earlier {
            Some(earlier) => (earlier.rng, earlier.censuses),
            None => (fastrand::Rng::with_seed(40), 0),
        };
        let games = pool(JUDGE_TURNS, affordable(RANDOM_GAMES, &rules), &mut rng);
        let random = games.into_par_iter().map(|game| (game, rules.answer(&game))).collect();
        Self { rules, census: None, random, rng, censuses }
    }

    /// Looks for games, not yet `asked`, on which `other` answers differently. Variations of the
    /// `near` games are the last resort, since those may fail for the same reason as a known failure.
    pub fn with(
        &mut self,
        other: &MistakenRules,
        near: &[Game],
        asked: &FxHashSet<Game>,
    ) -> Difference {
        let games = self.among_random(other, asked);
        if games.len() == WANTED {
            return Difference::On(games);
        }
        let games = match self.by_census(other, asked) {
            Some(games) if games.is_empty() => return Difference::Exhausted,
            Some(games) => games,
            None => [games, self.among_varied(other, near, asked)].concat(),
        };
        if games.is_empty() { Difference::NotFound } else { Difference::On(games) }
    }

    /// As [`Self::with`], but quicker and less thorough, since it takes no census.
    pub fn glance(
        &mut self,
        other: &MistakenRules,
        near: &[Game],
        asked: &FxHashSet<Game>,
    ) -> Vec<Game> {
        let games = self.among_random(other, asked);
        if games.is_empty() { self.among_varied(other, near, asked) } else { games }
    }

    /// How many of all ten-roll games these rules change, if the census can play them.
    pub fn games_changed(&self) -> Option<usize> {
        let count = |census: &Census| Census::new().differing_indices(census).count();
        match &self.census {
            Some(census) => Some(count(census)),
            None => Some(count(&self.rules.census()?)),
        }
    }

    fn among_random(&self, other: &MistakenRules, asked: &FxHashSet<Game>) -> Vec<Game> {
        let differs =
            |(game, answer): &&(Game, i64)| !asked.contains(game) && !other.gives(game, *answer);
        let batches = self.random.chunks(4 * WANTED);
        let differing =
            batches.flat_map(|batch| batch.par_iter().filter(differs).collect::<Vec<_>>());
        differing.map(|&(game, _)| game).take(WANTED).collect()
    }

    fn among_varied(
        &mut self,
        other: &MistakenRules,
        near: &[Game],
        asked: &FxHashSet<Game>,
    ) -> Vec<Game> {
        let fitted = |game: &Game| game.iter().copied().cycle().take(JUDGE_TURNS).collect();
        let near: Vec<Game> = near.iter().map(fitted).collect();
        let mut games: Vec<Game> = near
            .iter()
            .cycle()
            .take(affordable(VARIED_GAMES, other).min(affordable(VARIED_GAMES, &self.rules)))
            .map(|&game| varied(game, &mut self.rng))
            .collect();
        games.extend(near);
        games.sort_unstable();
        games.dedup();
        let differs =
            |game: &Game| !asked.contains(game) && !other.gives(game, self.rules.answer(game));
        spread(&games.into_par_iter().filter(differs).collect::<Vec<_>>()).collect()
    }

    fn by_census(&mut self, other: &MistakenRules, asked: &FxHashSet<Game>) -> Option<Vec<Game>> {
        if self.censuses >= MAX_CENSUSES {
            return None;
        }
        if self.census.is_none() {
            self.census = Some(self.rules.census()?);
            self.censuses += 1;
        }
        let theirs = other.census()?;
        self.censuses += 1;
        let places: Vec<usize> =
            self.census.as_ref()?.differing_indices(&theirs).map(|(place, ..)| place).collect();
        // Thinned first, since there may be millions. A short list stays whole.
        let games = places
            .iter()
            .step_by((places.len() / 1000).max(1))
            .map(|&place| Census::game_at(place).into());
        Some(spread(&games.filter(|game| !asked.contains(game)).collect::<Vec<_>>()).collect())
    }
}

/// How many of `games` games there is time to try under `rules`.
fn affordable(games: usize, rules: &MistakenRules) -> usize {
    if rules.search.is_costly() { games / COSTLY_DIVISOR } else { games }
}

/// Up to [`WANTED`] of `games`, evenly spaced.
fn spread(games: &[Game]) -> impl Iterator<Item = Game> {
    let stride = games.len().div_ceil(WANTED).max(1);
    games.iter().copied().skip(stride / 2).step_by(stride)
}
