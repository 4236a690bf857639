//! Which short games to try, and in what order.

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use crate::mistakes::Game;
use crate::mistakes::contrast::{pool, random_game};
use crate::mistakes::evidence::Evidence;
use crate::mistakes::fit::{Answer, fit};
use crate::mistakes::hypothesis::{Hypothesis, Part};
use crate::mistakes::rules::MistakenRules;
use dice_yut::{Cell, JUDGE_TURNS, Roll};
use dice_yut::{memo, pruned};

const PREFIXES: usize = 24;
const GUIDED: usize = 3;

/// Something that a game's answer depends on, and that a program can get wrong.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Need {
    Landing(Cell, Roll),
    /// A move ends on the first cell while a piece stands on the second.
    Meeting(Cell, Cell),
    /// A better play is blocked on its way from the first cell to the second.
    Block(Cell, Cell),
}

fn fails(rules: &MistakenRules, game: &Game) -> bool {
    !rules.gives(game, pruned::solve(game).score().into())
}

fn needs(game: &Game, unblocked: &MistakenRules) -> Vec<Need> {
    let mut needs = Vec::new();
    for (turn, cells) in Evidence::best(game).play.with_cells_before() {
        needs.push(Need::Landing(turn.from, turn.roll));
        let others = cells.into_iter().filter(|&cell| cell != turn.from && cell != Cell::START);
        needs.extend(others.map(|other| Need::Meeting(turn.to, other)));
    }
    let blocked = Evidence::new(unblocked, game).flaws;
    needs.extend(blocked.iter().map(|(turn, _)| Need::Block(turn.from, turn.to)));
    needs
}

/// A game for each common mistake; then, by turns, the beginnings of known `failures` and the games
/// that meet most needs; then the rest.
pub(super) fn most_telling_first(turns: usize, failures: &[Game]) -> Vec<Game> {
    let games = pool(turns, 3000, &mut fastrand::Rng::with_seed(1));
    let exposing = Part::common().par_iter().filter(|part| !part.is_costly()).filter_map(|&part| {
        let rules = Hypothesis::from(part).rules();
        games.iter().take(1000).find(|game| fails(&rules, game)).copied()
    });
    let mut chosen: Vec<Game> = exposing.collect();

    let unblocked = Part::named().filter(|part| part.id() == "no-blocking");
    let unblocked = Hypothesis { parts: unblocked.collect(), ..Hypothesis::default() }.rules();
    let mut open: Vec<(Game, Vec<Need>)> =
        games.par_iter().map(|game| (*game, needs(game, &unblocked))).collect();
    let mut prefixes =
        failures.iter().take(PREFIXES).map(|game| game[..turns].iter().copied().collect::<Game>());
    let worth = |needs: &[Need]| {
        needs.iter().map(|it| if matches!(it, Need::Meeting(..)) { 1 } else { 4 }).sum::<u32>()
    };
    while let Some((game, met)) = open.iter().max_by_key(|(_, needs)| worth(needs)).cloned() {
        chosen.extend(prefixes.next().into_iter().chain([game]));
        open.retain_mut(|(_, needs)| {
            needs.retain(|need| !met.contains(need));
            !needs.is_empty()
        });
    }
    let mut seen = FxHashSet::default();
    chosen.into_iter().chain(games).filter(|game| seen.insert(*game)).collect()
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

/// Games of the `plan` that the likeliest mistakes behind `answers` would fail, and games that begin
/// with `short`.
pub(super) fn lengthened(short: Game, answers: &[Answer], plan: &[Game]) -> Vec<Game> {
    let guesses: Vec<MistakenRules> =
        fit(answers, 1).exact.iter().take(24).map(Hypothesis::rules).collect();
    let failing = |game: &Game| guesses.iter().filter(|rules| fails(rules, game)).count();
    let mut likely: Vec<Game> = plan.iter().copied().filter(|game| failing(game) > 0).collect();
    likely.sort_by_cached_key(|game| std::cmp::Reverse(failing(game)));
    let mut rng = fastrand::Rng::with_seed(1);
    let longer = std::iter::repeat_with(|| {
        short.iter().chain(&*random_game(JUDGE_TURNS, &mut rng)).copied().collect()
    });
    likely.into_iter().take(2).chain(longer).take(6).collect()
}
