//! Chooses few games that expose every target.
//!
//! It begins with the games that the suite has, and adds games greedily for the targets that those
//! miss. It drops a game only to get back under the cap, because a game may expose real programs
//! of a kind that no target describes.

use rayon::prelude::*;

use super::{
    MOST_GAMES, Target, everything, extremes, low_bounds, more_pieces, sample, state_slips,
};
use dice_yut::Census;
use dice_yut_mistakes::Game;
use dice_yut_mistakes::catalogue::Mistake;
use dice_yut_mistakes::contrast::varied;
use dice_yut_mistakes::suite::SAMPLES;

/// Slips of state fail on these in real programs. Their kind is too rare for a sample to be sure of.
const SEEN: [Game; 2] = [Game::of_digits(b"1323143141"), Game::of_digits(b"5455555521")];

/// A game's place in the census.
fn place(game: Game) -> u32 {
    game.iter().fold(0, |place, roll| 5 * place + u32::from(roll.get() - 1))
}

struct Finder {
    truth: Census,
    /// Random games, with the points of each turn of a best play.
    plays: Vec<(Game, Vec<u32>)>,
}

impl Finder {
    /// The places in the census of games that `target` fails: all of them, or those that a sample finds.
    fn failures(&self, target: &Target) -> Vec<u32> {
        let mut tries = Vec::new();
        match target {
            Target::Rules(hypothesis) => {
                if let Some(census) = hypothesis.rules().census() {
                    let places = self.truth.differing_indices(&census);
                    return places.map(|(place, ..)| place.try_into().unwrap()).collect();
                }
                let mut rng = fastrand::Rng::with_seed(1);
                let examples = Mistake::ALL.iter().cycle().take(5000);
                tries.extend(
                    examples.map(|mistake| varied(mistake.example(), &mut rng)).chain(sample(5000)),
                );
            }
            Target::Bound(bound) => {
                let excesses =
                    self.plays.iter().map(|(game, points)| (bound.excess(points), *game));
                let mut likely: Vec<_> = excesses.filter(|(excess, _)| *excess > 0).collect();
                likely.sort_unstable();
                tries.extend(likely.iter().rev().take(4000).map(|(_, game)| game));
            }
            Target::MorePieces(_) => tries = more_pieces::likely_games(),
            Target::State(_) => tries = sample(1200),
            Target::Extreme(extreme) => return extreme.games.iter().copied().map(place).collect(),
        }
        tries.into_par_iter().filter(|game| target.fails(game)).map(place).collect()
    }

    /// Adds games until `suite` exposes each of `targets` that `unless` does not, the rarest first.
    fn cover(&self, suite: &mut Vec<Game>, targets: &[Target], unless: &[Game]) {
        let is_open = |target: &&Target| !target.fails_any(suite) && !target.fails_any(unless);
        let open: Vec<&Target> = targets.par_iter().filter(is_open).collect();
        let mut open: Vec<(&Target, Vec<u32>)> =
            open.into_iter().map(|target| (target, self.failures(target))).collect();
        open.retain(|(_, failures)| !failures.is_empty());
        open.sort_by_key(|(_, failures)| failures.len());

        // What each game would expose. A common target is likely to be met anyway, and weighs less.
        let mut worth = vec![0_i32; Census::GAMES];
        let count = |worth: &mut [i32], failures: &[u32], sign: i32| {
            let weight = (24 - failures.len().ilog2()).pow(2).cast_signed();
            for &place in failures {
                worth[place as usize] += sign * weight;
            }
        };
        for (_, failures) in &open {
            count(&mut worth, failures, 1);
        }
        let mut met = suite.len();
        loop {
            for (_, failures) in open.extract_if(.., |(target, _)| target.fails_any(&suite[met..]))
            {
                count(&mut worth, &failures, -1);
            }
            met = suite.len();
            let Some((_, rarest)) = open.first() else { return };
            let best = rarest.iter().max_by_key(|&&place| worth[place as usize]).unwrap();
            suite.push(Census::game_at(*best as usize).into());
        }
    }
}

/// Drops games whose targets the others expose too, until the suite is within its cap. The first
/// `kept` games always stay.
fn thin(suite: &mut Vec<Game>, kept: usize, targets: &[Target]) {
    let first =
        |target: &Target, games: &[Game]| games.iter().copied().find(|game| target.fails(game));
    let mut shown: Vec<(&Target, Game)> =
        targets.par_iter().filter_map(|target| Some((target, first(target, suite)?))).collect();
    for index in (kept..suite.len()).rev() {
        if suite.len() <= MOST_GAMES {
            return;
        }
        let rest = [&suite[..index], &suite[index + 1..]].concat();
        let still = shown.par_iter().map(|&(target, game)| {
            Some((target, if game == suite[index] { first(target, &rest)? } else { game }))
        });
        if let Some(still) = still.collect() {
            (shown, *suite) = (still, rest);
        }
    }
}

/// A suite that exposes every target, and keeps as many of the `present` games as it can. Those
/// must begin with the samples.
pub fn generate(present: &[Game]) -> Vec<Game> {
    let points = |game: Game| {
        (game, dice_yut::best_play(&game).moves().iter().map(dice_yut::Move::points).collect())
    };
    let finder = Finder {
        truth: Census::new(),
        plays: sample(200_000).into_par_iter().map(points).collect(),
    };
    let rules = everything().into_iter().map(Target::Rules);
    let mut targets: Vec<Target> = rules.chain(low_bounds::all().map(Target::Bound)).collect();
    targets.extend(more_pieces::COUNTS.map(Target::MorePieces));
    targets.extend(extremes::all(&finder.truth).into_iter().map(Target::Extreme));
    let mut suite: Vec<Game> = present[..SAMPLES].iter().copied().chain(SEEN).collect();
    let kept = suite.len();
    suite.extend(present[SAMPLES..].iter().filter(|game| !SEEN.contains(game)));

    // First the rare targets, whose games expose most others. Then the rest, and the slow ones.
    finder.cover(&mut suite, &targets, &sample(60));
    targets.extend(state_slips::all().into_iter().map(Target::State));
    finder.cover(&mut suite, &targets, &[]);
    thin(&mut suite, kept, &targets);
    suite
}
