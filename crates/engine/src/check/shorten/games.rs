//! Which short games to try, and in what order. Nothing here runs the learner's program.

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use crate::check::clues::Feature;
use crate::mistakes::contrast::{pool, random_game};
use crate::mistakes::fit::{Answer, fit};
use crate::mistakes::hypothesis::Hypothesis;
use crate::mistakes::{Game, suite, telling};
use dice_yut::{JUDGE_TURNS, memo, pruned};

/// The seed of every random choice here, so that a program always gets the same short game.
const SEED: u64 = 1;
/// The games of each length that are put in order. This many takes in every game of four rolls.
const GAMES_TO_ORDER: usize = 625;
/// The failed ten-roll games whose first rolls are tried as short games.
const FAILURES_CUT_SHORT: usize = 24;
/// The failed ten-roll games inside which we look for a short game that a diagnosed cause fails.
/// Each gives up to 252 games, by leaving rolls out.
const FAILURES_THINNED: usize = 8;
/// The random games among which we look for one too.
const RANDOM_GAMES_SEARCHED: usize = 3000;
/// How many of the mistakes that fit the short games help to choose ten-roll games.
const MISTAKES_WEIGHED: usize = 24;
/// The games of the suite that those mistakes may choose.
const SUITE_GAMES_CHOSEN: usize = 2;

/// Games of `turns` rolls for a program with no diagnosis. Two kinds alternate: the games that would
/// expose the most possible mistakes, and the beginnings of the program's ten-roll `failures`.
pub(super) fn most_telling_first(turns: usize, failures: &[Game]) -> Vec<Game> {
    let mut choices = pool(turns, GAMES_TO_ORDER, &mut fastrand::Rng::with_seed(SEED));
    choices.truncate(GAMES_TO_ORDER);
    // Besides the common mistakes, something may be wrong with any one move or cell.
    let mut mistakes: Vec<Hypothesis> = Hypothesis::usual().collect();
    mistakes.extend(Feature::all().into_iter().map(Feature::test));

    let mut failures = failures.iter().take(FAILURES_CUT_SHORT);
    let mut games = Vec::new();
    for game in telling::most_telling_first(choices, mistakes) {
        games.push(game);
        if let Some(failure) = failures.next() {
            games.push(failure[..turns].iter().copied().collect());
        }
    }
    let mut seen = FxHashSet::default();
    games.retain(|game| seen.insert(*game));
    games
}

/// Up to `count` games of `turns` rolls that `cause` gets wrong, the simplest first. A rare cause
/// may fail no random game, so we also look inside the program's ten-roll `failures`.
pub(super) fn failed_by(
    cause: &Hypothesis,
    turns: usize,
    failures: &[Game],
    count: usize,
) -> Vec<Game> {
    let mut games: Vec<Game> = failures.iter().copied().take(FAILURES_THINNED).collect();
    for _ in turns..JUDGE_TURNS {
        games = games.into_iter().flat_map(Game::shorter).collect();
        games.sort_unstable();
        games.dedup();
    }
    games.extend(pool(turns, RANDOM_GAMES_SEARCHED, &mut fastrand::Rng::with_seed(SEED)));

    let rules = cause.rules();
    let is_failed = |game: &Game| !rules.gives(game, pruned::solve(game).score().into());
    let mut failed: Vec<Game> = games.into_par_iter().filter(is_failed).collect();
    failed.sort_by_cached_key(|game| (memo::solve(game).nodes(), *game));
    failed.dedup();
    failed.truncate(count);
    failed
}

/// `count` ten-roll games that may fail as `short_game` did. The first are games of the suite that
/// the likeliest mistakes behind `short_answers` would fail. The others begin with `short_game`.
pub(super) fn lengthened(short_game: Game, short_answers: &[Answer], count: usize) -> Vec<Game> {
    let mut mistakes = fit(short_answers, 1).exact;
    mistakes.truncate(MISTAKES_WEIGHED);
    let from_suite = mistakes.len().min(SUITE_GAMES_CHOSEN);
    // With the right rules among the rivals, a telling game is one that the mistakes get wrong.
    mistakes.push(Hypothesis::default());
    let suite_games = telling::most_telling_first(suite::games().collect(), mistakes);
    let mut games: Vec<Game> = suite_games.take(from_suite).collect();

    let mut rng = fastrand::Rng::with_seed(SEED);
    while games.len() < count {
        let later_rolls = random_game(JUDGE_TURNS, &mut rng);
        // A game takes the first ten of the rolls that it is collected from.
        games.push(short_game.iter().chain(later_rolls.iter()).copied().collect());
    }
    games
}
