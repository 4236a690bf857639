//! Extends the suite until it exposes every mistake and slip that changes an answer.

use std::fmt::Write;

use rayon::prelude::*;

use super::{RELEASED, cases, everything, exposes, sample, shows, state_slips};
use crate::mistakes::Game;
use crate::mistakes::contrast::{random_game, varied};
use crate::mistakes::hypothesis::{Hypothesis, Part};
use dice_yut::Census;

/// How many of the games that expose one hypothesis are tried on the others.
const CHOICES: usize = 200;

#[test]
#[ignore = "rewrites games.tsv"]
fn regenerate_the_suite() {
    let truth = Census::new();
    let mut rng = fastrand::Rng::with_seed(17825);
    let mut suite: Vec<(String, Game)> =
        cases()[..RELEASED].iter().map(|case| (case.name.to_owned(), case.rolls)).collect();
    let is_open =
        |it: &Hypothesis| !suite.iter().any(|(_, game)| exposes(game, &it.rules(), &truth));
    let mut open: Vec<Hypothesis> = everything().into_par_iter().filter(is_open).collect();
    open.sort_by_key(Hypothesis::rarity);

    while let Some(first) = open.first().cloned() {
        let rules = first.rules();
        let games: Vec<Game> = if let Some(census) = rules.census() {
            truth
                .differing_indices(&census)
                .map(|(place, ..)| Census::game_at(place).into())
                .collect()
        } else {
            let mut tries: Vec<Game> =
                (0..50_000).map(|_| random_game(dice_yut::JUDGE_TURNS, &mut rng)).collect();
            tries
                .extend(suite.iter().cycle().take(50_000).map(|&(_, game)| varied(game, &mut rng)));
            tries.into_par_iter().filter(|game| exposes(game, &rules, &truth)).collect()
        };
        let worth =
            |game: &Game| open.par_iter().filter(|it| exposes(game, &it.rules(), &truth)).count();
        let stride = games.len().div_ceil(CHOICES).max(1);
        let Some(game) = games.into_iter().step_by(stride).max_by_key(worth) else {
            open.remove(0);
            continue;
        };
        open.retain(|it| !exposes(&game, &it.rules(), &truth));
        let name = if let [part @ Part::Named(_)] = first.parts[..] { part.id() } else { "slips" };
        suite.push((format!("{:03}-{name}", suite.len() + 1), game));
    }

    let is_open = |slip: &_| !suite.iter().any(|(_, game)| shows(*slip, game));
    let open: Vec<_> = state_slips::all().into_par_iter().filter(is_open).collect();
    let sample = sample(1200);
    let exposing = |slip| sample.iter().filter(|game| shows(slip, game)).copied().collect();
    let mut open: Vec<Vec<Game>> = open.into_par_iter().map(exposing).collect();
    // Seen in real programs. Their kind is too rare for the sample to be sure of.
    let mut seen = [b"1323143141", b"5455555521"].into_iter().map(Game::of_digits);
    while let Some(game) = seen.next().or_else(|| {
        let worth = |game: &&Game| open.iter().filter(|games| games.contains(game)).count();
        open.iter().flatten().max_by_key(worth).copied()
    }) {
        open.retain(|games| !games.contains(&game));
        suite.push((format!("{:03}-state", suite.len() + 1), game));
    }

    let mut text = String::new();
    for (name, game) in suite {
        writeln!(text, "{name}\t{}", crate::report::join(&*game, "")).unwrap();
    }
    std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/src/mistakes/suite/games.tsv"), text)
        .unwrap();
}
