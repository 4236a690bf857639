//! Which short games to try, and in what order.

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use crate::check::Feature;
use crate::mistakes::contrast::{pool, random_game};
use crate::mistakes::fit::{Answer, fit};
use crate::mistakes::hypothesis::Hypothesis;
use crate::mistakes::rules::MistakenRules;
use crate::mistakes::{Game, suite, telling};
use dice_yut::{JUDGE_TURNS, memo, pruned};

/// As many as there are games of four rolls.
const CHOSEN_FROM: usize = 625;
const PREFIXES: usize = 24;
const GUIDED: usize = 3;

fn fails(rules: &MistakenRules, game: &Game) -> bool {
    !rules.gives(game, pruned::solve(game).score().into())
}

/// By turns, the beginnings of known `failures` and the games that would show most: a common
/// mistake, or anything wrong with some move or cell.
pub(super) fn most_telling_first(turns: usize, failures: &[Game]) -> Vec<Game> {
    let mut games = pool(turns, CHOSEN_FROM, &mut fastrand::Rng::with_seed(1));
    games.truncate(CHOSEN_FROM);
    let rivals = Hypothesis::usual().chain(Feature::all().into_iter().map(Feature::test));
    let mut prefixes =
        failures.iter().take(PREFIXES).map(|game| game[..turns].iter().copied().collect());
    let games =
        telling::most_telling_first(games, rivals).flat_map(|game| [Some(game), prefixes.next()]);
    let mut seen = FxHashSet::default();
    games.flatten().filter(|game| seen.insert(*game)).collect()
}

/// A few that `cause` fails, simplest first. Rare ones are looked for inside the known `failures`.
pub(super) fn failed_by(cause: &Hypothesis, turns: usize, failures: &[Game]) -> Vec<Game> {
    let mut games: Vec<Game> = failures.iter().copied().take(8).collect();
    for _ in turns..JUDGE_TURNS {
        games = games.into_iter().flat_map(Game::shorter).collect();
        games.sort_unstable();
        games.dedup();
    }
    games.extend(pool(turns, 3000, &mut fastrand::Rng::with_seed(1)));
    let rules = cause.rules();
    let mut failed: Vec<Game> = games.into_par_iter().filter(|game| fails(&rules, game)).collect();
    failed.sort_by_cached_key(|game| (memo::solve(game).nodes(), *game));
    failed.dedup();
    failed.truncate(GUIDED);
    failed
}

/// Games of the suite that the likeliest mistakes behind `answers` would fail, and games that begin
/// with `short`.
pub(super) fn lengthened(short: Game, answers: &[Answer]) -> Vec<Game> {
    let rivals = fit(answers, 1).exact.into_iter().take(24).collect::<Vec<_>>();
    let count = rivals.len().min(2);
    let likely = telling::most_telling_first(
        suite::games().collect(),
        rivals.into_iter().chain([Hypothesis::default()]),
    );
    let mut rng = fastrand::Rng::with_seed(1);
    let longer = std::iter::repeat_with(|| {
        short.iter().chain(&*random_game(JUDGE_TURNS, &mut rng)).copied().collect()
    });
    likely.take(count).chain(longer).take(6).collect()
}
